// What a series of games comes to.
import { rulesOf } from '../engine/facts';
import type { Game } from '../engine/game';
import type { AnyState } from '../engine/rule-set';
import { SIDES, type SideId } from '../engine/sides';

export interface Tally {
  games: number;
  finished: number;
  failures: { seed: number; message: string }[];
  /** The first bot's and the second's. */
  wins: [number, number];
  draws: number;
  /** Those of the first side and the second, whichever bot sat there. */
  seatWins: [number, number];
  /** By the force's name. A force's games against itself are left out. */
  forces: Record<string, { games: number; wins: number }>;
  /** Models of both sides, over all games. */
  models: { fielded: number; lost: number };
  /** Games in which no model was lost. */
  bloodless: number;
  actions: number;
  rulesFired: Record<string, number>;
  rulesNeverFired: string[];
}

export function emptyTally(games: number): Tally {
  return {
    games,
    finished: 0,
    failures: [],
    wins: [0, 0],
    draws: 0,
    seatWins: [0, 0],
    // A player names a force, and may call it "constructor".
    forces: Object.create(null),
    models: { fielded: 0, lost: 0 },
    bloodless: 0,
    actions: 0,
    rulesFired: {},
    rulesNeverFired: [],
  };
}

function modelsLeft({ rules, setup }: Game, state: AnyState): number {
  const rosters = Object.values(rules.status({ setup, state }).sides).flatMap(({ roster }) => roster);
  return rosters.reduce((sum, { state: fate, count = 1 }) => sum + (fate === 'gone' ? 0 : count), 0);
}

export function countGame(tally: Tally, game: Game, firstSeat: SideId): void {
  const winner = game.state.result?.winner;
  const { players } = game.setup;
  tally.finished++;
  if (winner) {
    tally.wins[winner === firstSeat ? 0 : 1]++;
    tally.seatWins[winner === 'a' ? 0 : 1]++;
  } else tally.draws++;
  for (const side of players.a.force.name === players.b.force.name ? [] : SIDES) {
    const { name } = players[side].force;
    const { games = 0, wins = 0 } = tally.forces[name] ?? {};
    tally.forces[name] = { games: games + 1, wins: wins + (side === winner ? 1 : 0) };
  }
  const fielded = modelsLeft(game, game.start);
  const lost = Math.max(0, fielded - modelsLeft(game, game.state));
  tally.models = { fielded: tally.models.fielded + fielded, lost: tally.models.lost + lost };
  if (lost === 0) tally.bloodless++;
  for (const rule of game.facts.flatMap(rulesOf)) tally.rulesFired[rule] = (tally.rulesFired[rule] ?? 0) + 1;
}

/** Wilson's 95% interval for a win rate, which unlike the usual one holds up near 0 and 1. */
export function intervalOf(wins: number, games: number): [low: number, high: number] {
  if (games === 0) return [0, 1];
  const z = 1.96;
  const middle = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [Math.max(0, (middle - spread) / (games + z * z)), Math.min(1, (middle + spread) / (games + z * z))];
}
