// The battle that Custom battle would start: the picks, among our catalogue and the player's own works.
import { useLayoutEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { AnyForce, RuleSet, Setup } from '../../engine/rule-set';
import { type Computers, soloistOf } from '../../engine/seats';
import { forBothSides, SIDES, type SideId } from '../../engine/sides';
import type { Work } from '../../files/works';
import type { Scenario } from '../../kit/scenarios/format';
import { GENERATED, generatedTable } from '../../kit/set-up/generated-table';
import { type Picks, setupFrom } from '../../kit/set-up/setups';
import { listingOf } from '../../rules/registry';
import { isOwnId, type SavedWork, useSavedWorks } from '../storage/saved-works';
import { type CrewChoice, crewChoiceOf, type PickedCrews, usePickedCrews } from './crews';
import { changePicks, changePlayer, loadRules, showScreen, useLobby } from './lobby';

export function ownForces(works: readonly SavedWork[], rules: RuleSet): AnyForce[] {
  return works.flatMap(({ work }) => (work?.kind === 'force' && work.rules.id === rules.id ? work.force : []));
}

export function ownTables(works: readonly SavedWork[]): Battlefield[] {
  return works.flatMap(({ work }) => (work?.kind === 'battlefield' ? work.battlefield : []));
}

export function ownScenarios(works: readonly SavedWork[], rules: RuleSet): Scenario[] {
  return works.flatMap(({ work }) => (work?.kind === 'scenario' && work.rules.id === rules.id ? work.scenario : []));
}

export interface Proposal {
  setup: Setup;
  /** As their files have them. The two differ only where each side has a mission of its own. */
  scenarios: Record<SideId, Scenario>;
  crews: Record<SideId, CrewChoice>;
}

function proposalOf(rules: RuleSet, picks: Picks, computers: Computers, pickedCrews: PickedCrews): Proposal {
  const { scenarios: all, forces, missionsDiffer } = rules.catalogue;
  const usual = setupFrom(rules, picks, computers);
  const { a, b } = forBothSides(
    (side) => all.find(({ id }) => id === picks.players?.[side]?.mission) ?? all[0] ?? usual.scenario,
  );
  const crews = forBothSides((side) => {
    const { force } = usual.players[side];
    const whole = a.forces?.[side] ?? forces.find(({ id }) => id === force.id) ?? force;
    return crewChoiceOf(rules, whole, usual, { side, picked: pickedCrews[side] });
  });
  const players = forBothSides((side) => ({ ...picks.players?.[side], crew: crews[side].picked }));
  return {
    setup: setupFrom(rules, { ...picks, players }, computers),
    scenarios: { a, b: missionsDiffer && a.mixes && b.mixes ? b : a },
    crews,
  };
}

function withOwnWorks(rules: RuleSet, works: readonly SavedWork[], generated: Battlefield[]): RuleSet {
  const { catalogue } = rules;
  const forces = [...catalogue.forces, ...ownForces(works, rules)];
  const battlefields = [...catalogue.battlefields, ...generated, ...ownTables(works)];
  const scenarios = [...catalogue.scenarios, ...ownScenarios(works, rules)];
  return { ...rules, catalogue: { ...catalogue, forces, battlefields, scenarios } };
}

/** Both sides play it. */
export function pickScenario(mission: string): void {
  for (const side of SIDES) changePlayer(side, { mission });
}

/** Open secrets that were agreed with a friend, or on another day, are no reason to show them to the computer. */
const useSoloSecrets = create<Pick<Picks, 'secrets'>>(() => ({}));

export function pickSecrets(secrets: Setup['secrets']): void {
  if (soloistOf(useLobby.getState().computers)) useSoloSecrets.setState({ secrets });
  else changePicks({ secrets });
}

/** The table behind the screen shows it too. */
export function useProposal(rules: RuleSet): Proposal {
  const picks = useLobby((lobby) => lobby.picks);
  const works = useSavedWorks((listing) => listing.entries);
  const computers = useLobby((lobby) => lobby.computers);
  const { secrets } = useSoloSecrets();
  const crews = usePickedCrews();
  const [firstDraw] = useState(newTableSeed);
  const size = picks.battlefield === GENERATED ? setupFrom(withOwnWorks(rules, works, []), picks).size : undefined;
  const seed = picks.tableSeed ?? 1;
  // The same object for the same picks, so that the table is not built again at every key press.
  const generated = useMemo(() => (size ? [generatedTable(rules, size, seed)] : []), [rules, size, seed]);
  const proposal = useMemo(() => {
    const all = { ...picks, crewSeed: firstDraw, ...(soloistOf(computers) && { secrets }) };
    return proposalOf(withOwnWorks(rules, works, generated), all, computers, crews);
  }, [rules, picks, works, computers, secrets, generated, crews, firstDraw]);
  useLayoutEffect(() => {
    useLobby.setState({ proposal: proposal.setup });
    return () => useLobby.setState({ proposal: undefined });
  }, [proposal]);
  return proposal;
}

/** A work that was picked and is not there now. The set-up has a shipped one in its place. */
export interface MissingPick {
  id: string;
  role: string;
  standIn: string;
  /** Picks the stand-in. */
  accept(): void;
}

export function missingPicks(picks: Picks, { setup, scenarios }: Proposal): MissingPick[] {
  const { players, battlefield } = setup;
  // What the scenario brings overrules the pick, which is then not missed.
  const forces = SIDES.map((side, index) => ({
    id: scenarios.a.forces?.[side] ? undefined : picks.players?.[side]?.force,
    role: `Player ${index + 1}’s force`,
    used: players[side].force,
    pick: (force: string): void => changePlayer(side, { force }),
  }));
  const pick = (id: string): void => changePicks({ battlefield: id });
  const table = {
    id: scenarios.a.battlefield ? undefined : picks.battlefield,
    role: 'The battlefield',
    used: battlefield,
    pick,
  };
  const scenario = { id: picks.players?.a?.mission, role: 'The scenario', used: scenarios.a, pick: pickScenario };
  return [scenario, ...forces, table].flatMap(({ id, role, used, pick }) =>
    id && isOwnId(id) && id !== used.id ? { id, role, standIn: used.name, accept: () => pick(used.id) } : [],
  );
}

export function newTableSeed(): number {
  return 1 + ((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 9999);
}

/** Goes to Custom battle with a work picked, for its own game or else the one on show. */
export async function propose(work: Work): Promise<void> {
  const listing = work.kind !== 'battlefield' && listingOf(work.rules.id);
  if (listing && !(await loadRules(listing))) return;
  if (work.kind === 'scenario') pickScenario(work.scenario.id);
  else if (work.kind === 'force') {
    changePlayer('a', { force: work.force.id });
    // The player may have filled only one of its lists.
    const { sizes, muster } = work.rules.catalogue;
    const filled = sizes.filter(({ id }) => muster(work.force, id, 'a').models.length > 0);
    if (filled.length === 1) changePicks({ size: filled[0]?.id });
  } else changePicks({ battlefield: work.battlefield.id });
  showScreen('custom');
}
