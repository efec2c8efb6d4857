import type { ReactElement } from 'react';
import type { DiceDisplay, Telling } from '../../engine/display';

const MOST_ROWS = 4;

function Die({ face, hit, ringed }: DiceDisplay['dice'][number]): ReactElement {
  return (
    <svg
      className={`die ${hit ? 'hit' : ''}`}
      viewBox="-24 -24 48 48"
      role="img"
      aria-label={`${face}${hit ? ', a success' : ''}`}
    >
      {ringed && <polygon className="ring" points="0,-23 20,-11.5 20,11.5 0,23 -20,11.5 -20,-11.5" />}
      <polygon className="body" points="0,-20 17.3,-10 17.3,10 0,20 -17.3,10 -17.3,-10" />
      <polygon className="shade" points="17.3,10 0,20 -17.3,10" />
      <polygon className="face" points="0,-20 17.3,10 -17.3,10" />
      <text y="7">{face}</text>
    </svg>
  );
}

/** The rolls of the last action that had any, each with its place in the log. */
function lastRolls(log: readonly Telling[]): { at: number; dice: DiceDisplay }[] {
  const last = log.findLastIndex((telling) => telling.dice);
  const first = log.findLastIndex((telling, index) => index < last && telling.rank !== 'result') + 1;
  return log
    .slice(first, last + 1)
    .flatMap(({ dice }, index) => (dice ? [{ at: first + index, dice }] : []))
    .slice(-MOST_ROWS);
}

export function Rolls({ log }: { log: readonly Telling[] }): ReactElement | null {
  const rolls = lastRolls(log);
  if (rolls.length === 0) return null;
  return (
    <section className="panel rolls" aria-label="Last roll">
      <h2 className="eyebrow">Last roll</h2>
      {rolls.map(({ at, dice: { title, need, side, dice, score } }) => (
        <div key={at} className={`roll side-${side ?? 'none'}`}>
          <span className="what">
            <b>{title}</b>
            {need}
          </span>
          <span className="dice">
            {dice.map((die, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: dice lie in the order rolled.
              <Die key={index} {...die} />
            ))}
          </span>
          <b className="successes">{score}</b>
        </div>
      ))}
    </section>
  );
}
