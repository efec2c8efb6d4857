// three.js and zod tie some features that the game never uses to those that it does, where the bundler cannot shake
// them off. The build cuts each tie, and stops if an upgrade has moved one.
import type { Plugin } from 'vite';

type Cut = [tie: RegExp, replace: (tie: string) => string];

function leftOut(feature: string): string {
  return `(() => { throw new Error('${feature} is left out of the build: see scripts/trim-libraries.ts'); })()`;
}

const NO_HEADSET = '{ enabled: false, isPresenting: false, setAnimationLoop() {}, dispose() {} }';

/** The conditions in three.js's shaders that no light or material of the game meets. */
const UNMET = [
  /USE_(TRANSMISSION|IRIDESCENCE|SHEEN|CLEARCOAT|ANISOTROPY|DISPERSION|SPECULAR|ALPHAHASH)/,
  /USE_(ENV|NORMAL|BUMP|AO|LIGHT|DISPLACEMENT)MAP|ENVMAP_TYPE/,
  /USE_(SKINNING|MORPH|BATCHING|LIGHT_PROBE)/,
  /NUM_(POINT|SPOT|RECT_AREA)_LIGHT\w* > 0/,
];

function isUnmet(line: string): boolean {
  return /^\s*#(if|ifdef|elif)\b[^|!]*$/.test(line) && UNMET.some((condition) => condition.test(line));
}

/** Each unmet branch becomes an error, so a material that takes it fails to compile and is never drawn wrongly. */
export function trimShader(source: string): string {
  const kept: string[] = [];
  let depth = 0;
  for (const line of source.split('\n')) {
    if (depth > 0 && /^\s*#if/.test(line)) depth++;
    else if (depth > 1 && /^\s*#endif/.test(line)) depth--;
    else if (depth === 0 || (depth === 1 && /^\s*#(else|elif|endif)/.test(line))) {
      kept.push(line);
      depth = isUnmet(line) ? 1 : 0;
      if (depth > 0) kept.push('#error see trim-libraries');
    }
  }
  return kept.join('\n');
}

const CUTS: Record<string, Cut[]> = {
  'three/build/three.module.js': [
    [/new WebXRManager\(.*?\)/g, () => `Object.assign(new EventDispatcher(), ${NO_HEADSET})`],
    [/new PMREMGenerator\(.*?\)/g, () => leftOut('Lighting by environment maps')],
    [/new WebGLOutput\(.*?\)/g, () => leftOut('High dynamic range')],
    [/(?<=^(?:var|const) [\w$]+ = )".*#if.*"/gm, (text) => JSON.stringify(trimShader(JSON.parse(text)))],
  ],
  'zod/v4/classic/schemas.js': [
    [/processors\.\w+Processor\(.*?\)|createToJSONSchemaMethod\(.*?\)/g, () => leftOut('JSON Schema')],
    [/createStandardJSONSchemaMethod\(.*?\)/g, () => `() => ${leftOut('JSON Schema')}`],
  ],
};

export function trimLibrary(code: string, path: string): string {
  const cuts = CUTS[path.replace(/.*node_modules\//, '')] ?? [];
  return cuts.reduce((trimmed, [tie, replace]) => {
    if (trimmed.search(tie) < 0) throw new Error(`${path} no longer has ${tie}.`);
    return trimmed.replace(tie, replace);
  }, code);
}

export function trimLibraries(): Plugin {
  const id = Object.keys(CUTS).map((file) => new RegExp(`node_modules/${file}$`));
  return { name: 'trim-libraries', apply: 'build', transform: { filter: { id }, handler: trimLibrary } };
}
