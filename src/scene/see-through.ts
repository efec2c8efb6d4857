import { BackSide, Color, GreaterDepth, MeshBasicMaterial, MeshLambertMaterial, MeshStandardMaterial } from 'three';
import { forBothSides } from '../engine/sides';
import { SIDE_COLOURS } from './colours';

/** A model where it might go, or on a level that is cut away. */
export const ghostMaterial = new MeshStandardMaterial({
  vertexColors: true,
  transparent: true,
  opacity: 0.62,
  roughness: 0.6,
});

/** Drawn after the terrain and before the models, so it shows just the parts that terrain hides. */
export const silhouetteMaterials = forBothSides((side) => {
  const behindTerrain = { depthFunc: GreaterDepth, depthWrite: false, toneMapped: false };
  return {
    edge: new MeshBasicMaterial({ ...behindTerrain, color: '#ffffff', side: BackSide }),
    fill: new MeshLambertMaterial({ ...behindTerrain, color: new Color(SIDE_COLOURS[side]).multiplyScalar(0.42) }),
  };
});
