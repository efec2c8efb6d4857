import type { Player, RuleSet, Setup, Term } from '../../engine/rule-set';
import { type Computers, soloistOf } from '../../engine/seats';
import { forBothSides, SIDES, type SideId } from '../../engine/sides';

/** A set-up by the ids of a catalogue's entries. Whatever is missing or unknown takes the quick battle's value. */
export interface Picks {
  battlefield?: string;
  /** For a generated battlefield. */
  tableSeed?: number;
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

/** Secrets are open unless a person plays the computer, when hiding them costs no passing of the screen. */
export function setupFrom({ id, catalogue }: RuleSet, picks: Picks, computers: Computers = {}): Setup {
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
    secrets: catalogue.secrets ? (picks.secrets ?? (soloistOf(computers) ? 'hidden' : 'open')) : 'open',
    ...(picks.hasRealDice && { hasRealDice: true }),
    ...(catalogue.terms && { terms: Object.fromEntries(catalogue.terms.map(agreed)) }),
  };
}

/** The force rules that either side breaks, each under its force's name. */
export function breachesIn(rules: RuleSet, { players, size }: Setup): string[] {
  const forces = SIDES.map((side) => players[side].force);
  return [
    ...new Set(forces.flatMap((force) => rules.breachesOf(force, size).map((breach) => `${force.name}: ${breach}`))),
  ];
}

/** All that is wrong with a set-up: what stops it being played, then what only breaks the force rules. */
export function warningsAbout(rules: RuleSet, setup: Setup): string[] {
  return [...new Set(rules.faultsOf(setup)), ...breachesIn(rules, setup)];
}

/**
 * Each player, the computer too, takes over the other's force, mission and colour.
 * Two people who go by their forces' names cannot be told apart, so their forces change ends and colours instead.
 */
export function withSidesSwapped(setup: Setup, computers: Computers): [Setup, Computers] {
  const { a, b } = setup.players;
  const areAlike = a.name === a.force.name && b.name === b.force.name && computers.a === computers.b;
  const nameFor = (player: Player, seat: Player): string =>
    player.name === player.force.name ? seat.force.name : player.name;
  const players = areAlike ? { a: b, b: a } : { a: { ...a, name: nameFor(b, a) }, b: { ...b, name: nameFor(a, b) } };
  return [
    { ...setup, players },
    { a: computers.b, b: computers.a },
  ];
}
