// The painted ground. It is the slowest part of the scenery to make, so it outlives changes that do not show on it.
import { type BufferGeometry, MathUtils, Mesh, MeshStandardMaterial, PlaneGeometry } from 'three';
import { CUBE, cubeAt } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import { textureOf } from './brush';
import { isIndoors } from './floors';
import { paintGround, repaintGround } from './ground';
import { decodePicture, readyPicture } from './picture';
import { isPit } from './pits';
import { LABEL_FONT, paintRim, RIM } from './plinth';

export interface TableTop {
  mesh: Mesh;
  /** Settles once the coordinates are painted in their proper typeface, and any picture is on the ground. */
  lettered: Promise<unknown>;
  dispose(): void;
}

/** All that the table top shows, but for a picture. */
export function looksOf(terrain: Terrain): string {
  const { size, ground, ramps } = terrain.battlefield;
  const cubes = terrain.floored.filter(({ level }) => level === 1);
  const marks = cubes.map((cube) => [cube.col, cube.row, terrain.cell(cube).area, isIndoors(terrain, cube)]);
  return JSON.stringify([size.slice(0, 2), ground, ramps, marks]);
}

/** One quad for each cube of ground and each stretch of rim, less the pitfalls. */
function tableTop(terrain: Terrain): BufferGeometry {
  const { cols, rows } = terrain;
  const top = new PlaneGeometry(1, 1, cols + 2, rows + 2);
  const [position, uv] = [top.getAttribute('position'), top.getAttribute('uv')];
  const line = (step: number, count: number): number => MathUtils.clamp((step - 1) * CUBE, -RIM, count * CUBE + RIM);
  for (let index = 0; index < position.count; index++) {
    // A plane's corners run in rows from its north edge.
    const [x, y] = [line(index % (cols + 3), cols), line(rows + 2 - Math.floor(index / (cols + 3)), rows)];
    position.setXYZ(index, x, y, 0);
    uv.setXY(index, (x + RIM) / (cols * CUBE + 2 * RIM), (y + RIM) / (rows * CUBE + 2 * RIM));
  }
  const isHole = (quad: number): boolean =>
    isPit(terrain, cubeAt(quad % (cols + 2), rows + 1 - Math.floor(quad / (cols + 2)), 1));
  const corners = [...(top.index?.array ?? [])].filter((_, index) => !isHole(Math.floor(index / 6)));
  return top.setIndex(corners).rotateX(-Math.PI / 2);
}

export function buildTableTop(terrain: Terrain): TableTop {
  const brush = paintGround(terrain);
  const groundMap = textureOf(brush.pen);
  const material = new MeshStandardMaterial({ map: groundMap, roughness: 0.95 });
  const mesh = Object.assign(new Mesh(tableTop(terrain), material), { receiveShadow: true });
  const letter = async (): Promise<void> => {
    if (document.fonts.check(LABEL_FONT)) return;
    // Without the typeface, the fallback lettering stays.
    await document.fonts.load(LABEL_FONT).catch(() => []);
    paintRim(brush, terrain);
    groundMap.needsUpdate = true;
  };
  const showPicture = async (): Promise<void> => {
    const { picture } = terrain.battlefield;
    if (!picture || readyPicture(picture)) return;
    await decodePicture(picture);
    repaintGround(brush, terrain);
    groundMap.needsUpdate = true;
  };
  const dispose = (): void => {
    for (const owned of [mesh.geometry, groundMap, material]) owned.dispose();
  };
  return { mesh, lettered: Promise.all([letter(), showPicture()]), dispose };
}
