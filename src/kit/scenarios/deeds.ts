// What a model can do about an objective. Each rule set makes an action of each kind, at its own cost and with its own roll.

import { minBy } from 'es-toolkit';
import { planDistance } from '../../battlefield/geometry/distance';
import { cubeHolding, sameCube } from '../../battlefield/geometry/grid';
import { areaHolds } from '../../battlefield/placement/areas';
import { withinUnwalled } from '../../battlefield/sight/sightlines';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Offer } from '../../engine/choices';
import { establish, type Procedure } from '../../engine/procedure';
import type { View } from '../../engine/rule-set';
import type { Button } from '../actions/action';
import type { Objective, ObjectiveOf } from './format';
import { THING_SHAPE } from './ground';
import type { ScenarioHooks, ScenarioModel, Thing } from './hooks';
import { firstRoundOf, hasSecretMission, isKind, objectivesOpenTo, ruleOf, timingOf } from './missions';
import { changeThing, scoreDeed } from './scoring';
import { areaFor, markedOf, thingsInPlay } from './sites';

/** Inches from a base to a thing within which it can be handled. */
export const THING_REACH = 1;

export const DEEDS = {
  work: { id: 'work-objective', label: 'Work', icon: 'radio-tower' },
  carry: { id: 'pick-up', label: 'Pick up', icon: 'package' },
  destroy: { id: 'wreck-objective', label: 'Wreck', icon: 'hammer' },
  escape: { id: 'escape', label: 'Escape', icon: 'escape' },
} as const satisfies Record<string, Offer>;

export type DeedKind = keyof typeof DEEDS;
export const DEED_KINDS = Object.keys(DEEDS) as DeedKind[];

export type Exit = ObjectiveOf<'escape' | 'escort'>;

/** A thing to handle, or the objectives that a model would leave the table for. */
export interface Deed {
  kind: DeedKind;
  objectives: [Objective, ...Objective[]];
  thing?: Thing;
}

export function labelOf({ kind, thing }: Deed): string {
  return thing ? `${DEEDS[kind].label} ${thing.objective.name}` : DEEDS[kind].label;
}

export function loadOf<V extends View>(hooks: ScenarioHooks<V>, view: V, { id }: { id: string }): Thing | undefined {
  return view.state.scenario?.things && thingsInPlay(hooks, view).find(({ carrier }) => carrier === id);
}

/** Whether there is anything left for a side to do with a thing. Either side may take back what scores by the round. */
export function isWantedBy(view: View, { objective, holder, carrier }: Thing, side: ScenarioModel['side']): boolean {
  const isOpen = objectivesOpenTo(view, side).includes(objective);
  if (objective.kind !== 'work') return isOpen && carrier === null;
  return timingOf(objective) === 'now' ? isOpen && holder === null : holder !== side && (isOpen || holder !== null);
}

function reaches<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  model: M,
  { at }: Thing,
): boolean {
  if (hooks.isGridded) return sameCube(cubeHolding(at), cubeHolding(model.at));
  const body = { shape: THING_SHAPE, at, facing: 0 };
  return withinUnwalled(
    terrainOf(view.setup.battlefield),
    hooks.bodyOf(view, model),
    body,
    THING_REACH,
    hooks.doorsOf?.(view),
  );
}

/** The objectives for which a model could leave the table, from the right place and in the right round. */
export function exitsOf<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  model: M,
): Exit[] {
  const isWard = (): boolean => {
    const ward = markedOf(hooks, view, model.side)?.id;
    return (hooks.teamOf?.(view, model) ?? [model]).some(({ id }) => id === ward);
  };
  return objectivesOpenTo(view, model.side)
    .filter(isKind('escape', 'escort'))
    .filter(({ kind }) => kind === 'escape' || isWard());
}

export function isOpenYet<V extends View>(hooks: ScenarioHooks<V>, view: V, exit: Exit): boolean {
  return hooks.roundOf(view) >= firstRoundOf(exit);
}

/** What a model could do of one kind from where it stands: to the nearest thing, or by leaving. */
export function deedOf<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  view: V,
  model: M,
  kind: DeedKind,
): Deed | undefined {
  if (kind === 'escape') {
    const [first, ...rest] = exitsOf(hooks, view, model).filter(
      (exit) => isOpenYet(hooks, view, exit) && areaHolds(areaFor(hooks, view, model.side, exit.to), model.at),
    );
    return first && { kind, objectives: [first, ...rest] };
  }
  if (!view.setup.scenario.objectives.some(isKind(kind))) return undefined;
  if (kind === 'carry' && (!hooks.canCarry(view, model) || loadOf(hooks, view, model))) return undefined;
  const near = thingsInPlay(hooks, view).filter(
    (thing) =>
      thing.objective.kind === kind &&
      !thing.isNative &&
      isWantedBy(view, thing, model.side) &&
      reaches(hooks, view, model, thing),
  );
  const thing = minBy(near, ({ at }) => planDistance(at, model.at));
  return thing && { kind, objectives: [thing.objective], thing };
}

/** Scores a model that has just left the table. It counts for one way out, and for its escort too. */
export function* scoreExit<V extends View>(
  hooks: ScenarioHooks<V>,
  game: V,
  model: ScenarioModel,
  exits: readonly Objective[],
): Procedure {
  const ways = exits.filter(isKind('escape'));
  const { objectives, id: rule } = game.setup.scenario;
  // Under a secret mission it counts for every mission's way out, since nobody may know which it meant.
  const counted = hasSecretMission(game.setup, model.side) ? ways : ways.slice(0, 1);
  const hasOthers = objectives.some((each) => each.kind === 'escape' && !counted.includes(each));
  const exit = counted[0] ?? exits[0];
  if (hasOthers && exit)
    yield* establish({ name: 'notes-progress', rule, patch: { scenario: { exits: { [model.id]: exit.id } } } });
  yield* scoreDeed(hooks, game, model, [...counted, ...exits.filter(isKind('escort'))]);
}

/** Carries out a deed whose roll, if it has one, is passed. `leaving` is the patch that takes an escaper off the table. */
export function* accomplish<V extends View>(
  hooks: ScenarioHooks<V>,
  game: V,
  model: ScenarioModel,
  { objectives, thing }: Deed,
  leaving?: object,
): Procedure {
  const { id, side } = model;
  if (!thing) {
    const [exit] = objectives;
    yield* establish({ name: 'escapes', rule: ruleOf(game.setup, exit), model: id, thing: exit.name, patch: leaving });
    return yield* scoreExit(hooks, game, model, objectives);
  }
  const { objective } = thing;
  if (objective.kind === 'carry')
    return yield* changeThing(game, thing, { carrier: id }, { name: 'picks-up', model: id });
  if (objective.kind === 'work')
    yield* changeThing(game, thing, { holder: side, claimedBy: id }, { name: 'works-thing', model: id });
  else {
    const hits = thing.hits + 1;
    const count = (objective.hits ?? 1) - hits;
    if (count > 0) return yield* changeThing(game, thing, { hits }, { name: 'damages-thing', model: id, count });
    yield* changeThing(
      game,
      thing,
      { hits, holder: side, claimedBy: id, isGone: true },
      { name: 'destroys-thing', model: id },
    );
  }
  yield* scoreDeed(hooks, game, model, objectives);
}

export function fumble({ setup }: View, { id }: ScenarioModel, { objectives: [objective] }: Deed): Procedure {
  return establish({ name: 'fails-deed', rule: ruleOf(setup, objective), model: id, thing: objective.name });
}

/** The button for a deed, which is on offer only where it can be done. */
export function deedButton<Acting>(kind: DeedKind, deedFor: (acting: Acting) => Deed | undefined): Button<Acting> {
  return {
    ...DEEDS[kind],
    section: 'situational',
    offer(acting) {
      const deed = deedFor(acting);
      return deed && { label: labelOf(deed) };
    },
  };
}
