import type { ReactElement } from 'react';
import type { Line } from '../../display/text';
import type { SideId } from '../../engine/sides';
import { usePointerWords } from '../touch/wording';

const STAR = Array.from({ length: 16 }, (_, index) => {
  const radius = index % 2 === 0 ? 10 : 6.6;
  return `${radius * Math.sin((index * Math.PI) / 8)},${radius * Math.cos((index * Math.PI) / 8)}`;
}).join(' ');

/** The shape of a side's bases, so that the sides differ by more than colour. */
export function SideIcon({ side, size = 12 }: { side: SideId; size?: number }): ReactElement {
  return (
    <svg className={`side-icon side-${side}`} width={size} height={size} viewBox="-10 -10 20 20" aria-hidden="true">
      {side === 'a' ? <circle r="8" /> : <polygon points={STAR} />}
    </svg>
  );
}

export function LineText({ line }: { line: Line }): ReactElement {
  const worded = usePointerWords();
  return (
    <>
      {line.map(({ text, side }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a line's parts never move.
        <span key={index} className={side && `name side-${side}`}>
          {side ? text : worded(text)}
        </span>
      ))}
    </>
  );
}
