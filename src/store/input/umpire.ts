// Umpire mode: clicks on the table change the game directly, and no rule is asked.
import { create } from 'zustand';
import type { Body } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import { courseFor } from '../../battlefield/movement/course';
import { nearestStand } from '../../battlefield/placement/standing';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { UmpireEdit } from '../../engine/umpire';
import { sendStep } from '../battle/answering';
import { useBattle } from '../battle/battle';
import type { Pointed } from './pointing';

interface Umpiring {
  isOn: boolean;
  /** The model or fixture in hand. */
  subject?: string;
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
  useUmpiring.setState({ subject, refusal: undefined });
}

export function makeUmpireEdit(edit: UmpireEdit): void {
  useUmpiring.setState({ refusal: sendStep({ type: 'umpire', edit })?.text });
}

/** The model in hand at the nearest place to a point where its base fits. */
function standingNear(wanted?: Point, turn = 0): (Body & { model: string }) | undefined {
  const { pieces = [], battlefield } = useBattle.getState().battle ?? {};
  const piece = pieces.find(({ id }) => id === useUmpiring.getState().subject);
  if (!piece || !battlefield) return undefined;
  const others = pieces.filter((other) => other !== piece);
  const course = courseFor(terrainOf(battlefield), piece.body, {}, others);
  const body = nearestStand(course, wanted ?? piece.body.at, { facing: (piece.body.facing + turn + 360) % 360 });
  if (!body) useUmpiring.setState({ refusal: 'Its base does not fit there.' });
  return body && { ...body, model: piece.id };
}

function put(standing: ReturnType<typeof standingNear>): void {
  if (standing) makeUmpireEdit({ model: standing.model, at: standing.at, facing: standing.facing });
}

export function umpireClick({ piece, fixture, floor }: Pointed): void {
  const subject = piece?.id ?? fixture?.id;
  if (subject) takeUp(subject);
  else if (floor) put(standingNear(floor.at));
}

export function umpireTurn(way: 1 | -1): void {
  put(standingNear(undefined, way * 45));
}
