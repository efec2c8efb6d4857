// Following a rule set's lesson. How far it has got is read from the game, so undo and reloading need nothing more.
import { stringify } from 'safe-stable-stringify';
import { pointDistance } from '../battlefield/distance';
import { sameCube } from '../battlefield/grid';
import type { Lesson } from './aids';
import type { Answer } from './choices';
import { Game } from './game';
import type { RuleSet } from './rule-set';
import { setupFrom } from './setups';

/** A click this near the lesson's point is taken to mean it. */
const NEAR_INCHES = 2;

export interface Progress {
  lesson: Lesson;
  /** How many steps have been taken. */
  done: number;
}

export function beginLesson(rules: RuleSet, lesson: Lesson): Game {
  const setup = { ...setupFrom(rules, lesson.picks), isLesson: true };
  const game = Game.begin(rules, setup, lesson.seed, lesson.start(setup));
  for (const { text, answer } of lesson.steps) if (text || game.give({ answer, automatic: true })) break;
  return game;
}

/** Nothing, if the game is no lesson or has left its path. */
export function progressOf(game: Game): Progress | undefined {
  const lesson = game.setup.isLesson ? game.rules.aids?.lesson : undefined;
  const inputs = lesson ? game.inputs.filter((input) => !('tookBack' in input)) : [];
  const isOnPath = inputs.every(
    (input, at) => 'answer' in input && stringify(input.answer) === stringify(lesson?.steps[at]?.answer),
  );
  return lesson && isOnPath ? { lesson, done: inputs.length } : undefined;
}

export function isAsTaught(given: Answer, taught: Answer): boolean {
  const actors = given.group ?? [given.actor];
  const isActedBy = taught.group
    ? actors.toSorted().join() === taught.group.toSorted().join()
    : actors.includes(taught.actor);
  const isPlaced = taught.target
    ? given.target === taught.target
    : taught.at
      ? given.at !== undefined && pointDistance(given.at, taught.at) <= NEAR_INCHES
      : !taught.cube || (given.cube !== undefined && sameCube(given.cube, taught.cube));
  const isFilledIn = Object.entries(taught.rows ?? {}).every(([row, value]) => given.rows?.[row] === value);
  return given.offer === taught.offer && isActedBy && isPlaced && isFilledIn;
}
