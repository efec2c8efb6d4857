// Where the camera stands in the scene: at a focus, before the whole table, or in a model's head.
import { MathUtils, Spherical, Vector3 } from 'three';
import type { Body } from '../../battlefield/geometry/body';
import { CUBE, floorCentre } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import { type Angles, type Focus, Lens, type Viewport } from '../../store/camera/lens';
import { toScene, turnOf } from '../axes';

export { FIELD_OF_VIEW } from '../../store/camera/lens';

const HEADROOM = 1.8;

export interface CameraView extends Angles, Pick<Viewport, 'margins'> {
  /** Without one, the whole table is framed between the margins. */
  focus?: Focus;
}

export interface CameraPose {
  target: Vector3;
  orbit: Spherical;
}

function wholeTable(terrain: Terrain, lens: Lens): Focus {
  // The plinth's rim may tuck under a panel; the cubes may not.
  const corners = [0, terrain.cols * CUBE].flatMap((x) => [0, terrain.rows * CUBE].map((y) => ({ x, y, z: 0 })));
  const heads = terrain.floored.map(floorCentre).map((centre) => ({ ...centre, z: centre.z + HEADROOM }));
  return lens.focusOf(lens.fit([...corners, ...heads].map((point) => lens.stationOf(point))));
}

export function eyePose({ at, shape, facing }: Body): CameraPose {
  const target = new Vector3(...toScene({ ...at, z: at.z + shape.height * 0.9 }));
  return { target, orbit: new Spherical(0.02, Math.PI / 2, turnOf(facing)) };
}

export function poseFor(terrain: Terrain, view: CameraView, size: Pick<Viewport, 'width' | 'height'>): CameraPose {
  const { target, distance } = view.focus ?? wholeTable(terrain, new Lens(view, { ...size, margins: view.margins }));
  const orbit = new Spherical(distance, MathUtils.degToRad(90 - view.elevation), MathUtils.degToRad(view.azimuth));
  return { target: new Vector3(...toScene(target)), orbit };
}
