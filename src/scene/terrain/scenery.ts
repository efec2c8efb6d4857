import {
  type BufferGeometry,
  Group,
  type Material,
  Mesh,
  MeshBasicMaterial,
  MeshStandardMaterial,
  PlaneGeometry,
} from 'three';
import { CUBE } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import { bake } from '../kit';
import { textureOf } from './brush';
import { times } from './chance';
import { grimeTexture, projectGrime } from './grime';
import { paintGround } from './ground';
import { levelParts } from './levels';
import { LABEL_FONT, paintRim, plinth, RIM } from './plinth';
import { skirts } from './skirts';

export interface Scenery {
  /** The table top and plinth. */
  table: Group;
  /** From the ground up. */
  levels: Group[];
  /** Settles once the coordinates are painted in their proper typeface. */
  lettered: Promise<void>;
  dispose(): void;
}

function fixture(geometry: BufferGeometry, material: Material): Mesh {
  // Picking is done against the rules' own shapes, so rays pass through scenery.
  return Object.assign(new Mesh(geometry, material), { receiveShadow: true, raycast: () => {} });
}

function tableTop({ cols, rows }: Terrain): BufferGeometry {
  const [width, depth] = [cols * CUBE, rows * CUBE];
  return new PlaneGeometry(width + 2 * RIM, depth + 2 * RIM).rotateX(-Math.PI / 2).translate(width / 2, 0, -depth / 2);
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
    fixture(projectGrime(bake(plinth(terrain))), paint),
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
  const dispose = (): void => {
    for (const mesh of [table, ...levels].flatMap((group) => group.children))
      if (mesh instanceof Mesh) mesh.geometry.dispose();
    for (const owned of [groundMap, grime, ground, paint, shade]) owned.dispose();
  };
  return { table, levels, lettered: letter(), dispose };
}
