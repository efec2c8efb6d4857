// The log, an action at a time.
import type { Fact } from '../engine/facts';
import type { Callout, Narration } from './log';

/** A line of the log. */
export interface Told {
  line: number;
  fact: Fact;
  narration: Narration;
}

/** Lines that belong together: an action with its dice and results, or a heading by itself. */
export interface LoggedAction {
  lines: Told[];
  first: number;
  last: number;
  /** The line that stands for them all. */
  lead: Told;
}

export function isScoring({ fact: { name } }: Told): boolean {
  return name === 'scores' || name === 'scored';
}

export function isLoss({ narration: { fate } }: Told): boolean {
  return fate === 'out' || fate === 'fled';
}

export function hasDice({ narration: { dice, exchange } }: Told): boolean {
  return dice !== undefined || exchange !== undefined;
}

/** A move of several cubes is told a cube at a time. */
function walksOn({ fact, narration }: Told, next: Told): boolean {
  const isSame = fact.name === next.fact.name && fact.model === next.fact.model;
  return isSame && narration.cue?.kind === 'move' && next.fact.cube !== undefined;
}

function joins({ lines, lead }: LoggedAction, next: Told): boolean {
  const { rank } = next.narration;
  const start = lines[0] ?? lead;
  if (rank !== 'result') return rank === 'action' && walksOn(lead, next);
  if (isScoring(next)) return lines.findLastIndex(isLoss) > lines.findLastIndex(isScoring);
  if (start.narration.rank === 'action') return true;
  // Outside any action, as in an end phase, rolls go with the result that they lead to.
  return start.narration.rank === 'result' && lines.every(hasDice);
}

function takesLead({ lead }: LoggedAction, next: Told): boolean {
  if (next.narration.rank === 'action') return true;
  const [own, other] = [next.narration.prominence ?? 0, lead.narration.prominence ?? 0];
  return own > other || (lead.narration.rank === 'result' && other === 0 && hasDice(lead));
}

export function actionsOf(log: readonly Told[]): LoggedAction[] {
  const actions: LoggedAction[] = [];
  for (const next of log) {
    const open = actions.at(-1);
    if (open && joins(open, next)) {
      if (takesLead(open, next)) open.lead = next;
      open.lines.push(next);
      open.last = next.line;
    } else actions.push({ lines: [next], first: next.line, last: next.line, lead: next });
  }
  return actions;
}

function weightOf({ fate, callout }: Narration): number {
  if (fate === 'out' || fate === 'fled') return 4;
  if (fate === 'down') return 3;
  return fate === 'hurt' ? 2 : Number(callout?.tone === 'bad');
}

/** For each model, the worst that befell it, or the last of several as bad. The lead has already said its own. */
export function outcomesOf({ lines, lead }: LoggedAction): Callout[] {
  const worst = new Map<string | undefined, Narration>();
  for (const { narration } of lines) {
    const id = narration.callout?.model?.id;
    const known = worst.get(id);
    if (narration.callout && (!known || weightOf(narration) >= weightOf(known))) worst.set(id, narration);
  }
  return [...worst.values()].flatMap((narration) => (narration === lead.narration ? [] : (narration.callout ?? [])));
}
