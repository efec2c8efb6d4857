import { BookOpen, ChevronRight, Play } from 'lucide-react';
import { memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { actionsOf, hasDice, type LoggedAction } from '../../../display/actions';
import type { DiceDisplay, Narration } from '../../../display/log';
import type { Battle } from '../../../store/battle/battle';
import { replayLines, replayTo } from '../../../store/battle/replay';
import { openDialog } from '../../../store/dialogs';
import { RuleName, signed, useRulebook } from '../../parts/rules';
import { LineText } from '../../parts/sides';
import { ActionText } from './ActionText';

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

function RuleButton({ rule }: { rule: string }): ReactElement | undefined {
  const cause = useRulebook()(rule);
  return (
    cause && (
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
    )
  );
}

const Entry = memo(function Entry({ narration, at, isCurrent }: EntryProps): ReactElement {
  const { line, rule, dice, exchange, sum } = narration;
  return (
    <li className="log-line" data-line={at} aria-current={isCurrent || undefined}>
      <button type="button" tabIndex={-1} onClick={() => replayTo(at)}>
        <LineText line={line} />
        {dice && !exchange && <Faces roll={dice} />}
        {exchange?.rolls.map(({ test, dice: roll }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the sides of an exchange never move.
          <small key={index}>
            {test.title}: {test.total} <Faces roll={roll} />
          </small>
        ))}
      </button>
      <RuleButton rule={rule} />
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

interface ActionProps {
  action: LoggedAction;
  /** The replay's line, if it is one of these. */
  current?: number;
  /** Until a click says otherwise. */
  startsOpen: boolean;
}

function isSameRow(a: ActionProps, b: ActionProps): boolean {
  const isSameAction = a.action.first === b.action.first && a.action.lines.at(-1) === b.action.lines.at(-1);
  return isSameAction && a.current === b.current && a.startsOpen === b.startsOpen;
}

/** One line, which opens to its dice. With nothing more to tell, a click replays it. */
const ActionRow = memo(function ActionRow({ action, current, startsOpen }: ActionProps): ReactElement {
  const { lines, lead, first } = action;
  const [wish, setWish] = useState<boolean>();
  const row = useRef<HTMLLIElement>(null);
  const isLeadWhole = lead.line === first && !hasDice(lead) && !lead.narration.sum;
  const details = isLeadWhole ? lines.slice(1) : lines;
  const opens = details.length > 0;
  const isOpen = opens && (current !== undefined || (wish ?? startsOpen));
  const isHeading = lead.narration.rank === 'heading';
  useLayoutEffect(() => {
    if (wish) row.current?.scrollIntoView({ block: 'nearest' });
  }, [wish]);
  return (
    <li ref={row} className={isHeading ? 'log-heading' : 'log-action'} data-holds={current}>
      <div
        className="log-line"
        data-line={isLeadWhole ? first : undefined}
        aria-current={(isLeadWhole && current === first) || undefined}
      >
        <button
          type="button"
          tabIndex={opens ? 0 : -1}
          aria-expanded={opens ? isOpen : undefined}
          onClick={() => (opens ? setWish(!isOpen) : replayLines(action))}
        >
          <ActionText action={action} />
          {opens && <ChevronRight size={13} aria-hidden />}
        </button>
        {!isHeading && <RuleButton rule={lead.narration.rule} />}
      </div>
      {opens && (
        <ol hidden={!isOpen}>
          {details.map(({ line, narration }) => (
            <Entry key={line} narration={narration} at={line} isCurrent={line === current} />
          ))}
          <li className="log-again">
            <button type="button" onClick={() => replayLines(action)}>
              <Play size={11} aria-hidden /> Watch again
            </button>
          </li>
        </ol>
      )}
    </li>
  );
}, isSameRow);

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
    const line = list.current?.querySelector(`[data-line="${inView}"]`);
    if (turned || replayAt !== undefined) line?.scrollIntoView({ block: turned ? 'center' : 'nearest' });
    else list.current?.scrollTo(0, list.current.scrollHeight);
  }, [log, inView, isTall]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ol ref={list} className="dense" tabIndex={0}>
      {first > 0 && <PageTurner label="Earlier lines" onClick={() => setTurned({ from: current, to: first })} />}
      {actionsOf(log.slice(first, end)).map((action) => {
        const holds = (line = -1): boolean => action.first <= line && line <= action.last;
        return (
          <ActionRow
            key={action.first}
            action={action}
            current={holds(replayAt) ? replayAt : undefined}
            startsOpen={holds(turned?.to)}
          />
        );
      })}
      {end < log.length && <PageTurner label="Later lines" onClick={() => setTurned({ from: current, to: end })} />}
    </ol>
  );
}
