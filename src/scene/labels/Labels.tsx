// The one layer over the canvas that holds every label.
import { addAfterEffect, useThree } from '@react-three/fiber';
import { memo, type ReactElement, useEffect, useLayoutEffect, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { layOutLabels } from './layout';
import { labelChanges, type PinnedLabel, pinnedLabels, watchLabels } from './registry';

const Anchor = memo(function Anchor({ id, label }: { id: string; label: PinnedLabel }): ReactElement {
  return (
    <div className="label-anchor" data-label={id}>
      <div className={`label ${label.className}`}>{label.children}</div>
    </div>
  );
});

function Anchors({ onChange }: { onChange(): void }): ReactElement[] {
  useSyncExternalStore(watchLabels, labelChanges);
  useLayoutEffect(onChange);
  return [...pinnedLabels].map(([id, label]) => <Anchor key={id} id={id} label={label} />);
}

/** Labels are laid out after each frame of the table, and when they or the panels change, which draws no frame. */
export function Labels(): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    const layer = Object.assign(document.createElement('div'), { className: 'labels' });
    canvas.after(layer);
    let request: number | undefined;
    const layOut = (): void => {
      if (request !== undefined) cancelAnimationFrame(request);
      request = undefined;
      layOutLabels(layer, camera);
    };
    const layOutSoon = (): void => {
      request ??= requestAnimationFrame(layOut);
    };
    // The scene's React root cannot hold elements of the page.
    const root = createRoot(layer);
    root.render(<Anchors onChange={layOutSoon} />);
    const page = new MutationObserver(layOutSoon);
    page.observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['class', 'open'],
    });
    const listening = new AbortController();
    // A panel that slid in, or a font that came late, changes sizes with no change to the page.
    document.addEventListener('animationend', layOutSoon, { signal: listening.signal });
    document.fonts.addEventListener('loadingdone', layOutSoon, { signal: listening.signal });
    const stopFollowingFrames = addAfterEffect(layOut);
    return () => {
      stopFollowingFrames();
      listening.abort();
      page.disconnect();
      layer.remove();
      queueMicrotask(() => root.unmount());
    };
  }, [camera, canvas]);
  return null;
}
