import { useEffect } from 'react';
import type { BufferGeometry } from 'three';

/** Frees a geometry's buffers when its user leaves. If another mesh shares it, three.js simply uploads it again. */
export function useDisposal(geometry: BufferGeometry): void {
  useEffect(() => () => geometry.dispose(), [geometry]);
}
