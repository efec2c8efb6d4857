import { useSyncExternalStore } from 'react';

const DESIGNED = { width: 1600, height: 900 };
/** Any smaller and the captions cannot be read. */
const SMALLEST = 0.86;

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

function scaleNow(): number {
  const fit = Math.min(innerWidth / DESIGNED.width, innerHeight / DESIGNED.height);
  // A large window gives most of its extra room to the table.
  return Math.max(SMALLEST, fit > 1 ? 1 + (fit - 1) * 0.6 : fit);
}

/** How much the battle's panels are enlarged or shrunk to suit the window. */
export function usePanelScale(): number {
  return useSyncExternalStore(onResize, scaleNow);
}
