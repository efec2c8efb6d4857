// The materials. They are shared and outlive their meshes, since three.js drops a shader with its last material.
import {
  BackSide,
  type Material,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  MeshStandardMaterial,
} from 'three';
import { INK } from './colours';

/** The sun sees this layer alone, and the player never does, so that a rough shape can cast a fine one's shadow. */
export const SHADOW_LAYER = 1;

/** How a mesh is drawn, as its props. Terrain has order 0, and a higher order is drawn later. */
export interface MaterialStyle {
  material: Material;
  renderOrder: number;
  castShadow?: boolean;
  layers?: number;
}

const battleMaterials = new Set<Material>();

/** Marks a material as one whose shader and texture are freed when the battle ends. */
export function forBattle<T extends Material>(material: T): T {
  battleMaterials.add(material);
  return material;
}

/** Any that is still in use is simply compiled again. */
export function releaseBattleMaterials(): void {
  for (const material of battleMaterials) {
    if (material instanceof MeshBasicMaterial) material.map?.dispose();
    material.dispose();
  }
}

export const PAINT: MaterialStyle = {
  material: new MeshStandardMaterial({ vertexColors: true, roughness: 0.58 }),
  renderOrder: 2,
};

/** For a model that has already acted: dim and matt, but still in its side's colour. */
export const SPENT: MaterialStyle = {
  material: forBattle(
    new MeshStandardMaterial({ vertexColors: true, roughness: 1, color: '#9a9a9a', emissive: '#23262c' }),
  ),
  renderOrder: 2,
};

/** Smoke, and a model on a level that is cut away. */
export const GHOST: MaterialStyle = {
  material: forBattle(
    new MeshStandardMaterial({ vertexColors: true, transparent: true, opacity: 0.62, roughness: 0.6 }),
  ),
  renderOrder: 2,
};

export const OUTLINE: MaterialStyle = {
  material: new MeshBasicMaterial({ color: INK, side: BackSide, toneMapped: false }),
  renderOrder: 2,
};

export const SHADOW: MaterialStyle = {
  material: new MeshBasicMaterial(),
  renderOrder: 0,
  castShadow: true,
  layers: SHADOW_LAYER,
};

export const UNLIT = { transparent: true, depthWrite: false, toneMapped: false };

const unlitMaterials = new Map<string, MeshBasicMaterial>();

/** A see-through mark that takes no light and hides nothing. Equal settings give the same material. */
export function unlit(renderOrder: number, settings: MeshBasicMaterialParameters): MaterialStyle {
  const key = JSON.stringify(settings);
  const material = unlitMaterials.get(key) ?? forBattle(new MeshBasicMaterial({ ...UNLIT, ...settings }));
  unlitMaterials.set(key, material);
  return { material, renderOrder };
}
