import type { ReactElement } from 'react';
import type { DiceDisplay } from '../../display/log';

const HEXAGON = '0,-20 17.3,-10 17.3,10 0,20 -17.3,10 -17.3,-10';

/** Each kind of die as it looks lying on a table: its outline, the face on top, and a face in shade. */
const SHAPES: Record<DiceDisplay['sides'], { body: string; face: string; shade: string }> = {
  6: {
    body: '-14,-17 14,-17 17,-14 17,15 14,18 -14,18 -17,15 -17,-14',
    face: '-14,-14 14,-14 14,13 -14,13',
    shade: '-17,15 17,15 14,18 -14,18',
  },
  8: { body: HEXAGON, face: '0,-20 17.3,10 -17.3,10', shade: '17.3,10 0,20 -17.3,10' },
  10: {
    body: '0,-21 20,-3 20,6 0,20 -20,6 -20,-3',
    face: '0,-21 14,6 0,14 -14,6',
    shade: '20,6 0,20 -20,6 -14,6 0,14 14,6',
  },
  20: { body: HEXAGON, face: '0,-15 14,10 -14,10', shade: '17.3,10 0,20 -17.3,10' },
};

function Die({ die, sides }: { die: DiceDisplay['dice'][number]; sides: DiceDisplay['sides'] }): ReactElement {
  const { face, hit, ringed, symbol = String(face), cancelled } = die;
  const shape = SHAPES[sides];
  return (
    <svg
      className={`die ${hit ? 'hit' : ''} ${cancelled ? 'cancelled' : ''}`}
      viewBox="-24 -24 48 48"
      role="img"
      aria-label={`${symbol}${hit ? ', a success' : ''}${cancelled ? ', cancelled' : ''}`}
    >
      {ringed && <polygon className="ring" points={shape.body} transform="scale(1.15)" />}
      <polygon className="body" points={shape.body} />
      <polygon className="shade" points={shape.shade} />
      <polygon className="face" points={shape.face} />
      <text y="7">{symbol}</text>
      {cancelled && <path className="strike" d="M-19 17 19 -17" />}
    </svg>
  );
}

export function Dice({ dice, sides }: Pick<DiceDisplay, 'dice' | 'sides'>): ReactElement {
  return (
    <span className="dice">
      {dice.map((die, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: dice lie in the order rolled.
        <Die key={index} die={die} sides={sides} />
      ))}
    </span>
  );
}
