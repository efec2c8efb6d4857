import type { Player, RuleSet, Setup, Term } from './rule-set';
import { forBothSides, type SideId } from './sides';

/** A set-up by the ids of a catalogue's entries. Whatever is missing or unknown takes the quick battle's value. */
export interface Picks {
  battlefield?: string;
  size?: string;
  players?: Partial<Record<SideId, { name?: string; force?: string; mission?: string }>>;
  deployment?: Setup['deployment'];
  secrets?: Setup['secrets'];
  terms?: Setup['terms'];
  hasRealDice?: boolean;
}

function entryOf<T>(entries: readonly T[], isPicked: (entry: T) => boolean, fallback = 0): T {
  const entry = entries.find(isPicked) ?? entries[fallback];
  if (entry === undefined) throw new Error('The catalogue is incomplete.');
  return entry;
}

export function setupFrom({ id, catalogue }: RuleSet, picks: Picks): Setup {
  const players = forBothSides((side) => {
    const { name, force: forceId } = picks.players?.[side] ?? {};
    const mission = picks.players?.[catalogue.missionsDiffer ? side : 'a']?.mission;
    const force = entryOf(catalogue.forces, (each) => each.id === forceId, side === 'a' ? 0 : 1);
    return {
      name: name?.trim() || force.name,
      force,
      mission: entryOf(catalogue.missions, (each) => each === mission),
    };
  });
  if (players.a.name === players.b.name) players.b.name += ' II';
  const agreed = (term: Term): [string, string] => [
    term.id,
    entryOf(term.options, (each) => each.id === picks.terms?.[term.id]).id,
  ];
  return {
    rules: id,
    battlefield: entryOf(catalogue.battlefields, (each) => each.id === picks.battlefield),
    size: entryOf(catalogue.sizes, (each) => each.id === picks.size).id,
    players,
    deployment: picks.deployment ?? 'automatic',
    secrets: (catalogue.secrets && picks.secrets) ?? 'open',
    ...(picks.hasRealDice && { hasRealDice: true }),
    ...(catalogue.terms && { terms: Object.fromEntries(catalogue.terms.map(agreed)) }),
  };
}

/**
 * Each player takes over the other's force, mission and colour.
 * Players who go by their forces' names cannot be told apart, so their forces change ends and colours instead.
 */
export function withSidesSwapped(setup: Setup): Setup {
  const { a, b } = setup.players;
  const areUnnamed = a.name === a.force.name && b.name === b.force.name;
  const nameFor = (player: Player, seat: Player): string =>
    player.name === player.force.name ? seat.force.name : player.name;
  const players = areUnnamed ? { a: b, b: a } : { a: { ...a, name: nameFor(b, a) }, b: { ...b, name: nameFor(a, b) } };
  return { ...setup, players };
}
