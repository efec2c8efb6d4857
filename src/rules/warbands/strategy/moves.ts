// Where to move. `bots/` scores the place, and this adds the stones and the attack that would follow.

import { sumBy } from 'es-toolkit';
import { between, planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { moveTowards } from '../../../battlefield/movement/moves';
import { pointsByCover, quickPoints } from '../../../battlefield/movement/reach';
import type { Answer } from '../../../engine/choices';
import type { Evaluation, Gain, Tactic, Tactics } from '../../../kit/strategy';
import { hasErrands } from '../../../kit/strategy/objectives';
import { ACTIONS } from '../actions';
import type { Acting } from '../actions/action';
import { canFight } from '../actions/fight';
import { canRun, movingRefusal } from '../actions/moves';
import { actionsLeft, combatRefusal } from '../queries/actions';
import { idsOf, modelOf, supposing, survivors } from '../queries/models';
import { allowanceOf } from '../queries/movement/allowance';
import { guideCourse } from '../queries/movement/courses';
import { afterMove, fallDamage } from '../queries/movement/moves';
import type { Model, View } from '../state';
import { actingOf, type Combatant, combatantFor, combatantsOf, middleOf } from './combatants';
import { headingsOf, stonesGain } from './goals';
import { planVolley } from './shots';
import { castingsOf } from './spells';
import { STONE_RANGE, stonesOf } from './stones';
import { havingSpent } from './worth';

/** A move must be worth more than this, so that nobody shuffles. */
const MOVE_COST: Gain = { worth: -0.25, reason: 'moves' };
/** Shares of a full advance, for stopping short of an enemy's Charge. */
const SHORT = [0.35, 0.7];
/** An attack from a new place is judged against this many enemies, and must not beat the same attack from here. */
const [TARGETS_SEEN, ESTIMATE_DISCOUNT] = [5, 0.9];

function placesFor(view: View, combatant: Combatant): Point[] {
  const [guide] = combatant.models;
  const { inches } = allowanceOf(view, guide, canRun(view, guide) ? 'run' : 'move');
  const course = guideCourse(view, guide, guide.layer, combatant.models);
  const advances = headingsOf(view, combatant).map((heading) => moveTowards(course, heading, inches).end.at);
  const short = advances.slice(0, 1).flatMap((at) => SHORT.map((share) => between(guide.at, at, share)));
  const seeksCover = combatant.role !== 'line' && combatant.models.length < 4 && guide.layer === 'ground';
  const covered = seeksCover ? pointsByCover(course, inches).map(({ at }) => at) : [];
  return [...advances, ...short, ...quickPoints(course, inches), ...covered].filter(
    (at) => planDistance(at, guide.at) > 0.3,
  );
}

/** The line stands once it has something to Fight. */
function mayMove(view: View, { models, role }: Combatant, troop: readonly Model[]): boolean {
  const [guide] = models;
  return troop.includes(guide) && !movingRefusal(view, guide) && !(role === 'line' && canFight(view, guide));
}

function attacksNext(view: View, { models: [guide], role }: Combatant): boolean {
  return role !== 'line' && actionsLeft(view, guide) > 1 && !combatRefusal(view, guide, 'shoot');
}

function estimate({ view, actor, answer: { offer, at = actor.at } }: Acting): Evaluation {
  const combatant = combatantFor(view, actor);
  const shifted = (now: View, { id, at: from, layer }: Model): View =>
    supposing(now, id, {
      at: { x: from.x + at.x - actor.at.x, y: from.y + at.y - actor.at.y, z: at.z },
      layer: offer === 'land' ? 'ground' : layer,
    });
  const isByStone = stonesOf(view).some((stone) =>
    [at, actor.at].some((place) => planDistance(place, stone) <= 2 * STONE_RANGE),
  );
  const stones = isByStone ? stonesGain(view, combatant.models.reduce(shifted, view), actor.side) : 0;
  return {
    moves: [{ model: combatant.id, at }],
    attacksLeft: attacksNext(view, combatant) ? 0.7 : 0,
    gains: [MOVE_COST, { worth: stones, reason: 'holds a stone' }],
  };
}

function attackFrom(then: View, movers: readonly Model[]): number {
  const models = survivors(then, idsOf(movers));
  const spent = havingSpent(then, models, 'move');
  return (
    planVolley(spent, models, TARGETS_SEEN).worth + sumBy(models, (model) => castingsOf(spent, model)[0]?.worth ?? 0)
  );
}

function evaluate(intent: Acting): Evaluation | undefined {
  const { view, actor, answer } = intent;
  const combatant = combatantFor(view, actor);
  const steps = ACTIONS.find(answer.offer)?.steps?.(intent) ?? [];
  if (steps.some((step) => fallDamage(view, step) > 0)) return undefined;
  const then = steps.reduce(afterMove, view);
  const places = combatant.models.map(({ id }) => modelOf(then, id).at);
  const [from, to] = [middleOf(combatant.models.map(({ at }) => at)), middleOf(places)];
  // The combatant's new place is where one of its models will stand, which is never inside a wall.
  const wanted = { ...to, x: to.x + actor.at.x - from.x, y: to.y + actor.at.y - from.y };
  const [at = to] = places.toSorted((a, b) => planDistance(a, wanted) - planDistance(b, wanted));
  const attack = attacksNext(view, combatant) ? ESTIMATE_DISCOUNT * attackFrom(then, combatant.models) : 0;
  return {
    moves: [{ model: combatant.id, at }],
    gains: [
      MOVE_COST,
      { worth: stonesGain(view, then, actor.side), reason: 'holds a stone' },
      { worth: attack, reason: 'finds a place to attack from' },
    ],
  };
}

function moving(offer: string, suits: (view: View, combatant: Combatant) => boolean): Tactic<Acting> {
  const candidates = ({ view, models }: Acting): Answer[] =>
    combatantsOf(view)
      .filter((combatant) => mayMove(view, combatant, models) && suits(view, combatant))
      .flatMap((combatant) => placesFor(view, combatant).map((at) => ({ offer, ...actingOf(combatant.models), at })));
  return { candidates, estimate, evaluate };
}

export const MOVE_TACTICS: Tactics<Acting> = {
  move: moving('move', (view, { models }) => !canRun(view, models[0])),
  run: moving('run', (view, { models }) => canRun(view, models[0])),
  // Only a model on the ground counts at an objective.
  land: moving('land', (view, { models }) => models[0].layer !== 'ground' && hasErrands(view)),
};
