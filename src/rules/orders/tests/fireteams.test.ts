import { describe, expect, it } from 'vitest';
import { pointDistance } from '../../../battlefield/geometry/distance';
import { orders } from '..';
import { TestGame } from '../testing/game';
import { ANN, BOB, scene, setupOf, WALL } from '../testing/scene';

const NAMES = ['ann', 'amy', 'abe', 'art', 'ava'];
const skills = 'fireteam';
/** Two inches apart, from Ann eastwards. */
const row = (count, more = {}) =>
  Object.fromEntries(
    NAMES.slice(0, count).map((id, at) => [id, { at: [ANN[0] + 2 * at, ANN[1]], skills, ...more[id] }]),
  );

/** Bob stands 10 inches north of Ann: a rifle's value is 15. `active` is the side whose turn it is. */
function linked(count, { active = 'a', members, bob, ...options } = {}) {
  const state = { turn: { side: active }, sides: { a: { fireteams: [NAMES.slice(0, count)] } } };
  return scene({ a: row(count, members), b: { bob: { at: BOB, ...bob } }, state, ...options });
}
const team = (count) => NAMES.slice(0, count);
const teams = (game) => game.state.sides.a.fireteams;
const misses = (count) => Array(count).fill(20);
const AWAY = { at: [60, 60], facing: 0 };

describe('forming', () => {
  it('fireteam-forming: a Command Token links those of one group within 8″ that have the skill', () => {
    const others = {
      far: { at: [10.5, 1], skills },
      plain: { at: [8.5, 10.5] },
      apart: { at: [6.5, 10.5], skills, group: 1 },
    };
    const hidden = { at: [8.5, 8.5], skills: 'fireteam camouflage' };
    const game = scene({ a: { ...row(3), ...others, hidden }, b: { bob: AWAY } });
    expect(Object.keys(game.form('ann', 'form-fireteam'))).toEqual(['amy', 'abe']);
    expect(game.verdict('ann', 'form-fireteam', { amy: 'no', abe: 'no' })).toMatch(/at least 2/);
    expect([game.can('plain', 'form-fireteam'), game.can('hidden', 'form-fireteam')]).toEqual([false, false]);
    game.act('ann', 'form-fireteam', { abe: 'no' });
    expect([teams(game), game.state.sides.a.commandTokens, game.state.turn.pool]).toEqual([[['ann', 'amy']], 3, 9]);
  });

  it('fireteam-forming: a team has five at most, and a second large one three', () => {
    const six = Object.fromEntries([0, 1, 2, 3, 4, 5].map((at) => [`t${at}`, { at: [30 + 1.5 * at, 10.5], skills }]));
    expect(scene({ a: six, b: { bob: AWAY } }).verdict('t0', 'form-fireteam', { t5: 'yes' })).toMatch(/at most 5/);
    const state = { sides: { a: { fireteams: [team(4)] } } };
    const game = scene({ a: { ...row(4), ...six }, b: { bob: AWAY }, state }).act('t0', 'form-fireteam');
    expect(teams(game)).toEqual([team(4), ['t0', 't1', 't2']]);
  });

  it.each(['automatic', 'by-hand'])('fireteam-forming: it is free as %s deployment ends', (deployment) => {
    const a = { chief: {}, ann: { skills }, odd: {}, amy: { skills }, abe: { skills } };
    const game = new TestGame(setupOf({ a, b: { bob: {} }, deployment }), undefined, [1, 20]);
    while (game.asks !== 'a order') game.give(game.match.decision.choice.suggested);
    expect([teams(game)[0].toSorted(), game.state.sides.a.commandTokens]).toEqual([['a2', 'a4', 'a5'], 4]);
  });

  it('fireteam-forming: a member that acts apart leaves, and the next leads in a leader’s place', () => {
    const game = linked(3, { bob: AWAY });
    expect(game.preview('ann', 'move', [10.5, 8])).toMatchObject({
      verb: 'Move',
      warnings: ['ann leaves its Fireteam'],
    });
    expect(teams(game.play(['ann', 'move', [10.5, 8]]))).toEqual([['amy', 'abe']]);
    expect(teams(game.play(['abe', 'idle']))).toEqual([]);
  });

  it('fireteam-forming: one that cannot keep up leaves at the end of the Order', () => {
    const game = linked(3, { bob: AWAY, members: { abe: { conditions: ['immobilized-1'] } } });
    expect(teams(game.play([team(3), 'move', [6.6, 10.5]]))).toEqual([team(3)]);
    expect(teams(game.play([team(3), 'move', [2.7, 10.5]]))).toEqual([team(2)]);
  });

  it.each([
    ['amy', [['ann', 'abe']]],
    ['ann', []],
  ])('fireteam-forming: with %s down the team is %j', (victim, left) => {
    const game = linked(3, { active: 'b' }).play(['bob', 'shoot', victim], [5, 20, 20, 1]);
    expect([game.state.models[victim].wounds, teams(game)]).toEqual([0, left]);
  });

  it('fireteam-forming: a Retreat breaks it', () => {
    const lost = { at: [40, 5], cost: 300, wounds: 0 };
    const state = { turn: { number: 2, side: 'b' }, sides: { a: { fireteams: [team(2)] } } };
    const game = scene({ a: { ...row(2), lost }, b: { bob: AWAY }, state }).endTurn();
    expect([game.state.turn.isRetreating, teams(game)]).toEqual([true, []]);
  });
});

describe('in its own turn', () => {
  it('fireteam-order: one Order and no token moves all five, each keeping its place by the leader', () => {
    const game = linked(5, { bob: AWAY });
    const led = ['abe', 'ann', 'amy', 'art', 'ava'];
    expect(game.preview(led, 'run', [14.5, 18]).verb).toBeUndefined();
    game.play([led, 'run', [14.5, 18]]);
    for (const [at, id] of NAMES.entries())
      expect(pointDistance(game.state.models[id].at, { x: 10.5 + 2 * at, y: 18, z: 0 })).toBeLessThan(0.05);
    expect([game.state.turn.pool, game.state.sides.a.commandTokens, teams(game)]).toEqual([8, 4, [led]]);
  });

  it('fireteam-order: only the leader shoots, all Dodge, and an enemy has one reaction against one of them', () => {
    const game = linked(2)
      .roll(...misses(4))
      .act(team(2), 'shoot', 'bob');
    expect(game.panel.bob).toEqual(expect.arrayContaining(['shoot rifle ann', 'shoot rifle amy']));
    game.react({ bob: 'shoot rifle amy' }).end();
    expect(game.rolls).toEqual(['ann 3@15', 'bob 1@15']);
    expect(game.play([team(2), 'dodge'], misses(2)).rolls).toEqual(['ann 1@10', 'amy 1@10']);
  });

  it('fireteam-order: it spends an Order from the pool, and part of a team is a Coordinated Order', () => {
    const game = linked(3, { bob: AWAY }).play([team(2), 'idle']);
    expect([game.state.sides.a.commandTokens, teams(game)]).toEqual([3, []]);
    const state = { turn: { pool: 0, own: team(2) }, sides: { a: { fireteams: [team(2)] } } };
    expect(scene({ a: row(2), b: { bob: AWAY }, state }).verdict(team(2), 'idle')).toBe('The Order Pool is empty.');
  });

  it.each([
    [2, 'ann 3@15'],
    [3, 'ann 4@15'],
    [4, 'ann 4@15'],
    [5, 'ann 4@18'],
  ])('fireteam-bonuses: the leader of %i rolls %s', (count, rolled) => {
    expect(linked(count).play([team(count), 'shoot', 'bob'], misses(count > 2 ? 4 : 3)).rolls).toEqual([rolled]);
  });

  it('fireteam-bonuses: none go to a member alone, no die to a Disposable weapon, and +3 to Discover', () => {
    expect(linked(5).play(['ann', 'shoot', 'bob'], misses(3)).rolls).toEqual(['ann 3@15']);
    const rocket = linked(3, { members: { ann: { items: 'rocket' } } });
    expect(rocket.play([team(3), 'shoot', 'bob'], misses(1)).rolls).toEqual(['ann 1@15']);
    const sought = (count) => linked(count, { bob: { skills: 'camouflage' } }).value(team(count), 'discover', 'bob');
    expect([sought(4), sought(5)]).toEqual([10, 13]);
  });

  it('fireteam-bonuses: the odds count them', () => {
    // Each of four dice at 18 is a Critical on 1 face, and on 17 more a hit whose save fails on 12.
    const chances = linked(5, { bob: { conditions: ['immobilized-2'] } }).chances(team(5), 'shoot', 'bob');
    expect(chances['bob down']).toBeCloseTo(1 - (1 - (1 + 17 * 0.6) / 20) ** 4, 9);
  });
});

describe('in the enemy’s turn', () => {
  const answering = (picks, dice, count = 3) =>
    linked(count, { active: 'b' }).play(['bob', 'idle'], misses(dice), picks);
  const shot = 'shoot rifle';

  it('fireteam-reaction: every member has the bonuses, and one that passes stays', () => {
    const game = answering({ ann: shot, amy: shot }, 4, 5);
    expect([game.rolls, teams(game)]).toEqual([['ann 2@18', 'amy 2@18'], [team(5)]]);
  });

  it('fireteam-reaction: one that differs from the most leaves, and the rest count without it', () => {
    const game = answering({ ann: shot, amy: shot, abe: 'dodge' }, 3);
    expect([game.rolls, teams(game)]).toEqual([['ann 1@15', 'amy 1@15', 'abe 1@10'], [team(2)]]);
  });

  it('fireteam-reaction: an outvoted leader breaks the team, but wins a tie', () => {
    expect(teams(answering({ ann: 'dodge', amy: shot, abe: shot }, 3))).toEqual([]);
    expect(teams(answering({ ann: 'dodge', amy: shot }, 2))).toEqual([['ann', 'abe']]);
  });

  it('fireteam-reaction: the suggestions keep the team together', () => {
    const members = { amy: { at: [12.5, 14], facing: 180 } };
    const game = linked(3, { active: 'b', members }).act('bob', 'idle');
    expect(game.rows(undefined, 'react').map(({ value }) => value)).toEqual([shot, 'pass', shot]);
  });

  it('fireteam-bonuses: four answer a shot from behind, and three cannot', () => {
    const members = Object.fromEntries(NAMES.map((id) => [id, { facing: 180 }]));
    const kinds = (count) =>
      linked(count, { active: 'b', members })
        .roll(...misses(3))
        .act('bob', 'shoot', 'ann')
        .kinds('ann');
    expect([kinds(3).includes('shoot'), kinds(4).includes('shoot')]).toEqual([false, true]);
  });
});

it('fireteam-order: the table marks the team and its leader', () => {
  const { match } = linked(3, WALL);
  const marks = (id) =>
    orders
      .pieces(match)
      .find((piece) => piece.id === id)
      .marks.map(({ label }) => label);
  expect([marks('ann'), marks('abe'), match.decision.choice.groups]).toEqual([
    ['Leads a Fireteam of 3'],
    ['In a Fireteam of 3'],
    [team(3)],
  ]);
});
