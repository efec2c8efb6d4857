import { useThree } from '@react-three/fiber';
import { clamp } from 'es-toolkit';
import { type ReactElement, useEffect, useMemo } from 'react';
import { BufferGeometry, Float32BufferAttribute, type Ray } from 'three';
import { CUBE, type Cube, cubeAt, cubeHolding, type Point } from '../../battlefield/geometry/grid';
import { areaOfParts, partsOf, partsOfCubes, type TableArea } from '../../battlefield/placement/areas';
import { type Terrain, terrainOf } from '../../battlefield/terrain/terrain';
import { cubesUnder } from '../../kit/scenarios/painting';
import { outlineOf } from '../../kit/scenarios/tokens';
import {
  beginPainting,
  dropPainting,
  endPainting,
  pointAtCube,
  usePainting,
} from '../../store/workshop/scenario-editor';
import type { ScenarioTable } from '../../store/workshop/scenario-table';
import { toScene } from '../axes';
import { crossing, pick, rayThrough } from '../input/picking';
import { useInspection } from '../inspection';
import { footprintOf, paintedPoint } from '../overlays/footprint';
import { Label } from '../overlays/Label';
import { Circles, Lines } from '../overlays/Lines';
import { TokenMarks } from '../overlays/TokenMarks';
import { AIM_COLOUR, SIDE_COLOURS } from '../rendering/colours';
import { useDisposal } from '../rendering/disposal';
import { unlit } from '../rendering/styles';
import { listenForStrokes } from './brush-input';

interface GroundProps {
  terrain: Terrain;
  topLevel: number;
}

/** Two triangles for each floor that an area has a share of. */
function trianglesOf({ terrain, topLevel }: GroundProps, area: TableArea): Point[] {
  return terrain.floored.flatMap((cube) => {
    const floor = footprintOf(terrain, cube);
    return partsOf(area).flatMap((part) => {
      const [west, east] = [Math.max(part.west, floor.west), Math.min(part.east, floor.east)];
      const [south, north] = [Math.max(part.south, floor.south), Math.min(part.north, floor.north)];
      if (cube.level > topLevel || (part.level ?? cube.level) !== cube.level || west >= east || south >= north)
        return [];
      const at = (x: number, y: number): Point => paintedPoint(terrain, cube, { x, y });
      return [at(west, south), at(east, south), at(east, north), at(west, south), at(east, north), at(west, north)];
    });
  });
}

function Tint({
  terrain,
  topLevel,
  area,
  colour,
  isFaint,
}: GroundProps & { area: TableArea; colour: string; isFaint?: boolean }): ReactElement {
  const geometry = useMemo(() => {
    const corners = trianglesOf({ terrain, topLevel }, area).flatMap(toScene);
    return new BufferGeometry().setAttribute('position', new Float32BufferAttribute(corners, 3));
  }, [terrain, topLevel, area]);
  useDisposal(geometry);
  return (
    <>
      <mesh geometry={geometry} {...unlit(3, { color: colour, opacity: isFaint ? 0.25 : 0.45 })} />
      <Lines lines={outlineOf(terrain, area)} pen={{ colour, pixels: 2.5, renderOrder: 6, isDashed: isFaint }} />
    </>
  );
}

/** A drag over an area keeps to the level where it began, so that a roof in its way does not make it jump. */
function cubeUnder(ray: Ray, { terrain, topLevel }: GroundProps): Cube | undefined {
  const { anchor, brush } = usePainting.getState();
  if (!anchor || brush?.paints !== 'area')
    return pick(ray, { terrain, topLevel, pieces: [], tokens: [], extraCubes: [] }).floor?.cube;
  const at = crossing(ray, { x: 0, y: 0, z: (anchor.level - 1) * CUBE }, { x: 0, y: 0, z: 1 });
  const cube = at && cubeHolding(at);
  return cube && cubeAt(clamp(cube.col, 1, terrain.cols), clamp(cube.row, 1, terrain.rows), anchor.level);
}

function BrushMarks({ terrain, topLevel }: GroundProps): ReactElement | null {
  const { brush, pointer, anchor } = usePainting();
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  useEffect(
    () =>
      listenForStrokes(canvas, {
        follow: (event) =>
          pointAtCube(
            event &&
              usePainting.getState().brush &&
              cubeUnder(rayThrough(event, canvas, camera), { terrain, topLevel }),
          ),
        begin: beginPainting,
        isPainting: () => usePainting.getState().anchor !== undefined,
        end: endPainting,
        drop: dropPainting,
      }),
    [camera, canvas, terrain, topLevel],
  );
  useEffect(() => {
    canvas.style.cursor = brush && pointer ? 'crosshair' : '';
    invalidate();
    return () => void canvas.style.removeProperty('cursor');
  });
  if (!brush || !pointer) return null;
  const from = (brush.paints === 'area' && anchor) || pointer;
  const area = areaOfParts(partsOfCubes(cubesUnder({ battlefield: terrain.battlefield, from, to: pointer })));
  return <Tint terrain={terrain} topLevel={topLevel} area={area} colour={AIM_COLOUR} />;
}

/** Everything on the table that belongs to the scenario editor. */
export function ScenarioOverlays({ table, topLevel }: { table: ScenarioTable; topLevel: number }): ReactElement {
  useInspection();
  const ground = { terrain: terrainOf(table.battlefield), topLevel };
  const outlined = useMemo(() => table.tokens.map((token) => ({ ...token, isObjective: false })), [table.tokens]);
  return (
    <>
      {table.zones.map(({ side, area, isWave }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a tint keeps no state.
        <Tint key={index} {...ground} area={area} colour={SIDE_COLOURS[side]} isFaint={isWave} />
      ))}
      <Circles circles={table.places.map((centre) => ({ centre, radius: 0.9 }))} colour={AIM_COLOUR} />
      <TokenMarks tokens={outlined} usable={[]} />
      {table.captions.map(({ at, text, side }) => (
        <Label key={JSON.stringify([at, text, side])} at={at} className="caption">
          <span className={side && `name side-${side}`}>{text}</span>
        </Label>
      ))}
      {table.compass.map(({ at, text }) => (
        <Label key={text} at={at} className="caption compass">
          {text}
        </Label>
      ))}
      <BrushMarks {...ground} />
    </>
  );
}
