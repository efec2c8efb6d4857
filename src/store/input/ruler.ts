// A tape between any two points or models. It is no part of the game.
import { create } from 'zustand';
import type { Body } from '../../battlefield/geometry/body';
import { baseDistance } from '../../battlefield/geometry/distance';
import type { Pointed } from './pointing';

interface Ruler {
  isOut: boolean;
  from?: Body;
  to?: Body;
  /** The far end has been clicked, and no longer follows the pointer. */
  isPinned?: boolean;
}

export const useRuler = create<Ruler>(() => ({ isOut: false }));

export function isMeasuring(): boolean {
  return useRuler.getState().isOut;
}

export function toggleRuler(): void {
  useRuler.setState({ isOut: !isMeasuring() }, true);
}

export function putRulerAway(): void {
  useRuler.setState({ isOut: false }, true);
}

/** A point is a base with no width. */
function endAt({ piece, floor }: Pointed): Body | undefined {
  return piece?.body ?? (floor && { at: floor.at, facing: 0, shape: { kind: 'cylinder', radius: 1e-6, height: 0 } });
}

export function stretchRuler(pointed: Pointed | undefined): void {
  if (pointed && !useRuler.getState().isPinned) useRuler.setState({ to: endAt(pointed) });
}

export function pinRuler(pointed: Pointed): void {
  const { from, isPinned } = useRuler.getState();
  const end = endAt(pointed);
  if (end) useRuler.setState(from && !isPinned ? { to: end, isPinned: true } : { from: end, to: end, isPinned: false });
}

/** From base edge to base edge, with the two parts of a sloping line. */
export function readingOf(from: Body, to: Body): string {
  const inches = (length: number): string => `${Math.abs(length).toFixed(1)}″`;
  const rise = to.at.z - from.at.z;
  const whole = inches(baseDistance(from, to));
  const across = inches(baseDistance(from, { ...to, at: { ...to.at, z: from.at.z } }));
  return Math.abs(rise) < 0.05 ? whole : `${whole} · ${across} across, ${inches(rise)} ${rise > 0 ? 'up' : 'down'}`;
}
