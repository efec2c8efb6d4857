import { describe, expect, it } from 'vitest';
import { randomBot } from '../../bots/random';
import { SeededDice } from '../../dice/generator';
import { Decision } from '../../engine/decision';
import { Game } from '../../engine/game';
import { openText } from '../../files/open';
import { leavesOf } from '../../files/studies/study';
import { deployedView } from '../../kit/aids/duel';
import { setupFrom } from '../../kit/set-up/setups';
import { duel } from '../../rules/cubes/testing';
import { RULE_SETS } from '../../rules/registry';
import { PracticeHost, studyFrom } from './practice-host';

const KITS = await Promise.all(
  RULE_SETS.map(async (listing) => ({
    id: listing.id,
    rules: await listing.load(),
    practice: await listing.practice(),
  })),
);
const [cubes] = KITS;
const SHOOT = { actor: 'ann', offer: 'shoot', target: 'bob' };
const AIM = { actor: 'ann', offer: 'aim' };

function sitAt(kit, game, study = studyFrom(game)) {
  let seed = 100;
  const onFault = (error) => {
    throw error;
  };
  const host = new PracticeHost(kit, study, game, { newSeed: () => seed++, onFault });
  const board = { host, log: [] };
  host.join('screen', ({ kept, entries, present }) =>
    Object.assign(board, { choice: undefined }, present, present.info.study, {
      log: [...board.log.slice(0, kept), ...entries],
    }),
  );
  board.answer = (answer) => host.send('screen', { type: 'answer', question: board.info.question, answer });
  board.faces = () => board.log.flatMap(({ fact }) => fact.roll?.faces ?? []);
  board.names = () => kit.rules.pieces(board.view).map(({ name }) => name);
  board.reopened = async () => {
    const opened = await openText(host.save('A study').text);
    return sitAt(kit, opened.game, opened.study);
  };
  return board;
}

function duelBoard() {
  const { setup, state } = duel({}, {}, { hands: 'open' }).match;
  return sitAt(cubes, Game.begin(cubes.rules, setup, 1, state));
}

function deployedBoard(kit, picks = {}) {
  const view = deployedView(kit.rules, { ...setupFrom(kit.rules, picks), secrets: 'open' }, 3);
  return sitAt(kit, Game.begin(kit.rules, view.setup, 4, kit.practice.settled(view)));
}

function playAtRandom(kit, board, dice, most) {
  for (let given = 0; given < most && board.choice; given++)
    expect(board.answer(randomBot(new Decision(kit.rules, board.view, board.choice), dice))).toBeUndefined();
}

describe('lines', () => {
  it('undo passes a roll without asking, and another move from there is a second line', () => {
    const board = duelBoard();
    board.answer(SHOOT);
    expect(board.faces().length).toBeGreaterThan(0);
    board.host.send('screen', { type: 'undo' });
    expect([board.at, board.info.takeBackOf, board.faces()]).toEqual([0, undefined, []]);
    board.answer(AIM);
    expect(board.steps.map(({ id, parent }) => [id, parent])).toEqual([
      [0, undefined],
      [1, 0],
      [2, 0],
    ]);
  });

  it('the same move again follows the line that has it, with the same dice', () => {
    const board = duelBoard();
    board.answer(SHOOT);
    const faces = board.faces();
    board.host.goTo(0);
    board.answer(SHOOT);
    expect([board.steps.length, board.at, board.faces()]).toEqual([2, 1, faces]);
  });

  it('a step is named for what its side did, and not for its button or for the turn that follows', () => {
    const [reacting, ending] = KITS.slice(2).map((kit) => {
      const board = deployedBoard(kit);
      playAtRandom(kit, board, new SeededDice(3), 25);
      return board.steps.map(({ text }) => text).join('\n');
    });
    expect(reacting).toMatch(/ reacts: /);
    expect(ending).toMatch(/^End$/m);
    expect(ending).not.toMatch(/Initiative card/);
  });

  it('a deleted line goes with all that follows it, and can be put back', () => {
    const board = duelBoard();
    board.answer(AIM);
    board.answer(SHOOT);
    const putBack = board.host.deleteLine(1);
    expect([board.steps.length, board.at]).toEqual([1, 0]);
    putBack();
    expect(board.steps.length).toBe(3);
  });

  it.each(KITS)('$id: every step of a branching study opens from its file as it was', async (kit) => {
    const dice = new SeededDice(7);
    const board = deployedBoard(kit);
    const seen = new Map();
    for (let step = 0; step < 30; step++) {
      if (step % 8 === 7) board.host.goTo(dice.pick(board.steps).id);
      else if (step % 8 === 4) board.host.rollAgain();
      else playAtRandom(kit, board, dice, 1);
      seen.set(board.at, [board.view.state, board.log.length]);
    }
    board.host.nameLine(1, '  The bold way ');
    const again = await board.reopened();
    expect(leavesOf(again.steps).length).toBeGreaterThan(1);
    expect([again.at, again.steps, again.steps[1].name]).toEqual([board.at, board.steps, 'The bold way']);
    for (const [id, was] of seen) {
      again.host.goTo(id);
      expect([again.view.state, again.log.length]).toEqual(was);
    }
  });

  it.each([
    [
      'a step whose parent is missing',
      ({ steps }) => Object.assign(steps[1], { parent: 9 }),
      /step 1 follows no other/,
    ],
    ['a step that is its own parent', ({ steps }) => Object.assign(steps[1], { parent: 1 }), /step 1 follows no other/],
    ['a step on show that is not there', (study) => Object.assign(study, { at: 9 }), /no step 9/],
    ['a broken position', ({ steps }) => Object.assign(steps[0].position, { round: 'x' }), /position of step 0.*round/],
    ['a later version', (study) => Object.assign(study, { version: 2 }), /newer Parapet/],
  ])('refuses %s', async (_, damage, message) => {
    const board = duelBoard();
    board.answer(SHOOT);
    const study = JSON.parse(board.host.save('A study').text);
    damage(study);
    await expect(openText(JSON.stringify(study))).rejects.toThrow(message);
  });
});

describe('the dice', () => {
  it('Roll again gives other dice as a line beside the first, and leaves the steps before it', async () => {
    const board = duelBoard();
    expect(board.host.rollAgain().text).toMatch(/Nothing has been rolled/);
    board.answer(AIM);
    board.answer(SHOOT);
    const first = board.faces();
    board.host.rollAgain();
    const second = board.faces();
    expect(second).not.toEqual(first);
    expect(board.steps.map(({ parent }) => parent)).toEqual([undefined, 0, 1, 1]);
    expect((await board.reopened()).faces()).toEqual(second);
  });

  it('the outcome that is picked is the one that is played', () => {
    const board = duelBoard();
    board.answer(SHOOT);
    const trial = board.host.trialOfLastRoll();
    const seeds = new Map(Array.from({ length: 40 }, (_, seed) => [trial(seed), seed]));
    expect(seeds.size).toBeGreaterThan(2);
    for (const [outcome, seed] of seeds) {
      board.host.rollAgain(seed);
      expect(board.steps.at(-1).outcome).toBe(outcome);
      expect(board.names().includes('bob')).toBe(outcome !== 'bob is taken out');
    }
  });

  it('cubes: a deck that is dealt afresh has the same cards in another order, and the hands stay', () => {
    const view = deployedView(cubes.rules, setupFrom(cubes.rules, {}), 3);
    const [was, now] = [view.state, cubes.practice.reshuffled(view, new SeededDice(9))].map(({ sides }) => sides.a);
    expect(now.deck).not.toEqual(was.deck);
    expect([now.deck.toSorted(), now.hand]).toEqual([was.deck.toSorted(), was.hand]);
  });
});

describe.each(KITS)('setting up a position in $id', (kit) => {
  const { rules, practice } = kit;
  const unitsOf = (board, side) => practice.units(board.view.setup.players[side].force);

  function emptyBoard() {
    const board = deployedBoard(kit);
    board.host.startSettingUp();
    board.host.edit({ clears: true });
    return board;
  }

  function put(board, side, unit, dice) {
    const [cols, rows] = board.view.setup.battlefield.size;
    const at = { x: dice.roll(cols * 3) - 0.5, y: dice.roll(rows * 3) - 0.5, z: 0 };
    return board.host.edit({ recruit: { side, unit: unit.id, at } });
  }

  it('an empty table is kept, and cannot be played until each side has a model', async () => {
    const board = await emptyBoard().reopened();
    expect([board.isSettingUp, board.names(), board.choice]).toEqual([true, [], undefined]);
    const dice = new SeededDice(2);
    while (put(board, 'a', unitsOf(board, 'a')[0], dice));
    expect(board.host.finishSettingUp().text).toContain(board.view.setup.players.b.name);
    board.host.send('screen', { type: 'undo' });
    expect(board.names()).toEqual([]);
  });

  it('play starts in the round and with the side that were set', () => {
    const [board, dice] = [emptyBoard(), new SeededDice(5)];
    for (const side of ['a', 'b']) while (put(board, side, unitsOf(board, side)[0], dice));
    expect(board.host.edit({ dial: 'round', value: '3' })).toBeUndefined();
    expect(board.host.edit({ dial: 'side-to-act', value: 'b' })).toBeUndefined();
    expect(board.host.finishSettingUp()).toBeUndefined();
    expect([rules.status(board.view).round, board.choice.side, board.steps.length]).toEqual([3, 'b', 1]);
  });

  it('every unit can be put down, and any settings give a game that plays and is saved', async () => {
    const [board, dice] = [emptyBoard(), new SeededDice(11)];
    for (const side of ['a', 'b'])
      for (const unit of unitsOf(board, side)) {
        const isPlaced = Array.from({ length: 20 }).some(() => !put(board, side, unit, dice));
        expect(isPlaced, unit.name).toBe(true);
      }
    for (let edit = 0; edit < 40; edit++) {
      const { id: subject, body } = dice.pick(rules.pieces(board.view));
      const about = edit % 3 === 0 ? undefined : subject;
      const dial = dice.pick([...practice.dials(board.view, about), ...rules.aids.dials(board.view, about)]);
      const marker = dice.pick(practice.markerKinds(board.view))?.id;
      if (edit % 13 === 0) expect(board.host.edit({ removes: subject })).toBeUndefined();
      else if (edit % 7 === 0 && marker) board.host.edit({ marker, at: { ...body.at, x: 1.5 } });
      else if (dial) board.host.edit({ subject: about, dial: dial.id, value: dice.pick(dial.options).id });
    }
    expect(board.host.finishSettingUp()).toBeUndefined();
    playAtRandom(kit, board, dice, 25);
    expect(board.steps.length).toBeGreaterThan(1);
    expect((await board.reopened()).view.state).toEqual(board.view.state);
  });
});
