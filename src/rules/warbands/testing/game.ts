import { Driver } from '../../../kit/testing/driver';
import { warbands } from '..';

const OWN_TOPICS = ['act', 'activate', 'scout', 'dominate', 'deploy'];

/** A match on fixed dice. A die that was not given is an error, and so is a broken invariant. */
export class TestGame extends Driver {
  /** The questions met since the last order, as 'b strike-back'. */
  asked = [];
  replies = {};

  constructor(...start) {
    super(warbands, ...start);
  }

  /** Sets how a topic is answered: an offer's id, a panel's rows, a whole answer, or 'wait' to stop there. */
  replying(replies) {
    this.replies = replies;
    return this;
  }

  give(answer) {
    return super.give(answer).expectSound().settle();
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
    this.asked = [];
    this.clearLatest();
    return super.act(...order);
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

  /** The last order's rolls, as 'ann>bob 7+' for an attack and 'bob tough 7+' for any other. */
  get rolls() {
    return this.latest.flatMap(({ roll, model, target }) =>
      roll ? `${model}${target ? `>${target}` : ` ${roll.label}`} ${roll.need}+` : [],
    );
  }

  /** Its damage and states, or 'dead': '0', '2 poisoned'. */
  conditionOf({ status, damage, states }) {
    return status === 'destroyed' ? 'dead' : [damage, ...states].join(' ');
  }
}
