// A lesson plays the learner's own answer or refuses it, through the same stores as the screen uses.
import { describe, expect, it, vi } from 'vitest';
import { cubeAt } from '../../battlefield/geometry/grid';
import { beginLesson, lessonRefusal, placeOf, progressOf, RING_INCHES } from '../../kit/aids/lessons';
import { RULE_SETS } from '../../rules/registry';
import { selectModel, useSelection } from '../input/selection';
import { giveAnswer } from './answering';
import { useBattle } from './battle';
import { stepOf, useLessonRefusal } from './lesson';
import { openBattle } from './wiring';

vi.mock('./autosave', () => ({ autosave: () => undefined }));

const loaded = await Promise.all(RULE_SETS.map(({ load }) => load()));
const currentStep = () => stepOf(useBattle.getState().battle);

/** At the step with this number on the screen. */
function lessonAt(id, number) {
  const rules = loaded.find((each) => each.id === id);
  const game = beginLesson(rules, rules.aids.lesson);
  openBattle(game);
  for (let done = 1; done < number; done++) giveAnswer(currentStep().answer);
  return game;
}

describe('a lesson', () => {
  it.each([
    ['cubes', 1, { actor: 'a3', cube: cubeAt(4, 2, 1), spot: undefined }, /wants Road Picket.* to act/],
    ['cubes', 1, { cube: cubeAt(6, 1, 1), spot: undefined }, /wants Move, at the arrow/],
    // Back from the low wall there is no Clear Shot, and the Runner would live.
    ['cubes', 1, { spot: { x: 19.5, y: 3.8 } }, /wants a plain move to the ring/],
    ['cubes', 2, { rows: { card: 'steady' } }, /wants Card set to None/],
    ['cubes', 4, { rows: {} }, /wants Card set to Steady/],
    ['cubes', 9, { rows: {} }, /wants Aim first ticked/],
    ['warbands', 4, { rows: { spell: 'spell-stoneskin' } }, /wants Spell set to Bless/],
    ['warbands', 6, { group: undefined }, /wants Levy Sword.*Lamp Chaplain to act together/],
    ['orders', 7, { rows: { a1: 'dodge' } }, /wants Watch Captain set to .*[Rr]ifle/],
  ])('of %s refuses another choice at step %i, and says what it wants', (id, number, change, wanted) => {
    const game = lessonAt(id, number);
    const { inputs } = game;
    giveAnswer({ ...currentStep().answer, ...change });
    expect(useLessonRefusal.getState().refusal).toMatch(wanted);
    expect(game.inputs).toEqual(inputs);
  });

  it('plays the learner’s own spot, and goes on from it', () => {
    const game = lessonAt('gangs', 3);
    const at = { x: 7.2, y: 1.5, z: 0 };
    giveAnswer({ ...currentStep().answer, at });
    expect(game.state.fighters['a-bellows'].at).toEqual(at);
    expect(currentStep().text).toContain('Click Tansy');
  });

  it('keeps the Troop that it wants together, however often one of it is clicked', () => {
    lessonAt('warbands', 6);
    for (const id of ['a2', 'a3']) {
      selectModel(id);
      expect(useSelection.getState().group?.toSorted()).toEqual(['a2', 'a3', 'a7']);
    }
  });

  it.each(loaded)('of $id takes a move to the rim of its ring', ({ id }) => {
    const game = lessonAt(id, 1);
    const refusals = [];
    for (let step = currentStep(); step; step = currentStep()) {
      const { answer } = step;
      const picks = game.decision.offerOf(answer).picks;
      const place = (picks === 'spot' || picks === 'point') && placeOf(answer);
      for (const angle of place ? [0, 1.6, 3.1, 4.7] : []) {
        const spot = { x: place.x + RING_INCHES * Math.cos(angle), y: place.y + RING_INCHES * Math.sin(angle) };
        const given = answer.at ? { ...answer, at: { ...place, ...spot } } : { ...answer, spot };
        refusals.push(game.decision.judge(given).refusal ?? lessonRefusal(game, progressOf(game), given));
      }
      giveAnswer(answer);
    }
    expect(new Set(refusals)).toEqual(new Set([undefined]));
  });
});
