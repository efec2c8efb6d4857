import { type ReactElement, useMemo } from 'react';
import { BufferGeometry, CustomBlending, DoubleSide, Float32BufferAttribute, GreaterDepth, OneFactor } from 'three';
import type { Point } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Area } from '../../display/previews';
import { toScene } from '../axes';
import { useDisposal } from '../rendering/disposal';
import { unlit } from '../rendering/styles';
import { floorPaint } from '../terrain/see-through';
import { shapesOf } from './region-shapes';
import { LOOKS } from './zone-paint';

const EDGE_WIDTH = 0.085;
const DASH_INCHES = 0.6;
/** Blended, but drawn among the solid things: after the walls and before the models, which it must not cross. */
const BEHIND_WALLS = {
  depthFunc: GreaterDepth,
  opacity: 0.4,
  transparent: false,
  blending: CustomBlending,
  blendSrcAlpha: OneFactor,
};

function geometryOf(corners: readonly Point[]): BufferGeometry {
  return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners.flatMap(toScene), 3));
}

function ribbon([from, to]: readonly [Point, Point]): Point[] {
  const scale = EDGE_WIDTH / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  const inwards = ({ x, y, z }: Point): Point => ({
    x: x - (to.y - from.y) * scale,
    y: y + (to.x - from.x) * scale,
    z,
  });
  return [from, to, inwards(to), from, inwards(to), inwards(from)];
}

/** Counted along whichever axis the edge follows more closely. */
function isDash([from, to]: readonly [Point, Point]): boolean {
  const axis = Math.abs(to.x - from.x) > Math.abs(to.y - from.y) ? 'x' : 'y';
  return ((from[axis] + to[axis]) / 2) % (DASH_INCHES * 1.6) < DASH_INCHES;
}

interface AreaProps {
  terrain: Terrain;
  area: Area;
  topLevel: number;
  /** From 0 to 1: later layers cover earlier ones. */
  layer: number;
}

/** Paints a region of the floors. */
export function PaintedArea({ terrain, area: { zone, region }, topLevel, layer }: AreaProps): ReactElement {
  const { fill, edge, pattern } = LOOKS[zone];
  const [inside, rim] = useMemo(() => {
    const shapes = shapesOf(
      terrain,
      region.filter(({ level }) => level <= topLevel),
    );
    const outline = pattern === 'none' ? shapes.outline : shapes.outline.filter(isDash);
    return [geometryOf(shapes.fill), geometryOf(outline.flatMap(ribbon))];
  }, [terrain, region, topLevel, pattern]);
  useDisposal(inside);
  useDisposal(rim);
  const opacity = Number.parseInt(fill.slice(7), 16) / 300;
  const ink = { color: edge.slice(0, 7), side: DoubleSide, forceSinglePass: true };
  return (
    <>
      <mesh geometry={inside} {...floorPaint(3 + layer / 2, { color: fill.slice(0, 7), opacity })} />
      <mesh geometry={rim} {...floorPaint(3.5 + layer / 2, ink)} />
      {/* Faintly, where a wall stands in front of it. */}
      <mesh geometry={rim} {...unlit(1.8, { ...ink, ...BEHIND_WALLS })} visible={zone !== 'unseen'} />
    </>
  );
}
