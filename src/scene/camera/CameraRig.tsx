import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { MathUtils, Spherical, Vector3 } from 'three';
import type { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { prefersStillness } from '../../store/battle/animation';
import { stopFollowing } from '../../store/input/camera';
import { useSighting } from '../../store/input/sighting';
import { toScene } from '../axes';
import { type CameraPose, type CameraView, eyePose, FIELD_OF_VIEW, poseFor } from './framing';
import { useOrbiting } from './orbiting';

const GLIDE_MILLISECONDS = 650;

const TABLE_LENS = { fov: FIELD_OF_VIEW, near: 2 };
const EYE_LENS = { fov: 62, near: 0.1 };
const ORBITING = { minDistance: 9, maxPolarAngle: 1.42, enablePan: true, enableZoom: true, rotateSpeed: 1 };
/** An orbit about a point just before the eye is a turn of the head. */
const LOOKING_ROUND = { minDistance: 0, maxPolarAngle: 3, enablePan: false, enableZoom: false, rotateSpeed: -0.3 };

function blend(from: CameraPose, to: CameraPose, share: number): CameraPose {
  const turn = MathUtils.euclideanModulo(to.orbit.theta - from.orbit.theta + Math.PI, 2 * Math.PI) - Math.PI;
  const radius = MathUtils.lerp(from.orbit.radius, to.orbit.radius, share);
  const orbit = new Spherical(
    radius,
    MathUtils.lerp(from.orbit.phi, to.orbit.phi, share),
    from.orbit.theta + turn * share,
  );
  return { target: from.target.clone().lerp(to.target, share), orbit };
}

function keepNear(controls: OrbitControls, { cols, rows }: Terrain, { orbit }: CameraPose): void {
  const across = Math.max(cols, rows) * CUBE;
  controls.maxDistance = Math.max(orbit.radius * 1.6, across * 4);
  controls.cursor.set(...toScene({ x: (cols * CUBE) / 2, y: (rows * CUBE) / 2, z: 0 }));
  controls.maxTargetRadius = across;
}

/** A new `cameraView`, table or window size frames the table afresh. */
export function CameraRig({ terrain, cameraView }: { terrain: Terrain; cameraView: CameraView }): null {
  const camera = useThree((state) => state.camera);
  const { width, height } = useThree((state) => state.size);
  const invalidate = useThree((state) => state.invalidate);
  const glide = useRef<{ from: CameraPose; to: CameraPose; startedAt: number }>(undefined);
  const isPlaced = useRef(false);
  const eyes = useSighting(({ eyesOf }) => eyesOf?.body);
  const controls = useOrbiting(() => {
    if (!glide.current && !useSighting.getState().eyesOf) stopFollowing();
  });

  useEffect(() => {
    if (width === 0 || height === 0) return;
    const to = eyes ? eyePose(eyes) : poseFor(terrain, cameraView, { width, height });
    Object.assign(controls, eyes ? LOOKING_ROUND : ORBITING);
    keepNear(controls, terrain, to);
    // Zoomed right out and panned to one side, the far corner still shows.
    const far = controls.maxDistance + 2 * controls.maxTargetRadius;
    Object.assign(camera, eyes ? EYE_LENS : TABLE_LENS, { far }).updateProjectionMatrix();
    const orbit = new Spherical().setFromVector3(new Vector3().subVectors(camera.position, controls.target));
    const glides = isPlaced.current && !eyes && orbit.radius > 1 && !prefersStillness();
    glide.current = {
      from: glides ? { target: controls.target.clone(), orbit } : to,
      to,
      startedAt: glides ? performance.now() : -GLIDE_MILLISECONDS,
    };
    isPlaced.current = true;
    invalidate();
  }, [terrain, cameraView, eyes, width, height, camera, controls, invalidate]);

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
