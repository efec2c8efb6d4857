import type { Body } from '../geometry/body';
import { CONTACT } from '../geometry/distance';
import { bodyFootprint, gapBetween, TOLERANCE } from '../geometry/footprint';

/** Side by side and touching. */
export function inContact(a: Body, b: Body): boolean {
  const shared = Math.min(a.at.z + a.shape.height, b.at.z + b.shape.height) - Math.max(a.at.z, b.at.z);
  return shared > TOLERANCE && gapBetween(bodyFootprint(a), bodyFootprint(b)) <= CONTACT + TOLERANCE;
}
