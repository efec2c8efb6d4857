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
import { toScene } from '../axes';
import { type MaterialStyle, unlit } from '../rendering/styles';
import { MARGIN, type Opening, ROOM, SILL } from './openings';

/** The window is cut into cells, each with a list of the openings that touch it, so a pixel tests only a few. */
const [COLUMNS, ROWS] = [32, 18];
/** The texture holds each cell's start and length, and then two texels for each entry of the lists. */
const SIDE = 128;
/** What is left of faded terrain: one sample in four. */
const VEIL = 0.25;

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

  // How many inches inside an opening this fragment lies; negative outside.
  float depthInOpening() {
    vec3 ray = normalize(vPlace - cameraPosition);
    float inside = -1.0;
    if (room.w > 0.0 && vPlace.y > room.y + ${float(ROOM.ceiling)})
      inside = room.w - distance(vPlace + ray * (room.y - vPlace.y) / ray.y, room.xyz);
    ivec2 cell = ivec2(clamp(vClip.xy / vClip.z * 0.5 + 0.5, 0.0, 0.9999) * vec2(${COLUMNS}, ${ROWS}));
    ivec2 list = ivec2(entry(cell.y * ${COLUMNS} + cell.x).xy);
    for (int index = 0; index < list.y; index++) {
      vec4 base = entry(list.x + 2 * index);
      vec3 toFoot = base.xyz - vPlace;
      if (toFoot.y > ${float(-SILL)}) {
        // The floor that a model stands on stays, whoever is under it.
        if (toFoot.y < ${float(SILL)} && length(toFoot.xz) < base.w + 0.15) return -1.0;
        continue;
      }
      float along = dot(toFoot, ray);
      float height = entry(list.x + 2 * index + 1).x * 0.85;
      float rise = clamp((along * ray.y - toFoot.y) / max(1.0 - ray.y * ray.y, 0.0001), 0.0, height);
      float before = along + rise * ray.y;
      float off = length(toFoot + vec3(0.0, rise, 0.0) - before * ray);
      float share = smoothstep(${float(MARGIN.fromInches)}, ${float(MARGIN.toInches)}, before);
      inside = max(inside, min(base.w + mix(${float(MARGIN.near)}, ${float(MARGIN.far)}, share) - off, 2.0 * before));
    }
    return inside;
  }`;

/** With antialiasing, alpha picks how many of a pixel's samples are kept. Without, it is one pixel in four. */
const SOLID = /* glsl */ `
  float inside = depthInOpening();
  float kept = mix(1.0, ${float(VEIL)}, smoothstep(0.0, 0.16, inside));
  ivec2 pixel = ivec2(gl_FragCoord.xy) % 2;
  if (!hasSamples && kept < 0.6 && pixel.x + pixel.y > 0) discard;
  gl_FragColor.a = hasSamples ? kept : 1.0;`;

const PAINT = /* glsl */ `
  gl_FragColor.a *= 1.0 - smoothstep(0.0, 0.16, depthInOpening());`;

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
function cellsOf({ foot, radius, height }: Opening, camera: Camera): number[] {
  middle.set(...toScene(foot)).setY(foot.z + height / 2);
  const depth = -middle.applyMatrix4(camera.matrixWorldInverse).z;
  const across = radius + MARGIN.far + 0.2;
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
    for (const { foot, radius, height } of list) {
      table.set([...toScene(foot), radius, height], 4 * next);
      next += 2;
    }
  });
  uniforms.openings.value.needsUpdate = true;
  uniforms.room.value.set(...toScene(room ?? { x: 0, y: 0, z: 0 }), room ? ROOM.radius : 0);
  uniforms.hasSamples.value = isAntialiased;
}
