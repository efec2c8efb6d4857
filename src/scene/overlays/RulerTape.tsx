import type { ReactElement } from 'react';
import { nearestPoint } from '../../battlefield/geometry/distance';
import { readingOf, useRuler } from '../../store/input/ruler';
import { above, between } from '../pieces/paths';
import { Copies } from '../rendering/Copies';
import { AIM_COLOUR } from '../rendering/colours';
import { ring } from './base-marks';
import { Label } from './Label';
import { Trails } from './Trails';

export function RulerTape(): ReactElement | null {
  const { from, to } = useRuler();
  if (!from || !to) return to ? <Copies copies={ring(to, AIM_COLOUR)} /> : null;
  const start = { ...nearestPoint(from, to.at), z: from.at.z };
  const end = { ...nearestPoint(to, from.at), z: to.at.z };
  return (
    <>
      <Copies copies={[from, to].flatMap((body) => ring(body, AIM_COLOUR, 0.4))} />
      <Trails trails={[{ points: [above(start, 0.1), above(end, 0.1)], colour: AIM_COLOUR }]} />
      <Label at={above(between(start, end, 0.5), 0.4)} className="measure">
        <span role="status" aria-label="Ruler">
          {readingOf(from, to)}
        </span>
      </Label>
    </>
  );
}
