import { extend, useThree } from '@react-three/fiber';
import { Flag, TriangleAlert } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { BufferGeometry, LineBasicMaterial, LineSegments, PlaneGeometry, Vector3 } from 'three';
import { CUBE, cubeKey, cubeName, floorCentre } from '../../battlefield/geometry/grid';
import { stripAlong } from '../../battlefield/placement/deployment';
import { flawsOf } from '../../battlefield/terrain/flaws';
import type { Battlefield } from '../../battlefield/terrain/format';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { SIDES } from '../../engine/sides';
import { changeInHand, useEditing } from '../../store/workshop/table-editor';
import { toScene } from '../axes';
import { useInspection } from '../inspection';
import { Label } from '../overlays/Label';
import { Circles } from '../overlays/Lines';
import { above } from '../pieces/paths';
import { Copies, type Copy } from '../rendering/Copies';
import { AIM_COLOUR, SIDE_COLOURS, THREAT_COLOUR, WHITE } from '../rendering/colours';
import { useDisposal } from '../rendering/disposal';
import { unlit } from '../rendering/styles';
import { EditorInput } from './EditorInput';
import { Ghost } from './Ghost';

const LIFT = 0.05;
const MOST_BADGES = 30;
const MAT = new PlaneGeometry().rotateX(-Math.PI / 2);
const GRID_LINES = { transparent: true, opacity: 0.55, toneMapped: false };
const ON_GROUND = new LineBasicMaterial({ ...GRID_LINES, color: WHITE });
const IN_AIR = new LineBasicMaterial({ ...GRID_LINES, color: AIM_COLOUR });

extend({ LineSegments });

/** The cubes of the level being edited, which in mid-air have nothing else to show them. */
function LevelGrid({ size: [cols, rows], level }: { size: Battlefield['size']; level: number }): ReactElement {
  const geometry = useMemo(() => {
    const corner = (col: number, row: number): Vector3 =>
      new Vector3(...toScene({ x: col * CUBE, y: row * CUBE, z: LIFT }));
    return new BufferGeometry().setFromPoints([
      ...Array.from({ length: cols + 1 }, (_, col) => [corner(col, 0), corner(col, rows)]).flat(),
      ...Array.from({ length: rows + 1 }, (_, row) => [corner(0, row), corner(cols, row)]).flat(),
    ]);
  }, [cols, rows]);
  useDisposal(geometry);
  return <lineSegments geometry={geometry} material={level > 1 ? IN_AIR : ON_GROUND} position-y={(level - 1) * CUBE} />;
}

function Zones({ battlefield }: { battlefield: Battlefield }): ReactElement {
  const [cols, rows] = battlefield.size;
  const zones = SIDES.map((side, index): Copy => {
    const { edge, depth } = battlefield.zones[index === 0 ? 0 : 1];
    const deep = Math.min(depth, edge === 'N' || edge === 'S' ? rows : cols);
    const { west, east, south, north } = stripAlong(terrainOf(battlefield), edge, deep * CUBE);
    const place: Copy['place'] = ({ position, scale }) => {
      position.set(...toScene({ x: (west + east) / 2, y: (south + north) / 2, z: LIFT }));
      scale.set(east - west, 1, north - south);
    };
    return { geometry: MAT, style: unlit(0, { color: SIDE_COLOURS[side], opacity: 0.3 }), place };
  });
  return <Copies copies={zones} />;
}

function Badges({ battlefield }: { battlefield: Battlefield }): ReactElement {
  const terrain = terrainOf(battlefield);
  const flawed = new Map(
    flawsOf(battlefield).flatMap(({ cubes }) => cubes.map((cube) => [cubeKey(cube), cube] as const)),
  );
  return (
    <>
      {battlefield.objectives.slice(0, MOST_BADGES).map(([col, row]) => {
        const cube = terrain.topCube(col, row);
        return (
          <Label key={cubeKey(cube)} at={above(floorCentre(cube), 0.3)} className="marks">
            <i className="objective" role="img" aria-label={`Objective at ${cubeName(cube)}`}>
              <Flag size={13} aria-hidden />
            </i>
          </Label>
        );
      })}
      {[...flawed].slice(0, MOST_BADGES).map(([key, cube]) => (
        <Label key={key} at={above(floorCentre(cube), 2.4)} className="marks">
          <i className="notice-threat" role="img" aria-label={`Warning at ${cubeName(cube)}`}>
            <TriangleAlert size={13} aria-hidden />
          </i>
        </Label>
      ))}
    </>
  );
}

function InHand({ battlefield }: { battlefield: Battlefield }): ReactElement {
  const editing = useEditing();
  const { level, pointer, tool, shown = [] } = editing;
  const change = useMemo(() => changeInHand(battlefield, editing), [battlefield, editing]);
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    canvas.style.cursor = tool && pointer ? 'crosshair' : '';
    invalidate();
  });
  return (
    <>
      {tool && <LevelGrid size={battlefield.size} level={level} />}
      {change && <Ghost layout={change.adds} fate="added" />}
      {change && <Ghost layout={change.takes} fate="taken" />}
      {tool && pointer && (
        <Circles circles={[{ centre: { ...pointer, z: (level - 1) * CUBE }, radius: 0.3 }]} colour={WHITE} />
      )}
      <Circles circles={shown.map((cube) => ({ centre: floorCentre(cube), radius: 2.2 }))} colour={THREAT_COLOUR} />
    </>
  );
}

/** Everything on the table that belongs to the editor. */
export function EditorOverlays({ battlefield }: { battlefield: Battlefield }): ReactElement {
  useInspection();
  return (
    <>
      <EditorInput />
      <Zones battlefield={battlefield} />
      <Badges battlefield={battlefield} />
      <InHand battlefield={battlefield} />
    </>
  );
}
