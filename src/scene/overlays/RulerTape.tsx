import type { ReactElement } from 'react';
import { nearestPoint } from '../../battlefield/distance';
import { readingOf, useRuler } from '../../store/ruler';
import { AIM_COLOUR } from '../colours';
import { above, between } from '../paths';
import { Label } from './Label';
import { Ring } from './Ring';
import { Trail } from './Trail';

export function RulerTape(): ReactElement | null {
  const { from, to } = useRuler();
  if (!from || !to) return to ? <Ring body={to} colour={AIM_COLOUR} /> : null;
  const start = { ...nearestPoint(from, to.at), z: from.at.z };
  const end = { ...nearestPoint(to, from.at), z: to.at.z };
  return (
    <>
      <Ring body={from} colour={AIM_COLOUR} fill={0.4} />
      <Ring body={to} colour={AIM_COLOUR} fill={0.4} />
      <Trail points={[above(start, 0.1), above(end, 0.1)]} colour={AIM_COLOUR} />
      <Label at={above(between(start, end, 0.5), 0.4)} className="measure">
        <span role="status" aria-label="Ruler">
          {readingOf(from, to)}
        </span>
      </Label>
    </>
  );
}
