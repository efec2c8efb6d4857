import { type ReactElement, useMemo } from 'react';
import type { Decision } from '../../engine/answers';
import { percent } from '../../engine/display';
import type { Battle } from '../../store/battle';
import { oddsOfReplies } from '../../store/incoming';
import { useOpponent } from '../../store/opponent';

/** The odds of the computer's attack under each reply, which two people would have settled on the strip. */
export function Incoming({ battle: { rules }, decision }: { battle: Battle; decision: Decision }): ReactElement | null {
  const attack = useOpponent((opponent) => opponent.attack);
  const odds = useMemo(() => attack && oddsOfReplies(rules, attack, decision), [rules, attack, decision]);
  if (!odds) return null;
  return (
    <section className="panel strip incoming" aria-label="Incoming attack">
      <header>
        <h2>{odds.title}</h2>
      </header>
      <table>
        <thead>
          <tr>
            <th>Your answer</th>
            {odds.replies.map((reply) => (
              <th key={reply}>{reply}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {odds.outcomes.map(({ label, chances }) => (
            <tr key={label}>
              <th>{label}</th>
              {odds.replies.map((reply, index) => (
                <td key={reply}>{percent(chances[index] ?? 0)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
