// In place of react-three-fiber's own Canvas, which offers all of three.js as elements and so keeps it all in the build.
import { createRoot, extend, type ReconcilerRoot, type RenderProps } from '@react-three/fiber';
import { Component, type ReactElement, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { DirectionalLight, Group, HemisphereLight, InstancedMesh, Mesh, OrthographicCamera } from 'three';

extend({ DirectionalLight, Group, HemisphereLight, InstancedMesh, Mesh, OrthographicCamera });

/** The scene has a React root of its own, so its errors have to be carried over to the page's. */
class Boundary extends Component<{ onError(error: Error): void; children: ReactNode }, { hasFailed?: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: Error): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}

interface CanvasProps {
  /** A constant. Others take a new key. */
  settings: RenderProps<HTMLCanvasElement>;
  children: ReactNode;
}

const FILLING = { position: 'relative', width: '100%', height: '100%', overflow: 'hidden' } as const;

/** Fills its parent. */
export function Canvas({ settings, children }: CanvasProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [root, setRoot] = useState<ReconcilerRoot<HTMLCanvasElement>>();
  const [error, setError] = useState<Error>();
  if (error) throw error;
  useLayoutEffect(() => {
    const frame = canvas.current?.parentElement;
    if (!canvas.current || !frame) return undefined;
    const created = createRoot(canvas.current);
    const resizing = new ResizeObserver(() => {
      const { width, height, top, left } = frame.getBoundingClientRect();
      if (width > 0 && height > 0)
        created.configure({ ...settings, size: { width, height, top, left } }).then(setRoot, setError);
    });
    resizing.observe(frame);
    return () => {
      resizing.disconnect();
      created.unmount();
    };
  }, [settings]);
  useLayoutEffect(() => void root?.render(<Boundary onError={setError}>{children}</Boundary>));
  return (
    <div className="table" style={FILLING}>
      <canvas ref={canvas} style={{ display: 'block' }} />
    </div>
  );
}
