// Who took out whom, and who earned which points. It is all worked out from the log, so old games are told too.
import { isRecord } from '../engine/facts';
import { opponentOf, SIDES, type SideId } from '../engine/sides';
import { isLoss, isScoring, type Told } from './actions';
import type { Attack, Callout } from './log';

export interface Casualty {
  /** As it was called when it fell. */
  model: NonNullable<Callout['model']>;
  /** "Out of Action" */
  fate: string;
  by?: string;
  line: number;
}

export interface Credit {
  /** In the order in which they fell. One that got up again is not among them. */
  casualties: Casualty[];
  /** By model. Points that no one model earned are left out. */
  points: Map<string, number>;
}

/** The last attack on the victim itself, or else the last that might catch anybody. */
function attackerOf(victim: string, attacks: readonly Attack[], afflicter: string | undefined): string | undefined {
  const aimed = attacks.findLast(({ on }) => on === victim);
  const loose = attacks.findLast(({ by, on }) => on === undefined && by !== victim);
  return aimed?.by ?? (aimed && afflicter) ?? loose?.by ?? afflicter;
}

/** By line, the model to blame for what it did to another. */
function culpritsOf(log: readonly Told[]): Map<number, string | undefined> {
  const culprits = new Map<number, string | undefined>();
  const afflicters = new Map<string, string | undefined>();
  let attacks: Attack[] = [];
  for (const { line, fact, narration } of log) {
    const { rank, fate, callout } = narration;
    attacks = [...(rank === 'result' ? attacks : []), ...(narration.attacks ?? [])];
    if (!fate || fact.model === undefined || fate === 'fled') continue;
    const by = attackerOf(fact.model, attacks, afflicters.get(fact.model));
    if (by !== fact.model) culprits.set(line, by);
    if ((fate === 'afflicted' && callout?.tone === 'bad') || fate === 'down') afflicters.set(fact.model, by);
    if (fate === 'recovered') afflicters.delete(fact.model);
  }
  return culprits;
}

function casualtiesOf(log: readonly Told[]): Casualty[] {
  const culprits = culpritsOf(log);
  const fallen = new Map<string | undefined, Casualty>();
  for (const told of log) {
    const { fate, callout } = told.narration;
    const { line, fact } = told;
    if (fate === 'recovered') fallen.delete(fact.model);
    if (callout?.model && (isLoss(told) || fate === 'down'))
      fallen.set(fact.model, { model: callout.model, fate: callout.text, by: culprits.get(line), line });
  }
  return [...fallen.values()].toSorted((a, b) => a.line - b.line);
}

/** The models that a line's points are for. Old facts name nobody, and follow the loss or the action that they reward. */
function earnersOf(log: readonly Told[], told: Told, side: SideId, casualties: readonly Casualty[]): string[] {
  const { detail, target } = told.fact;
  if (isRecord(detail) && Array.isArray(detail.by)) return detail.by.filter((id) => typeof id === 'string');
  const start = log.findLastIndex(({ line, narration }) => line <= told.line && narration.rank !== 'result');
  const isFor = ({ model, line }: Casualty): boolean =>
    target ? model.id === target : model.side === opponentOf(side) && line >= start && line <= told.line;
  const victim = casualties.findLast(isFor);
  // At the end of a round, points for the ground held may come well after a loss.
  const isPrompt = target || log[start]?.narration.rank === 'action' || told.line - (victim?.line ?? 0) <= 1;
  const earner = victim && isPrompt ? victim.by : log[start]?.fact.model;
  return earner ? [earner] : [];
}

interface Table {
  /** The scores just after a line, or before the first. */
  scoresAt(line: number): Record<SideId, number>;
  sideOf(model: string): SideId | undefined;
}

/** Points that several earned are dealt out one at a time. */
export function creditOf(log: readonly Told[], { scoresAt, sideOf }: Table): Credit {
  const casualties = casualtiesOf(log);
  const points = new Map<string, number>();
  for (const told of log.filter((each) => isScoring(each) || isLoss(each))) {
    const [before, after] = [scoresAt(told.line - 1), scoresAt(told.line)];
    for (const side of SIDES.filter((each) => after[each] > before[each])) {
      const earners = earnersOf(log, told, side, casualties).filter((id) => sideOf(id) === side);
      earners.forEach((id, nth) => {
        const share = Math.ceil((after[side] - before[side] - nth) / earners.length);
        points.set(id, (points.get(id) ?? 0) + share);
      });
    }
  }
  return { casualties, points };
}
