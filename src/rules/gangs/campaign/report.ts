// What a battle's facts say that each fighter did.
import { applyPatch, type Fact } from '../../../engine/facts';
import { forBothSides, type SideId } from '../../../engine/sides';
import { UMPIRE } from '../../../engine/umpire';
import type { FighterReport, Report } from '../../../kit/campaigns/format';
import { countsWithin } from '../../../kit/campaigns/reports';
import type { CampaignRules } from '../../../kit/campaigns/rules';
import { tallyOf, totalOf } from '../../../kit/scenarios/standings';
import { WORDING } from '../display/wording';
import { allModels, areWithin, isInjured, isOnTable, modelOf, onTable, unitOf } from '../queries/models';
import { HOOKS, isLoot } from '../queries/scenario';
import type { Model, View } from '../state';

export const REPORT_FORM: CampaignRules['reportForm'] = {
  sideCounts: [
    { id: 'bottled', label: 'Bottled out', most: 1 },
    { id: 'caskets', label: 'Caskets opened or brought home', most: 12 },
  ],
  fighterCounts: [
    { id: 'rallied', label: 'Times rallied', most: 20 },
    { id: 'hits', label: 'Hits on the target', most: 20 },
    { id: 'destroyed', label: 'Destroyed the target', most: 1 },
    { id: 'mentored', label: 'Deeds within 6" of a Mentor', most: 20 },
  ],
  fates: [
    { id: 'fought', label: 'Held the table' },
    { id: 'out-of-action', label: 'Out of Action', hasCause: true },
    { id: 'seriously-injured', label: 'Seriously Injured' },
    { id: 'fled', label: 'Fled' },
    { id: 'escaped', label: 'Got away' },
    { id: 'absent', label: 'Never arrived' },
  ],
};

const MENTOR_RANGE = 6;
const DEEDS: Readonly<Record<string, string[]>> = {
  rallies: ['rallied'],
  'damages-thing': ['hits'],
  'destroys-thing': ['hits', 'destroyed'],
};
const OPENINGS = ['finds-ammo', 'finds-nothing', 'finds-trap'];

interface Tally {
  /** By model id. */
  counts: Map<string, Record<string, number>>;
  killers: Map<string, string>;
  opened: Record<SideId, number>;
}

/** Whose action the facts after this one belong to. What follows from Nerve, a new round or the umpire is nobody's. */
function actorAfter({ name, rule, model }: Fact, actor: string | undefined): string | undefined {
  if (Object.hasOwn(WORDING.action, name)) return model;
  return Object.hasOwn(WORDING.heading, name) || name === 'activates' || name === 'breaks' || rule === UMPIRE
    ? undefined
    : actor;
}

function credit(view: View, { counts }: Tally, id: string, deeds: readonly string[]): void {
  const doer = modelOf(view, id);
  const isWatched = onTable(view, doer.side).some(
    (each) =>
      each.id !== id && unitOf(view, each).skills.includes('mentor') && areWithin(view, each, doer, MENTOR_RANGE),
  );
  const own = counts.get(id) ?? {};
  for (const deed of [...deeds, ...(isWatched ? ['mentored'] : [])]) own[deed] = (own[deed] ?? 0) + 1;
  counts.set(id, own);
}

function fateOf(fighter: Model): string {
  if (fighter.status === 'out-of-action' || fighter.status === 'escaped') return fighter.status;
  if (isInjured(fighter)) return 'seriously-injured';
  return isOnTable(fighter) ? 'fought' : fighter.status === 'fled' ? 'fled' : 'absent';
}

function sideReport(
  view: View,
  { counts, killers, opened }: Tally,
  side: SideId,
  hasConceded: boolean,
): Report['sides'][SideId] {
  const reportOn = (fighter: Model): FighterReport => {
    const [fate, killer] = [fateOf(fighter), killers.get(fighter.id)];
    return {
      fate: hasConceded && fate === 'fought' ? 'fled' : fate,
      ...(killer && fate === 'out-of-action' && { by: modelOf(view, killer).recruit }),
      ...countsWithin(REPORT_FORM.fighterCounts, counts.get(fighter.id) ?? {}),
    };
  };
  const loot = view.setup.scenario.objectives.filter(isLoot).filter(({ to }) => to);
  const caskets = loot.reduce((total, each) => total + tallyOf(HOOKS, view, side, each).count, opened[side]);
  return {
    score: Math.max(0, totalOf(HOOKS, view, side)),
    ...countsWithin(REPORT_FORM.sideCounts, {
      bottled: Number(hasConceded || view.state.sides[side].bottled),
      caskets,
    }),
    fighters: Object.fromEntries(allModels(view, side).map((fighter) => [fighter.recruit, reportOn(fighter)])),
  };
}

export function reportOf(start: View, facts: readonly Fact[]): Report {
  const tally: Tally = { counts: new Map(), killers: new Map(), opened: { a: 0, b: 0 } };
  let view = start;
  let actor: string | undefined;
  for (const fact of facts) {
    const { name, model } = fact;
    view = { setup: view.setup, state: applyPatch(view.state, fact.patch) };
    actor = actorAfter(fact, actor);
    if (model && Object.hasOwn(DEEDS, name)) credit(view, tally, model, DEEDS[name] ?? []);
    if (actor && OPENINGS.includes(name)) tally.opened[modelOf(view, actor).side]++;
    if (!model || name !== 'goes-out') continue;
    tally.killers.delete(model);
    if (!actor || modelOf(view, actor).side === modelOf(view, model).side) continue;
    tally.killers.set(model, actor);
    credit(view, tally, actor, []);
  }
  const conceder = facts.findLast(({ name }) => name === 'conceded')?.side;
  const sides = forBothSides((side) => sideReport(view, tally, side, side === conceder));
  return { winner: view.state.result?.winner ?? null, sides };
}
