// What a scenario changes in the first state, and the reinforcements that come later.
import { maxBy, minBy } from 'es-toolkit';
import type { Edge } from '../../battlefield/geometry/grid';
import type { TableArea } from '../../battlefield/placement/areas';
import { applyPatch } from '../../engine/facts';
import { lookUp } from '../../engine/lists';
import { establish, type Procedure } from '../../engine/procedure';
import type { View } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { homeEdge } from '../set-up/deployment';
import { edgeBehind } from './ground';
import type { ScenarioHooks, ScenarioModel } from './hooks';
import { areaFor, isMarking, markedOf } from './sites';

export function isInReserve({ status }: { status: string }): boolean {
  return status === 'reserve';
}

export function hasReserves<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): boolean {
  return hooks.modelsOf(view, side).some(isInReserve);
}

/** A side that has got somebody off the table is not wiped out, and the battle is judged by the score. */
export function hasEscapees<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): boolean {
  return hooks.modelsOf(view, side).some(({ status }) => status === 'escaped');
}

/** Those of a side that could be marked. Without a leader, its costliest is. */
export function markable<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  side: SideId,
): M[] {
  const { marks = 'leader' } = view.setup.scenario.sides?.[side] ?? {};
  const all = hooks.modelsOf(view, side).filter((model) => !isInReserve(model));
  const tagged = (tag: string): M[] => all.filter((model) => hooks.tagsOf(view, model).includes(tag));
  // Marking a model that is in disguise would say what it is.
  const known = all.filter((model) => !tagged('disguised').includes(model));
  const leaders = marks === 'leader' ? tagged('leader') : [];
  const pool = [leaders, known, all].find((models) => models.length > 0) ?? [];
  const costOf = (model: M): number => hooks.costOf(view, model);
  const first = (marks === 'cheapest' ? minBy : maxBy)([...pool], costOf);
  return first ? pool.filter((model) => costOf(model) === costOf(first)) : [];
}

function withMarked<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId): V {
  const isAskedLater = hooks.markedOf && !view.setup.scenario.start;
  const isNeeded = !isAskedLater && isMarking(view.setup, side) && !markedOf(hooks, view, side);
  const [model] = isNeeded ? markable(hooks, view, side) : [];
  return model ? { ...view, state: applyPatch(view.state, { scenario: { marked: { [side]: model.id } } }) } : view;
}

/** The waves are taken from the end of the list. Somebody always starts on the table, and so does a marked model. */
function withReserves<V extends View>(hooks: ScenarioHooks<V>, view: V, side: SideId, key: string): V {
  const { reinforcements = [] } = view.setup.scenario.sides?.[side] ?? {};
  const marked = markedOf(hooks, view, side)?.id;
  const squads = hooks.squadsOf(view, side).filter((squad) => !squad.some(({ id }) => id === marked));
  if (squads.flat().length >= hooks.modelsOf(view, side).length) squads.shift();
  const waves = reinforcements.flatMap(({ count }, wave) =>
    squads.splice(-count).flatMap((squad) => squad.map(({ id }) => [id, wave] as const)),
  );
  if (waves.length === 0) return view;
  const held = Object.fromEntries(waves.map(([id]) => [id, { status: 'reserve' }]));
  return { ...view, state: applyPatch(view.state, { [key]: held, scenario: { waves: Object.fromEntries(waves) } }) };
}

/** The scenario's starting position, or the mustered state with its reserves held back. `key` is where it keeps its models. */
export function firstState<V extends View>(
  hooks: ScenarioHooks<V>,
  setup: V['setup'],
  muster: () => V['state'],
  key = 'models',
): V['state'] {
  const { start } = setup.scenario;
  const marked = SIDES.reduce((view, side) => withMarked(hooks, view, side), { setup, state: start ?? muster() } as V);
  return (start ? marked : SIDES.reduce((view, side) => withReserves(hooks, view, side, key), marked)).state;
}

/** Models that come together, and where. They face away from `edge`. */
export interface Arrival<M> {
  models: M[];
  zone: TableArea;
  edge: Edge;
}

/** Brings on a side's reserves whose round has come. `placing` gives the patch that stands them on the table, if there is room. */
export function* reinforce<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  game: V,
  side: SideId,
  placing: (view: V, arrival: Arrival<M>) => object | undefined,
): Procedure {
  const { sides, id: rule } = game.setup.scenario;
  for (const models of hooks.squadsOf(game, side)) {
    const [first] = models;
    if (!first || !isInReserve(first)) continue;
    const wave = sides?.[side]?.reinforcements?.[lookUp(game.state.scenario?.waves ?? {}, first.id) ?? 0];
    if (wave && wave.round > hooks.roundOf(game)) continue;
    const view = { setup: game.setup, state: game.state } as V;
    const zone = wave?.zone ? areaFor(hooks, view, side, wave.zone) : hooks.zoneOf(view, side);
    const patch = placing(view, { models, zone, edge: edgeBehind(game.setup.battlefield, zone, homeEdge(view, side)) });
    yield* establish({ name: patch ? 'reinforces' : 'waits-for-room', rule, model: first.id, patch });
  }
}
