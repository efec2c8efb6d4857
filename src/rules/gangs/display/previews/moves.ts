// How a move is drawn before it is made.
import { mapValues } from 'es-toolkit';
import type { Course } from '../../../../battlefield/movement/course';
import { areaInReach } from '../../../../battlefield/movement/reach';
import { pathOf, type Route } from '../../../../battlefield/movement/routes/routes';
import type { Ghost } from '../../../../display/pieces';
import { type Area, asRisks, type Preview } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import { plural } from '../../../../display/wording';
import type { Answer, Shading } from '../../../../engine/choices';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { exitOf } from '../../actions/ductways';
import { allowance, crossing, WALKS, type Walk } from '../../actions/moves';
import { harmOnRoute } from '../../odds/harm';
import { retreatCheck } from '../../procedures/combat/melee';
import { safestPlaceOf } from '../../procedures/movement/run-for-cover';
import { chanceOf, displayOf } from '../../queries/checks';
import { farMouths } from '../../queries/combat/targeting';
import { standingDoors } from '../../queries/doors';
import { bodyOf, isEngaged, supposing, threatsTo } from '../../queries/models';
import { courseOf, movedTo, planFor, type Risk, risksOf } from '../../queries/movement/routes';
import { coverOf, defaultFacing } from '../../queries/sight';
import { casketBody, inchesText, isWithin, raisedBy } from '../../queries/table';
import type { Model, View } from '../../state';
import { pieceOf } from '../table';
import { harmChances } from './chances';

export function ghostOf(view: View, fighter: Model): Ghost {
  const { id, side, miniature, body, pose, arc } = pieceOf(view, fighter);
  return { id, side, miniature, body, pose, arc };
}

function warningOf({ check, fall }: Risk): string {
  const result = !fall || fall.pitfall ? 'Out of Action' : `a fall of ${inchesText(fall.height)}`;
  return `${check.label}: ${percent(1 - chanceOf(check))} chance of ${result}.`;
}

/** The checks on a route, which make it worth a second look before it is taken. */
export function risksShown(
  view: View,
  fighter: Model,
  route: Route,
  joins?: number,
): Pick<Preview, 'tests' | 'chances' | 'warnings'> {
  const risks = risksOf(view, fighter, route, joins);
  const chances = risks.length > 0 ? asRisks(harmChances(harmOnRoute(view, fighter, route, risks))) : undefined;
  return { tests: risks.map(({ check }) => displayOf(check)), chances, warnings: [...new Set(risks.map(warningOf))] };
}

/** What it would find there: who it could shoot at, and what it could use. */
function findingsAt(view: View, moved: Model): string {
  const then = supposing(view, moved);
  const body = bodyOf(then, moved);
  const seen = threatsTo(then, moved).filter((enemy) => coverOf(then, moved, enemy) !== 'unseen').length;
  const doors = standingDoors(then).filter(({ at }) => Math.abs(at.x - body.at.x) + Math.abs(at.y - body.at.y) < 6);
  const near = [
    doors.some((door) => isWithin(then, body, door, 1)) && 'a door',
    doors.some(({ terminals }) => terminals.some((terminal) => isWithin(then, body, terminal, 1))) && 'a terminal',
    farMouths(then, moved).length > 0 && 'a ductway',
    then.state.caskets.some((casket) => isWithin(then, body, casketBody(casket), 1)) && 'a casket',
  ].filter(Boolean);
  const sight = seen === 0 ? 'No enemy in sight' : `${plural(seen, 'enemy', 'enemies')} in sight`;
  return near.length > 0 ? `${sight} · next to ${near.join(', ')}` : sight;
}

interface MoveShown {
  title: string;
  course: Course;
  inches: number;
  /** The length of each of the two Moves that it joins. */
  joins?: number;
  /** As it will be on arrival, but for its place and facing. */
  fighter: Model;
}

export function movePreview(
  view: View,
  { title, course, inches, joins, fighter }: MoveShown,
  answer: Answer,
): Preview | undefined {
  const plan = planFor(course, answer, inches);
  const { route, end } = plan;
  if (!route || !end) return undefined;
  const labels = [{ at: raisedBy(end.at, 1.6), text: inchesText(route.cost) }];
  if (!plan.ok) return { title, paths: [{ points: pathOf(route), tone: 'plain' }], labels };
  const moved = movedTo(view, fighter, end.at, answer.facing);
  const risks = risksShown(view, fighter, route, joins);
  const isRisky = risks.tests?.length !== 0;
  return {
    title,
    detail: `${inchesText(route.cost)} of ${inches}" · ${findingsAt(view, moved)}`,
    verb: isRisky ? 'Risk it' : undefined,
    ...risks,
    ghosts: [ghostOf(view, moved)],
    paths: [{ points: pathOf(route), tone: isRisky ? 'bad' : 'good' }],
    labels,
  };
}

export function reachOf(course: Course, inches: number, zone: Shading): Area[] {
  return [{ zone, region: areaInReach(course, inches) }];
}

export function walkPreview({
  label: title,
  inches,
  zone = 'near',
  endsProne,
  joins,
}: Walk): Required<Omit<ActionPreview<Acting>, 'glance'>> {
  return {
    areas: (acting) => reachOf(courseOf(acting.view, acting.fighter), inches(acting), zone),
    preview(acting, answer) {
      const { view } = acting;
      const fighter = endsProne ? { ...acting.fighter, posture: 'pinned' as const } : acting.fighter;
      const course = courseOf(view, acting.fighter);
      return movePreview(view, { title, course, inches: inches(acting), joins: joins?.(acting), fighter }, answer);
    },
  };
}

/** Of an action that leaves it standing where it is, facing any way. */
function facingPreview(does: string, verb: string, detail?: string): ActionPreview<Acting> {
  return {
    preview({ view, fighter }, { facing = defaultFacing(view, fighter) }) {
      const ghosts = [ghostOf(view, { ...fighter, posture: 'standing', facing })];
      return { title: `${fighter.name} ${does}`, detail, verb, ghosts };
    },
  };
}

export const MOVE_PREVIEWS: ActionPreviews<Acting> = {
  ...mapValues(WALKS, walkPreview),
  leap: { preview: (acting, answer) => walkPreview(WALKS.leap).preview(acting, crossing(acting, answer)) },
  'stand-up': facingPreview('stands up', 'Stand Up'),
  turn: facingPreview('turns', 'Turn', 'Free, before its first action'),
  'crawl-through-ductway': {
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
  },
  'best-cover': {
    preview(acting) {
      const { view, fighter } = acting;
      const inches = allowance(acting);
      const trip = { title: 'Run for cover', course: courseOf(view, fighter), inches, fighter };
      const preview = movePreview(view, trip, { offer: 'best-cover', at: safestPlaceOf(view, fighter, inches)?.at });
      return preview && { ...preview, verb: 'Run' };
    },
  },
  'run-for-cover': {
    preview({ view, fighter }) {
      if (!isEngaged(view, fighter)) return undefined;
      const check = retreatCheck(view, fighter);
      const chances = [{ label: 'Breaks off', chance: chanceOf(check) }];
      return {
        title: `${fighter.name} tries to run`,
        verb: 'Run',
        tests: [displayOf(check)],
        chances,
        uncounted: ['the attacks on it if it is held'],
      };
    },
  },
};
