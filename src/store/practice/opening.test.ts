import { expect, it, vi } from 'vitest';
import { randomBot } from '../../bots/random';
import { SeededDice } from '../../dice/generator';
import { Game } from '../../engine/game';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { useBattle } from '../battle/battle';
import { replayTo } from '../battle/replay';
import { openBattle } from '../battle/wiring';
import { practiseHere } from './opening';

vi.mock('../battle/autosave', () => ({ autosave: () => undefined, gameName: () => 'Last night', newSlot: () => ({}) }));
vi.mock('../battle/starting', () => ({
  nextSeed: () => 1,
  startBattle: (game, _slot, standingAnswers, hostOf) => openBattle(game, standingAnswers, hostOf),
}));

const battle = () => useBattle.getState().battle;

it.each(RULE_SETS)('$id: a study starts from a moment in the replay of a finished game', async (listing) => {
  const [rules, dice] = [await listing.load(), new SeededDice(1)];
  const setup = setupFrom(rules, {});
  const game = Game.begin(rules, { ...setup, scenario: { ...setup.scenario, rounds: 2 } }, 1);
  while (game.decision) game.give({ answer: randomBot(game.decision, dice) });
  openBattle(game);
  replayTo(battle().log.findIndex(({ narration }) => narration.cue?.actor));
  await practiseHere();
  const { study, status, isOver, replayAt, decision } = battle();
  expect([study.steps.length, status.round, isOver, replayAt]).toEqual([1, 1, false, undefined]);
  expect(decision.actors.length).toBeGreaterThan(0);
});
