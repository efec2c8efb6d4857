import * as z from 'zod';
import { listOf } from '../../battlefield/terrain/bounded-lists';
import { isRecord, stateAfter } from '../../engine/facts';
import { Game } from '../../engine/game';
import type { AnyState, RuleSet, Setup } from '../../engine/rule-set';
import { sideSchema } from '../../engine/schemas';
import { GAME_VERSION } from '../games/game-file';
import { checkCheckpoints, checkFacts, type OpenedGame, readSetup, refusingDamage } from '../games/read';
import { gameSchema } from '../games/schema';
import { checkState } from '../read-scenario';
import { checked, checkVersion, Refusal } from '../refusal';
import {
  historyAt,
  LONGEST_LINE_NAME,
  LONGEST_STEP_TEXT,
  MOST_STUDY_STEPS,
  STUDY_VERSION,
  type Study,
  type StudyStep,
} from './study';

const count = z.int().min(0);
const words = z.string().max(LONGEST_STEP_TEXT);
/** The rule set checks it. */
const state = z.custom<AnyState>(isRecord, 'not a position');

const step: z.ZodType<StudyStep> = gameSchema.pick({ facts: true, checkpoints: true, digest: true }).extend({
  id: count,
  parent: count.optional(),
  name: z.string().max(LONGEST_LINE_NAME).optional(),
  text: words,
  outcome: words.optional(),
  side: sideSchema.optional(),
  isComputers: z.boolean().optional(),
  hasRolled: z.boolean().optional(),
  position: state.optional(),
  kept: count,
  input: z.tuple([count, count]).optional(),
});

const studySchema = gameSchema.pick({ name: true, setup: true, computers: true }).extend({
  version: z.literal(STUDY_VERSION),
  gameVersion: z.literal(GAME_VERSION),
  steps: listOf(step, MOST_STUDY_STEPS, 'steps'),
  at: count,
  draft: state.optional(),
});

/** A step that has been checked, with how its history stands at each of its own checkpoints. */
interface CheckedStep {
  parent?: CheckedStep;
  kept: number;
  openings: { facts: number; state: AnyState }[];
}

function openingAt(from: CheckedStep | undefined, index: number): CheckedStep['openings'][number] | undefined {
  let holder = from;
  while (holder && index < holder.kept) holder = holder.parent;
  return holder?.openings[index - holder.kept];
}

/** Each fact is checked once, however many lines pass through it. */
function checkSteps(rules: RuleSet, setup: Setup, steps: readonly StudyStep[]): void {
  const known = new Map<number | undefined, CheckedStep>();
  for (const [index, { id, position, facts, checkpoints, ...rest }] of steps.entries()) {
    const parent = known.get(rest.parent);
    const kept = position ? 0 : rest.kept;
    const parting = position ? { facts: 0, state: position } : openingAt(parent, kept);
    const isJoined = index === 0 ? rest.parent === undefined : parent && id > (steps[index - 1]?.id ?? id);
    if (!parting || !isJoined) throw new Refusal(`This study is damaged: step ${id} follows no other.`);
    if (position) checkState(rules, setup, position, `The position of step ${id}`);
    const end = checkFacts(rules, { setup, start: parting.state, facts });
    const places = checkpoints.map((checkpoint) => checkpoint.facts - parting.facts);
    checkCheckpoints(places, facts.length, end);
    let reached = parting;
    const openings = checkpoints.map(({ facts: count }) => {
      const passed = facts.slice(reached.facts - parting.facts, count - parting.facts);
      reached = { facts: count, state: stateAfter(reached.state, passed) };
      return reached;
    });
    known.set(id, { parent: position ? undefined : parent, kept, openings });
  }
}

/** Reads parsed JSON. Its game is the one at the step on show. */
export async function readStudy(value: Record<string, unknown>): Promise<OpenedGame> {
  checkVersion(value.version, STUDY_VERSION, 'This study');
  checkVersion(value.gameVersion, GAME_VERSION, 'This study');
  const { name, setup: given, computers, steps, at, draft } = checked(studySchema, value, 'This study');
  const { rules, setup } = await readSetup(given);
  if (draft) checkState(rules, setup, draft, 'The position that is being set up');
  const study: Study = { setup, computers, steps, at, draft };
  return refusingDamage('This study', () => {
    checkSteps(rules, setup, steps);
    return { kind: 'game', name, game: Game.resume(rules, historyAt(study, at)).game, study, warnings: [] };
  });
}
