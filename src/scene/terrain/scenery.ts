import {
  type BufferGeometry,
  Group,
  type Material,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
} from 'three';
import { CUBE, cubeAt } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import { bake } from '../kit';
import { textureOf } from './brush';
import { seededChance, times } from './chance';
import { grimeTexture, projectGrime } from './grime';
import { paintGround, repaintGround } from './ground';
import { levelParts } from './levels';
import { decodePicture, readyPicture } from './picture';
import { isPit, pits } from './pits';
import { LABEL_FONT, paintRim, plinth, RIM } from './plinth';
import { skirts } from './skirts';

export interface Scenery {
  /** The table top and plinth. */
  table: Group;
  /** From the ground up. */
  levels: Group[];
  /** Settles once the coordinates are painted in their proper typeface, and any picture is on the ground. */
  lettered: Promise<unknown>;
  dispose(): void;
}

function fixture(geometry: BufferGeometry, material: Material): Mesh {
  // Picking is done against the rules' own shapes, so rays pass through scenery.
  return Object.assign(new Mesh(geometry, material), { receiveShadow: true, raycast: () => {} });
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

/** Two draw calls for the table, and two for each level. */
export function buildScenery(terrain: Terrain): Scenery {
  const brush = paintGround(terrain);
  const [groundMap, grime] = [textureOf(brush.pen), grimeTexture()];
  const ground = new MeshStandardMaterial({ map: groundMap, roughness: 0.95 });
  const paint = new MeshStandardMaterial({ map: grime, vertexColors: true, roughness: 0.9 });
  const shade = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -1,
  });
  const table = new Group().add(
    fixture(tableTop(terrain), ground),
    fixture(projectGrime(bake(plinth(terrain), pits(terrain, seededChance(0)))), paint),
  );
  const levels = times(terrain.levels, (index) => {
    const built = fixture(projectGrime(bake(levelParts(terrain, index + 1))), paint);
    built.castShadow = true;
    return new Group().add(built, fixture(skirts(terrain, index + 1), shade));
  });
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
    for (const mesh of [table, ...levels].flatMap((group) => group.children))
      if (mesh instanceof Mesh) mesh.geometry.dispose();
    for (const owned of [groundMap, grime, ground, paint, shade]) owned.dispose();
  };
  return { table, levels, lettered: Promise.all([letter(), showPicture()]), dispose };
}
