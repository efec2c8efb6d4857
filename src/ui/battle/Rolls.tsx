import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { DiceDisplay, Exchange, Telling } from '../../engine/display';
import { Dice } from '../parts/Dice';
import { TestSum } from '../parts/TestSum';

const MOST_ROWS = 12;

function hasDice({ dice, exchange }: Telling): boolean {
  return dice !== undefined || exchange !== undefined;
}

/** The rolls of the last action that had any, each with its place in the log. */
function lastRolls(log: readonly Telling[]): [number, Telling][] {
  const last = log.findLastIndex(hasDice);
  const first = log.findLastIndex((telling, index) => index <= last && telling.rank !== 'result');
  return [...log.entries()]
    .slice(Math.max(0, first), last + 1)
    .filter(([, telling]) => hasDice(telling))
    .slice(-MOST_ROWS);
}

function Roll({ roll }: { roll: DiceDisplay }): ReactElement {
  const { title, need, side, score } = roll;
  return (
    <div className={`roll side-${side ?? 'none'}`}>
      <span className="what">
        <b>{title}</b>
        {need}
      </span>
      <Dice {...roll} />
      <b className="successes">{score}</b>
    </div>
  );
}

function Pair({ exchange: { rolls, outcome } }: { exchange: Exchange }): ReactElement {
  return (
    <section className="exchange" aria-label="Exchange">
      <div className="tests">
        {rolls.map(({ test, dice }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the sides of an exchange never move.
          <TestSum key={index} test={test}>
            <Dice {...dice} />
          </TestSum>
        ))}
      </div>
      <p className="note">{outcome}</p>
    </section>
  );
}

export function Rolls({ log }: { log: readonly Telling[] }): ReactElement | null {
  const rolls = lastRolls(log);
  const list = useRef<HTMLDivElement>(null);
  const latest = rolls.at(-1)?.[0];
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new roll is scrolled to.
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [latest]);
  if (rolls.length === 0) return null;
  return (
    <section className="panel rolls" aria-label="Last roll">
      <h2 className="eyebrow">Last roll</h2>
      <div ref={list} className="roll-list">
        {rolls.map(([at, { dice, exchange }]) =>
          exchange ? <Pair key={at} exchange={exchange} /> : dice && <Roll key={at} roll={dice} />,
        )}
      </div>
    </section>
  );
}
