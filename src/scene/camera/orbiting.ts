// The player's own hand on the camera: orbit, pan and zoom to the cursor.
import { useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { MathUtils } from 'three';
// three's own controls scale the zoom by how far a trackpad moved; drei's take a fixed step for every event.
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { lookout } from '../../store/input/cursor';

const FULL_BADGE_DISTANCE = 85;
const FEEL = { zoomToCursor: true, screenSpacePanning: false, keyPanSpeed: 40, keyRotateSpeed: 14, zoomSpeed: 1.6 };

/** The arrow keys belong to a focused field or list; otherwise they pan. */
function panByKeys(controls: OrbitControls, signal: AbortSignal): void {
  const { body } = document;
  const onFocus = (): void =>
    document.activeElement === body ? controls.listenToKeyEvents(body) : controls.stopListenToKeyEvents();
  onFocus();
  body.addEventListener('focusin', onFocus, { signal });
  body.addEventListener('focusout', onFocus, { signal });
}

/** `onMove` hears of every move of the camera, whoever made it. */
export function useOrbiting(onMove: () => void): OrbitControls {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const controls = useMemo(() => Object.assign(new OrbitControls(camera), FEEL), [camera]);
  const moved = useEffectEvent(() => {
    onMove();
    // Badges shrink with the models, or from afar they would bury them.
    const nearness = MathUtils.clamp(FULL_BADGE_DISTANCE / controls.getDistance(), 0.66, 1);
    canvas.parentElement?.style.setProperty('--nearness', nearness.toFixed(2));
    lookout.bearing = -controls.getAzimuthalAngle();
    invalidate();
  });
  useEffect(() => {
    const listening = new AbortController();
    const onChange = (): void => moved();
    controls.connect(canvas);
    controls.addEventListener('change', onChange);
    panByKeys(controls, listening.signal);
    return () => {
      listening.abort();
      controls.removeEventListener('change', onChange);
      controls.dispose();
    };
  }, [controls, canvas]);
  return controls;
}
