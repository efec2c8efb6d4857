// The guest's check: the whole game is played again from the host's secret, and compared with what was shown.
import type { Answer } from '../engine/choices';
import type { Fact } from '../engine/facts';
import { Game } from '../engine/game';
import type { AnyState } from '../engine/rule-set';
import { readGame } from '../files/games/read';
import { parseJson } from '../files/parsing/json';
import { linesOf } from '../host/log';
import { answerByStanding, withStandingAnswer } from '../host/standing-answers';
import { commitmentTo, hashOf, OPENING, sealOf, seedOf, shareOf } from './hashes';
import { takenBack } from './live-host';
import type { Given, Reveal, Step } from './messages';
import type { Ledger, VisitorRecord } from './records';

/** What a player has been shown by some step: the table, and every die in the log. */
export function sightOf(state: AnyState, log: readonly { fact: Fact }[]): string {
  return hashOf(
    state,
    log.flatMap(({ fact }) => fact.roll?.faces ?? []),
  );
}

/** Whether one of the guest's standing answers, past or present, would have given this. */
function isStanding(game: Game, { side, standing }: Ledger, answer: Answer): boolean {
  const { decision, rules } = game;
  const usual = rules.standingQuestions.map(({ topic, answers: [first] }) => ({ topic, answer: first }));
  const settings = [{}, ...[...usual, ...standing].map((each) => withStandingAnswer({}, game, { ...each, side }))];
  return settings.some((set) => decision && hashOf(answerByStanding(set, game, decision)) === hashOf(answer));
}

function answerFault(game: Game, ledger: Ledger, secret: string, index: number, given: Given): string | undefined {
  const isSealed = ledger.seals[index] === sealOf(secret, index, given);
  if (game.decision?.choice.side !== ledger.side)
    return isSealed ? undefined : 'An answer was changed after its dice were known';
  const isOwn = ledger.answers[index] === hashOf(given.answer);
  return isOwn || (isSealed && isStanding(game, ledger, given.answer)) ? undefined : 'An answer was given in your name';
}

function stepFault(game: Game, ledger: Ledger, secret: string, index: number, step: Step): string | undefined {
  if ('answer' in step) return answerFault(game, ledger, secret, index, step);
  if ('concedes' in step)
    return step.concedes === ledger.side && !ledger.hasConceded ? 'You did not concede' : undefined;
  return ledger.favours.includes(hashOf(index, step))
    ? undefined
    : 'A take-back or a ruling was made without your consent';
}

/** The finished game, or the first thing that is wrong with it. */
export async function checkGame(record: VisitorRecord, { secret, base, steps }: Reveal): Promise<Game | string> {
  const { ledger, invitation, secretKey } = record;
  if (ledger?.commitment !== commitmentTo(secret)) return 'The dice came from another secret than the one promised.';
  const diceAt = (step: number): string => seedOf(secret, step, shareOf(secretKey, record.game, step));
  let { game } = await readGame(parseJson(base));
  const { rules, setup } = game;
  if (hashOf(setup) !== ledger.setup) return 'The set-up is not the one that you were shown.';
  if (!invitation.isUnderWay || record.game > 0) game = Game.begin(rules, setup, diceAt(OPENING));
  if (Object.keys(ledger.seen).some((step) => Number(step) > steps.length)) return 'Some steps are missing.';
  let log = linesOf(game, 0, game.start);
  for (let index = 0; index <= steps.length; index++) {
    const seen = ledger.seen[index];
    if (seen && seen !== sightOf(game.match.viewFor(ledger.side).state, log))
      return `The dice or the table that you were shown after step ${index} are not what the rules give.`;
    const step = steps[index];
    if (!step) break;
    const fault = stepFault(game, ledger, secret, index, step);
    if (fault) return `${fault}, at step ${index + 1}.`;
    const { facts, state } = game;
    if ('undo' in step) {
      game = takenBack(game) ?? game;
      log = linesOf(game, 0, game.start);
    } else {
      if (game.takeStep('answer' in step ? { ...step, dice: diceAt(index) } : step) !== undefined)
        return `Step ${index + 1} breaks the rules.`;
      log = [...log, ...linesOf(game, facts.length, state)];
    }
  }
  return game.decision ? 'The game had not ended.' : game;
}
