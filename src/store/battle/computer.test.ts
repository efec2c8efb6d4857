// Playing against the computer through the screen's stores. It thinks here, on a copy of what a worker would be sent.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Adviser } from '../../bots/adviser';
import { Game } from '../../engine/game';
import { writeGame } from '../../files/games/game-file';
import { openText } from '../../files/open';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { closeDialog, openDialog } from '../dialogs';
import { useSelection } from '../input/selection';
import { useNotices } from '../notices';
import { giveAnswer, redo, undo } from './answering';
import { useBattle } from './battle';
import { seatComputer, togglePause, useOpponent } from './computer';
import { askHint, useHint } from './hints';
import { isCurtained } from './peeking';
import { currentSession } from './session';
import { closeBattle, openBattle } from './wiring';

vi.mock('./autosave', () => ({ autosave: () => undefined }));
const worker = vi.hoisted(() => ({ adviser: undefined, questions: [], meddle: undefined }));
vi.mock('comlink', () => ({
  wrap: () => ({
    answer: (question) => {
      worker.questions.push(question);
      return worker.meddle?.() ?? worker.adviser.answer(structuredClone(question));
    },
  }),
}));

const [cubes, orders] = await Promise.all(
  ['cubes', 'orders'].map(async (id) => {
    const listing = RULE_SETS.find((each) => each.id === id);
    await listing.strategy();
    return listing.load();
  }),
);
const battle = () => useBattle.getState().battle;
const hosted = () => Game.resume(battle().rules, currentSession().host.history()).game;
const until = (isSo) => vi.waitUntil(isSo, { timeout: 100_000, interval: 1 });
const other = (side) => (side === 'a' ? 'b' : 'a');

function startBattle(rules, picks, computersFor) {
  const game = Game.begin(rules, setupFrom(rules, picks), 1);
  game.computers = computersFor(game.decision.choice.side);
  openBattle(game);
  return game;
}

/** Has the person follow hints until the computer has answered something. */
async function playUntilComputerHas(game) {
  const answered = () => game.inputs.some(({ automatic, answer }) => automatic && answer.actor);
  while (!answered()) {
    await askHint();
    giveAnswer(useHint.getState().hint.answer);
    await until(() => battle().decision);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal(
    'Worker',
    class {
      constructor() {
        worker.adviser = new Adviser();
      }
      addEventListener() {}
      terminate() {}
    },
  );
  Object.assign(worker, { questions: [], meddle: undefined });
  useNotices.setState({ notices: [] });
});

afterEach(() => {
  closeBattle();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('the computer’s turn', () => {
  it('waits while paused or while a dialog is open, and a person can take the seat back', async () => {
    const game = startBattle(cubes, {}, (first) => ({ [first]: 'easy' }));
    const { side } = game.decision.choice;
    togglePause();
    await until(() => useOpponent.getState().intention);
    await vi.advanceTimersByTimeAsync(10_000);
    expect([game.inputs, battle().decision]).toEqual([[], undefined]);
    openDialog('players');
    togglePause();
    await vi.advanceTimersByTimeAsync(10_000);
    seatComputer(side, undefined);
    closeDialog();
    await vi.advanceTimersByTimeAsync(10_000);
    expect([game.inputs, battle().decision.choice.side]).toEqual([[], side]);
    seatComputer(side, 'normal');
    await until(() => game.inputs.length > 0);
    expect(worker.questions.at(-1).level).toBe('normal');
  });

  it.each([
    ['throws', () => Promise.reject(new Error('no idea')), /no idea/],
    ['hangs', () => new Promise(() => vi.advanceTimersByTimeAsync(31_000)), /took too long/],
    ['cheats', () => Promise.resolve({ answer: { offer: 'win' } }), /not on offer/],
  ])('makes a legal move and says so when it %s', async (_, meddle, cause) => {
    worker.meddle = meddle;
    const game = startBattle(cubes, {}, (first) => ({ [first]: 'normal' }));
    await until(() => game.inputs.length > 0);
    expect(useNotices.getState().notices.map(({ text }) => text)).toEqual([expect.stringMatching(cause)]);
  });

  it('is undone together with the person’s last step, without asking, and redone', async () => {
    const game = startBattle(cubes, {}, (first) => ({ [other(first)]: 'easy' }));
    const person = game.decision.choice.side;
    await playUntilComputerHas(game);
    const { state } = game;
    undo();
    expect([battle().takeBackOf, battle().decision.choice.side]).toEqual([undefined, person]);
    expect(hosted().inputs.filter(({ automatic, answer }) => automatic && answer.actor)).toEqual([]);
    expect(battle().computers).toEqual(game.computers);
    redo();
    expect(hosted().state).toEqual(state);
  });

  it('keeps its seat in a saved game', async () => {
    const game = startBattle(cubes, {}, () => ({ b: 'easy' }));
    expect((await openText(writeGame('Solo', game.history()))).game.computers).toEqual({ b: 'easy' });
  });
});

describe('with secrets hidden', () => {
  it('each of the two sees only its own cards, and neither sees a deck', async () => {
    const game = startBattle(cubes, { secrets: 'hidden' }, (first) => ({ [first]: 'normal' }));
    const computer = game.decision.choice.side;
    await until(() => useOpponent.getState().intention);
    const known = ({ sides }) =>
      [computer, other(computer)].flatMap((side) => [sides[side].hand.some(Boolean), sides[side].deck.some(Boolean)]);
    expect(known(worker.questions[0].state)).toEqual([true, false, false, false]);
    expect(known(battle().view.state)).toEqual([false, false, true, false]);
    const { preview, reason } = useOpponent.getState().intention;
    expect([preview.title, reason]).toEqual([expect.stringMatching(/^Move/), undefined]);
  });

  it('a lone person gets no curtain', async () => {
    startBattle(orders, { secrets: 'hidden' }, () => ({ b: 'easy' }));
    for (
      await until(() => battle().decision);
      !battle().decision.choice.curtained;
      await until(() => battle().decision)
    )
      giveAnswer(battle().decision.choice.suggested);
    expect(isCurtained(battle())).toBe(false);
  });
});

it('a hint changes nothing until it is accepted, and gives a reason', async () => {
  const game = startBattle(cubes, {}, () => ({}));
  await askHint();
  const { answer, reason } = useHint.getState().hint;
  expect([game.inputs, useSelection.getState().draft.answer]).toMatchObject([[], answer]);
  expect(reason).toMatch(/^It (?!.*undefined).+\.$/);
  giveAnswer(useSelection.getState().draft.answer);
  expect([game.inputs[0].answer, useHint.getState().hint]).toMatchObject([answer, undefined]);
});
