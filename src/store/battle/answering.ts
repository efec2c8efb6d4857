// Everything that moves the game on or takes it back.
import { create } from 'zustand';
import type { Answer } from '../../engine/choices';
import { Decision } from '../../engine/decision';
import { Game, type TakeBack } from '../../engine/game';
import type { Input } from '../../engine/history';
import type { Standing } from '../../engine/rule-set';
import { hasComputer, levelFor, soloistOf } from '../../engine/seats';
import type { SideId } from '../../engine/sides';
import type { UmpireEdit } from '../../engine/umpire';
import { lessonRefusal } from '../../kit/aids/lessons';
import { type Settings, useSettings } from '../settings';
import { autosave } from './autosave';
import { actOut, type Battle, showGame, skipAnimation, useBattle } from './battle';
import { reportFault } from './faults';
import { lessonOf, stepOf, useLearning } from './lesson';
import { beatsOf } from './playback';
import { realAnswer } from './sealing';
import { standingAnswer, standingOf, useStandings } from './standing-answers';

/** A take-back that waits for the opponent's leave. */
export const useUndoing = create<{ asked?: TakeBack }>(() => ({}));

/** The share of their usual time that the computer's deeds are acted out in. */
const HASTE: Record<Settings['pace'], number> = { steady: 1, fast: 0.5, instant: 0 };

export function forgetAnswers(): void {
  useUndoing.setState({}, true);
}

function standingFor(game: Game, side: SideId, topic: string): Standing {
  const standingQuestion = game.rules.standingQuestions.find((each) => each.topic === topic);
  return standingQuestion
    ? standingOf(useStandings.getState(), side, standingQuestion, game.rules.status(game).round)
    : 'ask';
}

function answerGivenAlready(game: Game, decision: Decision): Answer | undefined {
  if (levelFor(game.computers, decision.choice)) return undefined;
  const step = stepOf(game);
  if (step) return step.text ? undefined : step.answer;
  const { side, topic } = decision.choice;
  // The computer learns nothing from a question being skipped.
  const isSkippable = decision.choice.guarded && soloistOf(game.computers);
  const sole =
    isSkippable && new Decision(game.rules, decision.view, { ...decision.choice, guarded: false }).soleAnswer();
  if (sole) return sole;
  const standing = standingFor(game, side, topic);
  return standingAnswer(decision, standing === 'ask' && game.match.isAskingAgain ? 'never' : standing);
}

function battleAtRest(): Battle | undefined {
  skipAnimation();
  const { battle } = useBattle.getState();
  return battle?.replayAt === undefined ? battle : undefined;
}

/** Gives some inputs and then the answers that need no asking, and acts out all that happened. */
function advance(inputs: readonly Input[]): void {
  const battle = battleAtRest();
  if (!battle) return;
  const { game } = battle;
  const { state, facts } = game;
  const lastGood = game.history();
  try {
    for (const input of inputs) if (game.give(input) !== undefined) break;
    while (game.decision) {
      const answer = answerGivenAlready(game, game.decision);
      if (!answer || game.give({ answer, automatic: true }) !== undefined) break;
    }
    const beats = beatsOf(game, facts.length, state);
    autosave(game);
    actOut(beats, battle.pondered ? HASTE[useSettings.getState().pace] : 1);
  } catch (error) {
    const restored = Game.resume(game.rules, lastGood).game;
    autosave(restored);
    // The computer would only give the same answer again, so a person has to find another.
    const side = battle.pondered?.choice.side;
    if (side) restored.computers = { ...restored.computers, [side]: undefined };
    showGame(restored, battle.log);
    reportFault(restored, error, inputs[0]);
  }
}

function takeStep(input: Input): void {
  const battle = battleAtRest();
  if (battle) battle.game.redoable = [];
  advance([input]);
}

export function giveAnswer(answer: Answer): void {
  const { decision, game } = useBattle.getState().battle ?? {};
  const verdict = decision?.judge(answer);
  if (!decision || !game || !verdict || verdict.refusal !== undefined) return;
  const given =
    game.decision && game.decision !== decision ? realAnswer(game.decision, answer, verdict.answer) : answer;
  const progress = lessonOf(game);
  const refusal = given && progress && lessonRefusal(game, progress, given);
  useLearning.setState({ refused: refusal ? { decision, refusal } : undefined });
  if (given && !refusal) takeStep({ answer: given });
}

export function giveComputersAnswer(answer: Answer): void {
  takeStep({ answer, automatic: true });
}

export function giveUmpireEdit(ruling: UmpireEdit): void {
  takeStep({ ruling });
}

export function concede(side: SideId): void {
  takeStep({ concedes: side });
}

/** Keeps a standing answer that has just been set, and lets it take the open decision. */
export function applyStandings(): void {
  skipAnimation();
  const { battle } = useBattle.getState();
  if (!battle) return;
  const answer = battle.decision && battle.game.decision && answerGivenAlready(battle.game, battle.game.decision);
  if (answer) takeStep({ answer });
  else autosave(battle.game);
}

export function goBack({ game, side, isFree }: TakeBack): void {
  if (!isFree) game.give({ tookBack: side });
  useUndoing.setState({ asked: undefined });
  autosave(game);
  showGame(game, useBattle.getState().battle?.log);
}

export function undo(): void {
  const takeBack = battleAtRest()?.game.takeBack();
  // The computer always agrees.
  if (takeBack && (takeBack.isFree || hasComputer(takeBack.game.computers))) goBack(takeBack);
  else useUndoing.setState({ asked: takeBack });
}

export function redo(): void {
  const battle = battleAtRest();
  const next = battle?.game.redo();
  if (!battle || !next) return;
  if (next.game !== battle.game) showGame(next.game);
  advance(next.inputs);
}
