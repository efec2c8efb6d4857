import { describe, expect, it } from 'vitest';
import { adviceFrom } from '../../../bots/testing/advice';

import { warbands } from '..';
import { barriers, brawl, range, scene, wallWith } from '../testing';
import { strategy } from '.';

const ALONE = { alone: true };
const STONES = { ...ALONE, mission: 'mission-three-stones', state: { turn: 2 } };
const ARCHER = 'ra1 rav4 rng18';
const WIZARD = 'rank:elite cost60 cp7 sp9 tomes:ruin';

const adviceFor = adviceFrom(warbands, strategy);
const choiceIn = (game) => adviceFor(game.match).answer;

/** Plays side a's Activation up to its attack or its end, and gives every answer. */
function playOut(game) {
  const answers = [choiceIn(game)];
  while (!['fight', 'shoot', 'cast', 'end'].includes(answers.at(-1).offer)) {
    game.give(answers.at(-1));
    if (!game.asks?.startsWith('a')) break;
    answers.push(choiceIn(game));
  }
  return answers;
}

const offersOf = (answers) => answers.map(({ offer }) => offer);
const inchesFrom = (game, id, x, y) => Math.hypot(game.at(id)[0] - x, game.at(id)[1] - y);

describe('the computer at Warbands', () => {
  it('computer-march: moves and Runs a Troop as one towards a distant enemy', () => {
    const game = scene(
      { ann: { at: [17, 3] }, amy: { at: [18.02, 3] }, abe: { at: [19.04, 3] } },
      { bob: { at: [18, 34] } },
      ALONE,
    );
    const answers = playOut(game);
    expect(answers.map(({ offer, group }) => `${offer} ${group.length}`)).toEqual(['move 3', 'run 3']);
    // MOV 6 and then 8 would take them to y = 17.
    for (const id of ['ann', 'amy', 'abe']) expect(game.at(id)[1]).toBeGreaterThan(15);
  });

  it('computer-charge: gangs up on the dearer enemy for Support, and then Fights', () => {
    const game = scene(
      { ann: { at: [16, 10] }, amy: { at: [17.02, 10] }, abe: { at: [18.04, 10] } },
      { bob: { at: [13, 14] }, bea: { at: [19, 14], has: 'cost40' } },
      ALONE,
    );
    const answers = playOut(game);
    expect(offersOf(answers)).toEqual(['charge', 'fight']);
    // MAV 3 and Support 1 against DV 10.
    expect(game.roll(1, 1, 1, 1).give(answers[1]).rolls.slice(0, 3)).toEqual([
      'ann>bea 6+',
      'amy>bea 6+',
      'abe>bea 6+',
    ]);
  });

  it('computer-charge: does not Charge an enemy that would cut it down', () => {
    const game = scene(
      { ann: { at: [10, 10], has: 'cost40' } },
      { bob: { at: [10, 15], has: 'dv14 ma3 mav7 tracks4' } },
      ALONE,
    );
    expect(offersOf(playOut(game))).not.toContain('charge');
  });

  it('computer-fight: Inspires and Focuses before the Fight', () => {
    const others = {
      a: { amy: { at: [11.02, 10] }, abe: { at: [8.98, 10] } },
      b: { bea: { at: [11.02, 11], has: 'cost30' }, ben: { at: [8.98, 11], has: 'cost30' } },
    };
    const answers = playOut(brawl('rank:captain takes1/5/0', 'cost30', { ...ALONE, ...others }));
    expect(offersOf(answers).toSorted()).toEqual(['fight', 'focus', 'inspire']);
  });

  it('computer-shoot: Focuses, and shoots at the target that is easier to hit', () => {
    const answers = playOut(range('', 'dv13', { ...ALONE, b: { bea: { at: [13, 20], has: 'dv8' } } }));
    expect(offersOf(answers)).toEqual(['focus', 'shoot']);
    expect(answers[1].rows).toEqual({ ann: 'bea' });
  });

  it('computer-shoot: takes Rapid Shot, since two shots at 7+ beat one at 5+', () => {
    expect(offersOf(playOut(range('rapid-shot', '', { ...ALONE, b: { bea: { at: [13, 20] } } })))).toEqual([
      'rapid-shot',
      'shoot',
    ]);
  });

  it('computer-template: keeps a friend out of its blast', () => {
    const a = { ann: { at: [10, 8], has: `${ARCHER} aoe/3` }, amy: { at: [11.2, 20], has: 'cost60 troop:other' } };
    const game = scene(
      a,
      { bob: { at: [10, 20], has: 'cost15' }, bea: { at: [5, 20] } },
      { ...ALONE, state: { troops: { 'a-2': { acted: true } } } },
    );
    expect(playOut(game).at(-1)).toMatchObject({ offer: 'shoot', rows: { ann: 'bea' } });
  });

  it('computer-cover: a hunted head gets behind a wall from archers', () => {
    const options = { ...ALONE, mission: 'mission-headhunt', terrain: { barriers: barriers('wall', 4, [3, 4]) } };
    const state = { sides: { a: { marked: 'ann' } } };
    const game = scene(
      { ann: { at: [14, 10], has: 'mov3' } },
      { bob: { at: [12, 34], has: 'ra3 rav6 rng36' } },
      { ...options, state },
    );
    playOut(game);
    const [x, y] = game.at('ann');
    expect([x > 6 && x < 12, y < 12]).toEqual([true, true]);
  });

  it('computer-spell: casts Fireburst on a rank, and Bolt on one model', () => {
    const spellOn = (b) => playOut(scene({ ann: { at: [10, 5], has: WIZARD } }, b, ALONE)).at(-1).rows.spell;
    expect(
      spellOn({
        bob: { at: [10, 20], has: 'cost30' },
        bea: { at: [11.02, 20], has: 'cost30' },
        ben: { at: [8.98, 20], has: 'cost30' },
      }),
    ).toBe('spell-fireburst');
    expect(spellOn({ bob: { at: [10, 20], has: 'cost30' } })).toBe('spell-bolt');
  });

  it('computer-spell: mends a hurt friend', () => {
    const a = {
      ann: { at: [10, 5], has: 'rank:elite cp7 sp9 tomes:grace' },
      amy: { at: [12, 5], has: 'cost120 tracks3 damage2' },
    };
    expect(playOut(scene(a, { bob: { at: [10, 34] } }, ALONE)).at(-1)).toMatchObject({
      target: 'amy',
      rows: { spell: 'spell-mend' },
    });
  });

  it('computer-objective: sends a Soldier to each stone', () => {
    const game = scene(
      { ann: { at: [12, 9] }, amy: { at: [18, 9] }, abe: { at: [24, 9] } },
      { bob: { at: [18, 35] } },
      STONES,
    );
    playOut(game);
    for (const x of [6, 18, 30])
      expect(Math.min(...['ann', 'amy', 'abe'].map((id) => inchesFrom(game, id, x, 18)))).toBeLessThan(3.5);
  });

  it('computer-objective: lands a flyer, which counts for nothing in the air', () => {
    const game = scene(
      { ann: { at: [6, 12], has: 'flyer special10 layer:flying' } },
      { bob: { at: [30, 35] } },
      STONES,
    );
    playOut(game);
    expect([game.model('ann').layer, inchesFrom(game, 'ann', 6, 18) < 3.5]).toEqual(['ground', true]);
  });

  it('computer-headhunt: Charges the enemy’s head before a dearer model', () => {
    const options = { ...ALONE, mission: 'mission-headhunt', state: { sides: { b: { marked: 'bob' } } } };
    const game = scene(
      { ann: { at: [16, 10] } },
      { bob: { at: [12, 14] }, bea: { at: [19, 14], has: 'cost40' } },
      options,
    );
    expect(playOut(game).at(-1)).toMatchObject({ offer: 'fight', target: 'bob' });
  });

  it('computer-door: opens the only door on its way', () => {
    const game = scene(
      { ann: { at: [10.5, 8] } },
      { bob: { at: [10.5, 30] } },
      { ...ALONE, terrain: wallWith('door', { door: 'shut' }) },
    );
    expect(offersOf(playOut(game))).toEqual(['move', 'door']);
    expect(game.state.openDoors).toHaveLength(1);
  });

  it('computer-fire: puts out a fire before it Fights', () => {
    expect(offersOf(playOut(brawl('=burning', 'cost40', ALONE)))).toEqual(['extinguish', 'fight']);
  });

  it('computer-strike-back: strikes at the dearer attacker', () => {
    const game = brawl('', '', { ...ALONE, a: { amy: { at: [11, 11], has: 'cost40' } } }).replying({
      'strike-back': 'wait',
    });
    game.roll(1, 1).fight();
    expect(choiceIn(game).rows).toEqual({ bob: 'amy' });
  });
});
