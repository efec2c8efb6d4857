import { type ReactElement, useMemo } from 'react';
import type { Point } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import type { Piece, Preview } from '../../engine/display';
import { toScene, turnOf } from '../axes';
import { AIM_COLOUR, THREAT_COLOUR } from '../colours';
import { miniatureGeometry } from '../miniatures/build';
import { above, alongArc } from '../paths';
import { ghostMaterial } from '../see-through';
import { Ring } from './Ring';
import { Tiles } from './Tiles';
import { Trail } from './Trail';

const ARC_POINTS = 32;

function flightPoints({ from, to, lobbed }: NonNullable<Preview['flights']>[number]): Point[] {
  return lobbed
    ? Array.from({ length: ARC_POINTS + 1 }, (_, index) => alongArc(from, to, index / ARC_POINTS))
    : [from, to];
}

/** What an answer would do, drawn on the table before it is given. */
export function PreviewMarks({
  terrain,
  preview,
  pieces,
}: {
  terrain: Terrain;
  preview: Preview;
  pieces: readonly Piece[];
}): ReactElement {
  const { paths: [path] = [], flights: [flight] = [], burst, ghosts = [], threats = [] } = preview;
  const [centre, around] = useMemo(
    () => [burst?.slice(0, 1) ?? [], burst?.slice(1).filter((cube) => terrain.hasFloor(cube)) ?? []],
    [burst, terrain],
  );
  return (
    <>
      <Tiles terrain={terrain} cubes={centre} paint="burst-centre" />
      <Tiles terrain={terrain} cubes={around} paint="burst" />
      {path && (
        <Trail
          points={path.points.map((point) => above(point, 0.15))}
          colour={preview.warnings?.length ? THREAT_COLOUR : '#ffffff'}
        />
      )}
      {flight && <Trail points={flightPoints(flight)} colour={AIM_COLOUR} />}
      {ghosts.map(({ id, miniature, side, body }) => (
        <mesh
          key={id}
          geometry={miniatureGeometry(miniature, side, body.shape).paint}
          material={ghostMaterial}
          position={toScene(body.at)}
          rotation-y={turnOf(body.facing)}
          renderOrder={7}
        />
      ))}
      {pieces
        .filter(({ id }) => threats.includes(id))
        .map(({ id, body }) => (
          <Ring key={id} body={body} colour={THREAT_COLOUR} fill={0.45} />
        ))}
    </>
  );
}
