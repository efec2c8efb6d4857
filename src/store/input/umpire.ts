// Umpire mode: clicks on the table change the game directly, and no rule is asked.
import { create } from 'zustand';
import type { Body } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import type { UmpireEdit } from '../../engine/umpire';
import { NO_FIT, standingNear } from '../../kit/aids/standing';
import { sendStep } from '../battle/answering';
import { useBattle } from '../battle/battle';
import type { Pointed } from './pointing';

interface Umpiring {
  isOn: boolean;
  /** The model or fixture in hand. */
  subject?: string;
  /** On the practice board, what a click on the floor puts down. */
  placing?: { label: string; place(at: Point): void };
  /** Why the last edit could not be made. */
  refusal?: string;
}

export const useUmpiring = create<Umpiring>(() => ({ isOn: false }));

export function isUmpiring(): boolean {
  return useUmpiring.getState().isOn;
}

export function toggleUmpire(): void {
  useUmpiring.setState({ isOn: !isUmpiring() }, true);
}

export function stopUmpiring(): void {
  useUmpiring.setState({ isOn: false }, true);
}

export function takeUp(subject: string | undefined): void {
  useUmpiring.setState({ subject, placing: undefined, refusal: undefined });
}

export function makeUmpireEdit(edit: UmpireEdit): void {
  useUmpiring.setState({ refusal: sendStep({ type: 'umpire', edit })?.text });
}

/** The model in hand at the nearest place to a point where its base fits. */
function inHandNear(wanted?: Point, turn = 0): (Body & { model: string }) | undefined {
  const { pieces = [], battlefield } = useBattle.getState().battle ?? {};
  const piece = pieces.find(({ id }) => id === useUmpiring.getState().subject);
  if (!piece || !battlefield) return undefined;
  const facing = (piece.body.facing + turn + 360) % 360;
  const body = standingNear({ battlefield, pieces }, piece, { at: wanted ?? piece.body.at, facing });
  if (!body) useUmpiring.setState({ refusal: NO_FIT });
  return body && { ...body, model: piece.id };
}

function put(standing: ReturnType<typeof inHandNear>): void {
  if (standing) makeUmpireEdit({ model: standing.model, at: standing.at, facing: standing.facing });
}

export function umpireClick({ piece, fixture, floor }: Pointed): void {
  const { placing } = useUmpiring.getState();
  // A door in the way does not take the click that puts something down.
  const subject = piece?.id ?? (placing ? undefined : fixture?.id);
  if (subject) takeUp(subject);
  else if (floor && placing) placing.place(floor.at);
  else if (floor) put(inHandNear(floor.at));
}

export function umpireTurn(way: 1 | -1): void {
  put(inHandNear(undefined, way * 45));
}
