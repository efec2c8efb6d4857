// Lines that are as thin from any distance, and show through walls.
import { type ReactElement, useMemo } from 'react';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { LineSegments2 } from 'three/addons/lines/LineSegments2.js';
import { LineSegmentsGeometry } from 'three/addons/lines/LineSegmentsGeometry.js';
import type { Point } from '../../battlefield/geometry/grid';
import { toScene } from '../axes';
import { useDisposal } from '../rendering/disposal';
import { forBattle, UNLIT } from '../rendering/styles';

export interface Pen {
  colour: string;
  pixels: number;
  renderOrder: number;
  opacity?: number;
  isDashed?: boolean;
}

const CIRCLE_STEPS = 64;
const OVER_ALL = { ...UNLIT, depthTest: false };
const DASHES = { dashSize: 0.42, gapSize: 0.26 };

const materials = new Map<string, LineMaterial>();

function materialOf({ colour, pixels, opacity = 1, isDashed = false }: Pen): LineMaterial {
  const key = [colour, pixels, opacity, isDashed].join();
  const material =
    materials.get(key) ??
    forBattle(
      new LineMaterial({ ...OVER_ALL, ...DASHES, color: colour, linewidth: pixels, opacity, dashed: isDashed }),
    );
  materials.set(key, material);
  return material;
}

function Segments({ ends, pen }: { ends: number[]; pen: Pen }): ReactElement {
  const material = materialOf(pen);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new list of the same ends draws the same lines.
  const lines = useMemo(
    () => new LineSegments2(new LineSegmentsGeometry().setPositions(ends), material).computeLineDistances(),
    [ends.join(), material],
  );
  useDisposal(lines.geometry);
  return <primitive key={lines.id} object={lines} renderOrder={pen.renderOrder} />;
}

/** Each line runs through its points in turn. All of them are one draw call. */
export function Lines({ lines, pen }: { lines: readonly (readonly Point[])[]; pen: Pen }): ReactElement | null {
  const ends = lines.flatMap((points) =>
    points.slice(1).flatMap((point, index) => [...toScene(points[index] ?? point), ...toScene(point)]),
  );
  return ends.length > 0 ? <Segments ends={ends} pen={pen} /> : null;
}

export interface Circle {
  centre: Point;
  radius: number;
}

function rimOf({ centre: { x, y, z }, radius }: Circle): Point[] {
  return Array.from({ length: CIRCLE_STEPS + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / CIRCLE_STEPS;
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle), z: z + 0.1 };
  });
}

/** Ranges and places on the floor. */
export function Circles({ circles, colour }: { circles: readonly Circle[]; colour: string }): ReactElement {
  return <Lines lines={circles.map(rimOf)} pen={{ colour, pixels: 2, opacity: 0.85, renderOrder: 6 }} />;
}
