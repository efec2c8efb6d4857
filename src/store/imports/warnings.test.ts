import { beforeEach, expect, it } from 'vitest';
import { setupFrom, warningsAbout } from '../../kit/set-up/setups';
import { gangs } from '../../rules/gangs';
import { dismissAll, useNotices } from '../notices';
import { warnOnOpening } from './warnings';

const notices = () => useNotices.getState().notices;

function openWith(breaches, notes) {
  const setup = setupFrom(gangs, {});
  const rules = { ...gangs, breachesOf: (force) => (force.id === setup.players.a.force.id ? breaches : []) };
  warnOnOpening({ rules, setup }, [...notes, ...warningsAbout(rules, setup), '']);
  return notices().map(({ text }) => text);
}

beforeEach(dismissAll);

it('says nothing of a legal game, and tells a single breach outright', () => {
  expect(openWith([], [])).toEqual([]);
  expect(openWith(['Too dear.'], [])).toEqual(['Furnace Kin: Too dear.']);
});

it('sums up several breaches after the other warnings, and lists them when asked', () => {
  expect(openWith(['Too dear.', 'No Leader.'], ['A note.'])).toEqual(['A note. Furnace Kin breaks some force rules.']);
  notices()[0].action.run();
  expect(notices()).toMatchObject([{ text: 'Furnace Kin: Too dear. Furnace Kin: No Leader.', action: undefined }]);
});
