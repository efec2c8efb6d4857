import type { Spot } from '../geometry/grid';

/** A rectangle of the places that can be stored, in whole hundredths of an inch, ends included. */
export interface SearchBox {
  west: number;
  east: number;
  south: number;
  north: number;
}

/** The least penalty that any place within `slack` inches of (x, y) could have; exact when `slack` is zero. */
export type Penalty = (x: number, y: number, slack: number) => number;

function halves({ west, east, south, north }: SearchBox): [SearchBox, SearchBox] {
  if (east - west >= north - south) {
    const cut = (west + east) >> 1;
    return [
      { west, east: cut, south, north },
      { west: cut + 1, east, south, north },
    ];
  }
  const cut = (south + north) >> 1;
  return [
    { west, east, south, north: cut },
    { west, east, south: cut + 1, north },
  ];
}

/**
 * The place in a patch with the least sum of penalty and distance from `wanted`, if any has a finite one.
 * Halving the patch, and dropping each half that cannot beat the best so far, finds it exactly in a few hundred looks.
 */
export function bestSpot(patch: SearchBox, wanted: Spot, penalty: Penalty): Spot | undefined {
  let best: Spot | undefined;
  let bestCost = Number.POSITIVE_INFINITY;

  const leastCost = ({ west, east, south, north }: SearchBox): number => {
    const offX = Math.max(west / 100 - wanted.x, wanted.x - east / 100, 0);
    const offY = Math.max(south / 100 - wanted.y, wanted.y - north / 100, 0);
    const distance = Math.sqrt(offX * offX + offY * offY);
    if (distance >= bestCost) return distance;
    const slack = Math.sqrt((east - west) * (east - west) + (north - south) * (north - south)) / 200;
    return distance + penalty((west + east) / 200, (south + north) / 200, slack);
  };

  const explore = (part: SearchBox, cost: number): void => {
    if (cost >= bestCost) return;
    if (part.west === part.east && part.south === part.north) {
      best = { x: part.west / 100, y: part.south / 100 };
      bestCost = cost;
      return;
    }
    const [one, other] = halves(part);
    const oneCost = leastCost(one);
    const otherCost = leastCost(other);
    if (oneCost <= otherCost) explore(one, oneCost);
    explore(other, otherCost);
    if (oneCost > otherCost) explore(one, oneCost);
  };

  explore(patch, leastCost(patch));
  return best;
}
