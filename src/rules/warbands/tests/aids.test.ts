import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { applyPatch } from '../../../engine/facts';
import { Match } from '../../../engine/match';
import { umpireFact } from '../../../engine/umpire';
import { beginLesson } from '../../../kit/aids/lessons';
import { warbands } from '..';
import { brawl, position, range, standOff, TestGame, wallWith } from '../testing';

const { aids } = warbands;

it('has a lesson whose dice tell its story', () => {
  const game = beginLesson(warbands, aids.lesson);
  const moments = aids.lesson.steps.map(({ answer }) => {
    const { choice } = game.decision;
    expect(game.give({ answer })).toBeUndefined();
    return { choice, answer, ...game.state.models };
  });
  expect(moments[0].b3.status).toBe('destroyed');
  expect(['a2', 'a3', 'a7'].map((id) => moments[5][id].states)).toEqual(Array(3).fill(['blessed']));
  expect(moments[8].choice.suggested).toEqual(moments[8].answer);
  expect([moments[9].b2.status, moments[9].b1.damage, moments.at(-1).b1.status]).toEqual(['destroyed', 1, 'on-table']);
});

describe('previewed odds', () => {
  const TRIALS = 300;

  it.each([
    [
      'a Charge onto a Pike',
      () => standOff('tracks2 ma2 mav5 shock cleave weaponmaster', 'tracks2 pike tough/3').charge(),
      'fight',
    ],
    ['a Fight of eight dice', () => brawl('ma6 mighty', 'tracks3 ma2 tough/2 damage-reduction/1'), 'fight'],
    ['a shot that is answered', () => range('ra2 pierce', 'tracks2 displaced ra1 rav5 rng12'), 'shoot'],
    ['a spell that is countered', () => range('cp7 sp3 tomes:ruin', 'cp5 sp1 tough/4'), 'cast'],
  ])('hold for %s', (_, staged, offer) => {
    const game = staged();
    const { chances } = game.preview('ann', offer, 'bob');
    const dice = new SeededDice(1);
    const seen = Array.from({ length: TRIALS }, () => {
      const match = new Match(warbands, game.match.setup, dice, game.state);
      match.answer({ actor: 'ann', offer, target: 'bob' });
      while (match.decision.choice.topic !== 'act') match.answer(match.decision.choice.suggested);
      return Object.values(match.state.models).map(
        ({ id, status, damage }) => `${id} ${status === 'destroyed' ? status : damage > 0 ? 'hurt' : 'unhurt'}`,
      );
    }).flat();
    expect(chances[0].label).toBe('bob destroyed');
    for (const { label, chance } of chances) {
      const share = seen.filter((fate) => fate === label).length / TRIALS;
      expect(Math.abs(share - chance), label).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / TRIALS));
    }
  });

  it('say which answers they count on', () => {
    expect(brawl('', 'parry displaced').preview('ann', 'fight', 'bob')).toMatchObject({
      detail: '1 attack, 1 strike back · odds assume Displaced on the worst hit',
      uncounted: ['a Parry'],
    });
  });
});

describe('the umpire', () => {
  const ruled = ({ match, state }, ...dial) =>
    new TestGame(match.setup, applyPatch(state, aids.dialled(match, ...dial)));

  it('adds to one side’s rolls', () => {
    expect(ruled(brawl(), undefined, 'bonus-b', '2').roll(1, 1).fight().rolls).toEqual(['ann>bob 7+', 'bob>ann 5+']);
  });

  it('cannot part two fighters while a panel or a real die waits', () => {
    const away = { model: 'bob', at: { x: 10, y: 15, z: 0 }, facing: 0 };
    const panel = brawl('', 'frenzy').replying({ 'strike-back': 'wait' }).roll(1).fight().match;
    const { setup, state } = position({ ann: { at: [10, 10] } }, { bob: { at: [10, 11], has: 'ma2' } });
    const real = new Match(warbands, { ...setup, hasRealDice: true }, new SeededDice(1), state);
    expect(umpireFact(warbands, real, away)).toMatchObject({ name: 'umpired' });
    real.answer({ actor: 'ann', offer: 'fight', target: 'bob' });
    real.answer({ offer: 'rolled', faces: [1] });
    expect(real.decision.choice.dice.purpose).toBe('bob: to hit ann');
    for (const match of [panel, real]) expect(umpireFact(warbands, match, away)).toMatch(/Answer it or undo first/);
  });

  it('brings a model back on its last track, clear of enemies', () => {
    const game = ruled(brawl('ma2', 'tracks2 ma0').roll(7, 7).fight(), 'bob', 'present', 'yes');
    expect([
      game.condition('bob'),
      game.end().can('bob', 'move', [10, 14]),
      game.roll().act('bob', 'move', [10, 14]).rolls,
    ]).toEqual(['1', true, []]);
  });
});

it('sees as a shot would, along nine rays', () => {
  const [open, walled] = [
    range('', '', { b: { cat: { at: [10.3, 15] } } }),
    range('', '', { terrain: wallWith() }),
  ].map(({ match }) => match);
  expect([aids.sighting(open, 'ann', 'bob'), aids.sighting(walled, 'ann', 'bob').isSeen]).toEqual([
    { isSeen: true, note: 'Heavy cover' },
    false,
  ]);
  expect(aids.rays(open, 'ann', 'bob').flatMap(({ blocker }) => blocker?.id ?? [])).toEqual(Array(6).fill('cat'));
});
