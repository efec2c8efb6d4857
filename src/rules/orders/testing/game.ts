import { expect } from 'vitest';
import { FixedDice } from '../../../dice/fixed';
import { Match } from '../../../engine/match';
import { Driver, pointOf } from '../../../kit/testing/driver';
import { orders } from '..';

export { pointOf };

/** `who` is an id or a group, and `aim` a target's id or a point. `form` holds the rows, and any facing. */
function answerOf(who, offer, aim, { facing, ...rows } = {}) {
  const acting = Array.isArray(who) ? { actor: who[0], group: who } : { actor: who };
  return { ...acting, offer, rows, facing, ...(Array.isArray(aim) ? { at: pointOf(aim) } : { target: aim }) };
}

/** A match on fixed dice. Skills are `who, offer, aim?, form?`. */
export class Game extends Driver {
  constructor(setup, checkpoint, faces = [], dice = new FixedDice()) {
    super(orders, answerOf);
    this.dice = dice;
    this.dice.faces?.push(...faces);
    this.since = 0;
    this.match = new Match(orders, setup, this.dice, checkpoint);
  }

  /** The faces of the coming Order, which must use exactly these. */
  roll(...faces) {
    this.dice.faces.splice(0, Infinity, ...faces);
    this.since = this.match.facts.length;
    return this;
  }

  give(answer) {
    expect(this.match.answer(answer)).toBeUndefined();
    return this;
  }

  act(...skill) {
    return this.give(answerOf(...skill));
  }

  reply(offer) {
    return this.give({ offer });
  }

  /** Whoever is not named passes. */
  react(picks = {}) {
    const passes = Object.fromEntries(Object.keys(this.panel).map((id) => [id, 'pass']));
    return this.give({ offer: 'react', rows: { ...passes, ...picks } });
  }

  /** Plays the Order out with nothing more declared: troopers stand their ground, and stay after a Dodge. */
  end() {
    while (this.state.order && this.match.decision) {
      const { topic, suggested, model } = this.match.decision.choice;
      if (topic.startsWith('react')) this.react();
      else this.give(topic === 'dodge-move' ? { actor: model, offer: 'stay' } : suggested);
    }
    expect(this.dice.faces ?? [], 'dice left over').toEqual([]);
    expect(orders.brokenInvariants(this.match)).toEqual([]);
    return this;
  }

  /** A whole Order of one skill. */
  play(skill, faces = [], reactions = undefined) {
    this.roll(...faces).act(...skill);
    return (reactions ? this.react(reactions) : this).end();
  }

  /** Ann shoots Bob. */
  shoot(faces, reaction = undefined, form = {}) {
    return this.play(['ann', 'shoot', 'bob', form], faces, reaction && { bob: reaction });
  }

  /** Ann strikes Bob. */
  strike(faces, reaction = undefined, form = {}) {
    return this.play(['ann', 'strike', 'bob', form], faces, reaction && { bob: reaction });
  }

  endTurn(turns = 1) {
    for (let turn = 0; turn < turns; turn++) this.reply('end-turn');
    return this;
  }

  /** The success value of a skill's first roll, from its preview. */
  value(...skill) {
    return Number(/(-?\d+)(:.*)?$/.exec(this.preview(...skill).tests[0].total)[1]);
  }

  /** Each row's option ids. */
  form(...skill) {
    return Object.fromEntries(
      this.match.decision.rows(answerOf(...skill)).map(({ id, options }) => [id, options.map((each) => each.id)]),
    );
  }

  /** The open reaction panel, by trooper; empty if there is none. */
  get panel() {
    return this.asks?.includes('react') ? this.form(undefined, 'react') : {};
  }

  /** The kinds of reaction that a trooper has, in alphabetical order. */
  kinds(id) {
    return [...new Set((this.panel[id] ?? []).map((option) => option.split(' ')[0]))].sort().join(' ');
  }

  get latest() {
    return this.match.facts.slice(this.since);
  }

  /** The Order's rolls as the log shows them, a string for each exchange: 'ann 3@15 v bob 1@11', or 'and' if unopposed. */
  get rolls() {
    return this.latest.flatMap(({ name, detail }) => {
      const each = ({ model, faces, base, modifiers }) =>
        `${model} ${faces.length}@${modifiers.reduce((sum, { value }) => sum + value, base)}`;
      return detail?.rolls?.length ? detail.rolls.map(each).join(name === 'faced' ? ' v ' : ' and ') : [];
    });
  }

  /** Its saves, with the face needed and the number rolled: 'ARM 13 x2'. */
  get saves() {
    return this.latest.flatMap(({ name, roll }) =>
      name === 'saved' ? `${roll.label} ${roll.need} x${roll.faces.length}` : [],
    );
  }

  /** Wounds left and states: '2', '1 isolated', 'unconscious', 'dead'. */
  is(id) {
    const { status, wounds, conditions, marker, prone } = this.model(id);
    if (status !== 'on-table') return status;
    return [wounds || 'unconscious', ...conditions, marker, prone && wounds > 0 && 'prone'].filter(Boolean).join(' ');
  }
}
