import { expect, it } from 'vitest';
import { DOWN, duel, gun } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const shot = (weapon, bob, faces) => duel({ weapons: [gun('', weapon)] }, bob).act(...SHOT, `4 2 ${faces}`);
const woundNeed = (strength, t) => shot({ strength }, { t }, '1').needed('Wound')[0];

it('wound-twice: 2+', () => expect([woundNeed(6, 3), woundNeed(9, 4)]).toEqual([2, 2]));
it('wound-greater: 3+', () => expect([woundNeed(4, 3), woundNeed(5, 3)]).toEqual([3, 3]));
it('wound-equal: 4+', () => expect(woundNeed(3, 3)).toBe(4));
it('wound-lower: 5+, with no rounding', () => expect([woundNeed(3, 4), woundNeed(3, 5)]).toEqual([5, 5]));
it('wound-half: 6', () => expect([woundNeed(3, 6), woundNeed(2, 7)]).toEqual([6, 6]));

it('save-roll: one save stops the wound', () => {
  expect(shot({}, { armour: 'mesh' }, '4 5').model('bob').wounds).toBe(1);
  expect(shot({}, { armour: 'mesh' }, '4 4 6').condition('bob')).toBe('out-of-action');
});

it('armour-piercing: worsens the save, until there is none', () => {
  expect(shot({ ap: -2 }, { armour: 'heavy' }, '4 6').needed('Save')).toEqual([6]);
  expect(shot({ ap: -3 }, { armour: 'heavy' }, '4 6').condition('bob')).toBe('out-of-action');
});

it('armour-light: 6, or 5+ against a Blast', () => {
  expect(shot({}, { armour: 'light' }, '4 6').needed('Save')).toEqual([6]);
  expect(shot({ traits: ['blast:3'] }, { armour: 'light' }, '4 6').needed('Save')).toEqual([5]);
});

it('armour-plate: 5+ from the front of a wearer who stood before the hit', () => {
  const saveOf = (bob) => shot({}, { armour: 'plate', ...bob }, '4 6').needed('Save')[0];
  expect([{}, { facing: 0 }, { posture: 'pinned' }].map(saveOf)).toEqual([5, 6, 6]);
});

it('injury-out-of-action: on a 6', () => expect(shot({}, {}, '4 6').condition('bob')).toBe('out-of-action'));

it('injury-serious: on 3 to 5, and a Flesh Wound does not stand it up', () => {
  expect(['3', '5'].map((face) => shot({}, {}, `4 ${face}`).condition('bob'))).toEqual(
    Array(2).fill('seriously-injured'),
  );
  expect(shot({}, DOWN, '4 1').model('bob')).toMatchObject({ posture: 'seriously-injured', fleshWounds: 1 });
});

it('injury-flesh-wound: lowers Toughness for later attacks, but not within one', () => {
  expect(shot({}, { fleshWounds: 1 }, '1').needed('Wound')).toEqual([3]);
  const game = duel({ weapons: [gun('rapid-fire:1')] }).act(...SHOT, '4 4 43 1');
  expect(game.model('bob').fleshWounds).toBe(1);
});

it('toughness-zero: is Out of Action', () =>
  expect(shot({}, { fleshWounds: 2 }, '2 1').condition('bob')).toBe('out-of-action'));

it('multi-damage: example E, two Injury dice from Damage 3 on two Wounds, then a Recovery', () => {
  expect(shot({}, { w: 2 }, '4').model('bob')).toMatchObject({ wounds: 1, fleshWounds: 0 });
  const game = shot({ damage: 3 }, { w: 2 }, '4 15');
  expect(game.model('bob')).toMatchObject({ wounds: 0, fleshWounds: 1, posture: 'seriously-injured' });
  game.finishRound().reply('no', '1 2 61');
  expect(game.model('bob')).toMatchObject({ fleshWounds: 2, posture: 'pinned' });
});

it('armour-plate: a Blast on its own base comes from the firer', () => {
  expect(
    [180, 0].map((facing) => shot({ traits: ['blast:3'] }, { armour: 'plate', facing }, '4 6').needed('Save')[0]),
  ).toEqual([5, 6]);
});
