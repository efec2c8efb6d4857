import { Flag, Hand } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Token } from '../../display/pieces';
import { SIDES } from '../../engine/sides';
import { above } from '../pieces/paths';
import { SIDE_COLOURS } from '../rendering/colours';
import { Label } from './Label';
import { Circles, Lines } from './Lines';

const TokenBadges = memo(function TokenBadges({ token, isUsable }: { token: Token; isUsable: boolean }): ReactElement {
  const { at, label, side, shape, isObjective } = token;
  return (
    <Label at={above(at, shape ? shape.height + 0.1 : 1.7)} className="marks">
      {isUsable && (
        <i className="notice-target" role="img" aria-label={`${label}: Can be used`}>
          <Hand size={13} aria-hidden />
        </i>
      )}
      {isObjective && (
        <i className={`objective ${side ? `held side-${side}` : ''}`} role="img" aria-label={label}>
          <Flag size={13} aria-hidden />
        </i>
      )}
    </Label>
  );
});

/** Objectives' flags, ranges and areas, and a hand over each fixture that a click would use. */
export const TokenMarks = memo(function TokenMarks({
  tokens,
  usable,
}: {
  tokens: readonly Token[];
  usable: readonly Token[];
}): ReactElement {
  const badged = tokens.filter((token) => token.isObjective || usable.includes(token));
  return (
    <>
      {tokens.map(
        ({ id, at, range, side }) =>
          range !== undefined && (
            <Circles
              key={id}
              circles={[{ centre: at, radius: range }]}
              colour={side ? SIDE_COLOURS[side] : '#f1ede0'}
            />
          ),
      )}
      {[undefined, ...SIDES].map((side) => (
        <Lines
          key={side ?? 'nobody'}
          lines={tokens.flatMap((token) => (token.side === side && token.outline) || [])}
          pen={{
            colour: side ? SIDE_COLOURS[side] : '#f1ede0',
            pixels: 2.5,
            opacity: 0.9,
            renderOrder: side ? 7 : 6,
          }}
        />
      ))}
      {badged.map((token) => (
        <TokenBadges key={token.id} token={token} isUsable={usable.includes(token)} />
      ))}
    </>
  );
});
