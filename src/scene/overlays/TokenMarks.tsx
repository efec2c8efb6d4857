import { Flag, Hand } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Token, TokenKind } from '../../engine/display';
import { SIDE_COLOURS } from '../colours';
import { above } from '../paths';
import { Circle } from './Circle';
import { Label } from './Label';

const OBJECTIVES: readonly TokenKind[] = ['objective', 'console', 'stone'];

/** An objective's flag and range, and a hand over a fixture that a click would use. */
export function TokenMarks({ token, isUsable }: { token: Token; isUsable: boolean }): ReactElement {
  const { kind, at, label, side, range, shape } = token;
  const isObjective = OBJECTIVES.includes(kind);
  return (
    <>
      {range !== undefined && <Circle centre={at} radius={range} colour={side ? SIDE_COLOURS[side] : '#f1ede0'} />}
      {(isObjective || isUsable) && (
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
      )}
    </>
  );
}
