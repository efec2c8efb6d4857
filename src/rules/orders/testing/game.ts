import { expect } from 'vitest';
import { Driver } from '../../../kit/testing/driver';
import { orders } from '..';

export class TestGame extends Driver {
  constructor(...start) {
    super(orders, ...start);
  }

  /** The faces of the coming Order, which must use exactly these. */
  roll(...faces) {
    return super.roll(...faces).clearLatest();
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
    return this.expectSound();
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

  /** The open reaction panel, by trooper; empty if there is none. */
  get panel() {
    return this.asks?.includes('react') ? this.form(undefined, 'react') : {};
  }

  /** The kinds of reaction that a trooper has, in alphabetical order. */
  kinds(id) {
    return [...new Set((this.panel[id] ?? []).map((option) => option.split(' ')[0]))].sort().join(' ');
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
  conditionOf({ status, wounds, conditions, marker, prone }) {
    if (status !== 'on-table') return status;
    return [wounds || 'unconscious', ...conditions, marker, prone && wounds > 0 && 'prone'].filter(Boolean).join(' ');
  }
}
