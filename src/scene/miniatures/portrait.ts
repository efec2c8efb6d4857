import {
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  NeutralToneMapping,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import type { Shape } from '../../battlefield/geometry/body';
import type { Miniature } from '../../display/miniatures';
import type { SideId } from '../../engine/sides';
import { OUTLINE, PAINT } from '../rendering/styles';
import { miniatureGeometry, miniatureKey } from './build';

export interface PortraitSubject {
  miniature: Miniature;
  side: SideId;
  shape: Shape;
}

interface PortraitSize {
  width: number;
  height: number;
}

const HEADING = MathUtils.degToRad(180 + 30);
const TILT = MathUtils.degToRad(16);
const GAP = 0.04;
const MARGIN = 1.04;
/** More than any screen shows. */
const MOST_KEPT = 150;

/** The figures in a row, each turned and tilted towards a camera that looks along -z. */
function lineUp(figures: readonly PortraitSubject[]): Group {
  const row = new Group();
  let left = 0;
  for (const { miniature, side, shape } of figures) {
    const { paint, outline } = miniatureGeometry(miniature, side, shape);
    const model = new Group().add(new Mesh(paint, PAINT.material), new Mesh(outline, OUTLINE.material));
    model.rotation.set(TILT, HEADING, 0);
    const { min, max } = new Box3().setFromObject(model, true);
    model.position.x = left - min.x;
    left += max.x - min.x + GAP;
    row.add(model);
  }
  return row;
}

function cameraOn(row: Group, { width, height }: PortraitSize): OrthographicCamera {
  const { min, max } = new Box3().setFromObject(row, true);
  const halfPixel = (Math.max((max.x - min.x) / width, (max.y - min.y) / height) * MARGIN) / 2;
  const [across, up] = [width * halfPixel, height * halfPixel];
  const camera = new OrthographicCamera(-across, across, up, -up, 0, max.z - min.z + 2);
  camera.position.set((min.x + max.x) / 2, (min.y + max.y) / 2, max.z + 1);
  return camera;
}

function openStudio(): { renderer: WebGLRenderer; scene: Scene } {
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.toneMappingExposure = 1.1;
  const sun = new DirectionalLight('#ffeccd', 2.8);
  sun.position.set(-10, 18, 25);
  const fill = new DirectionalLight('#c4d6ff', 0.9);
  fill.position.set(24, 10, 2);
  return { renderer, scene: new Scene().add(new HemisphereLight('#c6d8ff', '#a08a70', 1.45), sun, fill) };
}

let studio: ReturnType<typeof openStudio> | undefined;
const taken = new Map<string, string>();

/** A transparent PNG, as a data URL, of the figures side by side in three-quarter view. The size is in pixels. */
export function portrait(figures: readonly PortraitSubject[], size: PortraitSize): string {
  const sitters = figures.map(({ miniature, side, shape }) => miniatureKey(miniature, side, shape));
  const key = [size.width, size.height, ...sitters].join();
  let picture = taken.get(key);
  if (!picture) {
    // Browsers take back the oldest context when a page has opened too many.
    if (!studio || studio.renderer.getContext().isContextLost()) studio = openStudio();
    const { renderer, scene } = studio;
    const row = lineUp(figures);
    renderer.setSize(size.width, size.height, false);
    renderer.render(scene.add(row), cameraOn(row, size));
    scene.remove(row);
    row.traverse((each) => each instanceof Mesh && each.geometry.dispose());
    picture = renderer.domElement.toDataURL('image/png');
  }
  // The one that has gone longest unseen comes first, and makes room.
  taken.delete(key);
  taken.set(key, picture);
  if (taken.size > MOST_KEPT) taken.delete(taken.keys().next().value ?? key);
  return picture;
}
