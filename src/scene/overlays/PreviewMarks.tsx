import { type ReactElement, useMemo } from 'react';
import { baseRadius } from '../../battlefield/body';
import type { Point } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import type { Marks, Piece, Tone } from '../../engine/display';
import { AIM_COLOUR, THREAT_COLOUR } from '../colours';
import { miniatureGeometry } from '../miniatures/build';
import { above, alongArc } from '../paths';
import { place } from '../poses';
import { ghostMaterial } from '../see-through';
import { Arc } from './Arc';
import { Circle } from './Circle';
import { Label } from './Label';
import { Ring } from './Ring';
import { TemplateShape } from './TemplateShape';
import { Tiles } from './Tiles';
import { Trail } from './Trail';

const ARC_POINTS = 32;
const PATH_COLOURS: Record<Tone, string> = { good: '#ffffff', bad: THREAT_COLOUR, plain: '#8793a6' };
/** A whole Troop's routes at full weight would hide the Troop. */
const MOST_BOLD_PATHS = 4;

function flightPoints({ from, to, lobbed }: NonNullable<Marks['flights']>[number]): Point[] {
  return lobbed
    ? Array.from({ length: ARC_POINTS + 1 }, (_, index) => alongArc(from, to, index / ARC_POINTS))
    : [from, to];
}

function Ghost({ terrain, ghost }: { terrain: Terrain; ghost: NonNullable<Marks['ghosts']>[number] }): ReactElement {
  const { miniature, side, body, arc } = ghost;
  return (
    <>
      <group ref={(group) => void (group && place(group, terrain, ghost, body.at))}>
        <mesh
          geometry={miniatureGeometry(miniature, side, body.shape).paint}
          material={ghostMaterial}
          renderOrder={7}
        />
      </group>
      <Circle centre={body.at} radius={baseRadius(body.shape)} colour="#ffffff" />
      {arc !== undefined && <Arc body={body} degrees={arc} length={4} colour="#ffffff" />}
    </>
  );
}

/** Marks have no identity, and keeping their places in a list spares the GPU. */
function each<T>(marks: readonly T[] | undefined, draw: (mark: T, key: number) => ReactElement): ReactElement[] {
  return (marks ?? []).map(draw);
}

interface MarksProps {
  terrain: Terrain;
  marks: Marks;
  pieces: readonly Piece[];
}

/** What an answer would do, or what a question is about, drawn on the table. */
export function PreviewMarks({ terrain, marks, pieces }: MarksProps): ReactElement {
  const { burst, paths = [], flights = [], ghosts = [], threats = [], hits = [] } = marks;
  const [centre, around] = useMemo(
    () => [burst?.slice(0, 1) ?? [], burst?.slice(1).filter((cube) => terrain.hasFloor(cube)) ?? []],
    [burst, terrain],
  );
  const isThin = Math.max(ghosts.length, flights.length) > MOST_BOLD_PATHS;
  const goesOn = (end: Point | undefined): boolean =>
    paths.some(({ points: [start] }) => start?.x === end?.x && start?.y === end?.y);
  return (
    <>
      <Tiles terrain={terrain} cubes={centre} paint="burst-centre" />
      <Tiles terrain={terrain} cubes={around} paint="burst" />
      {each(paths, ({ points, tone }, key) => (
        <Trail
          key={key}
          points={points.map((point) => above(point, 0.15))}
          colour={PATH_COLOURS[tone]}
          isThin={isThin}
          goesOn={goesOn(points.at(-1))}
        />
      ))}
      {each(flights, (flight, key) => (
        <Trail key={key} points={flightPoints(flight)} colour={AIM_COLOUR} isThin={isThin} />
      ))}
      {each(marks.templates, (template, key) => (
        <TemplateShape key={key} template={template} />
      ))}
      {each(marks.rings, (ring, key) => (
        <Circle key={key} {...ring} colour={AIM_COLOUR} />
      ))}
      {each(marks.labels, ({ at, text }, key) => (
        <Label key={key} at={above(at, 0.3)} className="measure">
          {text}
        </Label>
      ))}
      {each(ghosts, (ghost, key) => (
        <Ghost key={key} terrain={terrain} ghost={ghost} />
      ))}
      {pieces
        .filter(({ id }) => threats.includes(id) || hits.includes(id))
        .map(({ id, body }) => (
          <Ring key={id} body={body} colour={THREAT_COLOUR} fill={hits.includes(id) ? 0.9 : 0.45} />
        ))}
    </>
  );
}
