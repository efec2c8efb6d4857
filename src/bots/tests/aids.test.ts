// Lessons, sight, the umpire, real dice and the odds calculator, held against every rule set.
import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { narrationOf } from '../../display/narration';
import { applyPatch } from '../../engine/facts';
import { Game } from '../../engine/game';
import { writeGame } from '../../files/games/game-file';
import { openText } from '../../files/open';
import { duellistsOf, musterOnRange } from '../../kit/aids/duel';
import { duelCalculator } from '../../kit/aids/duel-odds';
import { beginLesson, progressOf, stepRefusal } from '../../kit/aids/lessons';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { randomBot } from '../random';

const reopened = async (game) => (await openText(writeGame('Game', game.history()))).game;
const plain = (value) => JSON.parse(JSON.stringify(value));

function playOn(game, botDice, answers) {
  for (let given = 0; given < answers && game.decision; given++) {
    expect(game.give({ answer: randomBot(game.decision, botDice) })).toBeUndefined();
    expect(game.rules.brokenInvariants(game)).toEqual([]);
  }
  return game;
}

const loaded = await Promise.all(RULE_SETS.map(({ load }) => load()));

describe.each(loaded)('the aids of $id', (rules) => {
  const { aids } = rules;
  const underWay = (answers) => playOn(Game.begin(rules, setupFrom(rules, {}), 1), new SeededDice(2), answers);
  const modelsIn = (game) => rules.pieces(game).filter(({ id, selects }) => id === selects);

  it('has a primer, and marks our rulings', () => {
    expect(aids.primer.length).toBeGreaterThan(3);
    expect(rules.rulebook.filter(({ ruling }) => ruling).length).toBeGreaterThan(3);
  });

  it('has a lesson whose every step is legal, and that keeps its place in a save', async () => {
    const { lesson } = aids;
    let game = beginLesson(rules, lesson);
    for (const { answer } of lesson.steps.slice(progressOf(game).done)) {
      expect(stepRefusal(rules, game.decision, game.decision.judge(answer).answer, answer)).toBeUndefined();
      expect(game.give({ answer })).toBeUndefined();
      game = await reopened(game);
    }
    expect(progressOf(game).done).toBe(lesson.steps.length);
    expect(playOn(game, new SeededDice(1), 1).setup.isLesson).toBe(true);
    expect(progressOf(game)).toBeUndefined();
  });

  it('sees only along a clear ray, and moves a model to where it is told', () => {
    const game = underWay(40);
    const models = modelsIn(game);
    const pairs = models.flatMap((a) => models.filter((b) => b.side !== a.side).map((b) => [a.id, b.id]));
    const seen = pairs.filter((pair) => aids.sighting(game, ...pair).isSeen);
    expect(seen.length).toBeLessThan(pairs.length);
    for (const pair of seen) expect(aids.rays(game, ...pair).some(({ blocker }) => !blocker)).toBe(true);

    const [{ id }, { body }] = [models[0], models.at(-1)];
    const state = applyPatch(game.state, aids.moved(game, id, { at: body.at, facing: 90 }));
    const moved = rules.pieces({ setup: game.setup, state }).find((piece) => piece.id === id);
    expect(moved.body).toMatchObject({ at: body.at, facing: 90 });
  });

  it('takes the umpire’s rulings at any moment, logs and saves them, and plays on', async () => {
    const botDice = new SeededDice(3);
    const game = underWay(3);
    let made = 0;
    for (let tries = 0; tries < 60 && game.decision; tries++) {
      const things = [
        ...modelsIn(game),
        ...rules
          .tokens(game)
          .filter(({ shape }) => shape)
          .slice(0, 3),
      ];
      const subject = botDice.pick([undefined, ...things.map(({ id }) => id)]);
      const dial = botDice.pick(aids.dials(game, subject));
      const value = dial && botDice.pick(dial.options).id;
      const told = game.facts.length;
      if (dial && game.give({ ruling: { subject, dial: dial.id, value } }) === undefined) {
        made++;
        expect(narrationOf(rules, game, game.facts[told]).line[0].text).toMatch(/^The umpire sets .+ to /);
      }
      playOn(game, botDice, 1);
    }
    expect(made).toBeGreaterThan(10);
    expect(plain((await reopened(game)).state)).toEqual(plain(game.state));
  });

  it('lets the umpire set the score, and undo takes that back freely', () => {
    const game = underWay(3);
    const scores = (each) => Object.values(rules.status(each).sides).map(({ score }) => score);
    const before = scores(game);
    const { id, options, value } = aids.dials(game, undefined)[0];
    const ruling = { dial: id, value: options[options.findIndex((option) => option.id === value) + 1].id };
    expect(game.give({ ruling })).toBeUndefined();
    expect(scores(game)).toEqual([before[0] + 1, before[1]]);
    expect(game.takeBack().isFree).toBe(true);
    expect(scores(game.takeBack().game)).toEqual(before);
  });

  it('asks for real dice, and logs the faces that are typed', async () => {
    const botDice = new SeededDice(4);
    const game = Game.begin(rules, setupFrom(rules, { hasRealDice: true }), 1);
    let typed = 0;
    for (let given = 0; given < 400 && typed < 12 && game.decision; given++) {
      const { dice } = game.decision.choice;
      const faces = dice && Array.from({ length: dice.count }, () => botDice.roll(dice.sides));
      if (dice) {
        expect(game.give({ answer: { offer: 'rolled', faces: faces.map(() => dice.sides + 1) } })).toMatch(/no face/);
        expect(dice.purpose).toMatch(/^(?!.*undefined)\S/);
        typed++;
      }
      expect(
        game.give({ answer: dice ? { offer: 'rolled', faces } : randomBot(game.decision, botDice) }),
      ).toBeUndefined();
    }
    expect([typed, game.takeBack().isFree]).toEqual([12, false]);
    expect(plain((await reopened(game)).decision?.choice ?? null)).toEqual(plain(game.decision?.choice ?? null));
  });

  it('works out each force’s shot and blow on the range', () => {
    const calculator = duelCalculator(rules);
    for (const { id: force } of rules.catalogue.forces) {
      const names = duellistsOf(rules, musterOnRange(rules, { a: force, b: force }), 'a').map(({ name }) => name);
      for (const inches of [0, 6]) {
        const worked = names.flatMap((model) => {
          const question = { attacker: { force, model }, target: { force, model: names[0] }, inches, cover: true };
          try {
            return calculator.answer(question).result.chances;
          } catch (error) {
            // A model with no such attack is refused in words; anything else is a fault.
            expect(error.constructor, error.stack).toBe(Error);
            return [];
          }
        });
        expect(worked.length, `${force} at ${inches} inches`).toBeGreaterThan(0);
        for (const { chance } of worked) expect(chance >= 0 && chance <= 1 + 1e-9).toBe(true);
      }
    }
  });
});
