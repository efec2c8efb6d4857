// What the camera should show now. It reads only what the screen shows, so it can give no secret away.
import { maxBy, median, minBy, sortBy } from 'es-toolkit';
import { outerRadius, type Shape } from '../../battlefield/geometry/body';
import { between, planDistance, pointDistance } from '../../battlefield/geometry/distance';
import { CUBE, type Cube, floorCentre, type Point } from '../../battlefield/geometry/grid';
import type { Region } from '../../battlefield/geometry/region';
import type { Template } from '../../battlefield/sight/templates';
import type { Cue } from '../../display/log';
import { promptOf } from '../../display/narration';
import type { Piece } from '../../display/pieces';
import type { Marks } from '../../display/previews';
import { isOpen } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { Battle } from '../battle/battle';
import { useOpponent } from '../battle/computer';
import { lessonOf } from '../battle/lesson';
import { Pointer, type PossibleAction } from '../input/pointing';
import { areasOf } from '../input/reach';
import { useSelection } from '../input/selection';
import type { Subject, Thing } from './composition';

/** Kept in frame round a model: some floor, and room over its head for its plate. */
const [ELBOW_INCHES, PLATE_INCHES] = [0.5, 0.9];
/** The same for the lesson's arrow, and for what happens at a point. */
const [ARROW_INCHES, EVENT_INCHES] = [1.8, 1.2];
const RIM_POINTS = 16;
/** Farther ones than these could not be in frame anyway. */
const MOST_MODELS = 24;

function around({ x, y, z }: Point, radius: number, height = 0): Point[] {
  const rim = [-radius, radius].flatMap((east) => [-radius, radius].map((north) => ({ x: x + east, y: y + north, z })));
  return [...rim, { x, y, z: z + height }];
}

function spaceOf({ body: { at, shape }, lift = 0 }: Pick<Piece, 'body' | 'lift'>): Thing {
  return around(at, 0.7 * (outerRadius(shape) + ELBOW_INCHES), shape.height + lift + PLATE_INCHES);
}

/** Its middle is enough to click. */
const tileOf = (cube: Cube): Thing => around(floorCentre(cube), CUBE / 8);

/** From the front of its base to the top of its head, as the usual camera sees it. */
const inchesOf = (shape: Shape): number => 0.78 * shape.height + 0.62 * outerRadius(shape);

/** A tank is not shrunk to a trooper's size, nor a mine blown up to it. */
function leadAt({ pieces }: Battle, at: Point, shape?: Shape): Subject['lead'] {
  const usual = pieces.length > 0 ? median(pieces.map(({ body }) => inchesOf(body.shape))) : 1.5;
  return { at, inches: Math.min(usual, Math.max(0.75 * usual, shape ? inchesOf(shape) : usual)) };
}

const leadOf = (battle: Battle, { body }: Piece): Subject['lead'] => leadAt(battle, body.at, body.shape);

/** Looking towards it keeps the backdrop out. */
function middleOf({ battlefield: { size } }: Battle): Point {
  return { x: (size[0] * CUBE) / 2, y: (size[1] * CUBE) / 2, z: 0 };
}

function named({ pieces }: Battle, ids: readonly (string | undefined)[]): Piece[] {
  return ids.flatMap((id) => pieces.find((piece) => piece.id === id) ?? []);
}

function nearestFirst(pieces: readonly Piece[], to: Point): Piece[] {
  return sortBy(pieces, [({ body }) => planDistance(body.at, to)]).slice(0, MOST_MODELS);
}

/** Its farthest point in each of several directions. */
function rimOf(region: Region): Point[] {
  const inside: Point[] = [];
  for (const { depths, cols, west, south, step, level } of region)
    depths.forEach((depth, n) => {
      const isRim = depth >= 0 && !((depths[n - 1] ?? -1) >= 0 && (depths[n + 1] ?? -1) >= 0);
      if (isRim)
        inside.push({ x: west + (n % cols) * step, y: south + Math.floor(n / cols) * step, z: (level - 1) * CUBE });
    });
  return Array.from({ length: RIM_POINTS }, (_, index) => (2 * Math.PI * index) / RIM_POINTS).flatMap((angle) => {
    const [east, north] = [Math.cos(angle), Math.sin(angle)];
    return maxBy(inside, ({ x, y }) => x * east + y * north) ?? [];
  });
}

function floorsOf({ rules }: Battle, decision: Decision, action: PossibleAction): Thing[] {
  if (!isOpen(action.offer)) return [];
  const cubes = (action.offer.targets ?? []).filter((target) => isOpen(target) && target.model === undefined);
  const rims = areasOf(rules, decision, action).flatMap(({ region }) => rimOf(region));
  return [...cubes.map(({ cube }) => tileOf(cube)), ...rims.map((point) => [point])];
}

function targetsOf(battle: Battle, actions: readonly PossibleAction[]): Piece[] {
  const targets = actions.flatMap(({ offer }) => (isOpen(offer) && offer.targets) || []).filter(isOpen);
  return named(battle, [...new Set(targets.map(({ model }) => model))]);
}

function pointsIn(battle: Battle, { ghosts = [], paths = [], flights = [], burst = [], hits = [] }: Marks): Point[] {
  return [
    ...[...ghosts, ...named(battle, hits)].flatMap(spaceOf),
    ...paths.flatMap(({ points }) => points),
    ...flights.flatMap(({ from, to }) => [from, to]).flatMap((at) => around(at, EVENT_INCHES, EVENT_INCHES)),
    ...burst.flatMap(tileOf),
  ];
}

function endsOf(template: Template): Point[] {
  if ('centre' in template) return around(template.centre, template.radius);
  const { tip, towards, length } = template;
  return [tip, between(tip, towards, length / (pointDistance(tip, towards) || 1))];
}

function cueSubject(battle: Battle, cue: Cue): Subject | undefined {
  const cast = named(battle, [cue.actor, cue.target]);
  const places = [
    ...('path' in cue ? cue.path : []),
    ...('from' in cue && cue.from ? [cue.from] : []),
    ...('to' in cue && cue.to ? [cue.to] : []),
    ...('at' in cue && cue.at ? [cue.at] : []),
    ...('template' in cue ? endsOf(cue.template) : []),
  ];
  const at = cast[0]?.body.at ?? places[0];
  const needed = [...cast.flatMap(spaceOf), ...places.flatMap((place) => around(place, EVENT_INCHES, EVENT_INCHES))];
  return at && { lead: leadAt(battle, at), needed, towards: middleOf(battle), isPassing: true };
}

export function placeSubject(battle: Battle, at: Point): Subject {
  return { lead: leadAt(battle, at), needed: around(at, ELBOW_INCHES, EVENT_INCHES), isPassing: true };
}

/** These models, and whatever is drawn between them. */
function sceneSubject(battle: Battle, cast: readonly Piece[], marks: Marks = {}): Subject | undefined {
  const [first] = cast;
  const needed = [...cast.flatMap(spaceOf), ...pointsIn(battle, marks)];
  return first && { lead: leadOf(battle, first), needed, towards: middleOf(battle) };
}

function nearestEnemy({ pieces }: Battle, { side, body }: Piece): Point | undefined {
  const enemies = pieces.filter((piece) => piece.side !== side).map((piece) => piece.body.at);
  return minBy(enemies, (at) => planDistance(at, body.at));
}

/** It looks towards the enemy, and towards the table's middle. */
export function modelSubject(battle: Battle, piece: Piece): Subject {
  const middle = middleOf(battle);
  const towards = between(middle, nearestEnemy(battle, piece) ?? middle, 0.5);
  return { lead: leadOf(battle, piece), needed: spaceOf(piece), towards };
}

/** The model in hand, then its shortest move, its targets, and its longer moves, the way to the enemy first. */
function actorSubject(battle: Battle, decision: Decision, actor: Piece): Subject {
  const { group, armed, followUp } = useSelection.getState();
  const pointer = new Pointer(decision, battle.pieces, { actor: useSelection.getState().actor, group, armed });
  const [near = [], ...far] = pointer
    .actionsOn('floor')
    .map((action) => floorsOf(battle, decision, action))
    .filter((floors) => floors.length > 0);
  const targets = nearestFirst(targetsOf(battle, pointer.actionsOn('model')), actor.body.at).map(spaceOf);
  const own = modelSubject(battle, actor);
  // Space makes the attack that waits on the strip, so its victim must be in sight, and not under that strip.
  const victims = named(battle, [followUp?.answer.target, ...(followUp?.preview?.hits ?? [])]);
  const subject = { ...own, needed: [...own.needed, ...victims.flatMap(spaceOf)] };
  // The pointer is on a button, and the next click may be on any of these.
  if (armed) return { ...subject, needed: [subject.needed, ...near, ...targets].flat() };
  const enemy = nearestEnemy(battle, actor) ?? actor.body.at;
  const forwardFirst = (floors: Thing[]): Thing[] => sortBy(floors, [([at = enemy]) => planDistance(at, enemy)]);
  const members = named(battle, group ?? []).map(spaceOf);
  const [forward, backward] = [forwardFirst(near).slice(0, near.length / 2), forwardFirst(near).slice(near.length / 2)];
  return { ...subject, wanted: [...members, ...forward, ...targets, ...backward], welcome: forwardFirst(far.flat()) };
}

function decisionSubject(battle: Battle, decision: Decision, looksAt: Point): Subject | 'table' | undefined {
  const { choice } = decision;
  const { actor = choice.model, draft, armed } = useSelection.getState();
  const [piece] = named(battle, [actor]);
  const asked = promptOf(battle.rules, decision).marks;
  if (choice.offers) {
    const cast = named(battle, [choice.model, choice.target, ...choice.offers.map(({ model }) => model)]);
    return sceneSubject(battle, cast, asked);
  }
  if (draft) {
    const cast = named(battle, [actor, draft.answer.target, choice.target, ...(choice.among ?? [])]);
    return sceneSubject(battle, cast, { ...asked, ...draft.preview });
  }
  if (piece) return actorSubject(battle, decision, piece);
  const ready = named(battle, decision.actors);
  const nearest = minBy(ready, ({ body }) => planDistance(body.at, looksAt));
  // Whatever is still to be put on the table may go anywhere.
  if (!nearest || actor !== undefined || armed) return 'table';
  return { ...modelSubject(battle, nearest), wanted: nearestFirst(ready, nearest.body.at).map(spaceOf) };
}

/** A lesson takes place in one part of the table, which stays in frame. */
function lessonSubject(battle: Battle): Subject | undefined {
  const [steps, [first]] = [lessonOf(battle)?.lesson.steps, battle.pieces];
  if (!steps || !first) return undefined;
  const places = steps.flatMap(({ answer: { at, cube } }) => at ?? (cube ? floorCentre(cube) : []));
  const models = battle.pieces.flatMap(({ body }) => around(body.at, EVENT_INCHES, body.shape.height + ARROW_INCHES));
  const needed = [...places.flatMap((at) => around(at, EVENT_INCHES)), ...models];
  return { lead: leadOf(battle, first), needed, isPassing: true };
}

/** Nothing, if the camera may as well stay where it is, which is looking at `looksAt`. */
export function subjectOf(battle: Battle, looksAt: Point): Subject | 'table' | undefined {
  const { decision, animation, log, replayAt, status, isOver, isPlaying } = battle;
  const lesson = lessonSubject(battle);
  if (lesson) return lesson;
  if (status.round < 1 || battle.study?.isSettingUp) return 'table';
  const cue = animation?.cue ?? (replayAt === undefined ? undefined : log[replayAt]?.narration.cue);
  if (cue) return cueSubject(battle, cue);
  if (decision) return decisionSubject(battle, decision, looksAt);
  if (isOver && !isPlaying && replayAt === undefined) return 'table';
  const { actor, preview } = useOpponent.getState().intention ?? {};
  return sceneSubject(battle, named(battle, [actor]), preview);
}
