// What the pointer does on the table: hovering, clicking, laying waypoints and turning a model.

import { baseRadius } from '../../battlefield/geometry/body';
import { pointDistance } from '../../battlefield/geometry/distance';
import { bearing, type Point } from '../../battlefield/geometry/grid';
import type { Answer, Offer } from '../../engine/choices';
import { useBattle } from '../battle/battle';
import { hasJustRested, skipAnimation } from '../battle/playback';
import { isReplaying, leaveReplay } from '../battle/replay';
import { useEntrance } from '../live/entrance-state';
import type { ClickResult, Pointed } from './pointing';
import { isMeasuring, pinRuler, stretchRuler, toggleRuler } from './ruler';
import {
  cancel,
  currentPointer,
  draft,
  hasOptions,
  previewOf,
  propose,
  selectModel,
  toggleInGroup,
  useSelection,
} from './selection';
import { toggleEyes, useSighting } from './sighting';
import { isUmpiring, toggleUmpire, umpireClick, umpireTurn } from './umpire';

const TURN_DEGREES = 15;
/** A pointer that has not moved for two frames has come to rest. */
const REST_MS = 35;

export function offerOf(answer: Answer | undefined): Offer | undefined {
  return answer && useBattle.getState().battle?.decision?.offerOf(answer);
}

function keyOf({ answer, attempt, selects, refusal }: ClickResult): string {
  return JSON.stringify([answer, attempt, selects, refusal]);
}

/** Moving about on one model, or off the table, changes nothing that is shown. */
function isHovered(pointed: Pointed | undefined, result: ClickResult): boolean {
  const { hover } = useSelection.getState();
  if (!hover || !pointed) return !hover && !pointed;
  const isOnModel = pointed.piece !== undefined && (result.selects ?? result.answer?.target) !== undefined;
  return isOnModel && pointed.piece === hover.pointed.piece && keyOf(result) === keyOf(hover);
}

function showHover(pointed: Pointed | undefined, result: ClickResult): void {
  if (isHovered(pointed, result)) return;
  const shown = result.answer ?? result.attempt;
  const glance = shown && previewOf(shown, 'glance');
  const hover = pointed && { pointed, ...result, preview: glance ?? (shown && previewOf(shown)) };
  useSelection.setState({ hover });
  if (!glance || !hover) return;
  setTimeout(() => {
    if (useSelection.getState().hover !== hover) return;
    const whole = previewOf(shown);
    // The same ghosts, so that what is seen from them is not worked out again.
    useSelection.setState({ hover: { ...hover, preview: whole && { ...whole, ghosts: glance.ghosts } } });
  }, REST_MS);
}

export function hoverTable(pointed: Pointed | undefined): void {
  if (isMeasuring()) stretchRuler(pointed);
  if (!pointed || isMeasuring() || isUmpiring()) {
    showHover(pointed?.piece && pointed, { selects: pointed?.piece?.selects });
    return;
  }
  const member = draftedMemberAt(pointed);
  showHover(pointed, member ? { selects: member } : (currentPointer()?.resultOf(pointed) ?? {}));
}

/** The member of a group on the strip that is pointed at, either where it stands or where it would go. */
function draftedMemberAt({ piece, floor }: Pointed): string | undefined {
  const { draft: open, adjusting } = useSelection.getState();
  const group = open?.answer.group;
  if (!group || adjusting || offerOf(open.answer)?.picks !== 'point') return undefined;
  const ghost = open.preview?.ghosts?.find(
    ({ body }) => floor && pointDistance(body.at, floor.at) < baseRadius(body.shape),
  );
  return [piece?.selects, ghost?.id].find((id) => id !== undefined && group.includes(id));
}

/** Whether a click on the floor changes the answer on the strip, in place of putting it away. */
function isReshaping(): boolean {
  const offer = offerOf(useSelection.getState().draft?.answer);
  return offer?.picks === 'point' || (offer?.faces === true && !offer.picks);
}

/** A refused point still opens the strip when another weapon or mode might reach it. */
function answerIn({ answer, attempt }: ClickResult): Answer | undefined {
  const decision = useBattle.getState().battle?.decision;
  const { armed, draft: open } = useSelection.getState();
  return answer ?? (armed && !open && attempt && decision && hasOptions(decision, attempt) ? attempt : undefined);
}

export function layWaypoint(answer: Answer): void {
  draft(answer);
  if (answer.at && !answer.group && offerOf(answer)?.steers)
    useSelection.setState({ via: [...(answer.via ?? []), answer.at] });
}

/**
 * A shifted click adds to what is in hand: a model to the group, or a waypoint to a move, which waits on the strip.
 * A tap gives no answer at once, since no hover has shown what it would do.
 */
type Manner = 'plain' | 'shifted' | 'tapped';

export function clickTable(pointed: Pointed, manner: Manner): void {
  const { pointAt } = useEntrance.getState();
  const place = pointed.piece?.body.at ?? pointed.fixture?.at ?? pointed.floor?.at;
  if (pointAt && place) pointAt(place);
  else if (isMeasuring()) pinRuler(pointed);
  else if (useBattle.getState().battle?.isPlaying || hasJustRested()) skipAnimation();
  else if (isUmpiring()) umpireClick(pointed);
  else clickAtRest(pointed, manner);
}

function clickAtRest(pointed: Pointed, manner: Manner): void {
  const member = draftedMemberAt(pointed);
  const result = currentPointer()?.resultOf(pointed) ?? { selects: pointed.piece?.selects };
  // A waypoint need not be a place where the move could end.
  const mayPass = manner === 'shifted' && offerOf(result.attempt)?.steers && !result.selects;
  const answer = answerIn(result) ?? (mayPass ? result.attempt : undefined);
  const { draft: open, armed, via } = useSelection.getState();
  const isOnFloor = !pointed.piece?.selects && !answer?.target;
  if (member) useSelection.setState({ adjusting: member, hover: undefined });
  // With an attack on the strip, a stray click on the floor must not turn into a move.
  else if (open && !armed && isOnFloor && !isReshaping()) cancel();
  else if (answer && manner === 'shifted' && offerOf(answer)?.picks) layWaypoint(answer);
  else if (answer) (manner === 'tapped' || (open && isReshaping() && !via) ? draft : propose)(answer);
  else if (result.selects) (manner === 'shifted' ? toggleInGroup : selectModel)(result.selects);
  else useSelection.setState({ reading: undefined });
}

/** Esc and a right-click put away the last thing that was taken out. */
export function backOut(): void {
  if (useSighting.getState().eyesOf) toggleEyes();
  else if (isMeasuring()) toggleRuler();
  else if (isUmpiring()) toggleUmpire();
  else if (isReplaying()) leaveReplay();
  else cancel();
}

/** The move that is on the strip or under the pointer, if it can be given a facing, and the way that it faces now. */
export function turnable(): { at: Point; facing: number } | undefined {
  const { draft: open, hover } = useSelection.getState();
  const { answer, preview } = open ?? hover ?? {};
  if (!answer || !offerOf(answer)?.faces) return undefined;
  const actor = answer.actor ?? useBattle.getState().battle?.decision?.choice.model;
  const ghost = preview?.ghosts?.find(({ id }) => id === actor) ?? preview?.ghosts?.[0];
  const body = (ghost ?? useBattle.getState().battle?.pieces.find(({ id }) => id === actor))?.body;
  return body && { at: body.at, facing: answer.facing ?? body.facing };
}

function face(facing: number): void {
  const { draft: open, hover } = useSelection.getState();
  useSelection.setState({ facing });
  if (open) draft({ ...open.answer, facing });
  else hoverTable(hover?.pointed);
}

/** Turns the model at the end of its move by one step: 1 is clockwise. */
export function turnModel(way: 1 | -1): void {
  const now = turnable();
  if (isUmpiring()) umpireTurn(way);
  else if (now) face((Math.round(now.facing / TURN_DEGREES + way) * TURN_DEGREES + 360) % 360);
}

/** Puts the move to this place on the strip, to be turned by dragging. Returns the point that it turns about. */
export function holdToTurn(pointed: Pointed): Point | undefined {
  const answer =
    isMeasuring() || isUmpiring() || pointed.piece ? undefined : currentPointer()?.resultOf(pointed).answer;
  if (!answer?.at || !offerOf(answer)?.faces) return undefined;
  draft(answer);
  return turnable()?.at;
}

export function turnTowards(point: Point): void {
  const now = turnable();
  if (now && pointDistance(now.at, point) > 0.3) face(bearing(now.at, point));
}
