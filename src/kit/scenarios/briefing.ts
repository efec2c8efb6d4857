// A scenario in words: what scores, and what each side would score now. Only the panels that show it fetch this.
import { compact, sumBy } from 'es-toolkit';
import { plural } from '../../display/wording';
import { lookUp } from '../../engine/lists';
import type { View } from '../../engine/rule-set';
import { opponentOf, type SideId } from '../../engine/sides';
import type { Objective, ObjectiveOf, ScenarioSide, Timing } from './format';
import type { ScenarioHooks } from './hooks';
import { firstRoundOf, hasSecretMission, missionOf, objectivesOf, timingOf } from './missions';
import { pointsDenied, pointsDue, tallyOf, totalOf } from './standings';

type Words = Pick<ScenarioHooks, 'tags' | 'means' | 'kills' | 'isGridded'>;

const TIMES: Record<Timing, string> = { now: '', round: ' after each round', end: ' at the end' };
const CONTROL = {
  models: 'more models than the enemy',
  cost: 'more points of models',
  alone: 'a model, and no enemy,',
};
const FAILURES: Partial<Record<Objective['kind'], string>> = {
  hunt: 'if you have failed',
  escort: 'if you have failed',
  destroy: 'for each that still stands',
  escape: 'for each that has not left',
};

function killText({ tags, means = {}, kills }: Words, objective: ObjectiveOf<'kill'>): string {
  const { points, byCost, bounties = {} } = objective;
  const how = objective.with ? ` by ${lookUp(means, objective.with) ?? objective.with}` : '';
  const worth = byCost ? `${points === 1 ? 'Its' : `${points} times its`} cost` : plural(points, 'point');
  const others = Object.entries(bounties).map(([tag, bounty]) => `${lookUp(tags, tag) ?? tag} ${bounty}`);
  const time = kills === 'at-end' ? TIMES.end : '';
  return `${worth}${time} for each enemy lost${how}${others.length > 0 ? ` (${others.join(', ')})` : ''}`;
}

function deedText({ tags, isGridded }: Words, objective: Exclude<Objective, { kind: 'kill' }>): string {
  const { name } = objective;
  switch (objective.kind) {
    case 'hold': {
      const { by = 'models', only, range, places, areas } = objective;
      const inches = range ?? (isGridded ? undefined : 3);
      const where = !places?.length ? 'in it' : inches ? `within ${inches}″` : 'in its cube';
      const holders = only ? ` (only a ${lookUp(tags, only) ?? only} holds it)` : '';
      return areas?.length === 1 && !places?.length
        ? `having ${CONTROL[by]} in the ${name}${holders}`
        : `each ${name} where you have ${CONTROL[by]} ${where}${holders}`;
    }
    case 'work':
      return `each ${name} that you ${timingOf(objective) === 'now' ? 'work' : 'worked last'}`;
    case 'carry':
      return `each ${name} that you ${objective.to ? 'have brought home' : 'carry'}`;
    case 'destroy':
      return `each ${name} that you destroy${(objective.hits ?? 1) > 1 ? `, which takes ${objective.hits} hits` : ''}`;
    case 'escape':
      return `each model that leaves by the ${name}`;
    case 'escort':
      return `getting your marked model off by the ${name}`;
    case 'hunt':
      return 'the loss of the enemy’s marked model';
  }
}

/** What an objective scores and when, in a sentence or two. */
export function describeObjective(words: Words, objective: Objective): string {
  if (objective.kind === 'kill') return `${killText(words, objective)}.`;
  const { points, wins, denied } = objective;
  const when = timingOf(objective);
  const from = firstRoundOf(objective) > 1 ? `, from round ${firstRoundOf(objective)}` : '';
  const time = objective.kind === 'hunt' && when === 'round' ? ' after the round' : TIMES[when];
  const isSingle = objective.kind === 'hunt' || objective.kind === 'escort';
  const opened = objective.kind === 'carry' && objective.opened;
  return compact([
    `${points > 0 ? plural(points, 'point') : 'No points'}${time}${from}${from && ','} for ${deedText(words, objective)}.`,
    opened && `${plural(opened, 'point')} for opening one.`,
    wins && `${isSingle ? 'That wins' : `Getting ${wins} wins`} the battle${time || ' at once'}.`,
    denied && `At the end the enemy scores ${denied} ${FAILURES[objective.kind] ?? 'for each that you lack'}.`,
  ]).join(' ');
}

/** What a side brings and when, a sentence for each. */
export function describeSide(
  { points, crew, drawsCrew, reinforcements = [] }: ScenarioSide,
  currency: string,
): string[] {
  const limits = compact([points && `${points} ${currency}`, crew && plural(crew, 'model')]);
  return compact([
    limits.length > 0 && `A force of up to ${limits.join(' and ')}${drawsCrew ? ', drawn at random' : ''}.`,
    ...reinforcements.map(
      ({ round, count }) => `${count} of the list ${count === 1 ? 'arrives' : 'arrive'} in round ${round}.`,
    ),
  ]);
}

export interface ObjectiveStanding {
  objective: Objective;
  text: string;
  /** The enemy's objective, for which this side scores what the enemy fails to do. */
  isDenial: boolean;
  /** The places, things or models that count now, and how many could. */
  count: number;
  outOf: number;
  /** What it would add if it were scored now. Whatever scores at once is in the score already. */
  due: number;
}

export interface Standing {
  /** Its mission's, or else the scenario's. */
  name: string;
  briefing: string;
  role?: string;
  /** It has a mission that this view may not know, so its lines and its score are only the public part. */
  isUnknown: boolean;
  score: number;
  /** Its score if the round and the battle ended now. */
  projected: number;
  objectives: ObjectiveStanding[];
}

function isIdle(objective: Objective): boolean {
  if (objective.kind === 'kill') return objective.points === 0 && !objective.bounties;
  return objective.points === 0 && !objective.wins && !objective.denied && !('opened' in objective && objective.opened);
}

/** How a side stands, from any view. It tells only what that view knows. */
export function standingOf<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): Standing {
  const { scenario } = view.setup;
  const [mission, enemy] = [missionOf(view, side), opponentOf(side)];
  const isOver = view.state.result !== null;
  const own = objectivesOf(view, side)
    .filter((objective) => !isIdle(objective))
    .map((objective): ObjectiveStanding => {
      const { count, outOf } = tallyOf(hooks, view, side, objective);
      const isEarly = timingOf(objective) === 'round' && hooks.roundOf(view) < firstRoundOf(objective);
      const due = isOver || isEarly ? 0 : pointsDue(hooks, view, side, objective);
      return { objective, text: describeObjective(hooks, objective), isDenial: false, count, outOf, due };
    });
  const denials = objectivesOf(view, enemy).flatMap((objective): ObjectiveStanding[] => {
    if (objective.kind === 'kill' || !objective.denied) return [];
    const { count, outOf } = tallyOf(hooks, view, enemy, objective);
    const text = `${plural(objective.denied, 'point')} at the end for ${outOf > 1 ? 'each' : 'the'} ${
      objective.kind === 'escape' ? 'enemy that has not left' : `${objective.name} that you deny the enemy`
    }.`;
    const due = isOver ? 0 : pointsDenied(hooks, view, enemy, objective);
    return [{ objective, text, isDenial: true, count: outOf - count, outOf, due }];
  });
  const objectives = [...own, ...denials];
  const score = totalOf(hooks, view, side);
  return {
    name: (mission ?? scenario).name,
    briefing: mission?.briefing ?? scenario.sides?.[side]?.briefing ?? scenario.briefing,
    role: scenario.sides?.[side]?.role,
    isUnknown: !mission && hasSecretMission(view.setup, side),
    score,
    projected: score + sumBy(objectives, ({ due }) => due),
    objectives,
  };
}
