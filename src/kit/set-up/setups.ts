import { compact, isEqual } from 'es-toolkit';
import type { Player, RuleSet, Setup, Term } from '../../engine/rule-set';
import { type Computers, soloistOf } from '../../engine/seats';
import { forBothSides, SIDES, type SideId } from '../../engine/sides';
import type { Scenario } from '../scenarios/format';
import { mixOf } from '../scenarios/missions';
import { hasLimit, withCrew } from './crews';
import { hasFixedZones } from './deployment';

/** A set-up by the ids of a catalogue's entries. Whatever is missing or unknown takes the quick battle's value. */
export interface Picks {
  /** One that is not the catalogue's. Its own size, terms, battlefield and forces overrule the picks. */
  scenario?: Scenario;
  /** A limit for both sides, where the scenario has none. */
  points?: number;
  /** For a crew that is drawn at random. */
  crewSeed?: number;
  battlefield?: string;
  /** For a generated battlefield. */
  tableSeed?: number;
  size?: string;
  /** `mission` is a scenario's id, and `crew` indexes the force's pool. */
  players?: Partial<Record<SideId, { name?: string; force?: string; mission?: string; crew?: number[] }>>;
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

/** The first side's pick is played by both, unless each may have its own and the two mix. */
function scenarioFrom({ scenarios, missionsDiffer }: RuleSet['catalogue'], picks: Picks): Scenario {
  const { a, b } = forBothSides((side) => entryOf(scenarios, ({ id }) => id === picks.players?.[side]?.mission));
  if (!missionsDiffer || a === b || !a.mixes || !b.mixes) return a;
  const heading = { id: 'own-missions', name: `${a.name} v ${b.name}`, briefing: 'Each side has its own mission.' };
  return { ...mixOf([a, b], heading), sides: { a: { mission: a.id }, b: { mission: b.id } } };
}

function withLimit(scenario: Scenario, points: number | undefined): Scenario {
  if (points === undefined || scenario.start) return scenario;
  const { mixes: _mixes, sides, ...rest } = scenario;
  return {
    ...rest,
    sides: forBothSides((side) => (hasLimit(sides?.[side]) ? sides?.[side] : { ...sides?.[side], points })),
  };
}

/** Secrets are open unless missions are drawn or a person plays the computer, when hiding costs no passing of the screen. */
export function setupFrom(rules: RuleSet, picks: Picks, computers: Computers = {}): Setup {
  const { id, catalogue } = rules;
  const { battlefield, forces, ...scenario } = withLimit(
    picks.scenario ?? scenarioFrom(catalogue, picks),
    picks.points,
  );
  const size = entryOf(catalogue.sizes, (each) => each.id === (scenario.size ?? picks.size)).id;
  const players = forBothSides((side) => {
    const { name, force: forceId, crew } = picks.players?.[side] ?? {};
    const force = forces?.[side] ?? entryOf(catalogue.forces, (each) => each.id === forceId, side === 'a' ? 0 : 1);
    const limit = scenario.sides?.[side];
    const seed = 2 * (picks.crewSeed ?? 0) + SIDES.indexOf(side);
    return {
      name: name?.trim() || force.name,
      force: scenario.start ? force : withCrew(rules, force, { size, limit, picks: crew, seed }),
      mission: limit?.mission ?? scenario.id,
    };
  });
  if (players.a.name === players.b.name) players.b.name += ' II';
  const agreed = (term: Term): [string, string] => [
    term.id,
    entryOf(term.options, (each) => each.id === (scenario.terms?.[term.id] ?? picks.terms?.[term.id])).id,
  ];
  const isDrawn = scenario.missions && SIDES.some((side) => players[side].mission === scenario.id);
  return {
    rules: id,
    scenario,
    battlefield: battlefield ?? entryOf(catalogue.battlefields, (each) => each.id === picks.battlefield),
    size,
    players,
    deployment: picks.deployment ?? 'automatic',
    secrets: catalogue.secrets ? (picks.secrets ?? (isDrawn || soloistOf(computers) ? 'hidden' : 'open')) : 'open',
    ...(picks.hasRealDice && { hasRealDice: true }),
    ...(catalogue.terms && { terms: Object.fromEntries(catalogue.terms.map(agreed)) }),
  };
}

/** A scenario's limit takes the place of the force rules, which are for whole lists. */
export function breachesBy(rules: RuleSet, { scenario, players, size }: Setup, side: SideId): string[] {
  const { force } = players[side];
  const limit = scenario.sides?.[side];
  if (scenario.start) return [];
  if (!limit || !hasLimit(limit)) return rules.breachesOf(force, size);
  const { cost, models } = rules.catalogue.muster(force, size, side);
  return compact([
    cost > (limit.points ?? cost) && `It costs ${cost} ${rules.catalogue.currency}, over the limit of ${limit.points}.`,
    models.length > (limit.crew ?? models.length) && `It has ${models.length} models, over the limit of ${limit.crew}.`,
  ]);
}

/** The force rules that either side breaks, each under its force's name. */
export function breachesIn(rules: RuleSet, setup: Setup): string[] {
  const named = (side: SideId): string[] =>
    breachesBy(rules, setup, side).map((breach) => `${setup.players[side].force.name}: ${breach}`);
  return [...new Set(SIDES.flatMap(named))];
}

/** All that is wrong with a set-up: what stops it being played, then what only breaks the force rules. */
export function warningsAbout(rules: RuleSet, setup: Setup): string[] {
  return [...new Set(rules.faultsOf(setup)), ...breachesIn(rules, setup)];
}

/**
 * Each player, the computer too, takes over the other's force, mission and colour.
 * Two people who go by their forces' names cannot be told apart, so their forces change ends and colours instead,
 * unless the scenario has cut or placed each force for its own end.
 */
export function withSidesSwapped(setup: Setup, computers: Computers): [Setup, Computers] {
  const { a, b } = setup.players;
  const { start, sides } = setup.scenario;
  const isTied =
    start !== undefined || hasFixedZones(setup) || !isEqual({ ...sides?.a, mission: '' }, { ...sides?.b, mission: '' });
  const areAlike = !isTied && a.name === a.force.name && b.name === b.force.name && computers.a === computers.b;
  const nameFor = (player: Player, seat: Player): string =>
    player.name === player.force.name ? seat.force.name : player.name;
  const players = areAlike ? { a: b, b: a } : { a: { ...a, name: nameFor(b, a) }, b: { ...b, name: nameFor(a, b) } };
  return [
    { ...setup, players },
    { a: computers.b, b: computers.a },
  ];
}
