// The close combat sequence.
import type { Answer } from '../../../../engine/choices';
import { batchesOf } from '../../../../engine/lists';
import { type Procedure, withOdds } from '../../../../engine/procedure';
import { offerOf } from '../../../../kit/questions';
import { type Check, needOf } from '../../queries/checks';
import type { Hit } from '../../queries/combat/hits';
import {
  type Blow,
  blowCheck,
  blowOdds,
  firesInCombat,
  hitsOfBlow,
  type MeleeAttack,
  parriesOf,
} from '../../queries/combat/melee';
import {
  abilitiesOf,
  abilityWith,
  areWithin,
  bodyOf,
  checkOf,
  enemiesOf,
  engagedWith,
  isActive,
  isInjured,
  modelOf,
  statsOf,
} from '../../queries/models';
import { isInArc } from '../../queries/sight';
import { CONTACT } from '../../queries/table';
import type { Weapon } from '../../queries/weapons';
import type { Combat, Model, View } from '../../state';
import { bookkeep, onModel, record } from '../../state/record';
import { passes, rollChecks } from '../dice';
import { takeFreeMove } from '../movement/free-moves';
import { askFighter, choose } from '../questions';
import { afterFiring, type FiredWeapon, fireWeapon } from './ammo';
import { resolveHits } from './hits';
import { standUpEngaged, takeOutOfAction } from './injuries';
import { meleeAttackOf } from './melee-form';
import { severityOfHit } from './wound-odds';

/** The Seriously Injured enemies within 1", whichever way it faces. One knocked back from contact is just that far. */
export function helplessNear(view: View, fighter: Model): Model[] {
  return enemiesOf(view, fighter).filter((enemy) => isInjured(enemy) && areWithin(view, fighter, enemy, 1 + CONTACT));
}

export function* finishOff(game: View, id: string, target: string, facing: number): Procedure {
  yield* record({ name: 'finishes-off', rule: 'coup-de-grace', model: id, target, patch: onModel(id, { facing }) });
  yield* takeOutOfAction(game, target, 'coup-de-grace');
}

export function* pickVictim(fighter: Model, victims: readonly Model[]): Procedure<Model | undefined> {
  const offers = victims.map((victim) => ({ ...offerOf(victim), label: `Finish ${victim.name}` }));
  const spare = { id: 'spare', label: 'Leave them', declines: true };
  const id = yield* choose({ side: fighter.side, topic: 'free-coup', model: fighter.id }, [...offers, spare]);
  if (id === spare.id && victims.length > 0)
    yield* record({ name: 'spares-victims', rule: 'coup-de-grace', model: fighter.id });
  return victims.find((victim) => victim.id === id);
}

/** The hits that a weapon can parry, the most dangerous first. */
function parriable(view: View, defender: Model, parry: Weapon, hits: readonly Hit[]): Hit[] {
  const ids = parry.traits.map(({ id }) => id);

  return hits
    .filter(({ weapon }) => weapon.traits.every((trait) => trait.parriedBy?.(ids) ?? true))
    .map((hit) => ({ hit, severity: severityOfHit(view, defender, hit) }))
    .sort((a, b) => b.severity - a.severity)
    .map(({ hit }) => hit);
}

function* rollAgain(game: View, attack: MeleeAttack, blow: Blow): Procedure<readonly Hit[]> {
  const check = blowCheck(game, attack, blow);
  const faces = yield* rollChecks(game, { ...check, label: `Parried, ${blow.weapon.name}` }, 1);
  return faces.filter((face) => face >= needOf(check)).map(hitsOfBlow(game, attack, blow));
}

/** Returns the hits that are left. One that has been rolled again is safe from a second parry. */
function* parry(game: View, attack: MeleeAttack, target: Model, landed: readonly Hit[]): Procedure<Hit[]> {
  const [open, kept]: [Hit[], Hit[]] = [[...landed], []];
  for (const blade of parriesOf(game, target)) {
    const about = { rule: blade.setBy.parries?.id ?? 'fight', model: target.id };
    const hits = parriable(game, target, blade, open);
    const offers = hits.map(({ weapon, natural }, index) => ({
      id: `hit-${index}`,
      label: `${weapon.name}: the ${natural}`,
    }));
    const question = { side: target.side, topic: 'parry', model: target.id, thing: blade.name } as const;
    const picked = yield* choose(question, [...offers, { id: 'no', label: 'No parry', declines: true }]);
    const hit = hits[offers.findIndex(({ id }) => id === picked)];
    if (!hit && hits.length > 0) yield* record({ name: 'skips-parry', ...about, thing: blade.name });
    if (!hit) continue;
    open.splice(open.indexOf(hit), 1);
    yield* record({ name: 'parries', ...about, thing: hit.weapon.name });
    const blow = { weapon: hit.weapon, target };
    kept.push(...(yield* withOdds(rollAgain(game, attack, blow), () => blowOdds(game, attack, blow))));
  }
  return [...open, ...kept];
}

/** Returns the hits that are left once the target has parried, and has used its abilities. */
export function* fendOff(
  game: View,
  attack: MeleeAttack,
  target: Model,
  landed: readonly Hit[],
): Procedure<readonly Hit[]> {
  let hits = landed.length > 0 ? yield* parry(game, attack, target, landed) : landed;
  for (const { blocks } of abilitiesOf(game, target)) if (blocks) hits = yield* blocks(game, attack, target, hits);
  return hits;
}

function* hamper(game: View, hits: readonly Hit[]): Procedure {
  for (const { weapon, target, natural } of hits)
    for (const { id, hampers, hampersOn } of weapon.traits) {
      if (!hampers || natural < (hampersOn?.(weapon) ?? 6) || game.state.combat[hampers].includes(target)) continue;
      const combat: Partial<Combat> = { [hampers]: [...game.state.combat[hampers], target] };
      yield* record({ name: `is-${hampers}`, rule: id, model: target, patch: { combat } });
    }
}

function* rollBlows(game: View, attack: MeleeAttack): Procedure<{ hits: Hit[]; fired: FiredWeapon[] }> {
  const [rolled, fired, hits]: [Hit[], FiredWeapon[], Hit[]] = [[], [], []];
  for (const batch of batchesOf(attack.blows, ({ weapon, target }) => `${weapon.id} ${target.id}`)) {
    const [blow] = batch;
    const check = blowCheck(game, attack, blow);
    const faces = yield* rollChecks(game, check, batch.length);
    rolled.push(...faces.filter((face) => face >= needOf(check)).map(hitsOfBlow(game, attack, blow)));
    if (firesInCombat(blow.weapon)) fired.push(yield* fireWeapon(game, attack.attacker.id, blow.weapon));
  }
  const on = (id: string): Hit[] => rolled.filter(({ target }) => target === id);
  for (const id of new Set([...rolled.map(({ target }) => target), ...attack.blows.map(({ target }) => target.id)]))
    for (const hit of yield* fendOff(game, attack, modelOf(game, id), on(id)))
      hits.push(...Array<Hit>(fired.find(({ weapon }) => weapon === hit.weapon)?.hits ?? 1).fill(hit));
  return { hits, fired };
}

/** Everything from turning to face up to the free Coup de Grace. */
function* strike(game: View, attack: MeleeAttack): Procedure {
  const { attacker, blows, fightKind, bonuses } = attack;
  const { id, facing } = attacker;
  const targets = [...new Set(blows.map(({ target }) => target.id))];
  const [name, rule] =
    fightKind === 'reaction' ? (['strikes-back', 'reaction-attacks'] as const) : (['fights', 'fight'] as const);
  const dice = { count: statsOf(game, attacker).a, modifiers: bonuses };
  yield* record({ name, rule, model: id, target: targets[0], ...dice, patch: onModel(id, { facing }) });
  const { hits, fired } = yield* rollBlows(game, attack);
  for (const target of targets.filter((each) => !hits.some((hit) => hit.target === each)))
    yield* record({ name: 'is-missed', rule: 'fight', model: target });
  if (fightKind !== 'reaction') yield* hamper(game, hits);
  yield* resolveHits(game, hits);
  yield* afterFiring(game, id, fired);
  yield* standUpEngaged(game);
  const now = modelOf(game, id);
  if (!isActive(game, now) || now.blinded) return;
  const victims = helplessNear(game, now).filter(
    (each) => targets.includes(each.id) && isInArc(bodyOf(game, now), bodyOf(game, each)),
  );
  const victim = yield* pickVictim(now, victims);
  if (victim) yield* finishOff(game, id, victim.id, facing);
}

/** Each of these that is still Engaged with the attacker may strike it, in its owner's order. */
function* react(game: View, target: string, entitled: readonly Model[]): Procedure {
  for (let waiting = entitled.map(({ id }) => id); ; ) {
    const able = engagedWith(game, modelOf(game, target)).filter(({ id, burning }) => waiting.includes(id) && !burning);
    const actors = able.map(({ id }) => id);
    const [first] = able;
    if (!first) return;
    const answer: Answer = yield* askFighter(first, { topic: 'reaction', target, actors }, ['react', 'hold-back']);
    waiting = actors.filter((id) => id !== answer.actor);
    if (answer.offer === 'react')
      yield* strike(game, meleeAttackOf(game, modelOf(game, answer.actor), { ...answer, target }, 'reaction'));
    else yield* record({ name: 'holds-back', rule: 'reaction-attacks', model: answer.actor, target });
  }
}

export function* fight(game: View, attack: MeleeAttack): Procedure {
  const { id } = attack.attacker;
  yield* strike(game, attack);
  yield* react(game, id, engagedWith(game, modelOf(game, id)));
  const { disarmed, entangled, openings = [] } = game.state.combat;
  if (disarmed.length + entangled.length > 0) yield* bookkeep('fight', { combat: { disarmed: [], entangled: [] } });
  if (openings.length > 0) yield* bookkeep('fight', { combat: { openings: [] } });
  if (!isActive(game, modelOf(game, id)) || game.state.activation?.fighter !== id) return;
  const { consolidates = 2, id: rule } = abilityWith(game, modelOf(game, id), 'consolidates') ?? {};
  yield* takeFreeMove(game, id, 'consolidate', consolidates, rule);
}

export function retreatCheck(view: View, fighter: Model): Check {
  return checkOf(view, fighter, 'i', { label: 'Retreat', rule: 'retreat', purpose: 'retreat' });
}

export function catchCheck(view: View, enemy: Model): Check {
  return checkOf(view, enemy, 'i', { label: 'Catch the retreat', rule: 'retreat' });
}

/** Returns whether it may go. If not, its enemies get their chance to strike. */
export function* breakOff(game: View, id: string): Procedure<boolean> {
  const fighter = modelOf(game, id);
  if (yield* passes(game, retreatCheck(game, fighter))) return true;
  yield* record({ name: 'is-held', rule: 'retreat', model: id });
  const quick: Model[] = [];
  for (const enemy of engagedWith(game, fighter).filter(({ burning }) => !burning))
    if (yield* passes(game, catchCheck(game, enemy))) quick.push(enemy);
  yield* react(game, id, quick);
  return false;
}
