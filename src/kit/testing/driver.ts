import { expect } from 'vitest';
import { FixedDice } from '../../dice/fixed';
import { narrationOf } from '../../display/narration';
import { plainText } from '../../display/text';
import { Match } from '../../engine/match';
import { pointOf } from './scenes';

/** `who` is a model's id or a group of them. `aim` is an id or a point. `form` holds the rows, and any `facing` or `via`. */
export function answerOf(who, offer, ...rest) {
  const aim = rest.find((part) => typeof part === 'string' || Array.isArray(part));
  const { facing, via, ...rows } = rest.find((part) => typeof part === 'object' && !Array.isArray(part)) ?? {};
  const acting = Array.isArray(who) ? { actor: who[0], group: who } : { actor: who };
  const aiming = Array.isArray(aim) ? { at: pointOf(aim) } : { target: aim };
  return { ...acting, offer, ...aiming, rows, facing, via: via?.map(pointOf) };
}

/**
 * A match on fixed dice, as every rule set's tests play it. An order is `who, offer, aim?, form?`.
 * A subclass says in `conditionOf` how a model fares, in a few words.
 */
export class Driver {
  /** The index of the first fact in `latest`. */
  since = 0;

  constructor(rules, setup, checkpoint, faces = [], dice = new FixedDice()) {
    this.rules = rules;
    this.dice = dice;
    dice.faces?.push(...faces);
    this.match = new Match(rules, setup, dice, checkpoint);
  }

  answerOf(...order) {
    return answerOf(...order);
  }

  /** Sets the coming dice. */
  roll(...faces) {
    this.dice.faces.splice(0, Infinity, ...faces);
    return this;
  }

  /** Gives an answer that must be accepted. */
  give(answer) {
    expect(this.match.answer(answer)).toBeUndefined();
    return this;
  }

  act(...order) {
    return this.give(this.answerOf(...order));
  }

  /** Answers for the side, where no model is picked. */
  reply(offer, ...rest) {
    return this.act(undefined, offer, ...rest);
  }

  expectSound() {
    expect(this.rules.brokenInvariants(this.match)).toEqual([]);
    return this;
  }

  clearLatest() {
    this.since = this.match.facts.length;
    return this;
  }

  /** The facts of the last order. */
  get latest() {
    return this.match.facts.slice(this.since);
  }

  /** Why an order would be refused, or 'legal'. */
  verdict(...order) {
    return this.match.decision.judge(this.answerOf(...order)).refusal ?? 'legal';
  }

  can(...order) {
    return this.verdict(...order) === 'legal';
  }

  rows(...order) {
    return this.match.decision.rows(this.answerOf(...order));
  }

  /** The ids of each row's open options. */
  form(...order) {
    const open = (options) => options.flatMap(({ id, refusal }) => (refusal ? [] : id));
    return Object.fromEntries(this.rows(...order).map(({ id, options }) => [id, open(options)]));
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

  /** How these models fare: 'injured pinned, dead'. */
  condition(...ids) {
    return ids.map((id) => this.conditionOf(this.model(id))).join(', ');
  }

  /** The height is left out on the ground. */
  at(id) {
    const { x, y, z } = this.model(id).at;
    return z === 0 ? [x, y] : [x, y, z];
  }
}
