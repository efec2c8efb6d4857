import { ChevronDown, ChevronUp } from 'lucide-react';
import { memo, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Telling } from '../../engine/display';
import { signed, useRulebook } from '../parts/rules';
import { LineText, SideIcon } from '../parts/sides';

const Entry = memo(function Entry({ telling }: { telling: Telling }): ReactElement {
  const { line, rank, rule, side, dice, sum } = telling;
  const ruleNamed = useRulebook();
  const terms = sum?.modifiers.map((modifier) => `${signed(modifier.value)} ${ruleNamed(modifier.rule)?.name}`) ?? [];
  return (
    <li
      className={`log-${rank}`}
      title={`${ruleNamed(rule)?.name ?? ''}${ruleNamed(rule) ? `: ${ruleNamed(rule)?.text}` : ''}`}
    >
      {rank === 'action' && side && <SideIcon side={side} size={10} />}
      <LineText line={line} />
      {dice && (
        <span className="faces">
          {dice.dice.map(({ face, hit }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: dice lie in the order rolled.
            <i key={index} className={hit ? 'hit' : undefined}>
              {face}
            </i>
          ))}
          {dice.score !== undefined && <b>= {dice.score}</b>}
        </span>
      )}
      {sum && terms.length > 0 && <small>{[sum.base, ...terms].join(', ')}</small>}
    </li>
  );
});

export function Log({ log }: { log: readonly Telling[] }): ReactElement {
  const [isTall, setTall] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new line or a new height brings the end into view.
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [log.length, isTall]);
  return (
    <section className={`panel log ${isTall ? 'tall' : ''}`} aria-label="Log">
      <button type="button" className="eyebrow" aria-expanded={isTall} onClick={() => setTall(!isTall)}>
        Log {isTall ? <ChevronUp size={15} aria-hidden /> : <ChevronDown size={15} aria-hidden />}
      </button>
      <ol ref={list}>
        {log.map((telling, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the log only grows.
          <Entry key={index} telling={telling} />
        ))}
      </ol>
    </section>
  );
}
