// Every roll of this game. The D3 and the Firepower, Injury and Scatter dice are read from a D6.
import { sum } from 'es-toolkit';
import { added, certain, evenly, followed, happens, mapped, merged, type Odds, oneDie } from '../../../dice/odds';
import { type Procedure, rollDice, withOdds } from '../../../engine/procedure';
import { type Check, chanceOf, needOf, type Roller, type StrengthTest, strengthNeed } from '../queries/checks';
import { scoresFirepower, type Weapon } from '../queries/weapons';
import type { View } from '../state';
import { record } from '../state/record';

/** D6s, which players who use real dice are asked for by who rolls and why. */
export function throwDice(
  view: View,
  { label, model, side }: Omit<Roller, 'rule'>,
  count: number,
): Procedure<number[]> {
  const who = view.state.fighters[model ?? '']?.name ?? (side && view.setup.players[side].name);
  return rollDice(count, 6, who ? `${who}: ${label}` : label);
}

function recordCheck(check: Check, faces: number[], score?: number): Procedure {
  const { label, rule, side, model, stat, base, modifiers } = check;
  const roll = { label, faces, need: needOf(check), base, score };
  return record({ name: check.dice ? 'checks-total' : 'checks', rule, side, model, thing: stat, modifiers, roll });
}

/** The same one-die check several times over. Returns every natural roll. */
export function* rollChecks(game: View, check: Check, count: number): Procedure<number[]> {
  if (count === 0) return [];
  const faces = yield* throwDice(game, check, count);
  yield* recordCheck(check, faces);
  return faces;
}

function* rollCheck(game: View, check: Check): Procedure<boolean> {
  const faces = yield* throwDice(game, check, check.dice ?? 1);
  yield* recordCheck(check, faces, check.dice && sum(faces));
  return sum(faces) >= needOf(check) || (!!check.backup && (yield* rollCheck(game, check.backup)));
}

export function passes(game: View, check: Check): Procedure<boolean> {
  return withOdds(rollCheck(game, check), () => happens(chanceOf(check)));
}

/** Dice that are read as they fall. With a `need`, the log shows which of them reached it. */
export function* rollPlain(
  game: View,
  { label, need, ...about }: Roller & { need?: number },
  count = 1,
): Procedure<number[]> {
  const faces = yield* throwDice(game, { label, ...about }, count);
  yield* record({ name: 'rolls', ...about, roll: { label, faces, need } });
  return faces;
}

/** The total of one or more D6. */
export function* rollD6(game: View, roller: Roller & { need?: number }, count = 1): Procedure<number> {
  return sum(yield* rollPlain(game, roller, count));
}

export function roll2D6(game: View, roller: Roller): Procedure<number> {
  return withOdds(rollD6(game, roller, 2), () => added(oneDie(6), oneDie(6)));
}

export function* rollsAtLeast(game: View, roller: Roller, need: number): Procedure<boolean> {
  const passOrFail = (): Odds<number> => merged(oneDie(6), (face) => face >= need);
  return (yield* withOdds(rollD6(game, { ...roller, need }), passOrFail)) >= need;
}

export function* passesStrength(game: View, test: StrengthTest): Procedure<boolean> {
  const { label, rule, fighter, strength, modifiers } = test;
  const faces = yield* throwDice(game, { label, model: fighter.id }, 1);
  const roll = { label, faces, need: strengthNeed(test), base: strength };
  yield* record({ name: 'strains', rule, model: fighter.id, modifiers, roll });
  return sum(faces) >= roll.need;
}

export function* rollD3(game: View, { label, ...about }: Roller): Procedure<number> {
  const faces = yield* throwDice(game, { label: `${label} (a D6, halved)`, ...about }, 1);
  const score = Math.ceil(sum(faces) / 2);
  yield* record({ name: 'rolls-d3', ...about, roll: { label, faces, score } });
  return score;
}

/** The hits on each face of the Firepower die. The first also bears the Ammo symbol. */
export const FIREPOWER = [1, 1, 1, 2, 2, 3] as const;

/** The hits that one hit becomes, on up to this many Firepower dice. */
export function firepowerOdds(weapon: Weapon, dice: number): Odds<number> {
  if (!scoresFirepower(weapon)) return certain(1);
  return Array<Odds<number>>(Math.min(dice, weapon.firepowerDice)).fill(evenly(FIREPOWER)).reduce(added, certain(0));
}

export function* rollFirepower(game: View, model: string, count: number): Procedure<{ hits: number; symbols: number }> {
  const faces = yield* throwDice(game, { label: 'Firepower (1 Ammo, 2-3 one hit, 4-5 two, 6 three)', model }, count);
  yield* record({ name: 'rolls-firepower', rule: 'firepower', model, roll: { label: 'Firepower', faces } });
  return {
    hits: sum(faces.map((face) => FIREPOWER[face - 1] ?? 1)),
    symbols: faces.filter((face) => face === 1).length,
  };
}

export type Injury = 'flesh-wound' | 'serious-injury' | 'out-of-action';

export function injuryOn(face: number): Injury {
  return face <= 2 ? 'flesh-wound' : face <= 5 ? 'serious-injury' : 'out-of-action';
}

function* throwInjuries(game: View, { label, ...about }: Roller, count: number): Procedure<Injury[]> {
  const faces = yield* throwDice(game, { label: `${label} (1-2 Flesh Wound, 3-5 Serious, 6 Out)`, ...about }, count);
  yield* record({ name: 'rolls-injury', ...about, roll: { label, faces } });
  return faces.map(injuryOn);
}

function injuryOdds(count: number): Odds<Injury[]> {
  if (count === 0) return certain([]);
  const rolls = followed(injuryOdds(count - 1), (others) => mapped(oneDie(6), (face) => [...others, injuryOn(face)]));
  return merged(rolls, (injuries) => String(injuries.toSorted()));
}

export function rollInjuries(game: View, roller: Roller, count: number): Procedure<Injury[]> {
  return withOdds(throwInjuries(game, roller, count), () => injuryOdds(count));
}

export const BEARINGS = Array.from({ length: 360 }, (_, degrees) => degrees);

/** Degrees clockwise from north: where a Scatter die's arrow points. */
export function* rollBearing(): Procedure<number> {
  return sum(yield* rollDice(1, 360)) % 360;
}

/** Whether the Scatter die shows its Hit face. */
export function* rollScatter(game: View, model: string): Procedure<boolean> {
  const faces = yield* throwDice(game, { label: 'Scatter (1-4 arrow, 5-6 Hit)', model }, 1);
  yield* record({ name: 'rolls-scatter', rule: 'scatter', model, roll: { label: 'Scatter', faces } });
  return sum(faces) >= 5;
}
