// Following a rule set's lesson. How far it has got is read from the game, so undo and reloading need nothing more.
import { pointDistance } from '../../battlefield/geometry/distance';
import { floorCentre, type Point, sameCube } from '../../battlefield/geometry/grid';
import type { Answer } from '../../engine/choices';
import { type Decision, targetOf } from '../../engine/decision';
import { Game } from '../../engine/game';
import type { RuleSet } from '../../engine/rule-set';
import { setupFrom } from '../set-up/setups';
import type { Lesson } from '.';

/** A point this near the lesson's own is still the place that its text describes. */
const NEAR_INCHES = 2;
/** The radius of the ring that marks a step's place. The lesson goes on from anywhere inside it. */
export const RING_INCHES = 0.35;

export interface Progress {
  lesson: Lesson;
  /** How many steps have been taken. */
  done: number;
}

/** Where a step that picks a place has its ring. */
export function placeOf({ at, cube, spot }: Answer): Point | undefined {
  return at ?? (cube && { ...floorCentre(cube), ...spot });
}

export function beginLesson(rules: RuleSet, lesson: Lesson): Game {
  const setup = { ...setupFrom(rules, lesson.picks), isLesson: true };
  const game = Game.begin(rules, setup, lesson.seed, lesson.start({ setup, state: rules.begin(setup) }));
  for (const { text, answer } of lesson.steps) if (text || game.give({ answer, automatic: true })) break;
  return game;
}

function isActedAsTaught(given: Answer, taught: Answer): boolean {
  const actors = given.group ?? [given.actor];
  return taught.group ? actors.toSorted().join() === taught.group.toSorted().join() : actors.includes(taught.actor);
}

function isAimedAsTaught(given: Answer, { target, at, cube }: Answer): boolean {
  if (target) return given.target === target;
  if (at) return given.at !== undefined && pointDistance(given.at, at) <= NEAR_INCHES;
  return !cube || (given.cube !== undefined && sameCube(given.cube, cube));
}

function isLike(given: Answer, taught: Answer): boolean {
  const isFilledIn = Object.entries(taught.rows ?? {}).every(([row, value]) => given.rows?.[row] === value);
  return given.offer === taught.offer && isActedAsTaught(given, taught) && isAimedAsTaught(given, taught) && isFilledIn;
}

/** Nothing, if the game is no lesson or has left its path. */
export function progressOf(game: Game): Progress | undefined {
  const lesson = game.setup.isLesson ? game.rules.aids?.lesson : undefined;
  const inputs = lesson ? game.inputs.filter((input) => !('tookBack' in input)) : [];
  const isOnPath = inputs.every((input, at) => {
    const taught = lesson?.steps[at]?.answer;
    return taught && 'answer' in input && isLike(input.answer, taught);
  });
  return lesson && isOnPath ? { lesson, done: inputs.length } : undefined;
}

/** The first line of the form that is not as the lesson has it, whether the lesson sets it or leaves it alone. */
function rowWanted(decision: Decision, given: Answer, taught: Answer): string | undefined {
  const rows = decision.rows(given);
  const wanted = decision
    .rows(taught)
    .find(({ id, value }) => rows.some((row) => row.id === id && row.value !== value));
  if (!wanted) return undefined;
  const { label, toggle, options, value } = wanted;
  if (toggle) return `${label} ${value === 'yes' ? 'ticked' : 'left unticked'}`;
  return `${label} set to ${options.find(({ id }) => id === value)?.label}`;
}

function wanted(rules: RuleSet, decision: Decision, given: Answer, taught: Answer): string | undefined {
  const things = [
    ...rules.pieces(decision.view),
    ...rules.tokens(decision.view).map(({ id, label }) => ({ id, name: label })),
  ];
  const nameOf = (id: string | undefined): string => things.find((thing) => thing.id === id)?.name ?? 'the arrow';
  const offer = decision.offerOf(taught);
  const action = (offer && targetOf(offer, taught)?.label) ?? offer?.label;
  const place = taught.target ?? taught.at ?? taught.cube;
  const whole = place ? `${action}, at ${nameOf(taught.target)}` : action;
  if (taught.actor && !isActedAsTaught(given, taught))
    return taught.group ? `${taught.group.map(nameOf).join(', ')} to act together` : `${nameOf(taught.actor)} to act`;
  const isSameAction = given.offer === taught.offer && isActedAsTaught(given, taught) && isAimedAsTaught(given, taught);
  return isSameAction ? rowWanted(decision, given, taught) : whole;
}

/** What a step wants, if this answer is plainly something else. It is quick enough to go with a preview. */
export function stepRefusal(rules: RuleSet, decision: Decision, given: Answer, taught: Answer): string | undefined {
  const lack = wanted(rules, decision, given, taught);
  return lack && `The lesson wants ${lack}.`;
}

/** The dice, the kinds of event and who is left, if these answers come next. Where they stand is no part of it. */
function outcomeOf(from: Game, answers: readonly Answer[]): string {
  const { game } = Game.resume(from.rules, from.history());
  const refusedAt = answers.findIndex((answer) => game.give({ answer }) !== undefined);
  const dice = game.facts.flatMap(({ roll }) => (roll ? [roll.faces] : []));
  const events = [...new Set(game.facts.map(({ name }) => name))].sort();
  return JSON.stringify([refusedAt, dice, events, from.rules.pieces(game).map(({ id }) => id)]);
}

/** Why the lesson cannot go on from this answer. The learner's own spot is played if the later texts still hold. */
export function lessonRefusal(game: Game, { lesson, done }: Progress, given: Answer): string | undefined {
  const [taught, ...rest] = lesson.steps.slice(done).map(({ answer }) => answer);
  if (!taught || !game.decision || given === taught) return undefined;
  const refusal = stepRefusal(game.rules, game.decision, given, taught);
  if (refusal || outcomeOf(game, [given, ...rest]) === outcomeOf(game, [taught, ...rest])) return refusal;
  return taught.at || taught.cube
    ? 'From there the battle would go another way. The lesson wants a plain move to the ring under the arrow.'
    : 'The battle would go another way. The lesson wants just what its text says, with nothing turned or added.';
}
