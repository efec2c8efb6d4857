import { type Sketch, sketchOf } from '../display/sketch';
import type { Game } from '../engine/game';
import type { SideId } from '../engine/sides';
import { writeGame } from '../files/games/game-file';
import { listingOf } from '../rules/registry';
import type { StandingAnswers } from './standing-answers';

/** What tells a game from others in a list. It holds only what an onlooker could see. */
export interface GameLabel {
  summary: string;
  isFinished: boolean;
  toMove?: { side: SideId; name: string };
  sketch?: Sketch;
}

/** A game's file, and what a list of stored games needs to know of it. */
export interface GameSave {
  text: string;
  round: number;
  label: GameLabel;
  standingAnswers: StandingAnswers;
}

export function labelFor(game: Game): GameLabel {
  const { rules, setup, state, decision } = game;
  const view = game.match.viewFor(undefined);
  const { round, sides } = rules.status(view);
  const winner = state.result?.winner && setup.players[state.result.winner].name;
  const stage = state.result ? (winner ? `Won by ${winner}` : 'Drawn') : round > 0 ? `Round ${round}` : 'Deployment';
  const side = decision?.choice.side;
  return {
    summary: `${listingOf(rules.id)?.name} · ${stage} · ${sides.a.score}–${sides.b.score}`,
    isFinished: state.result !== null,
    toMove: side && { side, name: setup.players[side].name },
    sketch: sketchOf(setup.battlefield, rules.pieces(view)),
  };
}

export function saveOf(game: Game, name: string, standingAnswers: StandingAnswers): GameSave {
  const { round } = game.rules.status(game);
  return { text: writeGame(name, game.history()), round, label: labelFor(game), standingAnswers };
}
