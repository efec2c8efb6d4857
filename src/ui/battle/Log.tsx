import { BookOpen, ChevronDown, ChevronUp, History, Redo2, Undo2 } from 'lucide-react';
import { memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { DiceDisplay, Telling } from '../../engine/display';
import { redo, undo, useUndoing } from '../../store/answering';
import type { Battle } from '../../store/battle';
import { openDialog } from '../../store/dialogs';
import { leaveReplay, replayTo } from '../../store/replay';
import { IconButton } from '../parts/IconButton';
import { RuleName, signed, useRulebook } from '../parts/rules';
import { LineText, SideIcon } from '../parts/sides';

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

const Entry = memo(function Entry({
  telling,
  at,
  isCurrent,
}: {
  telling: Telling;
  at: number;
  isCurrent: boolean;
}): ReactElement {
  const { line, rank, rule, side, dice, exchange, sum } = telling;
  const ruleNamed = useRulebook();
  const cause = ruleNamed(rule);
  return (
    <li className={`log-${rank}`} aria-current={isCurrent || undefined}>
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

export function Log({ battle: { log, game, replayAt } }: { battle: Battle }): ReactElement {
  const [isTall, setTall] = useState(false);
  const canRedo = useUndoing((state) => state.redoable.length > 0);
  const list = useRef<HTMLOListElement>(null);
  const isReplaying = replayAt !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new height moves the line out of view.
  useLayoutEffect(() => {
    list.current?.children[replayAt ?? log.length - 1]?.scrollIntoView({ block: 'nearest' });
  }, [log, replayAt, isTall]);
  return (
    <section className={`panel log ${isTall ? 'tall' : ''}`} aria-label="Log">
      <header>
        <h2 className="eyebrow">Log</h2>
        <IconButton label="Undo (Ctrl+Z)" isDisabled={isReplaying || !game.canUndo} onClick={undo}>
          <Undo2 size={16} />
        </IconButton>
        <IconButton label="Redo (Ctrl+Shift+Z)" isDisabled={isReplaying || !canRedo} onClick={redo}>
          <Redo2 size={16} />
        </IconButton>
        <IconButton label="Replay" isOn={isReplaying} onClick={isReplaying ? leaveReplay : () => replayTo(log.length)}>
          <History size={16} />
        </IconButton>
        <IconButton label={isTall ? 'Shorter log' : 'Taller log'} onClick={() => setTall(!isTall)}>
          {isTall ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
        </IconButton>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <ol ref={list} tabIndex={0}>
        {log.map(({ fact, telling }, at) => (
          <Entry key={fact} telling={telling} at={at} isCurrent={at === replayAt} />
        ))}
      </ol>
    </section>
  );
}
