import { describe, expect, it } from 'vitest';
import { adviceFrom } from '../../../bots/testing/advice';
import { gangs } from '..';
import { across, blade, brawl, duel, gun, pistol, setupOf, TestGame } from '../testing';
import { strategy } from '.';

const adviceFor = adviceFrom(gangs, strategy);
const choiceIn = (game) => adviceFor(game.match).answer;
const SPENT = { a: { cat: { at: [14, 10], ready: false, bs: 2, weapons: [gun('', { strength: 8, damage: 3 })] } } };

describe('the computer uses', () => {
  it('Overwatch, on an enemy that is about to shoot well, and not when it can barely hit', () => {
    const asked = (bs) =>
      duel({ bs: 2, weapons: [gun('', { strength: 8, damage: 3 })] }, { skills: ['overwatch'], bs }).act(
        'ann',
        'shoot',
        'bob',
      );
    expect([choiceIn(asked(2)).offer, choiceIn(asked(7)).offer]).toEqual(['overwatch', 'hold-back']);
  });

  it('Fast Shot, in place of Aim', () => {
    const far = { at: [10.5, 26] };
    expect([[], ['fast-shot']].map((skills) => choiceIn(duel({ skills, m: 0 }, far)).rows.aim)).toEqual([
      'yes',
      undefined,
    ]);
  });

  it('both Pistols of a Gunfighter', () => {
    const game = duel({ skills: ['gunfighter'], m: 0, weapons: [pistol(), pistol()] });
    expect(
      game.preview('ann', 'shoot', 'bob', choiceIn(game).rows).tests.filter(({ title }) => title.startsWith('To hit')),
    ).toHaveLength(2);
  });

  it('Overseer, for a friend with a far better shot', () => {
    expect(choiceIn(duel({ skills: ['overseer'], weapons: [] }, {}, SPENT))).toMatchObject({
      offer: 'order',
      target: 'cat',
    });
  });

  it('Hip Shooting, on an enemy that one Move leaves out of range', () => {
    const game = duel(
      { skills: ['hip-shooting'], bs: 2, weapons: [pistol('', { strength: 8, damage: 3 })] },
      { at: [10.5, 31], weapons: [] },
    );
    expect(game.give(choiceIn(game)).asks).toBe('a hip-shot');
    expect(choiceIn(game)).toMatchObject({ offer: 'hip-shot', target: 'bob' });
  });

  it('Headbutt, when its blows would do less', () => {
    expect(choiceIn(brawl({ skills: ['headbutt'], weapons: [], ws: 6, w: 3 })).offer).toBe('headbutt');
  });

  it('Hurl, to throw an enemy down a pit', () => {
    const pit = { floors: [{ at: [4, 5, 1], kind: 'pitfall' }] };
    const game = brawl({ skills: ['hurl'], at: [10.5, 10.29] }, { at: [10.5, 11.3], i: 6 }, pit);
    expect(choiceIn(game).offer).toBe('hurl');
  });

  it('a stimm in close combat, and not with nobody near', () => {
    const ann = { wargear: ['stimm-slug-stash'], weapons: [blade()] };
    expect([brawl(ann), duel(ann, { at: [10.5, 33] })].map((game) => choiceIn(game).offer === 'take-stimm')).toEqual([
      true,
      false,
    ]);
  });

  it('Sprint and a grapnel, to close faster than two Moves would', () => {
    for (const ann of [{ skills: ['sprint'] }, { wargear: ['grapnel-launcher'], m: 3 }])
      expect(choiceIn(duel({ weapons: [blade()], ...ann }, { at: [10.5, 34], weapons: [] })).at.y).toBeGreaterThan(
        ann.m ? 17 : 21,
      );
  });

  it('a drop rig, to get off a tower', () => {
    const tower = { floors: [{ at: [4, 4, 4], kind: 'full' }] };
    expect(
      choiceIn(
        duel(
          { wargear: ['drop-rig'], at: [10.5, 11.3, 9], weapons: [blade()] },
          { at: [10.5, 25], weapons: [] },
          tower,
        ),
      ).offer,
    ).toBe('descend');
  });

  it('Infiltrate, to start nearer the enemy', () => {
    const barriers = across(7, 'door').filter(({ at }) => at[0] > 1);
    const game = new TestGame(
      setupOf({
        a: { ann: { skills: ['infiltrate'], weapons: [blade()] } },
        b: { bob: {} },
        deployment: 'automatic',
        barriers,
      }),
    );
    expect(choiceIn(game)).toMatchObject({ offer: 'infiltrate', at: { y: expect.toSatisfy((y) => y > 12) } });
  });
});
