// Where the camera must stand to show the whole table between the panels.
import { Box2, PerspectiveCamera, Spherical, Vector2, Vector3 } from 'three';
import type { Body } from '../../battlefield/geometry/body';
import { CUBE, floorCentre, type Point } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { toScene, turnOf } from '../axes';

export const FIELD_OF_VIEW = 24;
const HEADROOM = 1.8;
/** Shown to each side of a single point, and of each of several. */
const [CLOSE_UP_INCHES, MARGIN_INCHES] = [8.5, 2.5];

/** Pixels that panels take up along each edge of the canvas. */
interface Margins {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface CameraView {
  /** Degrees round from due south towards the east, and up from the horizon. */
  azimuth: number;
  elevation: number;
  margins: Margins;
  /** Only the part of the table round these points is framed. */
  focus?: readonly Point[];
}

export interface CameraPose {
  target: Vector3;
  orbit: Spherical;
}

function extremesOf(terrain: Terrain, focus: CameraView['focus']): Vector3[] {
  const sides = [-1, 1].map((sign) => sign * (focus?.length === 1 ? CLOSE_UP_INCHES : MARGIN_INCHES));
  if (focus)
    return focus.flatMap(({ x, y, z }) =>
      sides.flatMap((east) => sides.map((north) => new Vector3(...toScene({ x: x + east, y: y + north, z })))),
    );
  // The plinth's rim may tuck under a panel; the cubes may not.
  const corners = [0, terrain.cols * CUBE].flatMap((x) => [0, terrain.rows * CUBE].map((y) => ({ x, y, z: 0 })));
  const heads = terrain.floored.map(floorCentre).map((centre) => ({ ...centre, z: centre.z + HEADROOM }));
  return [...corners, ...heads].map((point) => new Vector3(...toScene(point)));
}

export function eyePose({ at, shape, facing }: Body): CameraPose {
  const target = new Vector3(...toScene({ ...at, z: at.z + shape.height * 0.9 }));
  return { target, orbit: new Spherical(0.02, Math.PI / 2, turnOf(facing)) };
}

export function poseFor(
  terrain: Terrain,
  { azimuth, elevation, margins, focus }: CameraView,
  { width, height }: { width: number; height: number },
): CameraPose {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, width / height);
  const points = extremesOf(terrain, focus);
  const target = new Vector3(
    ...toScene(focus?.[0] ?? { x: (terrain.cols * CUBE) / 2, y: (terrain.rows * CUBE) / 2, z: 0 }),
  );
  const orbit = new Spherical(
    Math.max(terrain.cols, terrain.rows) * CUBE * 3,
    ((90 - elevation) * Math.PI) / 180,
    (azimuth * Math.PI) / 180,
  );
  const free = new Box2(
    new Vector2((2 * margins.left) / width - 1, (2 * margins.bottom) / height - 1),
    new Vector2(1 - (2 * margins.right) / width, 1 - (2 * margins.top) / height),
  );
  const room = free.getSize(new Vector2()).max(new Vector2(0.8, 0.8));
  // Perspective makes each correction change the next, so it is repeated until it settles.
  for (let pass = 0; pass < 12; pass++) {
    camera.position.setFromSpherical(orbit).add(target);
    camera.lookAt(target);
    camera.updateMatrixWorld();
    const seen = new Box2().setFromPoints(points.map((point) => new Vector2().copy(point.clone().project(camera))));
    const off = seen.getCenter(new Vector2()).sub(free.getCenter(new Vector2()));
    const halfHeight = orbit.radius * Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
    target.add(
      new Vector3(off.x * halfHeight * camera.aspect, off.y * halfHeight, 0).applyQuaternion(camera.quaternion),
    );
    const fill = seen.getSize(new Vector2()).divide(room);
    orbit.radius *= Math.max(fill.x, fill.y) ** 0.8;
  }
  // Slid along the line of sight to the ground, so that orbiting turns about the table.
  const back = new Vector3().setFromSpherical(orbit).normalize();
  orbit.radius += target.y / back.y;
  return { target: target.addScaledVector(back, -target.y / back.y), orbit };
}
