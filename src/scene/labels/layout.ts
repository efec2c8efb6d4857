// Measures the labels and the panels, and moves each label to its place.
import { type Camera, Vector3, Vector4 } from 'three';
import { outerRadius } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import { toScene } from '../axes';
import { type Box, kindOf, type Pixel, placeLabels, type Request, type Size } from './placement';
import { type PinnedLabel, pinnedLabels } from './registry';

const PANELS = '.panel, .score-bar, .prompt, [data-covers], .hud button:not(.panel *, .score-bar *)';
/** Between a model's head and its plate, in inches: crests and raised blades need it. */
const HEADROOM = 0.32;

const clip = new Vector4();
const seen = new Vector3();

/** `scale` is pixels to the inch there. A point behind the camera lands far off, on the side where it lies. */
function project(point: Point, camera: Camera, { width, height }: Size): Pixel & { scale: number } {
  seen.set(...toScene(point)).applyMatrix4(camera.matrixWorldInverse);
  clip.set(seen.x, seen.y, seen.z, 1).applyMatrix4(camera.projectionMatrix);
  const depth = Math.max(0.001, clip.w);
  const scale = ((camera.projectionMatrix.elements[5] ?? 1) * height) / (2 * depth);
  return { x: ((1 + clip.x / depth) * width) / 2, y: ((1 - clip.y / depth) * height) / 2, scale };
}

function pinOf({ at, shape, className }: PinnedLabel, camera: Camera, screen: Size): Pick<Request, 'point' | 'model'> {
  const place = typeof at === 'function' ? at() : at;
  const foot = project(place, camera, screen);
  if (!shape) return { point: foot };
  const head = project({ ...place, z: place.z + shape.height }, camera, screen);
  const radius = outerRadius(shape) * foot.scale;
  // From above, the base reaches higher up the screen than the head does.
  const top = Math.min(head.y - HEADROOM * head.scale, foot.y - radius);
  const model = { x: foot.x - radius, y: top, width: 2 * radius, height: foot.y + radius / 2 - top };
  const y = kindOf(className) === 'edge-marker' ? top + model.height / 2 : top;
  return { point: { x: head.x, y }, model };
}

function panelsOver(layer: Element): Box[] {
  const origin = layer.getBoundingClientRect();
  return [...document.querySelectorAll(PANELS)]
    .map((panel) => panel.getBoundingClientRect())
    .filter(({ width, height }) => width > 0 && height > 0)
    .map(({ x, y, width, height }) => ({ x: x - origin.x, y: y - origin.y, width, height }));
}

/** Everything is measured before anything is moved, so the browser lays the page out once. */
export function layOutLabels(layer: HTMLElement, camera: Camera): void {
  if (layer.childElementCount === 0) return;
  const screen = { width: layer.clientWidth, height: layer.clientHeight };
  camera.updateMatrixWorld();
  const requests = [...layer.querySelectorAll<HTMLElement>(':scope > *')].flatMap((element) => {
    const label = pinnedLabels.get(element.dataset.label ?? '');
    if (!label) return [];
    const { point, model } = pinOf(label, camera, screen);
    const [width, height] = [element.offsetWidth, element.offsetHeight];
    const { className: group, urgency } = label;
    return { element, kind: kindOf(group), group, urgency, point, model, width, height };
  });
  const places = placeLabels(requests, panelsOver(layer), screen);
  for (const request of requests) {
    const { element, point, kind } = request;
    const box = places.get(request);
    element.style.visibility = box ? 'visible' : '';
    element.style.transform = box ? `translate(${box.x}px, ${box.y}px)` : '';
    if (!box || kind !== 'edge-marker') continue;
    element.dataset.count = `${box.count ?? ''}`;
    const bearing = Math.atan2(point.y - box.y - box.height / 2, point.x - box.x - box.width / 2);
    element.style.setProperty('--bearing', `${bearing.toFixed(2)}rad`);
  }
}
