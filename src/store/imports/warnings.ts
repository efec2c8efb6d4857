import { uniq } from 'es-toolkit';
import type { Game } from '../../engine/game';
import { SIDES } from '../../engine/sides';
import { breachesBy, breachesIn } from '../../kit/set-up/setups';
import { notify } from '../notices';

/** A campaign gang breaks many force rules, so several are summed up in a line until the player asks for them. */
export function warnOnOpening({ rules, setup }: Pick<Game, 'rules' | 'setup'>, warnings: readonly string[]): void {
  const say = (lines: readonly string[], run?: () => void): void => {
    const text = lines.filter(Boolean).join(' ');
    if (text) notify({ subject: 'opening', tone: 'plain', text, action: run && { label: 'Show which', run } });
  };
  const breaches = breachesIn(rules, setup);
  if (breaches.length < 2) {
    say(warnings);
    return;
  }
  const illegal = SIDES.filter((side) => breachesBy(rules, setup, side).length > 0);
  const names = uniq(illegal.map((side) => setup.players[side].force.name));
  const summary = `${names.join(' and ')} break${names.length > 1 ? '' : 's'} some force rules.`;
  say([...warnings.filter((each) => !breaches.includes(each)), summary], () => say(breaches));
}
