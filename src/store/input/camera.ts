// How the table is being looked at.
import { create } from 'zustand';
import type { Point } from '../../battlefield/geometry/grid';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { promptOf } from '../../display/narration';
import type { Piece } from '../../display/pieces';
import { soloistOf } from '../../engine/seats';
import { type Battle, useBattle } from '../battle/battle';
import { anglesOf, type Outlook } from '../camera/angles';
import { compose, type Subject } from '../camera/composition';
import { type Focus, Lens, type Viewport } from '../camera/lens';
import { modelSubject, placeSubject, subjectOf } from '../camera/subjects';
import { useSelection } from './selection';

/** Without a focus, the whole table is in frame. */
export interface Framing extends Outlook {
  focus?: Focus;
}

export interface Viewpoint {
  /** Levels above this one are cut away. */
  cut?: number;
  /** Where the model in hand stands, if that is under a roof, which is lifted round it. */
  room?: Point;
  /** The camera follows the action, or shows the whole table from the side whose turn it is, or is the player's own. */
  follows: 'action' | 'table' | 'nothing';
  /** A new object sends the camera there. */
  framing: Framing;
}

const FIRST: Viewpoint = {
  cut: undefined,
  room: undefined,
  follows: 'action',
  framing: { from: 'side', seat: 'S', quarterTurns: 0 },
};

export const useViewpoint = create<Viewpoint>(() => FIRST);

/** What the panels of a battle take, before they are scaled. The top leaves room for a result to float up. */
export const BATTLE_MARGINS = { left: 316, top: 100, right: 316, bottom: 170 };

let viewport: Viewport = { width: 1600, height: 900, margins: BATTLE_MARGINS };

/** How the camera may have come to point at a hidden model during a peek. It is put right when the peek ends. */
let peekTraces: { framingBefore?: Framing; wasDragged?: boolean } = {};

/** The next move is a cut, since a glide would show where it came from. */
export const nextMove = { isCut: false };

function levelCount(): number {
  return useBattle.getState().battle?.view.setup.battlefield.size[2] ?? 1;
}

export function shiftCut(levels: number): void {
  cutAbove((useViewpoint.getState().cut ?? levelCount()) + levels);
}

/** It also puts a lifted roof back, so that it can be clicked. */
export function cutAbove(level: number): void {
  useViewpoint.setState({ cut: level < levelCount() ? Math.max(1, level) : undefined, room: undefined });
}

const isPeeking = (battle: Battle | undefined): boolean => battle?.peek !== undefined && !battle.isCovered;

function setFraming(change: Partial<Framing>): void {
  const { framing } = useViewpoint.getState();
  if (isPeeking(useBattle.getState().battle)) peekTraces.framingBefore ??= framing;
  useViewpoint.setState({ framing: { ...framing, ...change } });
}

function removePeekTraces(battle: Battle): void {
  const { framingBefore, wasDragged } = peekTraces;
  if (isPeeking(battle) || !(framingBefore || wasDragged)) return;
  peekTraces = {};
  nextMove.isCut = true;
  useViewpoint.setState(({ framing }) => ({ framing: { ...framing, focus: (framingBefore ?? framing).focus } }));
}

/** If the outlook changes, or the player asks, the camera moves even where it could have stayed. */
function frame(subject: Subject | 'table' | undefined, outlook?: Partial<Outlook>): void {
  const { framing } = useViewpoint.getState();
  const size = useBattle.getState().battle?.view.setup.battlefield.size;
  let focus = subject === 'table' ? undefined : framing.focus;
  if (size && typeof subject === 'object') {
    const lens = new Lens(anglesOf({ ...framing, ...outlook }, size), viewport);
    focus = compose(lens, subject, outlook ? undefined : focus);
  }
  if (outlook || focus !== framing.focus) setFraming({ ...outlook, focus });
}

function presentSubject(): Subject | 'table' | undefined {
  const { battle } = useBattle.getState();
  const { follows, framing } = useViewpoint.getState();
  const isWide = follows === 'table' || (follows === 'nothing' && !framing.focus);
  return !battle || isWide ? 'table' : subjectOf(battle, framing.focus?.target ?? { x: 0, y: 0, z: 0 });
}

/** The edge of the side whose turn it is, if the camera is to go round to it. */
function newSeat({ rules, computers, decision, status }: Battle): Pick<Outlook, 'seat'> | undefined {
  const { from, seat } = useViewpoint.getState().framing;
  // From above both sides see the same, and the table stays put.
  if (!decision || from !== 'side' || status.seat === seat) return undefined;
  // Against the computer the camera keeps to the person's edge, which is the seat only in that person's own turn.
  const isOwnTurn = decision.actors.length > 0 && !promptOf(rules, decision).interrupts;
  return isOwnTurn || !soloistOf(computers) ? { seat: status.seat } : undefined;
}

/** Moves the camera if the action has left the frame, unless the player has taken it. */
export function followAction(): void {
  const { battle } = useBattle.getState();
  if (!battle) return;
  removePeekTraces(battle);
  if (useViewpoint.getState().follows !== 'nothing') frame(presentSubject(), newSeat(battle));
}

function follow(follows: Viewpoint['follows']): void {
  const { battle } = useBattle.getState();
  useViewpoint.setState({ follows });
  frame(presentSubject(), { ...(battle && newSeat(battle)) });
}

/** In a battle, a second press goes back to the action. */
export function fitTable(): void {
  const isBack = useBattle.getState().battle && useViewpoint.getState().follows === 'table';
  follow(isBack ? 'action' : 'table');
}

/** Gives the camera back to the game, or keeps it where it is. */
export function toggleFollowing(): void {
  if (useViewpoint.getState().follows === 'action') useViewpoint.setState({ follows: 'nothing' });
  else follow('action');
}

/** The player has moved the camera, and keeps it. */
export function stopFollowing(): void {
  if (isPeeking(useBattle.getState().battle)) peekTraces.wasDragged = true;
  if (useViewpoint.getState().follows !== 'nothing') useViewpoint.setState({ follows: 'nothing' });
}

export function toggleTopDown(): void {
  frame(presentSubject(), { from: useViewpoint.getState().framing.from === 'side' ? 'above' : 'side' });
  followAction();
}

export function turnTable(): void {
  frame(presentSubject(), { quarterTurns: useViewpoint.getState().framing.quarterTurns + 1 });
}

/** One look at a model. Whoever had the camera still has it. */
export function lookAt(piece: Piece): void {
  const { battle } = useBattle.getState();
  if (battle) frame(modelSubject(battle, piece), {});
}

/** For the keyboard's cursor, and a model whose card is being read. */
export function bringIntoView(at: Point): void {
  const { battle } = useBattle.getState();
  const { follows, framing } = useViewpoint.getState();
  if (battle && follows === 'action' && framing.focus) frame(placeSubject(battle, at));
}

export function setViewport(next: Viewport): void {
  viewport = next;
  if (useBattle.getState().battle) followAction();
}

/** Lifts the roof off a model that is chosen to act indoors, and puts it back when the next choice is made. */
export function liftRoof(): void {
  const { decision, pieces = [], battlefield } = useBattle.getState().battle ?? {};
  if (decision?.choice.offers || !battlefield) return;
  const piece = decision && pieces.find(({ id }) => id === useSelection.getState().actor);
  const isIndoors = piece && terrainOf(battlefield).hasFullFloor({ ...piece.cube, level: piece.cube.level + 1 });
  const room = isIndoors ? piece.body.at : undefined;
  if (room !== useViewpoint.getState().room) useViewpoint.setState({ room });
}

export function cameraFollowsBattle(battle: Battle, before: Battle | undefined): void {
  removePeekTraces(battle);
  if (battle.decision !== before?.decision) liftRoof();
  const moments = ['decision', 'animation', 'replayAt', 'isPlaying', 'lessonStepsDone'] as const;
  if (!before || moments.some((key) => battle[key] !== before[key])) followAction();
}

export function resetCamera(): void {
  peekTraces = {};
  useViewpoint.setState({ ...FIRST, framing: { ...FIRST.framing } });
}
