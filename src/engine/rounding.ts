import { roundedPoint } from '../battlefield/geometry/grid';
import type { Fact } from './facts';

/** Routes come from trigonometry, whose last bits differ between browsers. Rounded, they are the same in all. */
export function withRoundedPaths(fact: Fact): Fact {
  const { path, paths } = fact;
  if (!path && !paths) return fact;
  const rounded = Object.entries(paths ?? {}).map(([model, corners]) => [model, corners.map(roundedPoint)]);
  return {
    ...fact,
    ...(path && { path: path.map(roundedPoint) }),
    ...(paths && { paths: Object.fromEntries(rounded) }),
  };
}
