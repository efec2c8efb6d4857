import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { miniatureSchema } from '../../display/miniatures';
import { miniatureGeometry } from '../miniatures/build';
import { AT_EASE, bend } from '../miniatures/rig';
import { asOnePiece, motionOf } from './motion';
import { stanceOf } from './poses';
import { emittersOf } from './sparks';

const shape = { kind: 'cylinder', radius: 0.5, height: 1.6 };
const point = (x, y, z = 0) => ({ x, y, z });
const piece = (id, at, facing = 0, more = {}) => ({ id, body: { at, facing, shape }, ...more });
const [ann, bob] = [piece('ann', point(0, 0)), piece('bob', point(6, 0))];
const flight = { actor: 'ann', target: 'bob', from: point(0, 0, 1), to: point(6, 0, 1) };
const gesture = (name) => ({ kind: 'gesture', gesture: name, actor: 'ann', at: flight.from });
const teardrop = { kind: 'teardrop', tip: flight.from, towards: flight.to, length: 8, width: 3 };
const CUES = [
  ...['shot', 'volley', 'spell', 'clash', 'lob'].flatMap((kind) => [
    { kind, ...flight, bursts: true },
    { kind, ...flight, misses: true, isReturned: true },
  ]),
  ...['aim', 'work', 'cast', 'rally', 'duck', 'flinch', 'fall'].map(gesture),
  { kind: 'template', actor: 'ann', template: teardrop, filling: 'fire' },
  { kind: 'burst', at: flight.from },
  { kind: 'move', actor: 'ann', path: [point(0, 3)] },
];

describe('motion', () => {
  it.each(CUES.map((cue) => [cue.gesture ?? cue.kind, cue]))('%s starts and ends at rest', (_, cue) => {
    const is = cue.kind === 'move' ? piece('ann', point(3, 3), 180, { pose: 'face-down' }) : ann;
    const motion = motionOf(cue, { was: ann, is });
    const bending = (share) => {
      const { gait, elevation, ...bends } = motion.pose(share);
      return Math.max(...Object.values(bends).map(Math.abs));
    };
    for (const [share, expected] of [
      [0, ann],
      [1, is],
    ]) {
      const stance = motion.stance(share);
      expect({ ...stance, facing: (stance.facing + 360) % 360 }).toEqual(stanceOf(expected));
      expect(bending(share)).toBeLessThan(0.01);
      expect(emittersOf(cue, (_, from) => from).filter(({ at }) => at(share))).toEqual([]);
    }
    expect(bending(0.4)).toBeGreaterThan(0.2);
  });

  it('an arrow flies over the straight line to its target, with no flame', () => {
    const cue = { kind: 'shot', from: point(0, 0), to: point(10, 0), isArrow: true };
    const sparks = emittersOf(cue, (_, from) => from);
    expect(sparks.map(({ colour }) => colour)).not.toContain('flame');
    const path = Array.from({ length: 100 }, (_, step) => sparks[0].at(step / 100)?.at).filter(Boolean);
    expect([path[0].x < 1, path.at(-1).x > 9]).toEqual([true, true]);
    expect(Math.min(...path.map(({ z }) => z))).toBeGreaterThan(cue.from.z);
  });

  it('a walker faces along each leg of its path', () => {
    const { stance } = motionOf(CUES.at(-1), { was: ann, is: piece('ann', point(3, 3), 180) });
    expect([0.3, 0.7].map((share) => stance(share).facing)).toEqual([0, 90]);
  });

  it('a shooter turns to its target, and a tank turns only its turret', () => {
    const [figure, tank] = [false, true].map((hasTurret) => motionOf(CUES[0], { was: ann, is: ann, hasTurret }));
    expect([figure.stance(0.5).facing, figure.pose(0.5).swivel]).toEqual([90, 0]);
    expect([tank.stance(0.5).facing, tank.pose(0.5).swivel]).toEqual([0, -Math.PI / 2]);
  });

  it('a target ducks a miss, and stands still until it is known to be hit', () => {
    expect(motionOf({ kind: 'shot', ...flight, misses: true }, { was: bob, is: bob }).pose(0.6).crouch).toBe(1);
    expect(motionOf(CUES[0], { was: bob, is: bob })).toBeUndefined();
  });

  it('the slain fall and are taken away, but a model that a peek showed just vanishes', () => {
    const { stance } = motionOf(gesture('fall'), { was: ann });
    expect([stance(0.7), stance(1)]).toMatchObject([{ lying: 1, scale: 1 }, { scale: 0 }]);
    expect(motionOf(gesture('fall'), { was: bob })).toBeUndefined();
  });
});

describe('bending', () => {
  const trooper = { kind: 'figure', outfit: 'plate', head: 'visor', holds: 'rifle' };

  /** The bounds of a kind of joint's corners on one side, or of everything. */
  function bent(recipe, pose) {
    const { paint, rigs } = miniatureGeometry(miniatureSchema.parse(recipe), 'a', shape);
    const posed = paint.clone();
    bend(paint, rigs.paint, { ...AT_EASE, ...pose }, posed);
    const corners = posed.getAttribute('position').array;
    const boundsOf = (name, side) =>
      rigs.paint
        .filter(({ joint }) => joint.name === name && (!side || Math.sign(joint.at.x) === side))
        .reduce(
          (box, { start, end }) => box.union(new Box3().setFromArray(corners.slice(3 * start, 3 * end))),
          new Box3(),
        );
    const sculpted = paint.getAttribute('position').array;
    return { boundsOf, shift: corners.reduce((most, value, at) => Math.max(most, Math.abs(value - sculpted[at])), 0) };
  }

  it('at ease, a figure is as it was sculpted', () => {
    expect(bent(trooper, {}).shift).toBeLessThan(1e-6);
  });

  it.each(['stand', 'stride', 'lunge', 'kneel'])('from a %s, the feet take turns to lead', (stance) => {
    const lead = (gait) => {
      const { boundsOf } = bent({ ...trooper, stance }, { stride: 1, gait });
      return boundsOf('shin', -1).getCenter(new Vector3()).z - boundsOf('shin', 1).getCenter(new Vector3()).z;
    };
    expect(lead(Math.PI / 2)).toBeGreaterThan(0.3);
    expect(lead(-Math.PI / 2)).toBeLessThan(-0.3);
  });

  it('aiming brings a slanted rifle round to the front, and ducking lowers the head', () => {
    const [rest, aimed, ducked] = [{}, { aim: 1 }, { crouch: 1 }].map((pose) => bent(trooper, pose).boundsOf);
    expect(aimed('arms').getSize(new Vector3()).z).toBeGreaterThan(rest('arms').getSize(new Vector3()).z + 0.1);
    expect(ducked('head').max.y).toBeLessThan(rest('head').max.y - 0.2);
  });

  it('a shape without joints keeps its form, and hops whole', () => {
    const walking = { ...AT_EASE, stride: 1, gait: Math.PI / 2 };
    expect(bent({ kind: 'marker', sign: 'camouflage' }, walking).shift).toBe(0);
    expect([asOnePiece(walking).hop > 0.1, asOnePiece(AT_EASE)]).toEqual([true, { hop: 0, tip: 0, squash: 1 }]);
  });
});
