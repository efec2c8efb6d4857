import { describe, expect, it } from 'vitest';
import { FixedDice } from '../dice/fixed';
import { pickRow } from './choices';
import { applyPatch, factSeenBy } from './facts';
import { Match } from './match';
import { decide, establish, rollDice } from './procedure';

const options = (...ids) => ids.map((id) => ({ id, label: id }));
const setup = { players: { a: { name: 'Ann' }, b: { name: 'Bo' } } };
const change = (patch) => establish({ name: 'changed', rule: 'toy', patch });

// Declare, react, declare, react, then roll everything at once; damage waits until all have rolled.
const exchange = {
  begin: () => ({ result: null, declared: {}, pending: {}, wounds: { a1: 1, b1: 1, b2: 1 }, ambush: 'b2' }),
  conceal: ({ state }, side) => (side === 'b' ? state : { ...state, ambush: null }),
  offers: () => options('react'),
  rows: ({ state }, _choice, answer) =>
    ['b1', 'b2']
      .filter((id) => (state.declared[id] ?? 'wait') === 'wait')
      .map((id) =>
        pickRow(answer, {
          id,
          label: id,
          options: [...options('shoot', 'wait'), { id: 'hack', label: 'hack', refusal: 'No deck.' }],
        }),
      ),
  *next(game) {
    for (const skills of [options('move'), options('shoot', 'idle')]) {
      const { offer } = yield* decide({ side: 'a', topic: 'skill', offers: skills });
      yield* change({ declared: { a1: offer } });
      const { rows } = yield* decide({ side: 'b', topic: 'react' });
      yield* change({ declared: rows });
    }
    for (const [id, skill] of Object.entries(game.state.declared)) {
      if (skill !== 'shoot') continue;
      const [face] = yield* rollDice(1, 20);
      if (face <= 12) yield* change({ pending: { [id === 'a1' ? 'b1' : 'a1']: 0 } });
    }
    yield* change({ wounds: game.state.pending, result: { winner: null, reason: 'Done.' } });
  },
};

function begin(...faces) {
  const dice = new FixedDice();
  dice.faces.push(...faces);
  return new Match(exchange, setup, dice);
}

describe('a match', () => {
  it('answers a choice with one answer by itself', () => {
    expect(begin().decision.choice.topic).toBe('react');
  });

  it('nests reactions between declarations, and lets the doomed strike back', () => {
    const match = begin(5, 5, 20);
    match.answer({ offer: 'react', rows: { b2: 'wait' } });
    match.answer({ offer: 'shoot' });
    expect(match.decision.rows({ offer: 'react' }).map((row) => row.id)).toEqual(['b2']);
    match.answer({ offer: 'react' });
    expect(match.state.wounds).toEqual({ a1: 0, b1: 0, b2: 1 });
    expect(match.decision).toBeUndefined();
  });

  it.each([
    [{ offer: 'flee' }, '"flee" is not on offer.'],
    [{ offer: 'react', actor: 'a1' }, 'That model cannot act now.'],
    [{ offer: 'react', rows: { b1: 'hack' } }, 'No deck.'],
    [{ offer: 'react', rows: { b1: 'sing' } }, 'b1 has no option "sing".'],
    [{ offer: 'react', rows: { b9: 'shoot' } }, 'There is no "b9" to choose here.'],
    [{ offer: 'react', spot: { x: Number.NaN, y: 0 } }, 'That is not a place on the table.'],
  ])('refuses %j with a reason and changes nothing', (answer, reason) => {
    const match = begin();
    const { state, decision } = match;
    expect(match.answer(answer)).toBe(reason);
    expect(match.state).toBe(state);
    expect(match.decision).toBe(decision);
  });

  it('shows each side only its own view', () => {
    const match = begin();
    expect(match.decision.view.state.ambush).toBe('b2');
    match.answer({ offer: 'react' });
    expect(match.decision.view.state.ambush).toBeNull();
  });

  it('is rebuilt from its facts without running a rule', () => {
    const match = begin(13, 1, 20);
    match.answer({ offer: 'react' });
    match.answer({ offer: 'shoot' });
    const stored = JSON.parse(JSON.stringify(match.facts));
    expect(stored.reduce((state, fact) => applyPatch(state, fact.patch), match.start).wounds).toEqual({
      a1: 0,
      b1: 1,
      b2: 1,
    });
  });

  it('gives the game to the other side on a concession', () => {
    const match = begin();
    match.concede('b');
    expect(match.state.result).toEqual({ winner: 'a', reason: 'Bo conceded.' });
    expect(match.answer({ offer: 'react' })).toBe('The game is over.');
  });

  it('stops rules that never ask anything', () => {
    const endless = { ...exchange, next: () => change({}) };
    expect(() => new Match(endless, setup, new FixedDice())).toThrow('loop');
  });
});

it('keeps a secret fact from the other side', () => {
  const fact = { name: 'draws', rule: 'cards', thing: 'Duck', secret: 'a', patch: { hand: ['duck'] } };
  expect(factSeenBy(fact, 'a').thing).toBe('Duck');
  expect(JSON.stringify(factSeenBy(fact, 'b'))).not.toMatch(/duck/i);
});
