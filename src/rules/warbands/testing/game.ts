import { expect } from 'vitest';
import { FixedDice } from '../../../dice/fixed';
import { Match } from '../../../engine/match';
import { Driver, pointOf } from '../../../kit/testing/driver';
import { warbands } from '..';

const OWN_TOPICS = ['act', 'activate', 'scout', 'dominate', 'deploy'];

/** `who` is an id or a group of them, and `aim` a model's id or a point. */
function answerOf(who, offer, aim, rows) {
  const [actor, group] = Array.isArray(who) ? [who[0], who] : [who];
  const pick = Array.isArray(aim) ? { at: pointOf(aim) } : { target: aim };
  return { actor, group, offer, rows, ...pick };
}

/** A match on fixed dice. A die that was not given is an error, and so is a broken invariant. */
export class Game extends Driver {
  /** The questions met since the last order, as 'b strike-back'. */
  asked = [];
  replies = {};

  constructor(setup, checkpoint, faces = []) {
    super(warbands, answerOf);
    this.dice = new FixedDice();
    this.dice.faces.push(...faces);
    this.match = new Match(warbands, setup, this.dice, checkpoint);
    this.since = 0;
  }

  roll(...faces) {
    this.dice.faces.splice(0, Infinity, ...faces);
    return this;
  }

  /** Sets how a topic is answered: an offer's id, a panel's rows, a whole answer, or 'wait' to stop there. */
  replying(replies) {
    this.replies = replies;
    return this;
  }

  give(answer) {
    expect(this.match.answer(answer)).toBeUndefined();
    expect(warbands.brokenInvariants(this.match)).toEqual([]);
    return this.settle();
  }

  /** Answers the questions in the middle of an action, as suggested unless `replying` says otherwise. */
  settle() {
    const { topic, suggested } = this.match.decision?.choice ?? { topic: 'act' };
    const reply = this.replies[topic];
    if (OWN_TOPICS.includes(topic) || reply === 'wait') return this;
    this.asked.push(this.asks);
    return this.give(
      typeof reply === 'string' ? { offer: reply } : reply?.offer ? reply : { ...suggested, rows: reply },
    );
  }

  act(...order) {
    [this.since, this.asked] = [this.match.facts.length, []];
    return this.give(answerOf(...order));
  }

  fight(rows, target = 'bob') {
    return this.act('ann', 'fight', target, rows);
  }

  charge(rows) {
    return this.act('ann', 'charge', 'bob', rows);
  }

  shoot(rows) {
    return this.act('ann', 'shoot', 'bob', rows);
  }

  cast(spell, target = 'bob') {
    return this.act('ann', 'cast', target, { spell: `spell-${spell}` });
  }

  /** Ends the Activation, or passes with the first Troop if none has been picked. */
  end() {
    const { topic, actors } = this.match.decision.choice;
    return this.act(this.state.activation.troop && topic !== 'activate' ? undefined : actors[0], 'end');
  }

  endTurn() {
    const { turn } = this.state;
    while (this.state.turn === turn && !this.state.result) this.end();
    return this;
  }

  can(...order) {
    return this.verdict(...order) === 'legal';
  }

  /** A form, as the open options of each row. */
  form(...order) {
    const rows = this.match.decision.rows(answerOf(...order));
    return Object.fromEntries(
      rows.map(({ id, options }) => [id, options.flatMap((each) => (each.refusal ? [] : each.id))]),
    );
  }

  get latest() {
    return this.match.facts.slice(this.since);
  }

  /** The last order's rolls, as 'ann>bob 7+' for an attack and 'bob tough 7+' for any other. */
  get rolls() {
    return this.latest.flatMap(({ roll, model, target }) =>
      roll ? `${model}${target ? `>${target}` : ` ${roll.label}`} ${roll.need}+` : [],
    );
  }

  /** Each model's damage and states, or 'dead': '0, 2 poisoned, dead'. */
  sheet(...ids) {
    return ids
      .map((id) => this.model(id))
      .map(({ status, damage, states }) => (status === 'destroyed' ? 'dead' : [damage, ...states].join(' ')))
      .join(', ');
  }
}
