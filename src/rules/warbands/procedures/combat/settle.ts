// SETTLE: pending damage lands all at once, and the destroyed are removed.
import { uniq } from 'es-toolkit';
import type { Patch } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import type { PendingDamage, RolledAttack } from '../../abilities/hooks';
import { exemption, type Having, having } from '../../queries/abilities';
import { abilitiesBehind, denials, pendingOn } from '../../queries/combat/damage';
import { idsOf, isOnTable, modelOf, onTable, survivors, tracksLeft, unitOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { onModel, record } from '../../state/record';
import { chooseModel } from '../questions';

function blowsThatHurt(harms: readonly PendingDamage[], id: string): RolledAttack[] {
  return harms.flatMap(({ on, points, blow }) => (on === id && points > 0 && blow ? blow : []));
}

/** The enemies whose melee attacks put a point on a victim. */
function slayersOf(view: View, harms: readonly PendingDamage[], victim: Model): Model[] {
  const ids = blowsThatHurt(harms, victim.id).flatMap(({ kind, by }) => (kind === 'melee' ? by : []));
  return survivors(view, uniq(ids)).filter(({ side }) => side !== victim.side);
}

function* applyDamage(game: View, harms: readonly PendingDamage[]): Procedure {
  for (const model of survivors(game, uniq(harms.map(({ on }) => on)))) {
    const count = pendingOn(harms, model.id);
    const rule = harms.find(({ on }) => on === model.id)?.rule ?? 'damage-track';
    const patch = onModel(model.id, { damage: model.damage + Math.min(count, tracksLeft(game, model)) });
    if (count > 0) yield* record({ name: 'takes-damage', rule, model: model.id, count, patch });
  }
}

function* rollToSurvive(game: View, harms: readonly PendingDamage[], victim: Model): Procedure {
  for (const b of having(game, victim, 'save').slice(0, 1)) {
    const [denial] = denials(game, harms, victim.id, b.ability.id);
    const passing = blowsThatHurt(harms, victim.id).map(({ by }) => exemption(game, modelOf(game, by), b.ability.id));
    const rule = denial?.ability ?? passing.find(Boolean);
    if (rule) yield* record({ name: 'is-denied', rule, model: victim.id, thing: b.ability.id });
    else if (yield* b.ability.save(b)) {
      const patch = onModel(victim.id, { damage: unitOf(game, victim).tracks.length - 1 });
      yield* record({ name: 'holds-on', rule: b.ability.id, model: victim.id, patch });
    }
  }
}

function* drain(game: View, slayers: readonly Model[], victim: Model): Procedure {
  const drainsOf = (model: Model): Having<'drain'>[] =>
    having(game, model, 'drain', 'melee').filter((b) => !victim.summoned && !exemption(game, victim, b.ability.id));
  const able = slayers
    .filter((model) => drainsOf(model).length > 0)
    .toSorted((a, b) => tracksLeft(game, a) - tracksLeft(game, b));
  const [first] = able;
  const seizer = first && (yield* chooseModel({ side: first.side, topic: 'drain', target: victim.id }, able));
  for (const b of seizer ? drainsOf(seizer).slice(0, 1) : []) yield* b.ability.drain(b, victim);
}

function* feed(game: View, harms: readonly PendingDamage[], victims: readonly Model[]): Procedure {
  const feeders = new Set(victims.flatMap((victim) => idsOf(slayersOf(game, harms, victim))));
  for (const feeder of survivors(game, [...feeders]).filter(({ id }) => !idsOf(victims).includes(id))) {
    const isOwn = ({ by, kind, defensive }: RolledAttack): boolean =>
      by === feeder.id && kind === 'melee' && !defensive;
    const own = victims.filter(({ id, side }) => side !== feeder.side && blowsThatHurt(harms, id).some(isOwn));
    for (const b of having(game, feeder, 'feed')) yield* b.ability.feed(b, own);
  }
}

export function* reviewTable(game: View): Procedure {
  for (const model of onTable(game))
    for (const b of having(game, model, 'onTableChange')) yield* b.ability.onTableChange(b);
}

/** What becomes of a model that is taken off the table. */
export function removalOf(view: View, model: Model): Patch<Model> {
  const cleared = { states: [], scorched: false, charms: [], mirrors: null, swoopsOn: null };
  return { ...cleared, status: 'destroyed', damage: unitOf(view, model).tracks.length, side: model.owner };
}

/** Takes models off the table, with no roll to save them. */
export function* destroy(game: View, ids: readonly string[], rule: string): Procedure {
  for (const model of survivors(game, ids))
    yield* record({ name: 'is-destroyed', rule, model: model.id, patch: onModel(model.id, removalOf(game, model)) });
  if (ids.length > 0) yield* reviewTable(game);
}

function* afterRemoval(game: View, harms: readonly PendingDamage[], victims: readonly Model[]): Procedure {
  for (const victim of victims)
    for (const slayer of slayersOf(game, harms, victim))
      for (const b of having(game, slayer, 'onKill', 'melee')) yield* b.ability.onKill(b);
  for (const { on, points, blow } of harms)
    for (const b of blow && points > 0 && isOnTable(modelOf(game, on)) ? abilitiesBehind(game, blow, 'onWound') : [])
      yield* b.ability.onWound(b, modelOf(game, on));
}

/** `doomed` models die by their own rule, whatever is rolled. Returns everyone who was removed. */
export function* settle(
  game: View,
  harms: readonly PendingDamage[],
  doomed: ReadonlyMap<string, string> = new Map(),
): Procedure<string[]> {
  yield* applyDamage(game, harms);
  const concerned = uniq([...harms.map(({ on }) => on), ...doomed.keys()]);
  const falling = (): Model[] =>
    survivors(game, concerned).filter((model) => tracksLeft(game, model) <= 0 || doomed.has(model.id));
  for (const victim of falling()) if (!doomed.has(victim.id)) yield* rollToSurvive(game, harms, victim);
  for (const victim of falling()) yield* drain(game, slayersOf(game, harms, victim), victim);
  const victims = falling();
  yield* feed(game, harms, victims);
  for (const { id } of victims) yield* destroy(game, [id], doomed.get(id) ?? 'destroyed');
  yield* afterRemoval(game, harms, victims);
  return idsOf(victims);
}
