// The battle that Custom battle would start: the picks, among our catalogue and the player's own works.
import { useLayoutEffect, useMemo } from 'react';
import { create } from 'zustand';
import type { Battlefield } from '../battlefield/format';
import { GENERATED, generatedTable } from '../engine/generated';
import type { AnyForce, RuleSet, Setup } from '../engine/rule-set';
import { type Computers, soloistOf } from '../engine/seats';
import { type Picks, setupFrom } from '../engine/setups';
import type { Work } from '../files/works';
import { type Kept, useCollection } from './collection';
import { changePicks, changePlayer, showScreen, useLobby } from './lobby';

export function ownForces(kept: readonly Kept[], rules: RuleSet): AnyForce[] {
  return kept.flatMap(({ work }) => (work?.kind === 'force' && work.rules.id === rules.id ? work.force : []));
}

export function ownTables(kept: readonly Kept[]): Battlefield[] {
  return kept.flatMap(({ work }) => (work?.kind === 'battlefield' ? work.battlefield : []));
}

let lastGenerated: { key: string; table: Battlefield } | undefined;

/** The same object for the same picks, so that the table is not built again at every key press. */
function tableFor(rules: RuleSet, picks: Picks): Battlefield {
  const [{ size }, seed] = [setupFrom(rules, picks), picks.tableSeed ?? 1];
  const key = `${rules.id} ${size} ${seed}`;
  if (lastGenerated?.key !== key) lastGenerated = { key, table: generatedTable(rules, size, seed) };
  return lastGenerated.table;
}

function proposedSetup(rules: RuleSet, picks: Picks, kept: readonly Kept[], computers: Computers): Setup {
  const { catalogue } = rules;
  const generated = picks.battlefield === GENERATED ? [tableFor(rules, picks)] : [];
  const forces = [...catalogue.forces, ...ownForces(kept, rules)];
  const battlefields = [...catalogue.battlefields, ...generated, ...ownTables(kept)];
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
  const kept = useCollection((collection) => collection.kept);
  const computers = useLobby((lobby) => lobby.computers);
  const { secrets } = useSoloSecrets();
  const proposal = useMemo(
    () => proposedSetup(rules, soloistOf(computers) ? { ...picks, secrets } : picks, kept, computers),
    [rules, picks, kept, computers, secrets],
  );
  useLayoutEffect(() => {
    useLobby.setState({ proposal });
    return () => useLobby.setState({ proposal: undefined });
  }, [proposal]);
  return proposal;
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
