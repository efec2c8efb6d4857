import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { DiceDisplay, Exchange } from '../../../display/log';
import type { LogEntry } from '../../../host/protocol';
import type { Battle } from '../../../store/battle/battle';
import { useSelection } from '../../../store/input/selection';
import { Dice } from '../../parts/Dice';
import { TestSum } from '../../parts/TestSum';
import { DueReminders } from '../aids/DueReminders';

const MOST_ROWS = 12;

function hasDice({ narration: { dice, exchange } }: LogEntry): boolean {
  return dice !== undefined || exchange !== undefined;
}

/** The rolls of the latest action, up to a line of the log. An earlier action's are in the log. */
function lastRolls(log: readonly LogEntry[], line: number): LogEntry[] {
  const last = log.findLastIndex((entry, index) => index <= line && hasDice(entry));
  const first = log.findLastIndex(({ narration }, index) => index <= last && narration.rank !== 'result');
  const isStale = log.slice(last + 1, line + 1).some(({ narration }) => narration.rank === 'action');
  return (isStale ? [] : log)
    .slice(Math.max(0, first), last + 1)
    .filter(hasDice)
    .slice(-MOST_ROWS);
}

function Roll({ roll }: { roll: DiceDisplay }): ReactElement {
  const { roller, title, need, side, score } = roll;
  return (
    <div className={`roll side-${side ?? 'none'}`}>
      <span className="what">
        <b>{roller ? `${roller}: ${title}` : title}</b>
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

function LastRoll({ battle: { log, replayAt, decision } }: { battle: Battle }): ReactElement | null {
  const rolls = lastRolls(log, replayAt ?? log.length);
  // A strip that the player has opened is for the next action. One that a question opens is part of this one.
  const hasMovedOn = useSelection(({ draft }) => draft !== undefined && !decision?.choice.suggested);
  const list = useRef<HTMLDivElement>(null);
  const latest = rolls.at(-1)?.line;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new roll is scrolled to.
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [latest, hasMovedOn]);
  if (rolls.length === 0 || hasMovedOn) return null;
  return (
    <section className="panel rolls" aria-label="Last roll">
      <h2 className="eyebrow">Last roll</h2>
      <div ref={list} className="roll-list">
        {rolls.map(({ line, narration: { dice, exchange } }) =>
          exchange ? <Pair key={line} exchange={exchange} /> : dice && <Roll key={line} roll={dice} />,
        )}
      </div>
    </section>
  );
}

/** The last roll, and the reminders that bear on it or on the next. */
export function Rolls({ battle }: { battle: Battle }): ReactElement {
  return (
    <>
      <LastRoll battle={battle} />
      <DueReminders battle={battle} />
    </>
  );
}
