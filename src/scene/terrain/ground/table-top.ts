// The painted ground. It is the slowest part of the scenery to make, so a change paints only its own part again.
import {
  type BufferGeometry,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  Texture,
  Vector2,
  type WebGLRenderer,
} from 'three';
import { CUBE, cubeAt } from '../../../battlefield/geometry/grid';
import type { Terrain } from '../../../battlefield/terrain/terrain';
import { isPit } from '../buildings/pits';
import { seededRandom } from '../random';
import { Brush, textureOf } from './brush';
import { changedGround } from './changes';
import { groundCanvas, paintGround, repaintGround, wholeTop } from './ground';
import { decodePicture, readyPicture } from './picture';
import { LABEL_FONT, paintRim, RIM } from './plinth';

export interface TableTop {
  mesh: Mesh;
  /** Settles once the coordinates are painted in their proper typeface, and any picture is on the ground. */
  finished: Promise<unknown>;
  /** Shows another table of the same size, base and picture. */
  touchUp(terrain: Terrain, renderer: WebGLRenderer): void;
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

/** The coordinates in their proper typeface and a map's picture, which may each have to be waited for. */
async function finish(pen: CanvasRenderingContext2D, onShow: () => Terrain): Promise<boolean> {
  const { picture } = onShow().battlefield;
  const lacksPicture = picture !== undefined && !readyPicture(picture);
  if (!lacksPicture && document.fonts.check(LABEL_FONT)) return false;
  // Without the typeface, the fallback lettering stays.
  await Promise.all([document.fonts.load(LABEL_FONT).catch(() => []), lacksPicture && decodePicture(picture)]);
  if (lacksPicture) paintGround(pen, onShow());
  else paintRim(new Brush(pen, seededRandom(0)), onShow());
  return true;
}

export function buildTableTop(first: Terrain): TableTop {
  let terrain = first;
  const pen = groundCanvas(terrain);
  paintGround(pen, terrain);
  const map = textureOf(pen);
  const mesh = new Mesh(tableTop(terrain), new MeshStandardMaterial({ map, roughness: 0.95 }));
  mesh.receiveShadow = true;
  const finished = finish(pen, () => terrain).then((hasChanged) => {
    map.needsUpdate = hasChanged;
  });
  const touchUp = (next: Terrain, renderer: WebGLRenderer): void => {
    const windows = changedGround(terrain, next);
    terrain = next;
    if (windows.length === 0) return;
    for (const window of windows.length > MOST_WINDOWS ? [wholeTop(terrain)] : windows) {
      const [left, top, width, height] = repaintGround(pen, terrain, window);
      // The whole texture is 64 MB, so only the window is sent. A texture's rows run upwards.
      const patch = new Texture(pen.getImageData(left, top, width, height));
      renderer.copyTextureToTexture(patch, map, null, new Vector2(left, pen.canvas.height - top - height));
    }
    mesh.geometry.dispose();
    mesh.geometry = tableTop(terrain);
  };
  const dispose = (): void => {
    for (const owned of [mesh.geometry, map, mesh.material]) owned.dispose();
  };
  return { mesh, finished, touchUp, dispose };
}
