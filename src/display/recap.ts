// What the other side has done to a side since that side last acted. It reads only what both sides' logs say.
import type { SideId } from '../engine/sides';
import { actionsOf, isScoring, type LoggedAction, type Told } from './actions';

export interface Recap {
  /** The other side's turn, by its lines. */
  first: number;
  last: number;
  /** How many actions its models took. */
  count: number;
  /** Those that attacked or hurt the side, or scored against it. */
  blows: LoggedAction[];
}

/** Whose turn a line was an action in: that of the heading over it, or where that names nobody, its own side's. */
function turnOf(log: readonly Told[], { line, fact, narration }: Told): SideId | undefined {
  if (narration.rank !== 'action' || narration.isReply) return undefined;
  let heading = line;
  while (heading >= 0 && log[heading]?.narration.rank !== 'heading') heading--;
  const inTurn = log[heading]?.narration.side ?? (fact.model === undefined ? undefined : narration.side);
  return inTurn === narration.side ? inTurn : undefined;
}

function concerns({ lines }: LoggedAction, side: SideId): boolean {
  const isAttack = lines.some(({ narration }) => narration.attacks);
  return lines.some((told) => {
    const { callout, attacks, line } = told.narration;
    if (isScoring(told)) return told.narration.side !== side && told.fact.count !== 0;
    if (callout?.model?.side === side && (isAttack || callout.tone === 'bad')) return true;
    return attacks !== undefined && line.some((part) => part.side === side);
  });
}

/** Nothing, once the side has acted again. Unless the log opens in mid-battle, it is of setting up until its first heading. */
export function recapFor(log: readonly Told[], side: SideId, opening: 'set-up' | 'battle'): Recap | undefined {
  const begins = opening === 'battle' ? 0 : log.findIndex(({ narration }) => narration.rank === 'heading');
  if (begins < 0) return undefined;
  const ownLast = log.findLastIndex((told) => turnOf(log, told) === side);
  const isTheirs = (told: Told): boolean => told.fact.model !== undefined && turnOf(log, told) !== undefined;
  const since = actionsOf(log.slice(Math.max(begins, ownLast + 1)));
  const theirs = since.filter(({ lines }) => lines.some(isTheirs));
  const first = theirs[0]?.first;
  if (first === undefined) return undefined;
  const blows = since.filter((action) => action.first >= first && concerns(action, side));
  return { first, last: log.length - 1, count: theirs.length, blows };
}
