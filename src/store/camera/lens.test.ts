import { MathUtils, PerspectiveCamera, Spherical, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { compose } from './composition';
import { Lens } from './lens';

const VIEWPORT = { width: 1600, height: 900, margins: { left: 300, top: 60, right: 200, bottom: 150 } };

/** By three.js, which knows nothing of the lens. */
function pixelOf(point, { target, distance }, { azimuth, elevation }) {
  const camera = new PerspectiveCamera(24, 1600 / 900);
  const orbit = new Spherical(distance, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(azimuth));
  const middle = new Vector3(target.x, target.z, -target.y);
  camera.position.setFromSpherical(orbit).add(middle);
  camera.lookAt(middle);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3(point.x, point.z, -point.y).project(camera);
  return { x: (x + 1) * 800, y: (1 - y) * 450 };
}

describe('the lens', () => {
  it('fits any points between the margins, touching two that face each other', () => {
    const dice = new SeededDice(1);
    for (let round = 0; round < 100; round++) {
      const angles = { azimuth: dice.roll(360), elevation: 20 + dice.roll(69) };
      const points = Array.from({ length: 6 }, () => ({ x: dice.roll(48), y: dice.roll(48), z: dice.roll(9) }));
      const lens = new Lens(angles, VIEWPORT);
      const focus = lens.focusOf(lens.fit(points.map((point) => lens.stationOf(point))));
      const pixels = points.map((point) => pixelOf(point, focus, angles));
      const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
      const spare = [Math.min(...xs) - 300, 1400 - Math.max(...xs), Math.min(...ys) - 60, 750 - Math.max(...ys)];
      expect(Math.min(...spare)).toBeGreaterThan(-0.01);
      expect(Math.min(spare[0] + spare[1], spare[2] + spare[3])).toBeCloseTo(0, 1);
    }
  });
});

describe('composing a frame', () => {
  const angles = { azimuth: 0, elevation: 37 };
  const lens = new Lens(angles, VIEWPORT);
  const east = (x) => ({ x, y: 10, z: 0 });
  const subject = (x, rest) => ({ lead: { at: east(x), inches: 1.5 }, needed: [east(x)], ...rest });
  const sizeIn = (focus) => pixelOf(east(11.5), focus, angles).x - pixelOf(east(10), focus, angles).x;

  it('shows a lone model at 78 pixels in 900', () => {
    expect(sizeIn(compose(lens, subject(10)))).toBeCloseTo(78);
  });

  it('draws back for a target only while the model stays at 66, and for a victim however far', () => {
    // The frame is 1,100 pixels wide: 22 inches at 50 to the inch.
    expect(sizeIn(compose(lens, subject(10, { wanted: [[east(32)], [east(50)]] })))).toBeCloseTo(75);
    expect(sizeIn(compose(lens, subject(10, { needed: [east(10), east(54)] })))).toBeCloseTo(37.5);
  });

  it('stays put for a model that is in frame, and moves for one that is not', () => {
    const present = compose(lens, subject(10));
    expect(compose(lens, subject(18), present)).toBe(present);
    expect(compose(lens, subject(25), present)).not.toBe(present);
  });
});
