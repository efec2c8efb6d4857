// Opening the practice board: empty, from a moment of a game, or from a stored study.
import { SeededDice } from '../../dice/generator';
import { newDiceKey } from '../../dice/key';
import { Game } from '../../engine/game';
import { branchOf, openingStateOf, withoutLesson } from '../../engine/history';
import type { AnyState, RuleSet, Setup, View } from '../../engine/rule-set';
import { nameFor } from '../../files/games/game-file';
import type { Study } from '../../files/studies/study';
import type { PracticeRules } from '../../host/practice/position';
import { PracticeHost, studyFrom } from '../../host/practice/practice-host';
import { deployedView } from '../../kit/aids/duel';
import { listingOf } from '../../rules/registry';
import { gameName, newSlot } from '../battle/autosave';
import { useBattle } from '../battle/battle';
import { currentSession } from '../battle/session';
import { nextSeed, startBattle } from '../battle/starting';
import type { HostMaker } from '../battle/wiring';

async function practiceRules(rules: RuleSet): Promise<PracticeRules> {
  const practice = await listingOf(rules.id)?.practice();
  if (!practice) throw new Error(`There is no game "${rules.id}".`);
  return { rules, practice };
}

function makerOf(kit: PracticeRules, study: Study): HostMaker {
  return (game, options) => new PracticeHost(kit, study, game, { ...options, newSeed: nextSeed });
}

export async function hostMakerFor(rules: RuleSet, study: Study): Promise<HostMaker> {
  return makerOf(await practiceRules(rules), study);
}

/** One person plays both sides, so nothing is hidden and the table rolls. */
function beginStudy(kit: PracticeRules, name: string, { setup: given, state }: View, draft?: AnyState): void {
  const { hasRealDice: _, ...setup } = { ...withoutLesson(given), secrets: 'open' as const };
  const game = Game.begin(kit.rules, setup, nextSeed(), state);
  startBattle(game, newSlot(`Study: ${name}`), undefined, makerOf(kit, { ...studyFrom(game), draft }));
}

export async function openEmptyBoard(rules: RuleSet, setup: Setup): Promise<void> {
  const kit = await practiceRules(rules);
  const { practice } = kit;
  const state = practice.settled(deployedView(rules, setup, nextSeed()));
  const emptied = practice.without({ setup, state }, practice.models(state));
  beginStudy(kit, nameFor(setup), { setup, state }, practice.settled({ setup, state: emptied }));
}

/** From the start of the activation on show. The dice are fresh, and so are the decks of a game that is still on. */
export async function practiseHere(): Promise<void> {
  const { battle } = useBattle.getState();
  const host = currentSession()?.host;
  const whole = host?.history();
  if (!battle || !host || !whole) return;
  const { rules, replayAt, isOver } = battle;
  const history = replayAt === undefined ? whole : branchOf(whole, host.factAt(replayAt), 0);
  const view = { setup: history.setup, state: openingStateOf(history) };
  const name = gameName();
  const kit = await practiceRules(rules);
  const dealt = isOver ? undefined : kit.practice.reshuffled?.(view, new SeededDice(newDiceKey()));
  beginStudy(kit, name, { ...view, state: dealt ?? view.state });
}
