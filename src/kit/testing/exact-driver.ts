import { expect } from 'vitest';
import { Driver } from './driver';
import { wordsIn } from './scenes';

/** Each digit is a die, spaces part the rolls, '+' comes before an added die, and '90°' is where a scatter die points. */
function facesOf(text) {
  return wordsIn(text.replaceAll('+', '')).flatMap((roll) =>
    roll.endsWith('°') ? Number.parseInt(roll, 10) || 360 : [...roll].map(Number),
  );
}

/** For dice of one digit. An order ends with its faces, as in '1485+3 526', and exactly those must be rolled. */
export class ExactDriver extends Driver {
  /** `spares` follow the given faces, so that a roll too many shows as such, where running out would only throw. */
  constructor(rules, setup, checkpoint, faces, spares) {
    super(rules, setup, checkpoint, [...facesOf(faces), ...spares]);
    this.spares = spares;
    this.expectRolled(faces, this.dice.drawn);
    this.expectSound();
  }

  expectRolled(faces, drawn) {
    expect(drawn, `dice rolled in: ${this.log.join(' / ')}`).toBe(facesOf(faces).length);
  }

  rolling(faces, play) {
    const { drawn } = this.dice;
    this.roll(...facesOf(faces), ...this.spares).clearLatest();
    play();
    this.expectRolled(faces, this.dice.drawn - drawn);
    return this.expectSound();
  }

  act(who, offer, ...rest) {
    const faces = typeof rest.at(-1) === 'string' && /^\d/.test(rest.at(-1)) ? rest.pop() : '';
    return this.rolling(faces, () => super.act(who, offer, ...rest));
  }

  /** Everyone who has yet to act in this round does nothing. It stops at whatever is asked next. */
  finishRound(faces = '') {
    const { round } = this.state;
    return this.rolling(faces, () => {
      while (this.state.round === round && this.isActivating) this.give({ actor: this.actors[0], offer: 'end' });
    });
  }
}
