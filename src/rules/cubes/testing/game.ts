import { expect } from 'vitest';
import { cubeAt } from '../../../battlefield/geometry/grid';
import { ExactDriver } from '../../../kit/testing/exact-driver';
import { wordsIn } from '../../../kit/testing/scenes';
import { cubes } from '..';

export const cubeOf = ([col, row, level = 1]) => cubeAt(col, row, level);

export class TestGame extends ExactDriver {
  constructor(setup, checkpoint, faces = '') {
    super(cubes, setup, checkpoint, faces, Array(40).fill(1));
  }

  /** An order is aimed at a cube, not a point. Its `spot` is in inches on the table. */
  answerOf(actor, offer, aim, { spot, ...rows } = {}) {
    return { actor, offer, rows, spot, ...(Array.isArray(aim) ? { cube: cubeOf(aim) } : { target: aim }) };
  }

  /** Each roll must also be of the right size. */
  expectRolled(faces) {
    expect(this.latest.flatMap(({ roll }) => roll?.faces.join('') ?? [])).toEqual(wordsIn(faces.replaceAll('+', '')));
  }

  /** A scene may start at any score. */
  expectSound() {
    expect(cubes.brokenInvariants(this.match).filter((fault) => !fault.includes('VP'))).toEqual([]);
    return this;
  }

  get isActivating() {
    return this.match.decision?.actors.length > 0;
  }

  /** The number of dice in each test that an order's preview shows. */
  pools(...order) {
    return this.preview(...order).tests.map(({ total }) => Number.parseInt(total, 10));
  }

  /** Plays on to the next Round, through any discards and draws, and idles side b until it is a's Turn. */
  nextRound(faces = '') {
    this.finishRound(faces);
    while (this.state.phase === 'round-end' && !this.state.result) this.reply(this.open()[0]);
    while (this.asks === 'b turn') this.act(this.match.decision.actors[0], 'end');
    return this;
  }

  /** As scenes give it: the level is left out on the ground. */
  cube(id) {
    const { col, row, level } = this.model(id).cube;
    return level === 1 ? [col, row] : [col, row, level];
  }

  /** 'alert', 'injured pinned', 'burning alert', 'dead' and so on. */
  conditionOf({ status, injuries, burning, aggression }) {
    if (status !== 'on-table') return status;
    return [injuries > 0 && 'injured', burning && 'burning', aggression].filter(Boolean).join(' ');
  }
}
