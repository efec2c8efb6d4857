// Materials that fade round the models, in the pass that draws them anyway. openings.ts says where.
import {
  type Camera,
  CustomBlending,
  DataTexture,
  FloatType,
  type Material,
  type MeshBasicMaterialParameters,
  OneFactor,
  RGBAFormat,
  Vector3,
  Vector4,
  ZeroFactor,
} from 'three';
import type { Point } from '../../battlefield/geometry/grid';
import { LOW_WALL_HEIGHT } from '../../battlefield/terrain/pieces';
import { toScene } from '../axes';
import { type MaterialStyle, unlit } from '../rendering/styles';
import { type Opening, ROOM } from './openings';

/** The window is cut into cells, each with a list of the openings that touch it, so a pixel tests only a few. */
const [COLUMNS, ROWS] = [32, 18];
/** The texture holds each cell's start and length, and then two texels for each entry of the lists. */
const SIDE = 128;
/** What is left of faded terrain round a model: one sample in four. Before the model itself, nothing is. */
const VEIL = 0.25;
/** The pale line round an opening, in inches. It tells a hole in a roof from a model that stands on it. */
const RIM = 0.04;

const table = new Float32Array(SIDE * SIDE * 4);
const uniforms = {
  openings: { value: new DataTexture(table, SIDE, SIDE, RGBAFormat, FloatType) },
  room: { value: new Vector4() },
  hasSamples: { value: false },
};

const float = (value: number): string => value.toFixed(3);

const DECLARATIONS = /* glsl */ `
  varying vec3 vPlace;
  varying vec3 vClip;
`;

const VERTEX = /* glsl */ `
  vec4 place = vec4(transformed, 1.0);
  #ifdef USE_INSTANCING
    place = instanceMatrix * place;
  #endif
  vPlace = (modelMatrix * place).xyz;
  vClip = gl_Position.xyw;`;

const FRAGMENT = /* glsl */ `
  uniform highp sampler2D openings;
  uniform vec4 room;
  uniform bool hasSamples;

  vec4 entry(int index) {
    return texelFetch(openings, ivec2(index % ${SIDE}, index / ${SIDE}), 0);
  }

  // How many inches inside an opening this fragment lies, inside its clear middle, and inside one that has a rim.
  vec3 depthInOpening() {
    vec3 ray = normalize(vPlace - cameraPosition);
    float inside = -1.0;
    float clear = -1.0;
    if (room.w > 0.0 && vPlace.y > room.y + ${float(ROOM.ceiling)})
      inside = room.w - distance(vPlace + ray * (room.y - vPlace.y) / ray.y, room.xyz);
    float rimmed = inside;
    ivec2 cell = ivec2(clamp(vClip.xy / vClip.z * 0.5 + 0.5, 0.0, 0.9999) * vec2(${COLUMNS}, ${ROWS}));
    ivec2 list = ivec2(entry(cell.y * ${COLUMNS} + cell.x).xy);
    for (int index = 0; index < list.y; index++) {
      vec4 base = entry(list.x + 2 * index);
      // Its height, margin, whether it has a rim, and its sill.
      vec4 more = entry(list.x + 2 * index + 1);
      vec3 toFoot = base.xyz - vPlace;
      if (toFoot.y > -more.w) {
        // The floor that a model stands on stays, whoever is under it.
        if (toFoot.y < 0.2 && length(toFoot.xz) < base.w + 0.15) return vec3(-1.0);
        continue;
      }
      float along = dot(toFoot, ray);
      float rise = clamp((along * ray.y - toFoot.y) / max(1.0 - ray.y * ray.y, 0.0001), 0.0, more.x * 0.85);
      float before = along + rise * ray.y;
      if (before < 0.0) continue;
      float inBase = base.w - length(toFoot + vec3(0.0, rise, 0.0) - before * ray);
      inside = max(inside, inBase + more.y);
      if (more.z > 0.0) rimmed = max(rimmed, inBase + more.y);
      // The cover that a model stands behind is only ever veiled.
      if (-toFoot.y > ${float(LOW_WALL_HEIGHT + 0.1)} || before > 1.5) clear = max(clear, inBase + 0.4 * more.y);
    }
    return vec3(inside, clear, rimmed);
  }`;

/** With antialiasing, alpha picks how many of a pixel's samples are kept. Without, it is one pixel in four. */
const SOLID = /* glsl */ `
  vec3 inside = depthInOpening();
  float faded = smoothstep(0.0, ${float(RIM)}, inside.x);
  float kept = mix(1.0, ${float(VEIL)}, faded) * (1.0 - smoothstep(0.0, 0.1, inside.y));
  float rim = smoothstep(${float(-RIM)}, 0.0, inside.z) * (1.0 - faded);
  gl_FragColor.rgb = mix(gl_FragColor.rgb, vec3(0.9, 0.95, 1.0), 0.7 * rim);
  ivec2 pixel = ivec2(gl_FragCoord.xy) % 2;
  if (kept < 0.1 || (!hasSamples && kept < 0.6 && pixel.x + pixel.y > 0)) discard;
  gl_FragColor.a = hasSamples ? kept : 1.0;`;

const PAINT = /* glsl */ `
  gl_FragColor.a *= 1.0 - smoothstep(0.0, ${float(RIM)}, depthInOpening().x);`;

/** Changes a material in place. One that is transparent is paint on the terrain, and goes altogether. */
export function seeThrough<T extends Material>(material: T): T {
  const ending = material.transparent ? PAINT : SOLID;
  // Alphas add up, or the page would show through the canvas wherever a sample is kept.
  const covering = { blending: CustomBlending, blendSrc: OneFactor, blendDst: ZeroFactor, blendDstAlpha: OneFactor };
  if (!material.transparent) material.setValues({ alphaToCoverage: true, ...covering });
  material.customProgramCacheKey = () => ending;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = DECLARATIONS + shader.vertexShader.replace('#include <fog_vertex>', `$&${VERTEX}`);
    shader.fragmentShader = shader.fragmentShader
      .replace('void main() {', `${DECLARATIONS}${FRAGMENT}\n$&`)
      .replace('#include <dithering_fragment>', `$&${ending}`);
  };
  return material;
}

/** An unlit mark on a floor, which fades with it. The name keeps its material apart from those of other marks. */
export function floorPaint(renderOrder: number, settings: MeshBasicMaterialParameters): MaterialStyle {
  const style = unlit(renderOrder, { ...settings, name: 'floor paint' });
  seeThrough(style.material);
  return style;
}

const middle = new Vector3();

/** The cells that an opening may touch. */
function cellsOf({ foot, radius, height, margin }: Opening, camera: Camera): number[] {
  middle.set(...toScene(foot)).setY(foot.z + height / 2);
  const depth = -middle.applyMatrix4(camera.matrixWorldInverse).z;
  const across = radius + margin + 0.2;
  if (depth < across) return [];
  const { x, y } = middle.applyMatrix4(camera.projectionMatrix);
  const [wide = 1, tall = 1] = [0, 5].map((index) => (camera.projectionMatrix.elements[index] ?? 1) / depth);
  const span = (centre: number, half: number, count: number): [number, number] => [
    Math.max(0, Math.floor(((centre - half + 1) / 2) * count)),
    Math.min(count - 1, Math.floor(((centre + half + 1) / 2) * count)),
  ];
  const [left, right] = span(x, (across + height / 4) * wide, COLUMNS);
  const [bottom, top] = span(y, (across + height / 2) * tall, ROWS);
  const cells = [];
  for (let row = bottom; row <= top; row++)
    for (let column = left; column <= right; column++) cells.push(row * COLUMNS + column);
  return cells;
}

interface Scene {
  openings: readonly Opening[];
  room?: Point;
  isAntialiased: boolean;
}

/** To be called before each frame. */
export function showOpenings({ openings, room, isAntialiased }: Scene, camera: Camera): void {
  camera.updateMatrixWorld();
  const lists = Array.from({ length: COLUMNS * ROWS }, (): Opening[] => []);
  for (const opening of openings) for (const cell of cellsOf(opening, camera)) lists[cell]?.push(opening);
  let next = lists.length;
  lists.forEach((list, cell) => {
    list.length = Math.min(list.length, (SIDE * SIDE - next) / 2);
    table.set([next, list.length], 4 * cell);
    for (const { foot, radius, height, margin, isHidden, sill } of list) {
      table.set([...toScene(foot), radius, height, margin, Number(isHidden), sill], 4 * next);
      next += 2;
    }
  });
  uniforms.openings.value.needsUpdate = true;
  uniforms.room.value.set(...toScene(room ?? { x: 0, y: 0, z: 0 }), room ? ROOM.radius : 0);
  uniforms.hasSamples.value = isAntialiased;
}
