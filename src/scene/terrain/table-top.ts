// The painted ground. It is the slowest part of the scenery to make, so a change paints only its own part again.
import { type BufferGeometry, MathUtils, Mesh, MeshStandardMaterial, PlaneGeometry } from 'three';
import { CUBE, cubeAt } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import { type Area, Brush, textureOf } from './brush';
import { seededChance } from './chance';
import { groundCanvas, paintGround } from './ground';
import { changedGround } from './ground-changes';
import { decodePicture, readyPicture } from './picture';
import { isPit } from './pits';
import { LABEL_FONT, paintRim, RIM } from './plinth';

export interface TableTop {
  mesh: Mesh;
  /** Settles once the coordinates are painted in their proper typeface, and any picture is on the ground. */
  finished: Promise<unknown>;
  /** Shows another table of the same size, base and picture. */
  touchUp(terrain: Terrain): void;
  dispose(): void;
}

/** Past this many windows, it is quicker to paint the whole. */
const MOST_WINDOWS = 8;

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

export function buildTableTop(first: Terrain): TableTop {
  let terrain = first;
  const pen = groundCanvas(terrain);
  const map = textureOf(pen);
  const mesh = new Mesh(tableTop(terrain), new MeshStandardMaterial({ map, roughness: 0.95 }));
  mesh.receiveShadow = true;
  const paint = (window?: Area): void => {
    paintGround(pen, terrain, window);
    map.needsUpdate = true;
  };
  paint();
  const letter = async (): Promise<void> => {
    if (document.fonts.check(LABEL_FONT)) return;
    // Without the typeface, the fallback lettering stays.
    await document.fonts.load(LABEL_FONT).catch(() => []);
    paintRim(new Brush(pen, seededChance(0)), terrain);
    map.needsUpdate = true;
  };
  const showPicture = async (): Promise<void> => {
    const { picture } = terrain.battlefield;
    if (picture && !readyPicture(picture)) await decodePicture(picture).then(() => paint());
  };
  const touchUp = (next: Terrain): void => {
    const windows = changedGround(terrain, next);
    terrain = next;
    if (windows.length === 0) return;
    for (const window of windows.length > MOST_WINDOWS ? [undefined] : windows) paint(window);
    mesh.geometry.dispose();
    mesh.geometry = tableTop(terrain);
  };
  const dispose = (): void => {
    for (const owned of [mesh.geometry, map, mesh.material]) owned.dispose();
  };
  return { mesh, finished: Promise.all([letter(), showPicture()]), touchUp, dispose };
}
