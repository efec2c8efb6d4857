import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef } from 'react';
import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from 'three';
// three's own controls scale the zoom by how far a trackpad moved; drei's take a fixed step for every event.
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { CUBE } from '../battlefield/grid';
import type { Terrain } from '../battlefield/terrain';
import { lookout } from '../store/cursor';
import { prefersStillness } from '../store/playback';
import { useSighting } from '../store/sighting';
import { stopFollowing } from '../store/viewpoint';
import { eyeStance, FIELD_OF_VIEW, type Shot, type Stance, stanceFor } from './framing';

const GLIDE_MILLISECONDS = 650;
const FULL_BADGE_DISTANCE = 85;

const TABLE_LENS = { fov: FIELD_OF_VIEW, near: 2 };
const EYE_LENS = { fov: 62, near: 0.1 };
const ORBITING = { minDistance: 9, maxPolarAngle: 1.42, enablePan: true, enableZoom: true, rotateSpeed: 1 };
/** An orbit about a point just before the eye is a turn of the head. */
const LOOKING_ROUND = { minDistance: 0, maxPolarAngle: 3, enablePan: false, enableZoom: false, rotateSpeed: -0.3 };

function blend(from: Stance, to: Stance, share: number): Stance {
  const turn = MathUtils.euclideanModulo(to.orbit.theta - from.orbit.theta + Math.PI, 2 * Math.PI) - Math.PI;
  const radius = MathUtils.lerp(from.orbit.radius, to.orbit.radius, share);
  const orbit = new Spherical(
    radius,
    MathUtils.lerp(from.orbit.phi, to.orbit.phi, share),
    from.orbit.theta + turn * share,
  );
  return { target: from.target.clone().lerp(to.target, share), orbit };
}

/** Orbit, pan and zoom to the cursor. A new `shot`, table or window size frames the table afresh. */
export function CameraRig({ terrain, shot }: { terrain: Terrain; shot: Shot }): null {
  const camera = useThree((state) => state.camera);
  const canvas = useThree((state) => state.gl.domElement);
  const { width, height } = useThree((state) => state.size);
  const invalidate = useThree((state) => state.invalidate);
  const controls = useMemo(() => new OrbitControls(camera), [camera]);
  const glide = useRef<{ from: Stance; to: Stance; startedAt: number }>(undefined);
  const isPlaced = useRef(false);
  const eyes = useSighting(({ eyesOf }) => eyesOf?.body);

  useEffect(() => {
    const redraw = (): void => {
      if (!glide.current && !useSighting.getState().eyesOf) stopFollowing();
      // Badges shrink with the models, or from afar they would bury them.
      const nearness = MathUtils.clamp(FULL_BADGE_DISTANCE / controls.getDistance(), 0.66, 1);
      canvas.parentElement?.style.setProperty('--nearness', nearness.toFixed(2));
      lookout.bearing = -controls.getAzimuthalAngle();
      invalidate();
    };
    Object.assign(controls, {
      zoomToCursor: true,
      screenSpacePanning: false,
      keyPanSpeed: 40,
      keyRotateSpeed: 14,
      zoomSpeed: 1.6,
    });
    controls.connect(canvas);
    controls.addEventListener('change', redraw);
    return () => {
      controls.removeEventListener('change', redraw);
      controls.dispose();
    };
  }, [controls, canvas, invalidate]);

  useEffect(() => {
    if (width === 0 || height === 0) return;
    const to = eyes ? eyeStance(eyes) : stanceFor(terrain, shot, { width, height });
    Object.assign(controls, eyes ? LOOKING_ROUND : ORBITING);
    if (camera instanceof PerspectiveCamera)
      Object.assign(camera, eyes ? EYE_LENS : TABLE_LENS).updateProjectionMatrix();
    const orbit = new Spherical().setFromVector3(new Vector3().subVectors(camera.position, controls.target));
    controls.maxDistance = Math.max(to.orbit.radius * 1.6, Math.max(terrain.cols, terrain.rows) * CUBE * 4);
    controls.cursor.set((terrain.cols * CUBE) / 2, 0, (-terrain.rows * CUBE) / 2);
    controls.maxTargetRadius = Math.max(terrain.cols, terrain.rows) * CUBE;
    const glides = isPlaced.current && !eyes && orbit.radius > 1 && !prefersStillness();
    glide.current = {
      from: glides ? { target: controls.target.clone(), orbit } : to,
      to,
      startedAt: glides ? performance.now() : -GLIDE_MILLISECONDS,
    };
    isPlaced.current = true;
    invalidate();
  }, [terrain, shot, eyes, width, height, camera, controls, invalidate]);

  useEffect(() => {
    // The arrow keys belong to a focused field or list; otherwise they pan.
    const { body } = canvas.ownerDocument;
    const onFocus = (): void =>
      document.activeElement === body ? controls.listenToKeyEvents(body) : controls.stopListenToKeyEvents();
    onFocus();
    body.addEventListener('focusin', onFocus);
    body.addEventListener('focusout', onFocus);
    return () => {
      body.removeEventListener('focusin', onFocus);
      body.removeEventListener('focusout', onFocus);
    };
  }, [controls, canvas]);

  // Before the labels, which must follow the camera within the same frame.
  useFrame(() => {
    if (!glide.current) return;
    const share = Math.min(1, (performance.now() - glide.current.startedAt) / GLIDE_MILLISECONDS);
    const { target, orbit } = blend(glide.current.from, glide.current.to, MathUtils.smoothstep(share, 0, 1));
    controls.target.copy(target);
    camera.position.setFromSpherical(orbit).add(target);
    controls.update();
    if (share < 1) invalidate();
    else glide.current = undefined;
  }, -1);
  return null;
}
