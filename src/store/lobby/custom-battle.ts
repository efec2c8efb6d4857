// The battle that Custom battle would start: the picks, among our catalogue and the player's own works.
import { useLayoutEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { AnyForce, RuleSet, Setup } from '../../engine/rule-set';
import { type Computers, soloistOf } from '../../engine/seats';
import { SIDES } from '../../engine/sides';
import type { Work } from '../../files/works';
import { GENERATED, generatedTable } from '../../kit/set-up/generated-table';
import { type Picks, setupFrom } from '../../kit/set-up/setups';
import { isOwnId, type SavedWork, useSavedWorks } from '../storage/saved-works';
import { changePicks, changePlayer, showScreen, useLobby } from './lobby';

export function ownForces(works: readonly SavedWork[], rules: RuleSet): AnyForce[] {
  return works.flatMap(({ work }) => (work?.kind === 'force' && work.rules.id === rules.id ? work.force : []));
}

export function ownTables(works: readonly SavedWork[]): Battlefield[] {
  return works.flatMap(({ work }) => (work?.kind === 'battlefield' ? work.battlefield : []));
}

function proposedSetup(
  rules: RuleSet,
  picks: Picks,
  works: readonly SavedWork[],
  computers: Computers,
  generated: Battlefield[],
): Setup {
  const { catalogue } = rules;
  const forces = [...catalogue.forces, ...ownForces(works, rules)];
  const battlefields = [...catalogue.battlefields, ...generated, ...ownTables(works)];
  return setupFrom({ ...rules, catalogue: { ...catalogue, forces, battlefields } }, picks, computers);
}

/** Open secrets that were agreed with a friend, or on another day, are no reason to show them to the computer. */
const useSoloSecrets = create<Pick<Picks, 'secrets'>>(() => ({}));

export function pickSecrets(secrets: Setup['secrets']): void {
  if (soloistOf(useLobby.getState().computers)) useSoloSecrets.setState({ secrets });
  else changePicks({ secrets });
}

/** The table behind the screen shows it too. */
export function useProposal(rules: RuleSet): Setup {
  const picks = useLobby((lobby) => lobby.picks);
  const works = useSavedWorks((listing) => listing.entries);
  const computers = useLobby((lobby) => lobby.computers);
  const { secrets } = useSoloSecrets();
  const size = picks.battlefield === GENERATED ? setupFrom(rules, picks).size : undefined;
  const seed = picks.tableSeed ?? 1;
  // The same object for the same picks, so that the table is not built again at every key press.
  const generated = useMemo(() => (size ? [generatedTable(rules, size, seed)] : []), [rules, size, seed]);
  const proposal = useMemo(
    () => proposedSetup(rules, soloistOf(computers) ? { ...picks, secrets } : picks, works, computers, generated),
    [rules, picks, works, computers, secrets, generated],
  );
  useLayoutEffect(() => {
    useLobby.setState({ proposal });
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

export function missingPicks(picks: Picks, { players, battlefield }: Setup): MissingPick[] {
  const forces = SIDES.map((side, index) => ({
    id: picks.players?.[side]?.force,
    role: `Player ${index + 1}’s force`,
    used: players[side].force,
    pick: (force: string): void => changePlayer(side, { force }),
  }));
  const pick = (id: string): void => changePicks({ battlefield: id });
  const table = { id: picks.battlefield, role: 'The battlefield', used: battlefield, pick };
  return [...forces, table].flatMap(({ id, role, used, pick }) =>
    id && isOwnId(id) && id !== used.id ? { id, role, standIn: used.name, accept: () => pick(used.id) } : [],
  );
}

export function newTableSeed(): number {
  return 1 + ((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % 9999);
}

/** Goes to Custom battle with a work picked, for the game on show. */
export function propose(work: Work): void {
  if (work.kind === 'force') {
    changePlayer('a', { force: work.force.id });
    // The player may have filled only one of its lists.
    const { sizes, muster } = work.rules.catalogue;
    const filled = sizes.filter(({ id }) => muster(work.force, id, 'a').models.length > 0);
    if (filled.length === 1) changePicks({ size: filled[0]?.id });
  } else changePicks({ battlefield: work.battlefield.id });
  showScreen('custom');
}
