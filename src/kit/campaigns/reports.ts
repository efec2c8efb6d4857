// A battle's report, whether it comes from a game or from a book-keeper.
import { lookUp } from '../../engine/lists';
import { forBothSides, opponentOf, SIDES, type SideId } from '../../engine/sides';
import { type CampaignFile, type Fixture, type Report, reportSchema } from './format';
import type { Count, ReportForm } from './pages';
import type { CampaignRules } from './rules';
import { turnOf } from './steps';

export function formFor(game: CampaignRules, campaign: CampaignFile, { forces, crews }: Fixture): ReportForm {
  const crewOf = (side: SideId): ReportForm['fighters']['a'] =>
    (crews?.[side] ?? []).map((id) => ({
      id,
      name: game.nameOf(turnOf(campaign, forces[side]).force.roster, id) ?? id,
    }));
  return { ...game.reportForm, fighters: forBothSides(crewOf) };
}

function countFault(known: readonly Count[], counts: Readonly<Record<string, number>> = {}): string | undefined {
  for (const [id, value] of Object.entries(counts)) {
    const count = known.find((each) => each.id === id);
    if (!count) return `The report counts "${id}", which this game does not.`;
    if (value > count.most) return `“${count.label}” is at most ${count.most}.`;
  }
  return undefined;
}

function sideFault(
  form: ReportForm,
  { counts, fighters, items = [] }: Report['sides']['a'],
  side: SideId,
): string | undefined {
  for (const [id, { fate, by, counts: own }] of Object.entries(fighters)) {
    const name = form.fighters[side].find((each) => each.id === id)?.name;
    const known = form.fates.find((each) => each.id === fate);
    if (name === undefined) return `The report names "${id}", who was not in the crew.`;
    if (!known) return `${name} has the fate "${fate}", which this game does not have.`;
    if (by !== undefined && !known.hasCause) return `${name} was not brought down, so nobody did it.`;
    if (by !== undefined && !form.fighters[opponentOf(side)].some((each) => each.id === by))
      return `${name} was brought down by "${by}", who was not in the enemy’s crew.`;
    const fault = countFault(form.fighterCounts, own);
    if (fault) return fault;
  }
  const stray = items.find((id) => !form.items?.some((item) => item.id === id));
  return stray === undefined ? countFault(form.sideCounts, counts) : `There is no item "${stray}".`;
}

/** The report with a fate for everybody in the crews, or what is wrong with it. */
export function completed(form: ReportForm, given: unknown): Report | string {
  const { data: report, error } = reportSchema.safeParse(given);
  if (error)
    return `The report cannot be read at ${error.issues[0]?.path.join('.')}. Its numbers are whole, and 0 or more.`;
  const fault = SIDES.map((side) => sideFault(form, report.sides[side], side)).find(Boolean);
  const usual = { fate: form.fates[0]?.id ?? '' };
  const filled = (side: SideId): Report['sides']['a'] => ({
    ...report.sides[side],
    fighters: Object.fromEntries(
      form.fighters[side].map(({ id }) => [id, lookUp(report.sides[side].fighters, id) ?? usual]),
    ),
  });
  return fault ?? { winner: report.winner, sides: forBothSides(filled) };
}

/** For a rule set's `reportOf`: the counts that are not zero, each within its limit. */
export function countsWithin(
  known: readonly Count[],
  counts: Readonly<Record<string, number>>,
): { counts?: Record<string, number> } {
  const kept = known.flatMap(({ id, most }) => (counts[id] ? [[id, Math.min(most, counts[id])] as const] : []));
  return kept.length > 0 ? { counts: Object.fromEntries(kept) } : {};
}
