import { intervalOf, type Tally } from '../bots/tally';

const whole = (share: number): number => Math.round(share * 100);

function rateOf(wins: number, games: number): string {
  const [low, high] = intervalOf(wins, games);
  return `${wins} of ${games}, ${whole(wins / (games || 1))}% (${whole(low)} to ${whole(high)})`;
}

/** The interval of a win rate, as `--json` gives it. */
export function winRatesOf({ wins, finished }: Tally): { rate: number; low: number; high: number }[] {
  return wins.map((won) => {
    const [low, high] = intervalOf(won, finished);
    return { rate: won / (finished || 1), low, high };
  });
}

export function progressOf({ games, finished, failures, wins }: Tally, names: readonly string[]): string {
  const played = `${finished + failures.length} of ${games} games`;
  return `${played}: ${names[0]} ${wins[0]}, ${names[1]} ${wins[1]}${failures.length > 0 ? `, ${failures.length} failed` : ''}`;
}

export function reportOf(tally: Tally, names: readonly string[], seconds: number): string[] {
  const { games, finished, failures, wins, seatWins, draws, actions, models, rulesFired, rulesNeverFired } = tally;
  const rates: [string, number, number][] = [
    ...wins.map((won, index): [string, number, number] => [`Player ${index + 1}, ${names[index]}`, won, finished]),
    ...seatWins.map((won, index): [string, number, number] => [`Seat ${index + 1}`, won, finished]),
    ...Object.entries(tally.forces).map(([name, force]): [string, number, number] => [name, force.wins, force.games]),
  ];
  const width = Math.max(...rates.map(([label]) => label.length));
  const fired = Object.keys(rulesFired).length;
  const never = rulesNeverFired.length > 0 ? ` Never: ${rulesNeverFired.join(', ')}.` : '';
  return [
    `${finished} of ${games} games finished: ${actions} actions in ${seconds} seconds.`,
    'Wins, with their 95% intervals:',
    ...rates.map(([label, won, played]) => `  ${label.padEnd(width)}  ${rateOf(won, played)}`),
    `Draws: ${draws}. Models lost: ${whole(models.lost / (models.fielded || 1))}%. Games with none lost: ${tally.bloodless}.`,
    `${fired} of ${fired + rulesNeverFired.length} rules fired.${never}`,
    ...failures.map(({ seed, message }) => `Seed ${seed} failed: ${message}`),
  ];
}
