import type * as z from 'zod';
import { newDiceKey } from '../../dice/key';
import { narrationOf } from '../../display/narration';
import { applyPatch, isRecord } from '../../engine/facts';
import { withDiceKey } from '../../engine/fresh-dice';
import { Game } from '../../engine/game';
import type { History } from '../../engine/history';
import type { Match } from '../../engine/match';
import type { AnyState, RuleSet, Setup } from '../../engine/rule-set';
import { forBothSides } from '../../engine/sides';
import { warningsAbout } from '../../kit/set-up/setups';
import { checkState, withScenario } from '../read-scenario';
import { readBattlefield, readForce, rulesNamed } from '../read-works';
import { checked, checkVersion, excerptOf, Refusal } from '../refusal';
import type { Study } from '../studies/study';
import { GAME_VERSION, nameFor } from './game-file';
import { gameSchema } from './schema';

export interface OpenedGame {
  kind: 'game';
  name: string;
  game: Game;
  /** The study in which the game is one line, if the file held one. */
  study?: Study;
  /** For a game that is played by turns, the id under which its receiver stores it. */
  turnOf?: string;
  warnings: string[];
}

const REWOUND =
  'The activation in progress plays out differently under this version’s rules, so the game resumes at its start.';

/** Every moment is checked, since the replay can show any of them. Returns the last. */
export function checkFacts(
  rules: RuleSet,
  { setup, start, facts }: Pick<History, 'setup' | 'start' | 'facts'>,
): AnyState {
  let state = start;
  for (const [index, fact] of facts.entries()) {
    const after = applyPatch(state, fact.patch);
    if (after !== state) checkState(rules, setup, after, `The state after fact ${index + 1}`);
    state = after;
    narrationOf(rules, { setup, state }, fact);
  }
  return state;
}

/** `places` are how many of the facts come before each checkpoint. */
export function checkCheckpoints(places: readonly number[], facts: number, end: AnyState): void {
  const last = places.at(-1) ?? Number.NaN;
  const isOrdered = places.every((place, index) => place > (places[index - 1] ?? -1));
  if (!isOrdered || !(end.result ? last <= facts : last === facts)) {
    throw new Refusal('This game is damaged: its checkpoints do not match its facts.');
  }
}

/** A rule that throws on what a file holds shows the file to be damaged. */
export function refusingDamage<T>(what: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal(`${what} is damaged. ${excerptOf(error.message)}`);
  }
}

function resume(rules: RuleSet, history: History, digest?: (match: Match) => number): ReturnType<typeof Game.resume> {
  return refusingDamage('This game', () => {
    const end = checkFacts(rules, history);
    checkCheckpoints(
      history.checkpoints.map(({ facts }) => facts),
      history.facts.length,
      end,
    );
    const undone = (history.redo ?? []).toReversed().flatMap(({ activation }) => activation?.facts ?? []);
    checkFacts(rules, { setup: history.setup, start: end, facts: undone });
    return Game.resume(rules, history, digest);
  });
}

export async function readSetup(
  given: z.output<typeof gameSchema>['setup'],
): Promise<{ rules: RuleSet; setup: Setup }> {
  const rules = await rulesNamed(given.rules);
  const players = forBothSides((side) => ({
    ...given.players[side],
    force: readForce(rules, given.players[side].force),
  }));
  const battlefield = readBattlefield(given.battlefield);
  return { rules, setup: withScenario(rules, { ...given, players, battlefield }, given.scenario) };
}

/** Reads parsed JSON. When the format changes, the steps that bring an older version up to date go first. */
export async function readGame(value: unknown): Promise<OpenedGame> {
  checkVersion(isRecord(value) && value.version, GAME_VERSION, 'This game');
  const {
    format: _format,
    version,
    name,
    turnOf,
    setup: given,
    start,
    ...past
  } = checked(gameSchema, value, 'This game');
  const { rules, setup } = await readSetup(given);
  checkState(rules, setup, start, 'The starting state');
  const digest = version === 1 ? (await import('./version-1')).version1Digest : undefined;
  const { game, isRewound } = resume(rules, withDiceKey({ setup, start, ...past }, newDiceKey()), digest);
  // A force that today's rules would not allow is no reason to lose a game.
  return {
    kind: 'game',
    name: name || nameFor(setup),
    game,
    turnOf,
    warnings: [...(isRewound ? [REWOUND] : []), ...warningsAbout(rules, setup)],
  };
}
