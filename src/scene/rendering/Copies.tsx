// Any number of meshes, in one draw call for each pair of geometry and style.
import { useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { type BufferGeometry, type InstancedMesh, MathUtils, Object3D } from 'three';
import { useDisposal } from './disposal';
import type { MaterialStyle } from './styles';

export interface Copy {
  geometry: BufferGeometry;
  style: MaterialStyle;
  /** Moves, turns and scales an object that starts at the origin. */
  place(object: Object3D): void;
}

const LEAST_ROOM = 16;
const standIn = new Object3D();

function fill(mesh: InstancedMesh | null, copies: readonly Copy[]): void {
  if (!mesh) return;
  copies.forEach(({ place }, index) => {
    standIn.position.setScalar(0);
    standIn.quaternion.identity();
    standIn.scale.setScalar(1);
    place(standIn);
    standIn.updateMatrix();
    mesh.setMatrixAt(index, standIn.matrix);
  });
  mesh.count = copies.length;
  mesh.instanceMatrix.needsUpdate = true;
}

function Batch({ copies, areMoving }: { copies: readonly [Copy, ...Copy[]]; areMoving?: boolean }): ReactElement {
  const [{ geometry, style }] = copies;
  const { material, ...props } = style;
  const mesh = useRef<InstancedMesh>(null);
  const invalidate = useThree((state) => state.invalidate);
  useDisposal(geometry);
  useLayoutEffect(() => {
    fill(mesh.current, copies);
    invalidate();
  });
  useFrame(() => areMoving && fill(mesh.current, copies));
  const room = MathUtils.ceilPowerOfTwo(Math.max(LEAST_ROOM, copies.length));
  return <instancedMesh key={room} ref={mesh} args={[geometry, material, room]} frustumCulled={false} {...props} />;
}

/** Copies that are moving are placed at every frame, and others only when they are rendered. */
export function Copies({ copies, areMoving }: { copies: readonly Copy[]; areMoving?: boolean }): ReactElement[] {
  const batches = new Map<string, [Copy, ...Copy[]]>();
  for (const copy of copies) {
    const key = `${copy.geometry.id} ${copy.style.material.uuid} ${copy.style.renderOrder}`;
    const batch = batches.get(key);
    if (batch) batch.push(copy);
    else batches.set(key, [copy]);
  }
  return [...batches].map(([key, batch]) => <Batch key={key} copies={batch} areMoving={areMoving} />);
}
