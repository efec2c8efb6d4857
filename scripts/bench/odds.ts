// The exact odds of an `orders` exchange, through saves.
import '../../src/rules/orders/abilities';
import { calculator } from '../../src/rules/orders/odds/calculator';
import { percentile, timed } from './timing';

/** Burst 4 against 3, both at 20. Each differs from all the others in Damage, ammunition or armour. */
function exchanges(): ReturnType<typeof calculator.question.parse>[] {
  return ['N', 'AP', 'DA', 'AP+DA', 'EXP'].flatMap((ammo) =>
    [11, 12, 13, 14, 15, 16].flatMap((damage) =>
      [0, 1, 2, 3, 4, 5].map((arm) =>
        calculator.question.parse({
          active: { target: 20, burst: 4, damage, ammo, arm },
          reactive: { target: 20, burst: 3, damage, ammo, arm },
        }),
      ),
    ),
  );
}

export function measureOdds(): { oddsMs: number; oddsFirstMs: number } {
  const times = exchanges().map((exchange) => timed(() => calculator.answer(exchange)));
  return { oddsMs: percentile(times, 0.5), oddsFirstMs: times[0] ?? Number.NaN };
}
