// The answers that the computer considers. Some are illegal, and are found out only if they look good.
import type { Point } from '../battlefield/geometry/grid';
import { moveTowards } from '../battlefield/movement/moves';
import { pointsByCover, pointsInReach, quickPoints } from '../battlefield/movement/reach';
import { type Actors, type Answer, isOpen, type Offer } from '../engine/choices';
import type { Decision } from '../engine/decision';
import type { MoveRange, Strategy } from '../kit/strategy';

/** The grid over the area in reach has about this many lines from the mover to its edge. */
const GRID_LINES = 3;

export function actingsOf(strategy: Strategy, decision: Decision): Actors[] {
  const groups = (decision.choice.groups ?? []).filter((group) => group.length > 1);
  const alone = decision.actors.filter((actor) => !groups.some((group) => group.includes(actor)));
  return (
    strategy.actors?.(decision) ?? [
      ...groups.map((group) => ({ actor: group[0], group })),
      ...alone.map((actor) => ({ actor })),
    ]
  );
}

function placesFor({ course, inches, isCoarse }: MoveRange, headings: readonly Point[]): Point[] {
  const advances = headings.map((heading) => moveTowards(course, heading, inches).end.at);
  if (isCoarse) return [...advances, ...quickPoints(course, inches, headings)];
  const grid = pointsInReach(course, inches, { spacing: Math.max(1.5, inches / GRID_LINES), careful: true });
  return [...advances, ...[...pointsByCover(course, inches), ...grid].map(({ at }) => at)];
}

export interface Searcher {
  strategy: Strategy;
  decision: Decision;
  /** Where the actor is making for. */
  headings: readonly Point[];
  /** It looks at every part of the area in reach. */
  isThorough: boolean;
}

function defaultCandidates(
  { strategy, decision, headings, isThorough }: Searcher,
  offer: Offer,
  bare: Answer,
): Answer[] {
  if (!offer.picks) return [bare];
  const aimed = (offer.targets ?? []).filter(isOpen).map(({ model, cube }) => ({ ...bare, target: model, cube }));
  if (offer.picks !== 'point') return aimed;
  const moveRange = strategy.moveRange(decision.view, decision.choice, bare);
  const places = moveRange
    ? placesFor({ ...moveRange, isCoarse: moveRange.isCoarse || !isThorough }, headings)
    : decision.pointsFor(bare);
  return [...aimed, ...places.map((at) => ({ ...bare, at }))];
}

export function candidatesOf(searcher: Searcher, acting: Actors): Answer[] {
  const { strategy, decision } = searcher;
  return decision
    .offers(acting.actor, acting.group)
    .filter(isOpen)
    .flatMap((offer) => {
      const bare = { offer: offer.id, ...acting };
      const defaults = (): Answer[] => defaultCandidates(searcher, offer, bare);
      return strategy.candidates(decision.view, decision.choice, { decision, offer, bare, defaults });
    });
}
