/** The chance of each whole number, from 0 up. */
export type Distribution = readonly number[];

export function chanceOf(scores: Distribution, event: (score: number) => boolean): number {
  return scores.reduce((total, chance, score) => (event(score) ? total + chance : total), 0);
}
