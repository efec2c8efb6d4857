import { useLayoutEffect, useSyncExternalStore } from 'react';
import { useSettings } from '../store/settings';

const DESIGNED = { width: 1600, height: 900 };
/** Any smaller and the captions cannot be read. */
const SMALLEST = 0.86;

const SIZES = { small: 0.88, normal: 1, large: 1.2 };
/** The least room, in the panels' own pixels, in which they do not run into each other. */
const TIGHTEST = { width: 1360, height: 760 };

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

function scaleNow(size: number): number {
  const fit = Math.min(innerWidth / DESIGNED.width, innerHeight / DESIGNED.height);
  // A large window gives most of its extra room to the table.
  const usual = Math.max(SMALLEST, fit > 1 ? 1 + (fit - 1) * 0.6 : fit);
  return Math.min(usual * size, Math.max(usual, Math.min(innerWidth / TIGHTEST.width, innerHeight / TIGHTEST.height)));
}

/** How much the battle's panels are enlarged or shrunk to suit the window and the player. */
export function usePanelScale(): number {
  const size = useSettings((settings) => SIZES[settings.size]);
  return useSyncExternalStore(onResize, () => scaleNow(size));
}

/** The first screens fill the window, so they grow only with it. */
export function useLobbyScale(): number {
  return useSyncExternalStore(onResize, () => Math.max(1, scaleNow(SIZES.normal)));
}

/** Tells the style sheets how much to enlarge what is drawn outside the battle's panels. */
export function useScaledStyles(): void {
  const [panels, lobby] = [usePanelScale(), useLobbyScale()];
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--enlarged', `${Math.max(1, panels)}`);
    document.documentElement.style.setProperty('--panel-scale', `${panels}`);
    document.documentElement.style.setProperty('--lobby-scale', `${lobby}`);
  }, [panels, lobby]);
}
