import { BackSide, MeshBasicMaterial, MeshStandardMaterial } from 'three';
import { INK_COLOUR } from '../kit';

export const paintMaterial = new MeshStandardMaterial({ vertexColors: true, roughness: 0.58 });

/** For a model that has already acted: dim and matt, but still in its side's colour. */
export const spentMaterial = new MeshStandardMaterial({
  vertexColors: true,
  roughness: 1,
  color: '#9a9a9a',
  emissive: '#23262c',
});

export const outlineMaterial = new MeshBasicMaterial({ color: INK_COLOUR, side: BackSide, toneMapped: false });
