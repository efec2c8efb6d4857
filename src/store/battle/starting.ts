// Sitting down to a battle, and getting up from it.
import { create } from 'zustand';
import type { Seed } from '../../dice/generator';
import { newDiceKey } from '../../dice/key';
import { Game } from '../../engine/game';
import { branchOf, withoutLesson } from '../../engine/history';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { nameFor } from '../../files/games/game-file';
import type { StandingAnswers } from '../../host/standing-answers';
import { beginLesson } from '../../kit/aids/lessons';
import { setupFrom } from '../../kit/set-up/setups';
import type { Listing } from '../../rules/registry';
import { loadRules, showScreen, useLobby } from '../lobby/lobby';
import { notify } from '../notices';
import { autosave, gameName, newSlot, type SaveSlot, takeSlot } from './autosave';
import { useBattle } from './battle';
import { hideBriefing, showBriefing } from './briefing';
import { currentSession } from './session';
import { closeBattle, type HostMaker, openBattle } from './wiring';

const useVisit = create(() => ({ seededBattles: 0 }));

/** `?seed=N` in the address makes a visit's dice repeatable. */
export function nextSeed(): Seed {
  const asked = new URLSearchParams(location.search).get('seed') ?? '';
  if (!/^\d{1,9}$/.test(asked)) return newDiceKey();
  const { seededBattles } = useVisit.getState();
  useVisit.setState({ seededBattles: seededBattles + 1 });
  return Number(asked) + seededBattles;
}

export function startBattle(game: Game, slot: SaveSlot, standingAnswers?: StandingAnswers, hostOf?: HostMaker): void {
  showScreen('home');
  hideBriefing();
  openBattle(game, standingAnswers, hostOf);
  takeSlot(slot);
  if (slot.revision === 0) autosave();
}

export function leaveBattle(): void {
  takeSlot(undefined);
  closeBattle();
  showScreen('home');
}

function begin(rules: RuleSet, setup: Setup, computers: Game['computers']): void {
  const game = Game.begin(rules, withoutLesson(setup), nextSeed());
  game.computers = { a: computers.a, b: computers.b };
  startBattle(game, newSlot(nameFor(setup)));
  showBriefing();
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
  const { battle } = useBattle.getState();
  const host = currentSession()?.host;
  const whole = host?.history();
  if (!battle || !host || !whole) return;
  const history = branchOf(whole, host.factAt(battle.replayAt ?? 0), nextSeed());
  startBattle(Game.resume(battle.rules, history).game, newSlot(`${gameName()} (branch)`));
  notify({
    subject: 'opening',
    tone: 'plain',
    text: 'This is a new game with fresh dice. The one that it branched from is kept.',
  });
}
