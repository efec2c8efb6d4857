import { expect } from 'vitest';
import { FixedDice } from '../../../dice/fixed';
import { Match } from '../../../engine/match';
import { Driver, pointOf } from '../../../kit/testing/driver';
import { gangs } from '..';
import { stanceOf } from '../queries/models';

export { pointOf };

/** `aim` is an id or a point. `form` holds the rows, and may hold `facing` and `via`. */
export function answerOf(actor, offer, ...rest) {
  const aim = rest.find((part) => typeof part === 'string' || Array.isArray(part));
  const { facing, via, ...rows } = rest.find((part) => typeof part === 'object' && !Array.isArray(part)) ?? {};
  return {
    actor,
    offer,
    rows,
    facing,
    via: via?.map(pointOf),
    ...(Array.isArray(aim) ? { at: pointOf(aim) } : { target: aim }),
  };
}

/** Each digit is a D6, spaces are for the reader, and '@90' is where a Scatter die's arrow points. */
function facesOf(text) {
  return text
    .split(' ')
    .flatMap((roll) => (roll.startsWith('@') ? [Number(roll.slice(1)) || 360] : [...roll].map(Number)));
}

/** A match on fixed dice. Orders are `[actor, offer, aim?, form?]`. */
export class Game extends Driver {
  constructor(setup, checkpoint, faces = '') {
    super(gangs, answerOf);
    this.dice = new FixedDice();
    this.match = undefined;
    this.rolling(faces, () => {
      this.match = new Match(gangs, setup, this.dice, checkpoint);
    });
  }

  /** Exactly these dice must be rolled. */
  rolling(faces, play) {
    const before = this.match?.facts.length ?? 0;
    const [wanted, drawn] = [facesOf(faces), this.dice.drawn];
    // Spare faces let a roll too many show in the log, where running out would only throw.
    this.dice.faces.splice(0, Infinity, ...wanted, ...Array.from({ length: 60 }, (_, index) => 1 + (index % 2)));
    play();
    this.latest = this.match.facts.slice(before);
    expect(this.dice.drawn - drawn, `dice rolled in: ${this.log.join(' / ')}`).toBe(wanted.length);
    expect(gangs.brokenInvariants(this.match)).toEqual([]);
    return this;
  }

  /** Gives an order that must be accepted. Its faces come last. */
  act(actor, offer, ...rest) {
    const faces = /^[\d@]/.test(typeof rest.at(-1) === 'string' ? rest.at(-1) : '') ? rest.pop() : '';
    return this.rolling(faces, () => expect(this.match.answer(answerOf(actor, offer, ...rest))).toBeUndefined());
  }

  /** Answers for whoever the open question is about. */
  reply(offer, ...rest) {
    return this.act(this.actors[0], offer, ...rest);
  }

  /** Everyone left does nothing, up to the first question of the End phase or of the next round. */
  finishRound(faces = '') {
    const { round } = this.state;
    return this.rolling(faces, () => {
      while (this.state.round === round && this.state.phase === 'action')
        expect(this.match.answer({ actor: this.actors[0], offer: 'end' })).toBeUndefined();
    });
  }

  /** What the first roll to hit in an order's preview needs: '4+', or '2 dice, 4+'. */
  need(...order) {
    return this.preview(...order).tests.find(({ title }) => title.startsWith('To hit')).total;
  }

  /** The labels of a row's open options. */
  options(row, ...order) {
    const found = this.match.decision.rows(answerOf(...order)).find(({ id }) => id === row);
    return found?.options.filter(({ refusal }) => !refusal).map(({ label }) => label);
  }

  /** What each roll with this word in its label needed in the last order. */
  needed(label) {
    return this.latest.flatMap(({ roll }) =>
      roll?.label.toLowerCase().includes(label.toLowerCase()) ? [roll.need] : [],
    );
  }

  fighter(id) {
    return this.state.fighters[id];
  }

  /** To a tenth of an inch, with the height left out on the ground. */
  place(id) {
    const { x, y, z } = this.fighter(id).at;
    return (z === 0 ? [x, y] : [x, y, z]).map((inches) => Math.round(inches * 10) / 10);
  }

  /** 'active', 'engaged', 'pinned', 'seriously-injured', 'out-of-action' or 'fled'. */
  stance(id) {
    const fighter = this.fighter(id);
    return fighter.status === 'on-table'
      ? stanceOf({ setup: this.match.setup, state: this.state }, fighter)
      : fighter.status;
  }
}
