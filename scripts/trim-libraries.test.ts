import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { trimLibrary, trimShader } from './trim-libraries';

const ERROR = '#error see trim-libraries';
const trimmed = (...lines) => trimShader(lines.join('\n')).split('\n');

it('an unmet branch of a shader goes with all that is nested in it, and the other branches stay', () => {
  const nested = ['#ifdef USE_MAP', 'a', '#else', 'b', '#endif'];
  const [first, second] = ['#ifdef USE_SHEEN', '\t#elif NUM_SPOT_LIGHTS > 0'];
  const rest = ['#else', ...nested, '#endif', 'e'];
  expect(trimmed(first, ...nested, 'c', second, 'd', ...rest)).toEqual([first, ERROR, second, ERROR, ...rest]);
});

it.each([
  '#ifndef USE_SHEEN',
  '#if ! defined( USE_ENVMAP )',
  '#if defined( USE_ENVMAP ) || defined( USE_SHADOWMAP )',
  '#if NUM_DIR_LIGHTS > 0',
])('a branch that may be taken stays: %s', (condition) => {
  expect(trimmed(condition, 'a', '#endif')).toEqual([condition, 'a', '#endif']);
});

it('every condition of the real shaders is still closed', () => {
  const path = 'node_modules/three/build/three.module.js';
  const shaders = trimLibrary(readFileSync(path, 'utf8'), path)
    .split('\n')
    .filter((line) => line.includes(ERROR));
  expect(shaders.length).toBeGreaterThan(20);
  for (const shader of shaders) expect(shader.split('#if').length).toBe(shader.split('#endif').length);
});

it('the build stops when a library has changed under a cut', () => {
  expect(() => trimLibrary('export {};', '/node_modules/zod/v4/classic/schemas.js')).toThrow('no longer has');
});
