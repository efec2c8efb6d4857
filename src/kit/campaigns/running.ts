// Plays a campaign's tasks until one has a question for a person.
import { sumBy } from 'es-toolkit';
import { type Seed, SeededDice } from '../../dice/generator';
import type { CampaignFile, Reply, Task } from './format';
import type { Question } from './pages';
import type { Step, Steps } from './steps';

export interface Position {
  /** What is saved. */
  file: CampaignFile;
  /** The same, with all that the open task has done so far. */
  present: CampaignFile;
  open?: { question: Question; step: Step };
}

export type Performer = (campaign: CampaignFile, task: Task) => Steps;

/** A key of its own for each task and each battle. The cipher makes keys that differ by one bit unrelated. */
export function keyFor(seed: Seed, use: 'task' | 'battle', number: number): string {
  const hex = (value: number): string => (value >>> 0).toString(16).padStart(8, '0');
  const stem = typeof seed === 'string' ? seed.slice(0, 48) : hex(seed).repeat(6);
  return `${hex(number)}${hex(use === 'task' ? 0 : 1)}${stem}`;
}

/** A copy that may be changed, and is just what a reload would give. Past battles and log entries never are, so they are shared. */
export function draftOf(file: CampaignFile): CampaignFile {
  const { log, battles, ...rest } = file;
  return { ...JSON.parse(JSON.stringify(rest)), log: [...log], battles: [...battles] };
}

/** Why a step cannot take this reply. */
export function refusalOf(step: Step, reply: Reply): string | undefined {
  if (step.kind === 'roll') {
    const { count, sides } = step;
    const isFace = (face: number): boolean => Number.isInteger(face) && face >= 1 && face <= sides;
    const fits = 'faces' in reply && reply.faces.length === count && reply.faces.every(isFace);
    return fits ? undefined : `Give ${count === 1 ? 'one number' : `${count} numbers`} from 1 to ${sides}.`;
  }
  if (!('picks' in reply)) return 'This question takes no dice.';
  const { question } = step;
  const picked = question.options.filter(({ id }) => reply.picks.includes(id));
  if (picked.length !== reply.picks.length) return 'That is not one of the options.';
  const closed = picked.find(({ refusal }) => refusal !== undefined);
  if (closed) return closed.refusal;
  if (question.kind === 'one') return picked.length === 1 ? undefined : 'Pick one.';
  const { least, most, budget } = question;
  if (picked.length < least) return `Pick at least ${least}.`;
  if (picked.length > most) return `Pick at most ${most}.`;
  const cost = sumBy(picked, (option) => option.cost ?? 0);
  if (budget && cost > budget.limit) return `That comes to ${cost} ${budget.unit}, and the limit is ${budget.limit}.`;
  return step.refusalOf?.(reply.picks);
}

/** What a step gets when nobody is asked. */
function usualReply(step: Step, dice: SeededDice): Reply {
  if (step.kind === 'roll') return { faces: Array.from({ length: step.count }, () => dice.roll(step.sides)) };
  return { picks: [step.question.suggested].flat() };
}

function isForPerson({ forces, hasRealDice }: CampaignFile, { kind, question }: Step): boolean {
  return (kind === 'ask' || hasRealDice) && forces.some(({ id, isComputer }) => id === question?.force && !isComputer);
}

interface Progress {
  /** It is changed by each task. */
  draft: CampaignFile;
  /** How many of the questions to come take their usual reply. */
  spared: number;
}

/** Plays the first task. If that stops at a question, it returns the question and the replies before it. */
function playTask(
  perform: Performer,
  progress: Progress,
  task: Task,
): (Position['open'] & { replies: Reply[] }) | undefined {
  const { draft } = progress;
  let kept = draft.replies;
  Object.assign(draft, { tasks: draft.tasks.slice(1), replies: [] });
  const dice = new SeededDice(keyFor(draft.seed, 'task', draft.tasksDone));
  const steps = perform(draft, task);
  const replies: Reply[] = [];
  for (let next = steps.next(); !next.done; ) {
    const step = next.value;
    // The dice are drawn even for a roll that is known, so that those after it fall as they would have.
    const usual = usualReply(step, dice);
    const known = kept[replies.length];
    // Replies that no longer fit were given under other rules.
    if (known && refusalOf(step, known) !== undefined) kept = [];
    const reply = kept[replies.length];
    if (!reply && step.question && isForPerson(draft, step) && progress.spared-- <= 0)
      return { question: { ...step.question, id: `${draft.tasksDone}.${replies.length}` }, step, replies };
    replies.push(reply ?? usual);
    next = steps.next(reply ?? usual);
  }
  draft.tasksDone++;
  return undefined;
}

/** `until` is the count of tasks done at which it stops. */
export function playOn(perform: Performer, from: CampaignFile, spared = 0, until = Number.POSITIVE_INFINITY): Position {
  if (from.tasks.length === 0 || from.tasksDone >= until) return { file: from, present: from };
  const progress = { draft: draftOf(from), spared };
  const { draft } = progress;
  for (let task = draft.tasks[0]; task && draft.tasksDone < until; task = draft.tasks[0]) {
    const stop = playTask(perform, progress, task);
    if (!stop) continue;
    // What is saved is the campaign before this task. Playing up to it again is cheaper than a copy for every task.
    const { file } = playOn(perform, from, spared, draft.tasksDone);
    return { file: { ...file, replies: stop.replies }, present: draft, open: stop };
  }
  return { file: draft, present: draft };
}
