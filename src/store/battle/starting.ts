// Sitting down to a battle, and getting up from it.
import type { Seed } from '../../dice/generator';
import { newDiceKey } from '../../dice/key';
import { Game } from '../../engine/game';
import { branchOf, withoutLesson } from '../../engine/history';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { nameFor } from '../../files/games/game-file';
import { beginLesson } from '../../kit/aids/lessons';
import { setupFrom } from '../../kit/set-up/setups';
import type { Listing } from '../../rules/registry';
import { loadRules, showScreen, useLobby } from '../lobby/lobby';
import { dismiss, notify } from '../notices';
import { forgetAnswers } from './answering';
import { autosave, gameName, newSlot, type Slot, takeSlot } from './autosave';
import { clearTable, showGame, useBattle } from './battle';
import { type Standings, useStandings } from './standing-answers';

let battlesStarted = 0;

/** `?seed=N` in the address makes a visit's dice repeatable. */
function nextSeed(): Seed {
  const asked = new URLSearchParams(location.search).get('seed') ?? '';
  return /^\d{1,9}$/.test(asked) ? Number(asked) + battlesStarted++ : newDiceKey();
}

export function startBattle(game: Game, slot: Slot, standings: Standings = {}): void {
  for (const subject of ['opening', 'left out', 'fault', 'copy', 'computer']) dismiss(subject);
  forgetAnswers();
  useStandings.setState(standings, true);
  showScreen('home');
  takeSlot(slot);
  showGame(game);
  if (slot.revision === 0) autosave(game);
}

export function leaveBattle(): void {
  takeSlot(undefined);
  clearTable();
}

function begin(rules: RuleSet, setup: Setup, computers: Game['computers']): void {
  const game = Game.begin(rules, withoutLesson(setup), nextSeed());
  game.computers = computers;
  startBattle(game, newSlot(nameFor(setup)));
}

/** A game from a file opens whatever its set-up, so even a rematch may be refused. */
export function play(rules: RuleSet, setup: Setup, computers = useLobby.getState().computers): void {
  const faults = rules.faultsOf(setup);
  if (faults.length > 0) notify({ subject: 'opening', tone: 'bad', text: faults.join(' ') });
  else begin(rules, setup, computers);
}

export async function playQuickBattle(listing: Listing): Promise<void> {
  const rules = await loadRules(listing);
  const { computers } = useLobby.getState();
  if (rules) begin(rules, setupFrom(rules, {}, computers), computers);
}

export async function learn(listing: Listing): Promise<void> {
  const rules = await loadRules(listing);
  const game = rules?.aids && beginLesson(rules, rules.aids.lesson);
  if (game) startBattle(game, newSlot(`Lesson: ${nameFor(game.setup)}`));
}

/** A new game from the activation that the replay is at. */
export function branchHere(): void {
  const { game, log = [], replayAt = 0 } = useBattle.getState().battle ?? {};
  if (!game) return;
  const entry = log[replayAt];
  // An action's line belongs to the activation that it is part of, and a heading to the one that follows it.
  const history = branchOf(
    game.history(),
    (entry?.fact ?? 0) + (entry?.narration.rank === 'heading' ? 1 : 0),
    nextSeed(),
  );
  startBattle(Game.resume(game.rules, history).game, newSlot(`${gameName()} (branch)`));
  notify({
    subject: 'opening',
    tone: 'plain',
    text: 'This is a new game with fresh dice. The one that it branched from is kept.',
  });
}
