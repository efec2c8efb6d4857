import type { Game } from '../engine/game';
import { writeGame } from '../files/games/game-file';
import { listingOf } from '../rules/registry';
import type { StandingAnswers } from './standing-answers';

/** A game's file, and what a list of stored games needs to know of it. */
export interface GameSave {
  text: string;
  round: number;
  summary: string;
  isFinished: boolean;
  standingAnswers: StandingAnswers;
}

export function saveOf(game: Game, name: string, standingAnswers: StandingAnswers): GameSave {
  const { round, sides } = game.rules.status(game);
  const { result } = game.state;
  const winner = result?.winner && game.setup.players[result.winner].name;
  const stage = result ? (winner ? `Won by ${winner}` : 'Drawn') : round > 0 ? `Round ${round}` : 'Deployment';
  const summary = `${listingOf(game.rules.id)?.name} · ${stage} · ${sides.a.score}–${sides.b.score}`;
  return { text: writeGame(name, game.history()), round, summary, isFinished: result !== null, standingAnswers };
}
