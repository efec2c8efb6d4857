// What a finger does on the table. It cannot hover, so one tap puts an answer on the strip and a second gives it.
import { isEqual, pick } from 'es-toolkit';
import { type Point, sameCube } from '../../battlefield/geometry/grid';
import type { Answer } from '../../engine/choices';
import { useBattle } from '../battle/battle';
import { clickTable, hoverTable, layWaypoint, offerOf } from './gestures';
import type { Pointed } from './pointing';
import { isMeasuring } from './ruler';
import { accept, currentPointer, type Selection, useSelection } from './selection';
import { type Adding, DOUBLE_TAP_MILLISECONDS, useTouch } from './touch';
import { isUmpiring } from './umpire';

export interface Tap {
  pointed: Pointed;
  /** What else lies under the fingertip, the nearest first. */
  around: Pointed[];
  /** Whether the fingertip covers this point. */
  covers(point: Point): boolean;
  time: number;
}

/** The tap that made the answer on the strip what it is. */
export interface Previewed {
  tap: Tap;
  answer: Answer;
  question: number | undefined;
}

const thingAt = ({ piece, fixture }: Pointed): string | undefined => piece?.selects ?? fixture?.id;
const aimOf = (answer: Answer): object => pick(answer, ['actor', 'target', 'at', 'cube']);

/** Its rows and its facing may have been changed since. */
function isOnStrip(previewed: Previewed | undefined): previewed is Previewed {
  const open = useSelection.getState().draft?.answer;
  if (!open || !previewed || previewed.question !== useBattle.getState().battle?.question) return false;
  return isEqual(aimOf(open), aimOf(previewed.answer));
}

function isAgain({ pointed, around, covers }: Tap, { tap: first, answer }: Previewed): boolean {
  const thing = answer.target ?? (answer.at || answer.cube ? undefined : thingAt(first.pointed));
  if (thing) return [pointed, ...(pointed.piece ? [] : around)].some((each) => thingAt(each) === thing);
  if (pointed.piece && pointed.piece.id === first.pointed.piece?.id) return true;
  const [floor, earlier] = [pointed.floor, first.pointed.floor];
  if (!floor || !earlier || !covers(earlier.at)) return false;
  // A tap just over the line mends a first one that fell in the wrong cube.
  return !answer.cube || sameCube(floor.cube, earlier.cube);
}

/** A tap that just misses a model, and means nothing where it is, was meant for the model. */
function meant({ pointed, around }: Tap): Pointed {
  const isIdle = !pointed.piece && !isUmpiring() && !isMeasuring() && !currentPointer()?.resultOf(pointed).answer;
  return (isIdle && around.find(({ piece }) => piece)) || pointed;
}

/** A move that is only previewed gives way to the next, which may take another action to reach. */
function dropPreviewedMove(): void {
  const { at, cube, target, group, rows } = useSelection.getState().draft?.answer ?? {};
  // A form that has been filled in stays, and so does a group, whose models can be tapped to be placed one by one.
  if ((at ?? cube) && !target && !rows && !group) useSelection.setState({ draft: undefined });
}

/** Whether a tap here is what a click with Shift would be. */
export function isAdding({ piece }: Pointed): boolean {
  const { adding } = useTouch.getState();
  const isOwn = piece !== undefined && piece.side === useBattle.getState().battle?.decision?.choice.side;
  return adding === (isOwn ? 'group' : 'waypoints');
}

/** Takes what the last tap returned. */
export function tapTable(tap: Tap, previewed: Previewed | undefined): Previewed | undefined {
  const isDeciding = !isMeasuring() && !isUmpiring() && !useSelection.getState().adjusting;
  if (isDeciding && isOnStrip(previewed)) {
    if (isAgain(tap, previewed)) {
      // A double tap would give the answer unseen.
      if (tap.time - previewed.tap.time > DOUBLE_TAP_MILLISECONDS) accept();
      return previewed;
    }
    dropPreviewedMove();
  }
  const pointed = meant(tap);
  const before = useSelection.getState().draft;
  const refusal = isDeciding && currentPointer()?.resultOf(pointed).refusal;
  hoverTable(undefined);
  clickTable(pointed, isAdding(pointed) ? 'shifted' : 'tapped');
  const { draft: open } = useSelection.getState();
  if (open && open !== before)
    return { tap: { ...tap, pointed }, answer: open.answer, question: useBattle.getState().battle?.question };
  // The label that a hover would have shown says why nothing came of it.
  if (refusal) hoverTable(pointed);
  return previewed;
}

/** Whether the move in hand could be steered by waypoints. */
export function canLayWaypoints({ draft: open, armed, group }: Selection): boolean {
  const inHand = open?.answer ?? armed;
  const offers = inHand ? [offerOf(inHand)] : (currentPointer()?.actionsOn('floor') ?? []).map(({ offer }) => offer);
  return !group && offers.some((offer) => offer?.steers && !offer.refusal);
}

/** The move that is already on the strip becomes the first leg. */
export function toggleAdding(what: Adding): void {
  const adding = useTouch.getState().adding === what ? undefined : what;
  const { draft: open, via } = useSelection.getState();
  useTouch.setState({ adding });
  if (adding === 'waypoints' && open?.answer.at && via?.at(-1) !== open.answer.at) layWaypoint(open.answer);
}
