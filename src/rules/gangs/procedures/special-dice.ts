// The D3, and the Firepower, Injury and Scatter dice. All but a bearing are read from a D6.
import { type Procedure, rollDice } from '../../../engine/procedure';
import type { View } from '../state';
import { record } from '../state/record';
import { type Roller, sum, throwDice } from './dice';

export function* rollD3(game: View, { label, ...about }: Roller): Procedure<number> {
  const faces = yield* throwDice(game, { label: `${label} (a D6, halved)`, ...about }, 1);
  const score = Math.ceil(sum(faces) / 2);
  yield* record({ name: 'rolls-d3', ...about, roll: { label, faces, score } });
  return score;
}

/** The hits on each face of the Firepower die. The first also bears the Ammo symbol. */
export const FIREPOWER = [1, 1, 1, 2, 2, 3] as const;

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

export function* rollInjuries(game: View, { label, ...about }: Roller, count: number): Procedure<Injury[]> {
  const faces = yield* throwDice(game, { label: `${label} (1-2 Flesh Wound, 3-5 Serious, 6 Out)`, ...about }, count);
  yield* record({ name: 'rolls-injury', ...about, roll: { label, faces } });
  return faces.map(injuryOn);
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
