import { describe, expect, it } from 'vitest';
import { adviceFrom } from '../../../bots/testing/advice';

import { gangs } from '..';
import { weaponsOf } from '../queries/weapons';
import { across, blade, brawl, DOWN, duel, flamer, gun, north, PRONE, scene } from '../testing';
import { strategy } from '.';
import { shareOfHit } from './threat';

const adviceFor = adviceFrom(gangs, strategy);
const choiceIn = (game) => adviceFor(game.match).answer;

/** What it does with its second action, after a step forward. */
function secondChoiceIn(game) {
  const [x, y] = game.at('ann');
  return choiceIn(game.act('ann', 'move', [x, y + 0.5]));
}

/** Plays on as the computer, with whatever the dice roll, for as long as it is side a's turn. */
function played(game) {
  const offers = [];
  while (game.asks?.startsWith('a ') && (offers.length === 0 || game.state.activation)) {
    const answer = choiceIn(game);
    expect(game.match.answer(answer)).toBeUndefined();
    offers.push(answer.offer);
  }
  return offers;
}

describe('shooting', () => {
  it('picks the enemy in the open over one as near behind a wall', () => {
    const b = { bob: { at: [10.5, 16] }, cal: { at: [16.5, 16] } };
    const withWallAt = (col) => scene({ a: { ann: { at: [13.5, 7] } }, b, barriers: [north('low-wall', col, 5)] });
    expect([4, 6].map((col) => secondChoiceIn(withWallAt(col)))).toMatchObject([
      { offer: 'shoot', target: 'cal' },
      { offer: 'shoot', target: 'bob' },
    ]);
  });

  it('picks the gun that can hurt a tough enemy', () => {
    const game = duel({ weapons: [gun(), gun('', { strength: 7 })] }, { t: 6 });
    expect(secondChoiceIn(game)).toMatchObject({ offer: 'shoot', rows: { weapon: '1-0' } });
  });

  it('aims when no move would better the shot', () => {
    expect(choiceIn(duel({ bs: 5 }, { at: [10.5, 26] }))).toMatchObject({ offer: 'shoot', rows: { aim: 'yes' } });
  });

  it('flames an enemy, but not through a friend', () => {
    const flames = (cat) => {
      const game = duel({ weapons: [flamer()] }, {}, { a: { cat: { at: cat } } });
      return secondChoiceIn(game).offer.startsWith('shoot');
    };
    expect([flames([4, 10]), flames([10.5, 13.5])]).toEqual([true, false]);
  });

  it('puts a Blast where it takes in two enemies', () => {
    const b = { bob: { at: [9, 20] }, cal: { at: [12.4, 20] } };
    const game = scene({ a: { ann: { at: [10.5, 8], weapons: [gun('blast:3')] } }, b });
    const { offer, at } = secondChoiceIn(game);
    // A template 3" across touches a 1" base whose centre is within 2".
    const isCaught = (x) => Math.hypot(at.x - x, at.y - 20) < 2;
    expect([offer, isCaught(9), isCaught(12.4)]).toEqual(['shoot-at-spot', true, true]);
  });

  it('reloads an empty gun', () => {
    expect(choiceIn(duel({ magazines: { '0-0': 'empty' } }, { at: [10.5, 26] })).offer).toBe('reload');
  });

  it('stands up to shoot back', () => {
    expect(choiceIn(duel(PRONE))).toMatchObject({ offer: 'stand-and-shoot', target: 'bob' });
  });
});

describe('moving', () => {
  it('ends behind a low wall once it has fired', () => {
    const game = duel({ at: [14, 10] }, { at: [12, 26] }, { barriers: [north('low-wall', 4, 4)] });
    played(game.act('ann', 'shoot', 'bob', '2 2'));
    expect(gangs.aids.sighting(game.match, 'bob', 'ann').note).toMatch(/cover|Hiding/);
  });

  it('opens the door between it and the enemy, and fires through it', () => {
    const game = duel({ at: [10.5, 11.2] }, { at: [10.5, 18] }, { barriers: across(4, 'door', { door: 'shut' }) });
    expect(played(game)).toEqual(['operate-door', 'shoot']);
  });

  it('forces a locked door if it is strong, and works the terminal if it is clever', () => {
    const barriers = across(4, 'door', { door: 'locked' });
    const offerOf = (ann) => choiceIn(duel({ at: [10.5, 11.2], ...ann }, { at: [10.5, 20] }, { barriers })).offer;
    expect([offerOf({ s: 6, int: 10 }), offerOf({ s: 2, int: 4 })]).toEqual(['force-door', 'access-terminal']);
  });

  it('walks up to a locked door that is the only way to the enemy', () => {
    const game = duel({ at: [16, 7] }, { at: [20, 20] }, { barriers: across(4, 'door', { door: 'locked' }) });
    played(game);
    const [x, y] = game.at('ann');
    expect(Math.hypot(x - 10.5, y - 12)).toBeLessThan(2);
  });

  it('makes for the terminal of a locked door if it is clever, and for a ductway if it is not', () => {
    const barriers = across(4, 'door', { door: 'locked' }).with(7, north('ductway', 8, 4));
    const endsAt = (int) => {
      const game = duel({ at: [16.5, 8], int }, { at: [16.5, 24], weapons: [] }, { barriers });
      played(game);
      return game.at('ann')[0];
    };
    // The door is at x = 10.5, and the ductway at 22.5.
    expect([endsAt(3) < 12, endsAt(11) > 21]).toEqual([true, true]);
  });

  it('beats out its own fire', () => {
    expect(choiceIn(duel({ burning: true })).offer).toMatch(/flames$/);
  });
});

describe('close combat', () => {
  it('charges with a brawler, and shoots with a marksman', () => {
    const brawler = { ws: 2, a: 3, bs: 6, weapons: [blade(), gun()] };
    const offers = [brawler, { ws: 6, bs: 2 }].map((ann) => played(duel(ann)));
    expect([offers[0][0], offers[1].includes('shoot')]).toEqual(['charge', true]);
  });

  it('finishes off an enemy at its feet', () => {
    expect(choiceIn(duel({}, { at: [10.5, 11.5], ...DOWN })).offer).toBe('coup-de-grace');
  });

  it('fights on when it is the stronger, and slips away when it is outmatched', () => {
    const killer = { ws: 2, a: 4, s: 5, t: 5, weapons: [blade()] };
    expect([brawl(killer), brawl({ ws: 6, i: 2 }, killer)].map((game) => choiceIn(game).offer)).toEqual([
      'fight',
      'retreat',
    ]);
  });
});

describe('missions', () => {
  const FAR = { at: [30, 33], weapons: [] };

  it('runs into the vault, though the enemy is the other way', () => {
    const game = duel({}, FAR, { mission: 'vault', objectives: [[2, 6]] });
    played(game);
    expect(gangs.status(game.match).sides.a.notes).toContain('1 in the vault');
  });

  it('stays put in the vault when it has nothing to do', () => {
    const options = { mission: 'vault', objectives: [[2, 2]], barriers: across(4), alone: true };
    expect(played(duel({ at: [4.5, 4.5] }, FAR, options))).toEqual(['end']);
  });

  it('carries a casket home', () => {
    const game = duel({ at: [10.5, 12] }, FAR, { mission: 'salvage', caskets: [['casket', 10.5, 13.4]] });
    played(game);
    expect(gangs.status(game.match).sides.a.notes).toContain('1 home');
  });

  it('opens a casket that there is no time to carry home', () => {
    const options = { mission: 'salvage', caskets: [['casket', 10.5, 25.4]], state: { round: 6 } };
    expect(choiceIn(duel({ at: [10.5, 24] }, FAR, options)).offer).toMatch(/-casket$/);
  });

  it('shoots the Leader of two enemies who are otherwise alike, in a Turf fight', () => {
    const b = { bob: { at: [8.5, 16] }, cal: { at: [12.5, 16], rank: 'leader' } };
    expect(secondChoiceIn(scene({ a: { ann: { at: [10.5, 8] } }, b })).target).toBe('cal');
  });
});

it('reckons a hit on a fighter that is yet to be placed as on one that is there', () => {
  const shareOn = (bob) => {
    const { match } = duel({}, bob);
    return shareOfHit(match, weaponsOf(match, match.state.fighters.ann)[0], match.state.fighters.bob);
  };
  // Half of the hits wound, and the Injury die's results are worth 0.25, 0.62 and 1.
  const share = expect.closeTo((0.25 / 3 + 0.62 / 2 + 1 / 6) / 2, 12);
  expect([shareOn({}), shareOn({ status: 'undeployed' })]).toEqual([share, share]);
});
