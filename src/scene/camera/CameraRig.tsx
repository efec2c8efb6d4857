import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef } from 'react';
import { Box3, MathUtils, Spherical, Vector3 } from 'three';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { prefersStillness } from '../../store/battle/animation';
import { stopFollowing } from '../../store/input/camera';
import { cameraBearing } from '../../store/input/cursor';
import { useSighting } from '../../store/input/sighting';
import { toScene } from '../axes';
import { TableControls } from './controls';
import { type CameraPose, type CameraView, eyePose, FIELD_OF_VIEW, poseFor } from './framing';

const TABLE_LENS = { fov: FIELD_OF_VIEW, near: 2 };
const EYE_LENS = { fov: 62, near: 0.1 };
const FULL_BADGE_DISTANCE = 85;
const FRAME_SECONDS = 1 / 60;

/** Returns how far the camera must see for the far corner to show, when zoomed right out and panned to one side. */
function keepNear(controls: TableControls, { cols, rows }: Terrain, { orbit }: CameraPose): number {
  const across = Math.max(cols, rows) * CUBE;
  const centre = new Vector3(...toScene({ x: (cols * CUBE) / 2, y: (rows * CUBE) / 2, z: 0 }));
  controls.maxDistance = Math.max(orbit.radius * 1.6, across * 4);
  controls.setBoundary(new Box3().expandByPoint(centre).expandByScalar(across));
  return controls.maxDistance + 3 * across;
}

function goTo(controls: TableControls, { target, orbit }: CameraPose, glides: boolean): void {
  void controls.moveTo(...target.toArray(), glides);
  void controls.rotateTo(orbit.theta, orbit.phi, glides);
  void controls.dollyTo(orbit.radius, glides);
  // The short way round.
  controls.normalizeRotations();
}

function presentPose(controls: TableControls): CameraPose {
  return { target: controls.getTarget(new Vector3(), false), orbit: controls.getSpherical(new Spherical(), false) };
}

/** A new `cameraView`, table or window size frames the table afresh. */
export function CameraRig({ terrain, cameraView }: { terrain: Terrain; cameraView: CameraView }): null {
  const { camera, gl, invalidate } = useThree((state) => state.get)();
  const { width, height } = useThree((state) => state.size);
  const eyes = useSighting(({ eyesOf }) => eyesOf?.body);
  const controls = useMemo(() => new TableControls(camera), [camera]);
  const glideEnd = useRef<CameraPose>(undefined);
  const showsTable = useRef(false);
  const isMoving = useRef(false);

  useEffect(() => {
    // The library halts a glide at any press, but a mere click must not leave the camera half way round.
    controls.addEventListener('controlstart', () => glideEnd.current && goTo(controls, glideEnd.current, true));
    controls.addEventListener('control', () => {
      if (glideEnd.current) goTo(controls, presentPose(controls), false);
      glideEnd.current = undefined;
      if (showsTable.current) stopFollowing();
      invalidate();
    });
    // Or the last hair's breadth would be drawn for another half second.
    controls.addEventListener('rest', () => glideEnd.current && goTo(controls, glideEnd.current, false));
    return controls.listen(gl.domElement);
  }, [controls, gl, invalidate]);

  useEffect(() => {
    if (width === 0 || height === 0) return;
    const pose = eyes ? eyePose(eyes) : poseFor(terrain, cameraView, { width, height });
    controls.setEyeView(eyes !== undefined);
    Object.assign(camera, eyes ? EYE_LENS : TABLE_LENS, { far: keepNear(controls, terrain, pose) });
    camera.updateProjectionMatrix();
    const glides = showsTable.current && !eyes && !prefersStillness();
    glideEnd.current = glides ? pose : undefined;
    goTo(controls, pose, glides);
    showsTable.current = !eyes;
    invalidate();
  }, [terrain, cameraView, eyes, width, height, camera, controls, invalidate]);

  // Before the labels, which must follow the camera within the same frame.
  useFrame((_, seconds) => {
    // No frames are drawn at rest, and the time since the last one is no part of a glide.
    isMoving.current = controls.update(isMoving.current ? seconds : FRAME_SECONDS);
    if (!isMoving.current) {
      glideEnd.current = undefined;
      return;
    }
    // Badges shrink with the models, or from afar they would bury them.
    const nearness = MathUtils.clamp(FULL_BADGE_DISTANCE / controls.distance, 0.66, 1);
    gl.domElement.parentElement?.style.setProperty('--nearness', nearness.toFixed(2));
    cameraBearing.radians = -controls.azimuthAngle;
    invalidate();
  }, -1);
  return null;
}
