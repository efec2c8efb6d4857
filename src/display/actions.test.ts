// Grouping, the recap and credit, on logs written out by hand. Ids begin with their side.
import { describe, expect, it } from 'vitest';
import { actionsOf, outcomesOf } from './actions';
import { creditOf } from './credit';
import { recapFor } from './recap';

const told = (rank, name, model, { fact, ...more } = {}) => ({
  fact: { name, model, ...fact },
  narration: { rank, side: model?.[0], line: [{ text: name }], ...more },
});
const heading = (side) => told('heading', 'turn', undefined, { side });
const moves = (id) => told('action', 'moves', id, { cue: { kind: 'move' }, fact: { cube: {} } });
const shoots = (id, more) => told('action', 'shoots', id, { attacks: [{ by: id }], ...more });
const rolls = (id) => told('result', 'rolls', id, { dice: {} });
const befalls = (id, text, fate, tone = 'bad') =>
  told('result', text, id, { fate, callout: { text, tone, model: { id, name: id, side: id[0] } } });
const killed = (id) => befalls(id, 'Killed', 'out');
const scores = (side, count, fact) => told('result', 'scores', undefined, { side, fact: { count, ...fact } });
const logOf = (...lines) => lines.map((each, line) => ({ ...each, line }));

describe('actions', () => {
  const spans = (...lines) => actionsOf(logOf(...lines)).map(({ first, last, lead }) => [first, last, lead.line]);

  it('an attack holds its dice, its result and the points for the kill', () => {
    expect(spans(heading('a'), shoots('a1'), rolls('a1'), killed('b1'), scores('a', 1), moves('a1'))).toEqual([
      [0, 0, 0],
      [1, 4, 1],
      [5, 5, 5],
    ]);
  });

  it('a model’s steps are one move, told by the last', () => {
    expect(spans(moves('a1'), rolls('b1'), moves('a1'), moves('a2'))).toEqual([
      [0, 2, 2],
      [3, 3, 3],
    ]);
  });

  it('nothing hides under a heading, and a roll there goes with its result', () => {
    expect(
      spans(heading(), rolls('a1'), rolls('a1'), killed('a1'), scores('b', 1), scores('a', 2)).slice(0, 2),
    ).toEqual([
      [0, 0, 0],
      [1, 4, 3],
    ]);
    expect(spans(moves('a1'), scores('a', 2)).length).toBe(2);
  });

  it('an Order is told by the first of its most telling skills', () => {
    const skill = (prominence) => told('result', 'skill', 'a1', { prominence });
    expect(spans(told('action', 'ordered', 'a1'), skill(1), skill(2), skill(2), rolls('a1'))).toEqual([[0, 4, 2]]);
  });

  it('the outcome is the worst that befell each model', () => {
    const results = [befalls('b1', 'Pinned'), befalls('b1', 'Wounded', 'hurt'), befalls('b1', 'Broken')];
    const [action] = actionsOf(logOf(shoots('a1'), ...results, befalls('b2', 'Miss', undefined, 'plain')));
    expect(outcomesOf(action).map(({ text }) => text)).toEqual(['Wounded', 'Miss']);
  });
});

describe('the recap', () => {
  const missed = (id) => befalls(id, 'Miss', undefined, 'plain');
  const theirTurn = [heading('b'), moves('b1'), shoots('b1'), missed('a1'), shoots('b2'), killed('a2'), heading('a')];
  const recap = (...lines) => {
    const found = recapFor(logOf(...lines), 'a', 'set-up');
    return found && [found.count, found.blows.map(({ first }) => first)];
  };

  it('lists the attacks on a side since it last acted, and goes when it acts again', () => {
    expect(recap(heading('a'), shoots('a1'), killed('a3'), ...theirTurn)).toEqual([3, [5, 7]]);
    expect(recap(...theirTurn, moves('a1'))).toBeUndefined();
  });

  it('a reaction does not end it', () => {
    expect(recap(heading('b'), shoots('b1'), killed('a1'), shoots('a2'), killed('b1'), heading('a'))).toEqual([1, [1]]);
    const strikesBack = shoots('a1', { isReply: true });
    expect(recap(heading(), moves('a1'), shoots('b1'), missed('a1'), strikesBack)).toEqual([1, [2]]);
  });

  it('has their points, and leaves out what they did to themselves', () => {
    expect(recap(heading('b'), moves('b1'), killed('b1'), heading(), scores('a', 1), scores('b', 1))).toEqual([1, [5]]);
  });

  it('there is none for deployment, but a position that was opened in mid-turn has one', () => {
    expect(recap(moves('b1'), heading('a'))).toBeUndefined();
    expect(recapFor(logOf(moves('b1'), heading('a')), 'a', 'battle').count).toBe(1);
  });
});

describe('credit', () => {
  function credit(...lines) {
    const log = logOf(...lines);
    const total = (side, line) =>
      log
        .slice(0, line + 1)
        .reduce((sum, each) => sum + (each.narration.side === side ? (each.fact.count ?? 0) : 0), 0);
    const scoresAt = (line) => ({ a: total('a', line), b: total('b', line) });
    const { casualties, points } = creditOf(log, { scoresAt, sideOf: (id) => id[0] });
    return { fell: casualties.map(({ model, by }) => `${model.id} to ${by}`), points: Object.fromEntries(points) };
  }

  it('each kill in a blast goes to the thrower, with its points', () => {
    expect(credit(shoots('a1'), killed('b1'), scores('a', 1), killed('b2'), scores('a', 2))).toEqual({
      fell: ['b1 to a1', 'b2 to a1'],
      points: { a1: 3 },
    });
  });

  it('the defender can win a fight', () => {
    const fights = shoots('a1', { attacks: [{ by: 'a1' }, { by: 'b1', on: 'a1' }] });
    expect(credit(fights, killed('a1'), scores('b', 1))).toEqual({ fell: ['a1 to b1'], points: { b1: 1 } });
  });

  it('a model that bleeds out goes to whoever put it down, unless it got up in between', () => {
    const down = [shoots('a1'), befalls('b1', 'Down', 'down'), shoots('a2'), heading()];
    const up = befalls('b1', 'Up', 'recovered', 'good');
    expect(credit(...down, killed('b1'), scores('a', 1))).toEqual({ fell: ['b1 to a1'], points: { a1: 1 } });
    expect(credit(...down, up).fell).toEqual([]);
    expect(credit(...down, up, moves('b1'), killed('b1'), scores('a', 1))).toEqual({
      fell: ['b1 to undefined'],
      points: {},
    });
  });

  it('poison is its poisoner’s, whoever blessed the victim since', () => {
    const blessing = [shoots('b2'), befalls('b1', 'Blessed', 'afflicted', 'good')];
    const lines = [shoots('a1'), befalls('b1', 'Poisoned', 'afflicted'), ...blessing, heading(), killed('b1')];
    expect(credit(...lines).fell).toEqual(['b1 to a1']);
  });

  it('killing a friend earns nothing', () => {
    expect(credit(shoots('a1'), killed('a2'), scores('b', 1))).toEqual({ fell: ['a2 to a1'], points: {} });
  });

  it('points for ground are dealt among those named, and are nobody’s in an old game', () => {
    const held = scores('a', 3, { detail: { by: ['a1', 'a2'] } });
    expect(credit(heading(), held).points).toEqual({ a1: 2, a2: 1 });
    expect(credit(shoots('a1'), killed('b1'), heading(), scores('a', 3)).points).toEqual({});
  });
});
