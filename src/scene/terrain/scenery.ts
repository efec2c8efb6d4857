import { type BufferGeometry, Group, type Material, Mesh, MeshBasicMaterial, MeshStandardMaterial } from 'three';
import type { Terrain } from '../../battlefield/terrain';
import { bake } from '../kit';
import { seededChance, times } from './chance';
import { grimeTexture, projectGrime } from './grime';
import { levelParts } from './levels';
import { pits } from './pits';
import { plinth } from './plinth';
import { skirts } from './skirts';

export interface Scenery {
  /** The plinth and its pits. */
  table: Group;
  /** From the ground up. */
  levels: Group[];
  dispose(): void;
}

export function fixture(geometry: BufferGeometry, material: Material): Mesh {
  // Picking is done against the rules' own shapes, so rays pass through scenery.
  return Object.assign(new Mesh(geometry, material), { receiveShadow: true, raycast: () => {} });
}

/** One draw call for the plinth, and two for each level. */
export function buildScenery(terrain: Terrain): Scenery {
  const grime = grimeTexture();
  const paint = new MeshStandardMaterial({ map: grime, vertexColors: true, roughness: 0.9 });
  const shade = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -1,
  });
  const table = new Group().add(fixture(projectGrime(bake(plinth(terrain), pits(terrain, seededChance(0)))), paint));
  const levels = times(terrain.levels, (index) => {
    const built = fixture(projectGrime(bake(levelParts(terrain, index + 1))), paint);
    built.castShadow = true;
    return new Group().add(built, fixture(skirts(terrain, index + 1), shade));
  });
  const dispose = (): void => {
    for (const mesh of [table, ...levels].flatMap((group) => group.children))
      if (mesh instanceof Mesh) mesh.geometry.dispose();
    for (const owned of [grime, paint, shade]) owned.dispose();
  };
  return { table, levels, dispose };
}
