import type { AnyForce, Player, RuleSet, Setup, Term } from '../../engine/rule-set';
import { MOST_MODELS } from '../../engine/schemas';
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

/** What each of a side's models is called: "Gunner", or among namesakes "Gunner 2". */
export function numberedNames(units: readonly { name: string }[]): string[] {
  const countOf = (name: string, among: typeof units): number => among.filter((unit) => unit.name === name).length;
  return units.map(({ name }, index) =>
    countOf(name, units) > 1 ? `${name} ${countOf(name, units.slice(0, index + 1))}` : name,
  );
}

/** The fault of a side that has nobody to put on the table. */
export function emptyListFault({ name }: AnyForce, size: string): string {
  return `${name} has no models in its ${size} list.`;
}

/** What a rule set tells `deploymentFaults`. */
export interface Muster {
  /** On both sides. */
  models: number;
  /** What counts among them besides the lists. */
  extras?: string;
  /** Whether all of a side can be placed in that zone. */
  fits(side: SideId, zone: 0 | 1): boolean;
}

/** More models than a save may hold, or else a side that would not fit into either zone that it may be given. */
export function deploymentFaults({ battlefield, players }: Setup, { models, extras, fits }: Muster): string[] {
  if (models > MOST_MODELS)
    return [
      `This battle has ${models} models, ${extras ? `counting ${extras}, ` : ''}and the limit is ${MOST_MODELS}.`,
    ];
  const cramped = SIDES.filter((side) => !fits(side, 0) || !fits(side, 1));
  return [...new Set(cramped.map((side) => `${battlefield.name} has no room to deploy ${players[side].force.name}.`))];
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
