import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef } from 'react';
import { Box3, MathUtils, Spherical, Vector3 } from 'three';
import { CUBE } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { prefersStillness } from '../../store/battle/animation';
import { useBattle } from '../../store/battle/battle';
import { type Framing, nextMove, stopFollowing, useViewpoint } from '../../store/input/camera';
import { cameraBearing, useCursor } from '../../store/input/cursor';
import { hoverTable } from '../../store/input/gestures';
import { useSighting } from '../../store/input/sighting';
import { toScene } from '../axes';
import { TableControls } from './controls';
import { type CameraPose, type CameraView, eyePose, FIELD_OF_VIEW, poseFor } from './framing';

const TABLE_LENS = { fov: FIELD_OF_VIEW, near: 2 };
const EYE_LENS = { fov: 62, near: 0.1 };
const FULL_BADGE_DISTANCE = 62;
const FRAME_SECONDS = 1 / 60;
/** With less of a glide left than this share of the camera's distance, the table is as good as still. */
const SETTLED = 0.008;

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

function isSettled(controls: TableControls): boolean {
  const [now, end] = [false, true].map((atEnd) => controls.getPosition(new Vector3(), atEnd));
  return !now || !end || now.distanceTo(end) < SETTLED * controls.distance;
}

/** A new `cameraView`, table or window size frames the table afresh. */
export function CameraRig({ terrain, cameraView }: { terrain: Terrain; cameraView: CameraView }): null {
  const { camera, gl, invalidate } = useThree((state) => state.get)();
  const { width, height } = useThree((state) => state.size);
  const eyes = useSighting(({ eyesOf }) => eyesOf?.body);
  const controls = useMemo(() => new TableControls(camera), [camera]);
  const glideEnd = useRef<CameraPose>(undefined);
  const lastRequest = useRef<Framing>(undefined);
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
    // While the table slides by itself, a press would land beside what it was aimed at, and might order a move there.
    const ignore = (press: PointerEvent): void => {
      const mayCommit = press.target === gl.domElement && press.button === 0 && useBattle.getState().battle?.decision;
      if (mayCommit && glideEnd.current && !isSettled(controls)) press.stopPropagation();
    };
    const frame = gl.domElement.parentElement;
    frame?.addEventListener('pointerdown', ignore, true);
    return () => frame?.removeEventListener('pointerdown', ignore, true);
  }, [controls, gl]);

  useEffect(() => {
    if (width === 0 || height === 0) return;
    const { follows, framing } = useViewpoint.getState();
    const request = useBattle.getState().battle && !eyes ? framing : undefined;
    // A new window size must not take the camera from a player who has it.
    if (follows === 'nothing' && request && request === lastRequest.current) return;
    lastRequest.current = request;
    const pose = eyes ? eyePose(eyes) : poseFor(terrain, cameraView, { width, height });
    controls.setEyeView(eyes !== undefined);
    Object.assign(camera, eyes ? EYE_LENS : TABLE_LENS, { far: keepNear(controls, terrain, pose) });
    camera.updateProjectionMatrix();
    const glides = showsTable.current && !eyes && !prefersStillness() && !nextMove.isCut;
    nextMove.isCut = false;
    glideEnd.current = glides ? pose : undefined;
    goTo(controls, pose, glides);
    showsTable.current = !eyes;
    // What was under the mouse no longer is.
    if (!useCursor.getState().pointed) hoverTable(undefined);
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
    const nearness = MathUtils.clamp(FULL_BADGE_DISTANCE / controls.distance, 0.75, 1);
    gl.domElement.parentElement?.style.setProperty('--nearness', nearness.toFixed(2));
    cameraBearing.radians = -controls.azimuthAngle;
    invalidate();
  }, -1);
  return null;
}
