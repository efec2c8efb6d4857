import { uniq } from 'es-toolkit';
import type { ReactElement } from 'react';
import { ConeGeometry, Vector3 } from 'three';
import type { Point } from '../../battlefield/geometry/grid';
import { toScene } from '../axes';
import { Copies, type Copy } from '../rendering/Copies';
import { INK } from '../rendering/colours';
import { unlit } from '../rendering/styles';
import { Lines } from './Lines';

const UP = new Vector3(0, 1, 0);
const TIP = new ConeGeometry(0.22, 0.6, 10).translate(0, -0.2, 0);

export interface TrailLine {
  points: readonly Point[];
  colour: string;
}

function arrowheadOf({ points, colour }: TrailLine, size: number): Copy[] {
  const [before, end] = points.slice(-2).map((point) => new Vector3(...toScene(point)));
  if (!before || !end) return [];
  const place: Copy['place'] = (object) => {
    object.position.copy(end);
    object.quaternion.setFromUnitVectors(UP, end.clone().sub(before).normalize());
    object.scale.setScalar(size);
  };
  return [{ geometry: TIP, style: unlit(9, { color: colour, depthTest: false }), place }];
}

/**
 * Dashed lines, drawn over walls and outlined so that they show on any ground. Each has an arrowhead, unless another
 * goes on from its end.
 */
export function Trails({ trails, areThin }: { trails: readonly TrailLine[]; areThin?: boolean }): ReactElement {
  const goesOn = (trail: TrailLine): boolean => {
    const end = trail.points.at(-1);
    return trails.some((next) => next !== trail && next.points[0]?.x === end?.x && next.points[0]?.y === end?.y);
  };
  const dashes = (colour: string): ReactElement[] => {
    // The outline is drawn colour by colour too, or its dashes would fall out of step.
    const lines = trails.filter((trail) => trail.colour === colour).map(({ points }) => points);
    const outline = { colour: INK, pixels: 7, renderOrder: 8, isDashed: true };
    const pen = { colour, pixels: areThin ? 2 : 4, renderOrder: 9, isDashed: true };
    return (areThin ? [pen] : [outline, pen]).map((each) => (
      <Lines key={colour + each.pixels} lines={lines} pen={each} />
    ));
  };
  return (
    <>
      {uniq(trails.map(({ colour }) => colour)).flatMap(dashes)}
      <Copies
        copies={trails.filter((trail) => !goesOn(trail)).flatMap((trail) => arrowheadOf(trail, areThin ? 0.6 : 1))}
      />
    </>
  );
}
