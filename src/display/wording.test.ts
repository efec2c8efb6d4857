import { expect, it } from 'vitest';
import { agreeingWith, isPlural } from './wording';

const playerOf = (name, force = name) => ({ name, force: { name: force } });

it('a force with a plural name takes a plural verb, and a person never does', () => {
  const plurals = ['Wardens', 'Wardens II', 'Culvert Tollmen', 'Sons of the Ash', 'Anvil Holds'];
  const singulars = ['Cinder Pact', 'Furnace Kin', 'Order of Embers', 'Black Fortress', 'Chorus'];
  expect([...plurals, ...singulars].filter((name) => isPlural(playerOf(name)))).toEqual(plurals);
  expect(['James', 'Chris', 'The Reds'].map((name) => isPlural(playerOf(name, 'Wardens')))).toEqual([
    false,
    false,
    true,
  ]);
});

it.each([
  ['{side} wins the roll-off', '{side} win the roll-off'],
  ['{side} passes', '{side} pass'],
  ['{side} deploys {name}', '{side} deploy {name}'],
  ['{side} tries again', '{side} try again'],
  ['{side} has Priority', '{side} have Priority'],
  ['{side} is in Retreat: this is the last turn', '{side} are in Retreat: this is the last turn'],
  ['{side} does not use {thing}', '{side} do not use {thing}'],
  ['{side} will take the first turn', '{side} will take the first turn'],
  ['How does {side} react?', 'How do {side} react?'],
  ['Does {side} go first?', 'Do {side} go first?'],
  ['{side}’s card is delayed', '{side}’ card is delayed'],
  ['{model} obeys {side}', '{model} obeys {side}'],
])('"%s" agrees with its side', (singular, plural) => {
  const view = { setup: { players: { a: playerOf('Wardens'), b: playerOf('Cinder Pact') } } };
  expect(['a', 'b'].map((side) => agreeingWith(view, side, singular))).toEqual([plural, singular]);
});
