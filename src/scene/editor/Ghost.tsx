import { type ReactElement, useMemo } from 'react';
import { BoxGeometry, BufferGeometry, MeshLambertMaterial } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { type At, joined, type Layout, type Stack } from '../../battlefield/editing/layout';
import { bearingOf, CUBE, cubeAt, floorCentre, OFFSET } from '../../battlefield/geometry/grid';
import {
  type Bounds,
  edgeMiddle,
  LADDER_SHIFT,
  PROP_TIERS,
  panelBounds,
  panelsOf,
  slabBounds,
  tierBounds,
} from '../../battlefield/terrain/pieces';
import { toScene, turnOf } from '../axes';
import { AIM_COLOUR, THREAT_COLOUR } from '../rendering/colours';
import { useDisposal } from '../rendering/disposal';

function glowing(color: string): MeshLambertMaterial {
  const seenThrough = { transparent: true, opacity: 0.42, depthTest: false };
  return new MeshLambertMaterial({ ...seenThrough, color, emissive: color, emissiveIntensity: 0.25 });
}

const MATERIALS = { added: glowing(AIM_COLOUR), taken: glowing(THREAT_COLOUR) };

function block({ min, max }: Bounds): BufferGeometry {
  const middle = { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, z: (min.z + max.z) / 2 };
  return new BoxGeometry(max.x - min.x, max.z - min.z, max.y - min.y).translate(...toScene(middle));
}

function mat(from: Stack | At, to: Stack | At): Bounds {
  const z = ((from[2] ?? 1) - 1) * CUBE;
  const edge = (axis: 0 | 1, end: typeof Math.min): number => end(from[axis], to[axis]) * CUBE;
  return {
    min: { x: edge(0, Math.min) - CUBE, y: edge(1, Math.min) - CUBE, z },
    max: { x: edge(0, Math.max), y: edge(1, Math.max), z: z + 0.1 },
  };
}

function blocksOf(layout: Layout): BufferGeometry[] {
  const { floors, ramps, barriers, ladders, props, areas, objectives, patches } = joined(layout);
  const bounds = [
    ...floors.map(slabBounds),
    ...barriers.flatMap((barrier) => panelsOf(barrier).map((panel) => panelBounds(barrier, panel))),
    ...props.flatMap((prop) => PROP_TIERS[prop.kind].map((tier) => tierBounds(prop, tier))),
    ...[...areas.map(({ at }) => at), ...objectives].map((at) => mat(at, at)),
    ...patches.map(({ from, to }) => mat(from, to)),
  ];
  const slopes = ramps.map(({ at, rises }) => {
    const centre = floorCentre(cubeAt(...at));
    return new BoxGeometry(CUBE, 0.15, CUBE * Math.SQRT2)
      .rotateX(Math.PI / 4)
      .rotateY(turnOf(bearingOf(rises)))
      .translate(...toScene({ ...centre, z: centre.z + CUBE / 2 }));
  });
  const rungs = ladders.map((ladder) => {
    const [{ x, y, z }, [east, north]] = [edgeMiddle(ladder), OFFSET[ladder.edge]];
    const middle = {
      x: x - east * 0.25 - north * LADDER_SHIFT,
      y: y - north * 0.25 + east * LADDER_SHIFT,
      z: z + CUBE / 2,
    };
    return new BoxGeometry(0.7, CUBE, 0.12).rotateY(turnOf(bearingOf(ladder.edge))).translate(...toScene(middle));
  });
  return [...bounds.map(block), ...slopes, ...rungs];
}

/** The outline of pieces that are about to be added or taken, seen through whatever stands before them. */
export function Ghost({ layout, fate }: { layout: Layout; fate: keyof typeof MATERIALS }): ReactElement {
  const geometry = useMemo(() => {
    const blocks = blocksOf(layout);
    return blocks.length > 0 ? mergeGeometries(blocks) : new BufferGeometry();
  }, [layout]);
  useDisposal(geometry);
  return <mesh geometry={geometry} material={MATERIALS[fate]} renderOrder={6} />;
}
