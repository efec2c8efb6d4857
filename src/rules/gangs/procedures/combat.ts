// The close combat sequence.
import type { Answer } from '../../../engine/choices';
import { batchesOf } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { offerOf } from '../../../kit/questions';
import { has } from '../queries/arms';
import { assaultOf } from '../queries/assaults';
import { type Assault, blowCheck, hitsOfBlow, parriable, parriesOf } from '../queries/blows';
import type { Hit } from '../queries/hits';
import {
  areWithin,
  bodyOf,
  checkOf,
  enemiesOf,
  engagedWith,
  isActive,
  isInjured,
  modelOf,
  statsOf,
} from '../queries/models';
import { isInArc } from '../queries/sight';
import { CONTACT } from '../queries/table';
import type { Combat, Model, View } from '../state';
import { note, onModel, record } from '../state/record';
import { type Discharge, discharge, settleDischarges } from './ammo';
import { type Check, needOf, passes, rollChecks, sum } from './dice';
import { standTheTouched, takeOutOfAction } from './injuries';
import { ask, choose } from './questions';
import { takeStep } from './steps';
import { resolveHits } from './wounds';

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

function* parry(game: View, assault: Assault, target: Model, landed: readonly Hit[]): Procedure<Hit[]> {
  const [open, kept]: [Hit[], Hit[]] = [[...landed], []];
  for (const weapon of parriesOf(game, target)) {
    const hits = parriable(game, target, weapon, open);
    const offers = hits.map(({ arm, natural }, index) => ({
      id: `hit-${index}`,
      label: `${arm.name}: the ${natural}`,
    }));
    const question = { side: target.side, topic: 'parry', model: target.id, thing: weapon.name } as const;
    const picked = yield* choose(question, [...offers, { id: 'no', label: 'No parry', declines: true }]);
    const hit = hits[offers.findIndex(({ id }) => id === picked)];
    if (!hit && hits.length > 0)
      yield* record({ name: 'skips-parry', rule: 'parry', model: target.id, thing: weapon.name });
    if (!hit) continue;
    open.splice(open.indexOf(hit), 1);
    yield* record({ name: 'parries', rule: 'parry', model: target.id, thing: hit.arm.name });
    const check = blowCheck(game, assault, { arm: hit.arm, target });
    const natural = sum(yield* rollChecks(game, { ...check, label: `Parried, ${hit.arm.name}` }, 1));
    if (natural >= needOf(check)) kept.push(hitsOfBlow(game, assault, { arm: hit.arm, target })(natural));
  }
  return [...open, ...kept];
}

function* hamper(game: View, hits: readonly Hit[]): Procedure {
  for (const { arm, target } of hits.filter(({ natural }) => natural === 6))
    for (const { id, hampers } of arm.traits) {
      if (!hampers || game.state.combat[hampers].includes(target)) continue;
      const combat: Partial<Combat> = { [hampers]: [...game.state.combat[hampers], target] };
      yield* record({ name: `is-${hampers}`, rule: id, model: target, patch: { combat } });
    }
}

function* rollBlows(game: View, assault: Assault): Procedure<{ hits: Hit[]; fired: Discharge[] }> {
  const [rolled, fired, hits]: [Hit[], Discharge[], Hit[]] = [[], [], []];
  for (const batch of batchesOf(assault.blows, ({ arm, target }) => `${arm.id} ${target.id}`)) {
    const [blow] = batch;
    const check = blowCheck(game, assault, blow);
    const faces = yield* rollChecks(game, check, batch.length);
    rolled.push(...faces.filter((face) => face >= needOf(check)).map(hitsOfBlow(game, assault, blow)));
    if (has(blow.arm, 'pistol') && !has(blow.arm, 'melee'))
      fired.push(yield* discharge(game, assault.attacker.id, blow.arm));
  }
  for (const batch of batchesOf(rolled, ({ target }) => target))
    for (const hit of yield* parry(game, assault, modelOf(game, batch[0].target), batch))
      hits.push(...Array<Hit>(fired.find(({ arm }) => arm === hit.arm)?.hits ?? 1).fill(hit));
  return { hits, fired };
}

/** Everything from turning to face up to the free Coup de Grace. */
function* strike(game: View, assault: Assault): Procedure {
  const { attacker, blows, occasion, bonuses } = assault;
  const { id, facing } = attacker;
  const targets = [...new Set(blows.map(({ target }) => target.id))];
  const [name, rule] =
    occasion === 'reaction' ? (['strikes-back', 'reaction-attacks'] as const) : (['fights', 'fight'] as const);
  const dice = { count: statsOf(game, attacker).a, modifiers: bonuses };
  yield* record({ name, rule, model: id, target: targets[0], ...dice, patch: onModel(id, { facing }) });
  const { hits, fired } = yield* rollBlows(game, assault);
  for (const target of targets.filter((each) => !hits.some((hit) => hit.target === each)))
    yield* record({ name: 'is-missed', rule: 'fight', model: target });
  if (occasion !== 'reaction') yield* hamper(game, hits);
  yield* resolveHits(game, hits);
  yield* settleDischarges(game, id, fired);
  yield* standTheTouched(game);
  const now = modelOf(game, id);
  if (!isActive(game, now) || now.blinded) return;
  const victims = helplessNear(game, now).filter(
    (each) => targets.includes(each.id) && isInArc(bodyOf(game, now), bodyOf(game, each)),
  );
  const victim = yield* pickVictim(now, victims);
  if (victim) yield* finishOff(game, id, victim.id, facing);
}

/** Each of these that is still Engaged with the attacker may strike it, in its owner's order. */
function* react(game: View, target: string, entitled: readonly string[]): Procedure {
  const side = opponentOf(modelOf(game, target).side);
  for (let waiting = entitled; ; ) {
    const able = engagedWith(game, modelOf(game, target)).filter(({ id, burning }) => waiting.includes(id) && !burning);
    const actors = able.map(({ id }) => id);
    const [first] = actors;
    if (!first) return;
    const suggested = { offer: 'react', actor: first };
    const answer: Answer = yield* ask({
      side,
      topic: 'reaction',
      model: first,
      target,
      actors,
      only: ['react', 'hold-back'],
      suggested,
    });
    waiting = actors.filter((id) => id !== answer.actor);
    if (answer.offer === 'react')
      yield* strike(game, assaultOf(game, modelOf(game, answer.actor), { ...answer, target }, 'reaction'));
    else yield* record({ name: 'holds-back', rule: 'reaction-attacks', model: answer.actor, target });
  }
}

export function* fight(game: View, assault: Assault): Procedure {
  const { id } = assault.attacker;
  yield* strike(game, assault);
  yield* react(
    game,
    id,
    engagedWith(game, modelOf(game, id)).map((enemy) => enemy.id),
  );
  const { disarmed, entangled } = game.state.combat;
  if (disarmed.length + entangled.length > 0) yield* note('fight', { combat: { disarmed: [], entangled: [] } });
  if (isActive(game, modelOf(game, id)) && game.state.activation?.fighter === id)
    yield* takeStep(game, id, 'consolidate', 2);
}

export function retreatCheck(view: View, fighter: Model): Check {
  return checkOf(view, fighter, 'i', { label: 'Retreat', rule: 'retreat' });
}

/** Returns whether it may go. If not, its enemies get their chance to strike. */
export function* breakOff(game: View, id: string): Procedure<boolean> {
  const fighter = modelOf(game, id);
  if (yield* passes(game, retreatCheck(game, fighter))) return true;
  yield* record({ name: 'is-held', rule: 'retreat', model: id });
  const quick: string[] = [];
  for (const enemy of engagedWith(game, fighter).filter(({ burning }) => !burning))
    if (yield* passes(game, checkOf(game, enemy, 'i', { label: 'Catch the retreat', rule: 'retreat' })))
      quick.push(enemy.id);
  yield* react(game, id, quick);
  return false;
}
