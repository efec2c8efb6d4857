// Exact odds of a small action, by playing its own procedure on every roll that can come out differently.
import { applyPatch } from '../../../engine/facts';
import type { Procedure, Reply } from '../../../engine/procedure';
import { D10, type SortedRoll } from '../checks';
import { modelOf, onTable } from '../models';
import { nameOf } from '../rulebook';
import type { Model, State, View } from '../state';
import type { Topic } from './wording';

export interface Chance {
  label: string;
  chance: number;
}

export interface Fates {
  chances: Chance[];
  /** The answers that the odds count on. */
  assumes?: string;
}

type Play = (game: View) => Procedure<unknown>;

/** Each way for the dice to fall costs more on a fuller table. This much work takes some tens of milliseconds. */
const WORK = 3000;
const WORK_PER_ENDING = 8;
const MOST_LINES = 6;

const ASSUMED: Partial<Record<Topic, string>> = {
  guard: 'no Parry',
  'strike-early': 'every early strike',
  'aim-early': 'every early strike',
  'strike-back': 'the suggested strikes back',
  'shoot-back': 'the suggested shots back',
  counterspell: 'the best Counterspell',
  displace: 'Displaced on the worst hit',
  reroll: 'the first miss rolled again',
  rampage: 'no Rampage',
};

interface Path {
  faces: number[];
  chance: number;
}

function sortedFaces({ outcomeOf = String }: SortedRoll): number[][] {
  const alike = new Map<string, number[]>();
  for (let face = 1; face <= D10; face++) alike.set(outcomeOf(face), [...(alike.get(outcomeOf(face)) ?? []), face]);
  return [...alike.values()];
}

/** Plays a path to its end. At each new roll it takes one way itself, and leaves the others in `open`. */
function follow(
  view: View,
  play: Play,
  path: Path,
  open: Path[],
  assumed: Set<string>,
): { state: State; chance: number } {
  const game = { setup: view.setup, state: view.state };
  const procedure = play(game);
  const faces: number[] = [];
  let { chance } = path;
  for (let next = procedure.next(); !next.done; ) {
    const step = next.value;
    let reply: Reply;
    if (step.kind === 'fact') game.state = applyPatch(game.state, step.fact.patch);
    else if (step.kind === 'choice') {
      assumed.add(ASSUMED[step.choice.topic as Topic] ?? '');
      reply = step.choice.topic === 'rampage' ? { offer: 'no' } : step.choice.suggested;
    } else {
      const [own = [], ...others] = faces.length < path.faces.length ? [] : sortedFaces(step);
      for (const other of others)
        open.push({ faces: [...faces, other[0] ?? 1], chance: (chance * other.length) / D10 });
      if (own.length > 0) chance *= own.length / D10;
      faces.push(own[0] ?? path.faces[faces.length] ?? 1);
      reply = faces.slice(-1);
    }
    next = procedure.next(reply);
  }
  return { state: game.state, chance };
}

const ORDER = ['destroyed', 'hurt'];

function fateOf(before: Model, { models, activation }: State): string | undefined {
  const after = models[before.id] ?? before;
  if (after.status !== before.status) return 'destroyed';
  if (after.damage > before.damage) return 'hurt';
  if (after.layer !== before.layer) return 'grounded';
  const gained = after.states.find((state) => !before.states.includes(state));
  return gained
    ? nameOf(`state-${gained}`)
    : before.side === before.owner && activation?.thralls.includes(before.id)
      ? 'dominated'
      : undefined;
}

function mostEndings(view: View): number {
  return WORK / (WORK_PER_ENDING + onTable(view).length);
}

/** Whether an action of about this many dice is worth trying to play out. */
export function isSmall(view: View, dice: number): boolean {
  return 1.5 * 2 ** dice <= mostEndings(view);
}

function playOut(view: View, targets: readonly string[], play: Play): Fates | undefined {
  const [open, assumed] = [[{ faces: [], chance: 1 }] as Path[], new Set<string>()];
  const models = [
    ...targets.map((id) => modelOf(view, id)),
    ...onTable(view).filter(({ id }) => !targets.includes(id)),
  ];
  const tallies = models.map(() => new Map<string, number>());
  for (let path = open.pop(), endings = 0; path; path = open.pop()) {
    if (++endings > mostEndings(view)) return undefined;
    const { state, chance } = follow(view, play, path, open, assumed);
    for (const [index, model] of models.entries()) {
      const fate = fateOf(model, state) ?? (targets.length === 1 && index === 0 ? 'unhurt' : undefined);
      if (fate) tallies[index]?.set(fate, (tallies[index].get(fate) ?? 0) + chance);
    }
  }
  const rank = (fate: string): number => (fate === 'unhurt' ? 3 : ORDER.includes(fate) ? ORDER.indexOf(fate) : 2);
  const chances = models.flatMap(({ name }, index) =>
    [...(tallies[index] ?? [])]
      .toSorted(([a], [b]) => rank(a) - rank(b))
      .map(([fate, chance]) => ({ label: `${name} ${fate}`, chance: Math.min(1, chance) })),
  );
  const answers = [...assumed].filter(Boolean);
  return {
    chances: chances.slice(0, MOST_LINES),
    assumes: answers.length > 0 ? `odds assume ${answers.join(', ')}` : undefined,
  };
}

/** Stances make a new state for each preview, so answers are kept by its models, which those leave alone. */
const known = new WeakMap<State['models'], Map<string, Fates | undefined>>();

/** What becomes of the targets and of anyone else, with every question answered as suggested. */
export function fatesOf(view: View, key: string, targets: readonly string[], play: Play): Fates | undefined {
  const { models, activation, sides, openDoors } = view.state;
  const answers = known.get(models) ?? new Map<string, Fates | undefined>();
  const whole = JSON.stringify([key, activation, sides, openDoors]);
  if (!answers.has(whole)) known.set(models, answers.set(whole, playOut(view, targets, play)));
  return answers.get(whole);
}
