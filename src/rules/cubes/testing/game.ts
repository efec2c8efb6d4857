import { expect } from 'vitest';
import { cubeAt } from '../../../battlefield/geometry/grid';
import { FixedDice } from '../../../dice/fixed';
import { Match } from '../../../engine/match';
import { Driver } from '../../../kit/testing/driver';
import { cubes } from '..';

export const cubeOf = ([col, row, level = 1]) => cubeAt(col, row, level);

/** `aim` is a model's id or a cube. `form` holds the rows, and a `spot` in inches on the table. */
function answerOf(actor, offer, aim, { spot, ...rows } = {}) {
  return { actor, offer, rows, spot, ...(Array.isArray(aim) ? { cube: cubeOf(aim) } : { target: aim }) };
}

/** A match on fixed dice. Orders are `[actor, offer, aim?, form?]`. */
export class Game extends Driver {
  constructor(setup, checkpoint, faces = '') {
    super(cubes, answerOf);
    this.dice = new FixedDice();
    this.match = undefined;
    this.rolling(faces, () => {
      this.match = new Match(cubes, setup, this.dice, checkpoint);
    });
  }

  /** Faces are digits, with a space between rolls: '1485+3 526'. Exactly those rolls must be made. */
  rolling(faces, play) {
    const rolls = faces.replaceAll('+', '').split(' ').filter(Boolean);
    const before = this.match?.facts.length ?? 0;
    // Spare faces let a wrong pool show as a wrong list of rolls.
    this.dice.faces.splice(0, Infinity, ...[...rolls.join('')].map(Number), ...Array(40).fill(1));
    play();
    this.latest = this.match.facts.slice(before);
    expect(this.latest.flatMap(({ roll }) => roll?.faces.join('') ?? [])).toEqual(rolls);
    // A scene may start at any score.
    expect(cubes.brokenInvariants(this.match).filter((fault) => !fault.includes('VP'))).toEqual([]);
    return this;
  }

  /** Gives an order that must be accepted. Its faces come last. */
  act(actor, offer, ...rest) {
    const faces = /^\d/.test(typeof rest.at(-1) === 'string' ? rest.at(-1) : '') ? rest.pop() : '';
    return this.rolling(faces, () => expect(this.match.answer(answerOf(actor, offer, ...rest))).toBeUndefined());
  }

  /** Answers for the side, where no model is picked. */
  reply(offer, ...rest) {
    return this.act(undefined, offer, ...rest);
  }

  /** The number of dice in each test that an order's preview shows. */
  pools(...order) {
    return this.preview(...order).tests.map(({ total }) => Number.parseInt(total, 10));
  }

  /** Ends every activation that is left in the Round, and stops at what follows. */
  finishRound(faces = '') {
    const { round } = this.state;
    return this.rolling(faces, () => {
      while (this.state.round === round && this.match.decision?.actors.length > 0)
        expect(this.match.answer({ actor: this.match.decision.actors[0], offer: 'end' })).toBeUndefined();
    });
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
  condition(id) {
    const { status, injuries, burning, aggression } = this.model(id);
    if (status !== 'on-table') return status;
    return [injuries > 0 && 'injured', burning && 'burning', aggression].filter(Boolean).join(' ');
  }
}
