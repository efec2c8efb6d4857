// Ductways and caskets.
import { stepFrom } from '../../../battlefield/arcs';
import type { Body } from '../../../battlefield/body';
import { contactSpots } from '../../../battlefield/contact';
import { courseFor } from '../../../battlefield/course';
import { pointDistance } from '../../../battlefield/distance';
import { ductwaysOf } from '../../../battlefield/fixtures';
import { OFFSET, type Point } from '../../../battlefield/grid';
import { nearestStand } from '../../../battlefield/standing';
import { type Answer, pickRow, type Row, targetAt } from '../../../engine/choices';
import { homeEdge } from '../../../engine/deploying';
import { casketBody, casketNamed, openCasket, withCasket } from '../caskets';
import { atLeast, type Check, chanceOf, displayOf, passes } from '../dice';
import { ghostOf, movePreview, reachOf } from '../display/moves';
import { type Feat, featDisplay, needFor, rollFeat } from '../feats';
import { areWithin, checkOf, enemiesOf, statsOf } from '../fighters';
import { note, onFighter, record } from '../record';
import { courseOf, guessesFor, judgedMove, movedTo, planFor, travel } from '../routes';
import type { Casket } from '../state';
import { terrainIn } from '../table';
import { farMouths, isAtMouth } from '../targeting';
import { type Acting, type Action, ifAnyOpen } from './action';
import { reachRefusal, setTo } from './doors';

/** Where it comes out: as near to the point asked for as it can, or else straight ahead of the far mouth. */
export function exitOf(
  { view, fighter }: Acting,
  { target, at }: Pick<Answer, 'target' | 'at'>,
): { end: Body; through: Point[] } | undefined {
  const ways = farMouths(view, fighter).filter(({ near, far }) =>
    target ? near.id === target || far.id === target : at && pointDistance(at, far.at) < 3,
  );
  for (const { near, far } of ways) {
    const accept = (body: Body): boolean => {
      const placed = { ...fighter, at: body.at };
      return (
        isAtMouth(view, placed, far, 1) &&
        !enemiesOf(view, fighter).some((enemy) => areWithin(view, placed, enemy, 0.99))
      );
    };
    const ahead = stepFrom(far.at, far.facing, 0.8);
    const end = nearestStand(courseOf(view, fighter), target ? ahead : (at ?? ahead), {
      within: target ? 2 : 1,
      accept,
    });
    if (end) return { end, through: [fighter.at, near.at, far.at, end.at] };
  }
  return undefined;
}

const NO_EXIT = 'There is no room beyond it that is 1" from every enemy.';

export const crawlThroughDuctway: Action = {
  id: 'crawl-through-ductway',
  label: 'Crawl through',
  icon: 'log-in',
  length: 'double',
  stances: ['active'],
  picks: 'point',
  faces: true,
  direct: ['model'],
  offer(acting) {
    const near = farMouths(acting.view, acting.fighter).flatMap((way) => [way.near.id, way.far.id]);
    const refusalFor = (target: string): string | undefined =>
      !near.includes(target) ? 'Get within 1" of its mouth first.' : exitOf(acting, { target }) ? undefined : NO_EXIT;
    const targets = ductwaysOf(terrainIn(acting.view)).flatMap(({ mouths }) =>
      mouths.map((mouth) => targetAt(mouth, refusalFor(mouth.id))),
    );
    return {
      ...ifAnyOpen(targets, near.length > 0 ? NO_EXIT : 'No ductway is within 1".'),
      unlisted: near.length === 0,
    };
  },
  refusalOf: (acting, answer) =>
    exitOf(acting, answer) ? undefined : 'It must come out within 1" of the far mouth, and 1" from every enemy.',
  preview(acting, answer) {
    const { view, fighter } = acting;
    const exit = exitOf(acting, answer);
    if (!exit) return undefined;
    const ghosts = [ghostOf(view, movedTo(view, fighter, exit.end.at, answer.facing))];
    return {
      title: 'Crawl through the ductway',
      detail: 'Takes both actions',
      ghosts,
      paths: [{ points: exit.through, tone: 'good' }],
    };
  },
  *perform(_game, acting, answer) {
    const exit = exitOf(acting, answer);
    if (!exit) throw new Error('A ductway that was allowed has no exit.');
    const { id, at, facing } = movedTo(acting.view, acting.fighter, exit.end.at, answer.facing);
    yield* record({
      name: 'crawls-through',
      rule: 'crawl-through-ductway',
      model: id,
      path: exit.through,
      patch: onFighter(id, { at, facing }),
    });
  },
};

const ON_CASKET: Pick<Action, 'length' | 'stances' | 'picks' | 'direct' | 'offer'> = {
  length: 'basic',
  stances: ['active'],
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

function contents(opens: number, penalty: 0 | 1): { label: string; chance: number }[] {
  return [
    { label: 'Opens', chance: opens },
    { label: 'Ammo cache', chance: (opens * (3 - penalty)) / 6 },
    { label: 'Trap', chance: (opens * (1 + penalty)) / 6 },
  ];
}

function lockCheck({ view, fighter }: Acting): Check {
  return checkOf(view, fighter, 'int', { label: 'Bypass the lock', rule: 'bypass-casket' });
}

export const bypassCasket: Action = {
  id: 'bypass-casket',
  label: 'Pick lock',
  icon: 'key-round',
  ...ON_CASKET,
  preview: (acting) => ({
    title: 'Bypass the casket’s lock',
    verb: 'Try it',
    tests: [displayOf(lockCheck(acting))],
    chances: contents(chanceOf(lockCheck(acting)), 0),
  }),
  *perform(game, acting, { target }) {
    const casket = casketNamed(game, target);
    yield* setTo(acting, casket, { name: 'picks-lock', rule: 'bypass-casket' });
    if (yield* passes(game, lockCheck(acting))) yield* openCasket(game, casket, acting.fighter.id, 0);
  },
};

function smashing({ view, fighter }: Acting): Feat {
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
  ...ON_CASKET,
  preview: (acting) => ({
    title: 'Smash the casket open',
    verb: 'Smash',
    tests: [featDisplay(smashing(acting))],
    chances: contents(atLeast(needFor(smashing(acting))), 1),
  }),
  *perform(game, acting, { target }) {
    const casket = casketNamed(game, target);
    yield* setTo(acting, casket, { name: 'smashes-casket', rule: 'smash-casket' });
    if (yield* rollFeat(game, smashing(acting))) yield* openCasket(game, casket, acting.fighter.id, 1);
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

function haulOf(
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
  length: 'simple',
  stances: ['active'],
  picks: 'point',
  steers: true,
  faces: true,
  offer: (acting) => (loadRow(acting, { offer: 'carry' }).options.length > 0 ? {} : undefined),
  rows: (acting, answer) => [loadRow(acting, answer)],
  refusalOf(acting, answer) {
    const { course, inches, carries } = haulOf(acting, answer);
    const plan = planFor(course, answer, inches);
    if (!plan.ok) return plan.message;
    return restingPlace(acting, carries, plan.end) ? undefined : 'There is no room there to put it down.';
  },
  pointsFor(acting, answer) {
    const { course, inches } = haulOf(acting, answer);
    const [east, north] = OFFSET[homeEdge(acting.view, acting.fighter.side)];
    const { x, y, z } = acting.fighter.at;
    return guessesFor(course, inches, [{ x: x + east * inches, y: y + north * inches, z }]);
  },
  areas: (acting, answer) => reachOf(haulOf(acting, answer).course, haulOf(acting, answer).inches, 'near'),
  preview: (acting, answer) =>
    movePreview(acting.view, { ...haulOf(acting, answer), title: 'Carry', fighter: acting.fighter }, answer),
  *perform(game, acting, answer) {
    const { id } = acting.fighter;
    const { course, inches, carries } = haulOf(acting, answer);
    const move = { ...judgedMove(course, answer, inches), facing: answer.facing };
    if (!(yield* travel(game, id, move, { name: 'carries', rule: 'carry-casket' }))) return;
    const casket = casketNamed(game, carries);
    const at = restingPlace(acting, carries, move.end) ?? casket.at;
    yield* note('carry-casket', { caskets: withCasket(game, { ...casket, at }) });
  },
};
