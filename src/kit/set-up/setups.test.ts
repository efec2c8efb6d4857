import { describe, expect, it } from 'vitest';
import { setupFrom, withSidesSwapped } from './setups';

const forces = ['Reds', 'Blues'].map((name) => ({ id: name, name }));
const catalogue = { forces, battlefields: [{ id: 'field' }], scenarios: [{ id: 'hold' }], sizes: [{ id: 'quick' }] };
const rules = { id: 'test', catalogue: { ...catalogue, secrets: { label: 'Cards' } } };

describe('secrets', () => {
  it.each([
    ['two people', {}, {}, 'open'],
    ['a person and the computer', {}, { b: 'easy' }, 'hidden'],
    ['the computer and a person', {}, { a: 'normal' }, 'hidden'],
    ['a person who asks for them open', { secrets: 'open' }, { b: 'easy' }, 'open'],
    ['two computers that are being watched', {}, { a: 'easy', b: 'easy' }, 'open'],
  ])('between %s', (_, picks, computers, secrets) => {
    expect(setupFrom(rules, picks, computers).secrets).toBe(secrets);
  });

  it('are not hidden in a game that has none', () => {
    expect(setupFrom({ id: 'test', catalogue }, {}, { b: 'easy' }).secrets).toBe('open');
  });
});

describe('swapping sides', () => {
  const seats = ([{ players }, computers]) =>
    ['a', 'b'].map((side) => `${computers[side] ?? 'person'} ${players[side].name} ${players[side].force.id}`);

  it.each([
    [{ a: { name: 'Ann' }, b: { name: 'Hal' } }, { b: 'easy' }, ['easy Hal Reds', 'person Ann Blues']],
    [{ a: { name: 'Ann' } }, { b: 'easy' }, ['easy Reds Reds', 'person Ann Blues']],
    [{}, { b: 'easy' }, ['easy Reds Reds', 'person Blues Blues']],
    [{}, { a: 'easy', b: 'normal' }, ['normal Reds Reds', 'easy Blues Blues']],
    [{ a: { name: 'Ann' }, b: { name: 'Bob' } }, {}, ['person Bob Reds', 'person Ann Blues']],
    [{}, {}, ['person Blues Blues', 'person Reds Reds']],
  ])('gives each player the other’s force: %j, %j', (players, computers, expected) => {
    expect(seats(withSidesSwapped(setupFrom(rules, { players }), computers))).toEqual(expected);
  });
});
