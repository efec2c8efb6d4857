import { ExactDriver } from '../../../kit/testing/exact-driver';
import { gangs } from '..';
import { conditionOf } from '../queries/models';

const SPARE_FACES = Array.from({ length: 60 }, (_, index) => 1 + (index % 2));

export class TestGame extends ExactDriver {
  constructor(setup, checkpoint, faces = '') {
    super(gangs, setup, checkpoint, faces, SPARE_FACES);
  }

  /** Answers for whoever the open question is about. */
  reply(offer, ...rest) {
    return this.act(this.actors[0], offer, ...rest);
  }

  get isActivating() {
    return this.state.phase === 'action';
  }

  /** What the first roll to hit in an order's preview needs: '4+', or '2 dice, 4+'. */
  need(...order) {
    return this.preview(...order).tests.find(({ title }) => title.startsWith('To hit')).total;
  }

  /** The labels of a row's open options. */
  options(row, ...order) {
    const found = this.rows(...order).find(({ id }) => id === row);
    return found?.options.filter(({ refusal }) => !refusal).map(({ label }) => label);
  }

  /** What each roll with this word in its label needed in the last order. */
  needed(label) {
    return this.latest.flatMap(({ roll }) =>
      roll?.label.toLowerCase().includes(label.toLowerCase()) ? [roll.need] : [],
    );
  }

  model(id) {
    return this.state.fighters[id];
  }

  /** To a tenth of an inch. */
  at(id) {
    return super.at(id).map((inches) => Math.round(inches * 10) / 10);
  }

  /** 'active', 'engaged', 'pinned', 'seriously-injured', 'out-of-action' or 'fled'. */
  conditionOf(fighter) {
    return fighter.status === 'on-table'
      ? conditionOf({ setup: this.match.setup, state: this.state }, fighter)
      : fighter.status;
  }
}
