import { expect } from 'vitest';
import { narrationOf } from '../../display/narration';
import { plainText } from '../../display/text';

export const pointOf = ([x, y, z = 0]) => ({ x, y, z });

/**
 * What every rule set's tests ask of a match on fixed dice. A subclass sets `match`, says in `latest` which facts its
 * last order made, and passes `answerOf`, which turns an order in its own shorthand into an answer.
 */
export class Driver {
  constructor(rules, answerOf) {
    this.rules = rules;
    this.answerOf = answerOf;
  }

  /** Why an order would be refused, or 'legal'. */
  verdict(...order) {
    return this.match.decision.judge(this.answerOf(...order)).refusal ?? 'legal';
  }

  preview(...order) {
    const { view, choice } = this.match.decision;
    expect(this.verdict(...order)).toBe('legal');
    return this.rules.preview(view, choice, this.answerOf(...order));
  }

  chances(...order) {
    return Object.fromEntries(this.preview(...order).chances.map(({ label, chance }) => [label, chance]));
  }

  /** The ids of the offers that can be taken. */
  open(actor) {
    return this.match.decision.offers(actor).flatMap(({ id, refusal }) => (refusal ? [] : id));
  }

  get state() {
    return this.match.state;
  }

  /** Who is asked what: 'b reaction'. */
  get asks() {
    const { choice } = this.match.decision ?? {};
    return choice && `${choice.side} ${choice.topic}`;
  }

  get actors() {
    return this.match.decision.actors;
  }

  get scores() {
    return [this.state.sides.a.score, this.state.sides.b.score];
  }

  get narrations() {
    return this.latest.flatMap((fact) => narrationOf(this.rules, this.match, fact) ?? []);
  }

  /** The log's lines for the last order. */
  get log() {
    return this.narrations.map(({ line }) => plainText(line));
  }

  model(id) {
    return this.state.models[id];
  }

  /** The height is left out on the ground. */
  at(id) {
    const { x, y, z } = this.model(id).at;
    return z === 0 ? [x, y] : [x, y, z];
  }
}
