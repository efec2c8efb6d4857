// The set-up of each game of a series, which follows from its seed alone.

import type { Battlefield } from '../battlefield/terrain/format';
import { SeededDice } from '../dice/generator';
import type { AnyForce, RuleSet, Setup } from '../engine/rule-set';
import { forBothSides, SIDES, type SideId } from '../engine/sides';
import type { Scenario } from '../kit/scenarios/format';
import { generatedTable } from '../kit/set-up/generated-table';
import { type Picks, setupFrom } from '../kit/set-up/setups';

/** What every game of a series has in common. The rest is drawn from the catalogue. */
export interface Conditions {
  /** With a size, the shipped forces meet each other in turn. Without one, they are drawn too. */
  size?: string;
  battlefield?: Battlefield;
  /** Each game gets a table of its own, generated from its seed. */
  isGenerated?: boolean;
  /** A shipped scenario's id. */
  mission?: string;
  /** Any other. Its own battlefield, forces and size overrule the rest. */
  scenario?: Scenario;
  /** Those to draw from, if not all. */
  missions?: readonly string[];
  /** The first bot's, and perhaps the second's. */
  forces?: readonly AnyForce[];
}

/** Seats follow the seed, so a failed game can be played again by itself. */
export function firstSeatOf(seed: number): SideId {
  return seed % 2 === 0 ? 'b' : 'a';
}

/**
 * The bots' dice, which are not the game's, so a bot learns nothing of the rolls to come. The seed is scrambled, or the
 * generator's first picks would follow its lowest bit, as the seats do.
 */
export function botDiceFor(seed: number): SeededDice {
  return new SeededDice(Math.imul(~seed, 0x9e3779b1));
}

/** Each pairing is played from both seats before the next, so whole rounds favour no force and no bot. */
function pairingOf(shipped: readonly AnyForce[], own: readonly AnyForce[], seed: number): AnyForce[] {
  const [first, second] = own;
  const pairings = (first ? [first] : shipped).flatMap((one) =>
    (second ? [second] : shipped.filter((other) => other !== one)).map((other) => [one, other]),
  );
  return pairings[Math.floor(seed / 2) % pairings.length] ?? [];
}

export function setupFor(rules: RuleSet, seed: number, dice: SeededDice, conditions: Conditions): Setup {
  const { catalogue } = rules;
  const { forces, battlefields, scenarios, sizes, terms = [] } = catalogue;
  const picks = {
    battlefield: dice.pick(battlefields)?.id,
    size: conditions.size ?? dice.pick(sizes)?.id ?? '',
    players: forBothSides(() => ({
      force: dice.pick(forces)?.id,
      mission: conditions.mission ?? dice.pick(conditions.missions ?? scenarios.map(({ id }) => id)),
    })),
    deployment: dice.pick(['automatic', 'by-hand'] as const),
    secrets: dice.pick(['open', 'hidden'] as const),
    terms: Object.fromEntries(terms.map(({ id, options }) => [id, dice.pick(options)?.id ?? ''])),
    scenario: conditions.scenario,
    crewSeed: Math.abs(seed),
  } satisfies Picks;
  const isPaired = conditions.size !== undefined || conditions.forces?.length;
  const pairing = isPaired ? pairingOf(forces, conditions.forces ?? [], seed) : [];
  const seated = SIDES.flatMap(
    (side) =>
      pairing[side === firstSeatOf(seed) ? 0 : 1] ?? forces.find(({ id }) => id === picks.players[side].force) ?? [],
  );
  const size = conditions.scenario?.size ?? picks.size;
  const table = conditions.isGenerated ? generatedTable(rules, size, Math.abs(seed)) : conditions.battlefield;
  // With no force picked, the sides take the catalogue's first two.
  return setupFrom(
    { ...rules, catalogue: { ...catalogue, forces: seated, battlefields: table ? [table] : battlefields } },
    { ...picks, players: forBothSides((side) => ({ mission: picks.players[side].mission })) },
  );
}
