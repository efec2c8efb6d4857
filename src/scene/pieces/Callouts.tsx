import { type ReactElement, useEffect } from 'react';
import type { Piece } from '../../display/pieces';
import { dropCallout, type FloatingResult, useCallouts } from '../../store/battle/callouts';
import { Label } from '../overlays/Label';
import { above } from './paths';
import { outlineOf } from './poses';

const LIFE_MILLISECONDS = 2400;

function Floating({ result, piece }: { result: FloatingResult; piece?: Piece }): ReactElement {
  const { callout, earlier, delay, line } = result;
  useEffect(() => {
    const timer = setTimeout(() => dropCallout(result), result.delay + LIFE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [result]);
  const at = piece ? above(piece.body.at, outlineOf(piece).shape.height + 0.3) : above(callout.at, 0.7);
  return (
    <Label at={at} className="callout">
      <div key={line} className={callout.tone} style={{ animationDelay: `${delay}ms` }}>
        {earlier && <small>{earlier.text}</small>}
        {callout.text}
      </div>
    </Label>
  );
}

/** Each result, over the model that it befell or where that last stood. */
export function Callouts({ pieces }: { pieces: readonly Piece[] }): ReactElement[] {
  const { floating } = useCallouts();
  return floating.map((result) => (
    <Floating key={result.subject} result={result} piece={pieces.find(({ id }) => id === result.subject)} />
  ));
}
