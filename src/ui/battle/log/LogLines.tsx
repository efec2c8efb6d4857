import { BookOpen } from 'lucide-react';
import { memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { DiceDisplay, Narration } from '../../../display/log';
import type { Battle } from '../../../store/battle/battle';
import { replayTo } from '../../../store/battle/replay';
import { openDialog } from '../../../store/dialogs';
import { RuleName, signed, useRulebook } from '../../parts/rules';
import { LineText, SideIcon } from '../../parts/sides';

/** Only the page of the line in view and those on either side are drawn, so a long game costs no more than a short one. */
const PAGE_LINES = 100;

interface EntryProps {
  narration: Narration;
  at: number;
  isCurrent: boolean;
}

function Faces({ roll: { dice, score } }: { roll: DiceDisplay }): ReactElement {
  return (
    <span className="faces">
      {dice.map(({ face, hit, symbol, cancelled }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice lie in the order rolled.
        <i key={index} className={cancelled ? 'cancelled' : hit ? 'hit' : undefined}>
          {symbol ?? face}
        </i>
      ))}
      {score !== undefined && <b>= {score}</b>}
    </span>
  );
}

const Entry = memo(function Entry({ narration, at, isCurrent }: EntryProps): ReactElement {
  const { line, rank, rule, side, dice, exchange, sum } = narration;
  const ruleNamed = useRulebook();
  const cause = ruleNamed(rule);
  return (
    <li className={`log-${rank}`} data-line={at} aria-current={isCurrent || undefined}>
      <button type="button" tabIndex={-1} onClick={() => replayTo(at)}>
        {rank === 'action' && side && <SideIcon side={side} size={10} />}
        <LineText line={line} />
        {dice && !exchange && <Faces roll={dice} />}
        {exchange?.rolls.map(({ test, dice: roll }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the sides of an exchange never move.
          <small key={index}>
            {test.title}: {test.total} <Faces roll={roll} />
          </small>
        ))}
      </button>
      {cause && rank !== 'heading' && (
        <button
          type="button"
          tabIndex={-1}
          className="why"
          aria-label={`Rule: ${cause.name}`}
          title={`${cause.name}: ${cause.text}`}
          onClick={() => openDialog('rulebook', rule)}
        >
          <BookOpen size={13} aria-hidden />
        </button>
      )}
      {sum && sum.modifiers.length > 0 && (
        <small>
          {sum.base}
          {[...sum.modifiers.entries()].map(([index, modifier]) => (
            <span key={index}>
              , {signed(modifier.value)} <RuleName id={modifier.rule} />
            </span>
          ))}
        </small>
      )}
    </li>
  );
});

function PageTurner({ label, onClick }: { label: string; onClick(): void }): ReactElement {
  return (
    <li className="log-more">
      <button type="button" onClick={onClick}>
        {label}
      </button>
    </li>
  );
}

export function LogLines({
  log,
  replayAt,
  isTall,
}: Pick<Battle, 'log' | 'replayAt'> & { isTall: boolean }): ReactElement {
  const current = replayAt ?? log.length - 1;
  // A page that has been turned to holds until the game or the replay moves on.
  const [turned, setTurned] = useState<{ from: number; to: number }>();
  if (turned && turned.from !== current) setTurned(undefined);
  const inView = turned?.to ?? current;
  const page = Math.floor(inView / PAGE_LINES);
  const [first, end] = [Math.max(0, page - 1) * PAGE_LINES, (page + 2) * PAGE_LINES];
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new height, or an undo, moves the line out of view.
  useLayoutEffect(() => {
    list.current?.querySelector(`[data-line="${inView}"]`)?.scrollIntoView({ block: turned ? 'center' : 'nearest' });
  }, [log, inView, isTall]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ol ref={list} tabIndex={0}>
      {first > 0 && <PageTurner label="Earlier lines" onClick={() => setTurned({ from: current, to: first })} />}
      {log.slice(first, end).map(({ line, narration }) => (
        <Entry key={line} narration={narration} at={line} isCurrent={line === replayAt} />
      ))}
      {end < log.length && <PageTurner label="Later lines" onClick={() => setTurned({ from: current, to: end })} />}
    </ol>
  );
}
