// How the table is being looked at.
import { create } from 'zustand';
import { pointDistance } from '../../battlefield/geometry/distance';
import { type Edge, floorCentre, type Point } from '../../battlefield/geometry/grid';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { promptOf } from '../../display/narration';
import { soloistOf } from '../../engine/seats';
import { type Battle, hasJustCovered, useBattle } from '../battle/battle';
import { useOpponent } from '../battle/computer';
import { lessonOf } from '../battle/lesson';
import { useSelection } from './selection';

export interface Viewpoint {
  /** Levels above this one are cut away. */
  cut?: number;
  /** The cut follows the selected model until the player sets one. */
  isCutByHand: boolean;
  /** The camera goes round to each side's edge for its turn, until a player moves it. */
  followsTurn: boolean;
  /** A new object asks the camera to frame the table afresh, or a close-up of the points in `focus`. */
  framing: { from: 'side' | 'above'; seat: Edge; quarterTurns: number; focus?: readonly Point[] };
}

const FIRST: Viewpoint = {
  cut: undefined,
  isCutByHand: false,
  followsTurn: true,
  framing: { from: 'side', seat: 'S', quarterTurns: 0 },
};

export const useViewpoint = create<Viewpoint>(() => FIRST);

function levelCount(): number {
  return useBattle.getState().battle?.view.setup.battlefield.size[2] ?? 1;
}

export function shiftCut(levels: number): void {
  cutAbove((useViewpoint.getState().cut ?? levelCount()) + levels);
}

export function cutAbove(level: number): void {
  const levels = levelCount();
  useViewpoint.setState({ cut: level < levels ? Math.max(1, level) : undefined, isCutByHand: level < levels });
}

/** The places of the models that are on show only because their owner is peeking. */
function hiddenPlaces(): Point[] {
  const { battle } = useBattle.getState();
  if (!battle || battle.isCovered || !battle.peek) return [];
  const { rules, view, pieces } = battle;
  const seen = rules.pieces({ setup: view.setup, state: rules.conceal(view, undefined) });
  return pieces.filter(({ id }) => !seen.some((piece) => piece.id === id)).map(({ body }) => body.at);
}

/** How the camera may have come to point at a hidden model during a peek. It is put right when the peek ends. */
const usePeekTraces = create<{
  focusBefore?: Viewpoint['framing']['focus'];
  hasCloseUp?: boolean;
  wasDragged?: boolean;
}>(() => ({}));

function removePeekTraces(battle: Battle, before: Battle): void {
  const { focusBefore, hasCloseUp, wasDragged } = usePeekTraces.getState();
  if (hasJustCovered(battle, before) && hasCloseUp) {
    usePeekTraces.setState({ hasCloseUp: false });
    frameTable({ focus: focusBefore });
  }
  if (!battle.peek && wasDragged) {
    usePeekTraces.setState({ wasDragged: false });
    frameTable();
  }
  if (before.isCovered && !battle.isCovered)
    usePeekTraces.setState({ focusBefore: useViewpoint.getState().framing.focus });
}

function frameTable(change: Partial<Viewpoint['framing']> = {}): void {
  useViewpoint.setState(({ framing }) => ({ framing: { ...framing, ...change } }));
}

export function toggleTopDown(): void {
  frameTable({ from: useViewpoint.getState().framing.from === 'side' ? 'above' : 'side' });
  followTurn();
}

/** A close-up moves only for a model that is farther than this from its middle. */
const DRIFT_INCHES = 5;

function placeInHand(): Point | undefined {
  const { pieces = [], decision } = useBattle.getState().battle ?? {};
  const { actor = decision?.choice.model, reading } = useSelection.getState();
  const chosen = pieces.find(({ id }) => id === (actor ?? reading));
  return chosen?.body.at;
}

function closeUpOn(place: Point | undefined): void {
  if (!useBattle.getState().battle?.isCovered)
    usePeekTraces.setState({ hasCloseUp: hiddenPlaces().some((each) => each === place) });
  frameTable({ focus: place && [place] });
}

export function toggleCloseUp(): void {
  const { pieces = [], decision } = useBattle.getState().battle ?? {};
  const place = placeInHand() ?? pieces.find(({ side }) => side === decision?.choice.side)?.body.at;
  closeUpOn(useViewpoint.getState().framing.focus ? undefined : place);
}

export function fitTable(): void {
  closeUpOn(undefined);
}

function followCloseUp(): void {
  const [middle, ...others] = useViewpoint.getState().framing.focus ?? [];
  const place = placeInHand();
  // A lesson's ground is many points, and stays put.
  if (place && middle && others.length === 0 && pointDistance(middle, place) > DRIFT_INCHES) closeUpOn(place);
}

function followTurn(): void {
  const { followsTurn, framing } = useViewpoint.getState();
  const { battle } = useBattle.getState();
  // From above both sides see the same, and the table stays put.
  if (!followsTurn || !battle?.decision || framing.from !== 'side' || battle.status.seat === framing.seat) return;
  const { rules, computers, decision, status } = battle;
  // Against the computer the camera keeps to the person's edge, which is the seat only in that person's own turn.
  const isOwnTurn = decision.actors.length > 0 && !promptOf(rules, decision).interrupts;
  if (isOwnTurn || !soloistOf(computers)) frameTable({ seat: status.seat });
}

export function stopFollowing(): void {
  if (hiddenPlaces().length > 0) usePeekTraces.setState({ wasDragged: true });
  if (useViewpoint.getState().followsTurn) useViewpoint.setState({ followsTurn: false });
}

export function toggleFollowing(): void {
  useViewpoint.setState(({ followsTurn }) => ({ followsTurn: !followsTurn }));
  if (useViewpoint.getState().followsTurn) frameTable({ quarterTurns: 0 });
  followTurn();
}

export function turnTable(): void {
  stopFollowing();
  frameTable({ quarterTurns: useViewpoint.getState().framing.quarterTurns + 1 });
}

/** Lifts the roof off a model that is chosen to act indoors, and puts it back afterwards. */
export function followActor(): void {
  const { battle } = useBattle.getState();
  const intending = useOpponent.getState().intention?.actor;
  const isChoosing = intending !== undefined || (battle?.decision && !battle.decision.choice.offers);
  if (!battle || !isChoosing || useViewpoint.getState().isCutByHand) return;
  const cube = battle.pieces.find(({ id }) => id === (intending ?? useSelection.getState().actor))?.cube;
  const isIndoors = cube && terrainOf(battle.view.setup.battlefield).hasFullFloor({ ...cube, level: cube.level + 1 });
  useViewpoint.setState({ cut: isIndoors ? cube.level : undefined });
}

export function cameraFollowsActor(): void {
  followActor();
  followCloseUp();
}

/** The room over a model's head for the lesson's arrow. */
const ARROW_INCHES = 1.5;

/** A lesson takes place in one part of the table, and is easier to follow from near. */
function lessonGround(battle: Battle): Point[] | undefined {
  const places = lessonOf(battle)?.lesson.steps.flatMap(
    ({ answer: { at, cube } }) => at ?? (cube ? floorCentre(cube) : []),
  );
  const models = battle.pieces.flatMap(({ body: { at, shape } }) => [
    at,
    { ...at, z: at.z + shape.height + ARROW_INCHES },
  ]);
  return places && [...places, ...models];
}

export function cameraFollowsBattle(battle: Battle, before: Battle | undefined): void {
  if (before) removePeekTraces(battle, before);
  else frameTable({ focus: lessonGround(battle) });
  if (battle.decision === before?.decision) return;
  followActor();
  followTurn();
  if (battle.decision) followCloseUp();
}

export function resetCamera(): void {
  usePeekTraces.setState({}, true);
  useViewpoint.setState({ ...FIRST, framing: { ...FIRST.framing } });
}
