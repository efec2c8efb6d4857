import type { Body } from '../../../battlefield/geometry/body';
import { OFFSET, type Point } from '../../../battlefield/geometry/grid';
import { contactSpots } from '../../../battlefield/movement/contact';
import { courseFor } from '../../../battlefield/movement/course';
import { type Answer, pickRow, type Row, targetAt } from '../../../engine/choices';
import { homeEdge } from '../../../kit/set-up/deployment';
import { openCasket } from '../procedures/caskets';
import { passes, passesStrength } from '../procedures/dice';
import { travel } from '../procedures/movement/travel';
import type { Check, StrengthTest } from '../queries/checks';
import { checkOf, statsOf } from '../queries/models';
import { courseOf, guessesFor, judgedMove, planFor } from '../queries/movement/routes';
import { casketBody, casketNamed, terrainIn, withCasket } from '../queries/table';
import type { Casket } from '../state';
import { bookkeep, record } from '../state/record';
import { type Acting, type Action, ifAnyOpen } from './action';
import { announceWork, reachRefusal } from './doors';

const ON_CASKET: Pick<Action, 'length' | 'conditions' | 'picks' | 'direct' | 'offer'> = {
  length: 'basic',
  conditions: ['active'],
  picks: 'model',
  direct: ['model'],
  offer(acting) {
    const refusalFor = (casket: Casket): string | undefined =>
      casket.kind === 'casket'
        ? reachRefusal(acting, casketBody(casket))
        : 'It is open: Ammo checks within 1" of it get +2.';
    return ifAnyOpen(
      acting.view.state.caskets.map((casket) => targetAt(casket, refusalFor(casket))),
      'No casket is within 1".',
    );
  },
};

export function lockCheck({ view, fighter }: Acting): Check {
  return checkOf(view, fighter, 'int', { label: 'Bypass the lock', rule: 'bypass-casket' });
}

export const bypassCasket: Action = {
  id: 'bypass-casket',
  label: 'Pick lock',
  icon: 'key-round',
  section: 'situational',
  ...ON_CASKET,
  *perform(game, acting, { target }) {
    const casket = casketNamed(game, target);
    yield* announceWork(acting, casket, { name: 'picks-lock', rule: 'bypass-casket' });
    if (yield* passes(game, lockCheck(acting))) yield* openCasket(game, casket, acting.fighter.id, 0);
    else yield* record({ name: 'stays-locked', rule: 'bypass-casket' });
  },
};

export function smashing({ view, fighter }: Acting): StrengthTest {
  return {
    label: 'Smash it open',
    rule: 'smash-casket',
    fighter,
    strength: statsOf(view, fighter).s,
    goal: 6,
    modifiers: [],
  };
}

export const smashCasket: Action = {
  id: 'smash-casket',
  label: 'Smash open',
  icon: 'hammer',
  section: 'situational',
  ...ON_CASKET,
  *perform(game, acting, { target }) {
    const casket = casketNamed(game, target);
    yield* announceWork(acting, casket, { name: 'smashes-casket', rule: 'smash-casket' });
    if (yield* passesStrength(game, smashing(acting))) yield* openCasket(game, casket, acting.fighter.id, 1);
    else yield* record({ name: 'stays-locked', rule: 'smash-casket' });
  },
};

function loadRow(acting: Acting, answer: Answer): Row {
  const near = acting.view.state.caskets.filter((casket) => !reachRefusal(acting, casketBody(casket)));
  const options = near.map(({ id, kind }) => ({
    id,
    label: `${kind === 'casket' ? 'Casket' : 'Ammo cache'} ${id.replace(/\D/g, '')}`,
  }));
  return pickRow(answer, { id: 'casket', label: 'Carry', options });
}

export function carryMoveOf(
  acting: Acting,
  answer: Answer,
): { course: ReturnType<typeof courseOf>; inches: number; carries: string } {
  const { view, fighter } = acting;
  const carries = loadRow(acting, answer).value;
  return { course: courseOf(view, fighter, { carries }), inches: statsOf(view, fighter).m, carries };
}

/** Touching the carrier, on the side nearest to its own table edge. */
function restingPlace({ view, fighter }: Acting, carries: string, end: Body): Point | undefined {
  const others = courseOf(view, fighter, { carries }).hindrances.map((each) => ({ ...each, keepOut: undefined }));
  const course = courseFor(terrainIn(view), casketBody(end), {}, [...others, { id: fighter.id, body: end }]);
  const [east, north] = OFFSET[homeEdge(view, fighter.side)];
  const homeward = ({ at }: Body): number => at.x * east + at.y * north;
  return contactSpots(course, end).toSorted((a, b) => homeward(b) - homeward(a))[0]?.at;
}

export const carry: Action = {
  id: 'carry',
  label: 'Carry',
  icon: 'package',
  section: 'situational',
  length: 'simple',
  conditions: ['active'],
  picks: 'point',
  steers: true,
  faces: true,
  offer: (acting) => (loadRow(acting, { offer: 'carry' }).options.length > 0 ? {} : undefined),
  rows: (acting, answer) => [loadRow(acting, answer)],
  refusalOf(acting, answer) {
    const { course, inches, carries } = carryMoveOf(acting, answer);
    const plan = planFor(course, answer, inches);
    if (!plan.ok) return plan.message;
    return restingPlace(acting, carries, plan.end) ? undefined : 'There is no room there to put it down.';
  },
  pointsFor(acting, answer) {
    const { course, inches } = carryMoveOf(acting, answer);
    const [east, north] = OFFSET[homeEdge(acting.view, acting.fighter.side)];
    const { x, y, z } = acting.fighter.at;
    return guessesFor(course, inches, [{ x: x + east * inches, y: y + north * inches, z }]);
  },
  *perform(game, acting, answer) {
    const { id } = acting.fighter;
    const { course, inches, carries } = carryMoveOf(acting, answer);
    const move = { ...judgedMove(course, answer, inches), facing: answer.facing };
    if (!(yield* travel(game, id, move, { name: 'carries', rule: 'carry-casket' }))) return;
    const casket = casketNamed(game, carries);
    const at = restingPlace(acting, carries, move.end) ?? casket.at;
    yield* bookkeep('carry-casket', { caskets: withCasket(game, { ...casket, at }) });
  },
};
