// What a battle's facts say that each model did.
import { type Fact, stateAfter } from '../../../engine/facts';
import { forBothSides, type SideId } from '../../../engine/sides';
import { UMPIRE } from '../../../engine/umpire';
import type { FighterReport, Report } from '../../../kit/campaigns/format';
import type { CampaignRules } from '../../../kit/campaigns/rules';
import { teamsOf, totalOf } from '../../../kit/scenarios/standings';
import { WORDING } from '../display/wording';
import { modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import { HOOKS } from '../queries/scenario';
import type { Model, View } from '../state';
import { KIT } from '../state/force';

export const REPORT_FORM: CampaignRules['reportForm'] = {
  sideCounts: [{ id: 'mission', label: 'Completed its mission', most: 1 }],
  fighterCounts: [],
  fates: [
    { id: 'unhurt', label: 'Unhurt' },
    { id: 'injured', label: 'Injured' },
    { id: 'killed', label: 'Killed', hasCause: true },
    { id: 'blown-up', label: 'Blew itself up' },
  ],
  items: KIT.map((id) => ({ id, label: ruleName(id) })),
};

interface Tally {
  /** By model id: whose attack killed it, which may be its own. */
  killers: Map<string, string>;
  hurt: Set<string>;
}

const FIGHTS = ['fights', 'charges', 'breaks-away'];
const SHOTS = ['shoots', 'blazes', 'throws', 'lobs'];

function tallyOf(facts: readonly Fact[]): Tally {
  const tally: Tally = { killers: new Map(), hurt: new Set() };
  let attack: Fact | undefined;
  /** The attack during which a Vehicle last blew up. */
  let setOff: Fact | undefined;
  let lastFatal: Fact | undefined;
  for (const fact of facts) {
    const { name, rule, model, patch } = fact;
    const isNew = Object.hasOwn(WORDING.action, name) || Object.hasOwn(WORDING.heading, name) || name === 'burns';
    if (isNew || rule === UMPIRE) attack = [...FIGHTS, ...SHOTS].includes(name) ? fact : undefined;
    if (name === 'explodes' && attack === lastFatal) setOff = attack;
    const changes = (patch as { models?: Record<string, Partial<Model>> } | undefined)?.models?.[model ?? ''];
    if (!model || !changes) continue;
    if (changes.injuries) tally.hurt.add(model);
    if (changes.status !== 'dead' && changes.status !== 'wreck') continue;
    lastFatal = attack;
    // In a Fight, either may kill the other.
    const killer = attack?.model === model && FIGHTS.includes(attack.name) ? attack.target : attack?.model;
    // One that is caught by its victim's explosion did not blow itself up.
    if (killer && !(killer === model && setOff === attack)) tally.killers.set(model, killer);
    else tally.killers.delete(model);
  }
  return tally;
}

function fateOf(view: View, { killers, hurt }: Tally, team: readonly Model[]): FighterReport {
  const lost = team.filter((model) => HOOKS.isLost(view, model, false));
  if (lost.length < team.length)
    return { fate: lost.length > 0 || team.some(({ id }) => hurt.has(id)) ? 'injured' : 'unhurt' };
  const last = [...killers].findLast(([victim]) => team.some(({ id }) => id === victim));
  const killer = last && modelOf(view, last[1]);
  if (killer && team.includes(killer)) return { fate: 'blown-up' };
  return { fate: 'killed', ...(killer && killer.side !== team[0]?.side && { by: killer.unit }) };
}

export function reportOf(start: View, facts: readonly Fact[]): Report {
  const view = { setup: start.setup, state: stateAfter(start.state, facts) };
  const tally = tallyOf(facts);
  const sideReport = (side: SideId): Report['sides'][SideId] => {
    const teams = teamsOf(HOOKS, view, side);
    const score = Math.max(0, totalOf(HOOKS, view, side));
    return {
      score,
      ...(score >= (view.setup.scenario.scoreToWin ?? Number.POSITIVE_INFINITY) && { counts: { mission: 1 } }),
      fighters: Object.fromEntries(teams.map((team) => [team[0]?.unit, fateOf(view, tally, team)])),
      items: teams.flat().flatMap(({ item }) => KIT.find((each) => each === item) ?? []),
    };
  };
  return { winner: view.state.result?.winner ?? null, sides: forBothSides(sideReport) };
}
