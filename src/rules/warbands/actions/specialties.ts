// Specialty Actions: those that abilities bring, freeing the Held, and doors.

import { uniqBy } from 'es-toolkit';
import { baseDistance } from '../../../battlefield/geometry/distance';
import { doorsOf, inDoorway } from '../../../battlefield/terrain/fixtures';
import { certain } from '../../../dice/odds';
import type { Chance } from '../../../display/previews';
import { type Target, targetAt } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import type { Ability, Specialty } from '../abilities/hooks';
import { advance } from '../odds/blows';
import { chancesOf } from '../odds/forecast';
import type { Endings } from '../odds/results';
import { reviewTable } from '../procedures/combat/settle';
import { relieve } from '../procedures/conditions';
import { spendActions } from '../procedures/spending';
import { type Having, having } from '../queries/abilities';
import { type ActionsSpent, oneActionEach, spendRefusal } from '../queries/actions';
import { friendsTouching } from '../queries/contact';
import { bodyOf, is, modelOf, onTable, terrainIn } from '../queries/models';
import type { Model, View } from '../state';
import { record } from '../state/record';
import type { Acting, Action, SelectedModels } from './action';
import { actionsToShoot, shootingRefusal } from './shoot';
import { simpleAction } from './support';

/** A base this near to a door's leaf touches it. */
const AT_DOOR = 0.3;

/** An Action on one thing, taken by the first selected model that can. */
interface TargetedAction {
  id: string;
  label: string;
  icon: string;
  free?: boolean;
  direct?: boolean;
  unpickable?: string;
  targets(view: View, model: Model): Target[];
  refusal?(view: View, model: Model): string | undefined;
  perform(game: View, model: Model, target: string): Procedure;
}

function targetedAction({
  id,
  label,
  icon,
  free,
  direct,
  unpickable,
  targets,
  refusal,
  perform,
}: TargetedAction): Action {
  const choicesOf = ({ view, models }: SelectedModels): { model: Model; target: Target }[] =>
    models
      .filter((model) => (free || !spendRefusal(view, model)) && !refusal?.(view, model))
      .flatMap((model) => targets(view, model).map((target) => ({ model, target })));
  const userOf = (intent: Acting): Model[] =>
    choicesOf(intent)
      .flatMap(({ model, target }) => (target.model === intent.answer.target ? model : []))
      .slice(0, 1);
  const spending = (intent: Acting): ActionsSpent => (free ? {} : oneActionEach(userOf(intent), 'specialty'));
  return {
    id,
    label,
    icon,
    section: 'situational',
    picks: 'model',
    unpickable,
    direct: direct ? ['model'] : undefined,
    spending,
    offer(selected) {
      const all = choicesOf(selected).map(({ target }) => target);
      const distinct = uniqBy(all, ({ model }) => model);
      return all.length > 0 ? { targets: distinct } : undefined;
    },
    *perform(intent) {
      const [{ view }, { target = '' }] = [intent, intent.answer];
      const [model] = userOf(intent);
      if (model) yield* spendActions(view, spending(intent), () => perform(view, model, target));
    },
  };
}

/** For a Specialty that only helps the shot to follow. */
function readyingRefusal(view: View, model: Model): string | undefined {
  const isShort = spendRefusal(view, model, 1 + actionsToShoot(view, model)) !== undefined;
  return shootingRefusal(view, model) ?? (isShort ? 'No Action would be left to shoot with.' : undefined);
}

/** The model's ability with this id, if it has it: a list of one or none. */
export function specialtyOf(view: View, model: Model, id: string): Having<'specialty'>[] {
  return having(view, model, 'specialty')
    .filter(({ ability }) => ability.id === id)
    .slice(0, 1);
}

/** What may come of some models' Specialty Action, to each that it affects or else to its target. */
export function specialtyChances(view: View, users: readonly Model[], id: string, target = ''): Chance[] {
  return chancesOf(view, (calculation) => {
    const endings: Endings = new Map();
    for (const b of users.flatMap((user) => specialtyOf(view, user, id)))
      for (const each of b.ability.specialty.affects?.(b) ?? [target]) {
        const perform = (game: View): Procedure => b.ability.specialty.perform({ ...b, view: game }, each);
        endings.set(each, advance(calculation, endings.get(each) ?? certain(view), [each], perform));
      }
    return endings;
  });
}

function abilityAction(id: string, specialty: Specialty): Action {
  const { label, icon, free, readies, targets, unpickable } = specialty;
  const refusal = (view: View, model: Model): string | undefined =>
    specialtyOf(view, model, id).map((b) => specialty.refusal?.(b))[0] ??
    (readies ? readyingRefusal(view, model) : undefined);
  function* use(game: View, models: readonly Model[], target = ''): Procedure {
    if (!free)
      yield* record({ name: 'uses', rule: 'action-specialty', model: models[0]?.id, count: models.length, thing: id });
    for (const { id: user } of models)
      for (const b of specialtyOf(game, modelOf(game, user), id))
        for (const each of specialty.affects?.(b) ?? [target]) yield* specialty.perform(b, each);
  }
  if (!targets)
    return simpleAction({
      id,
      label,
      icon,
      spends: 'specialty',
      suits: (view, model) => specialtyOf(view, model, id).length > 0,
      refusal,
      perform: use,
    });
  return targetedAction({
    id,
    label,
    icon,
    free,
    refusal,
    unpickable,
    targets: (view, model) => specialtyOf(view, model, id).flatMap((b) => targets(b).map((target) => targetAt(target))),
    perform: (game, model, target) => use(game, [model], target),
  });
}

const CUT_FREE: TargetedAction = {
  id: 'cut-free',
  label: 'Cut free',
  icon: 'link',
  unpickable: 'It can free only itself or a touching friend, and only one that is Held.',
  targets: (view, model) =>
    [model, ...friendsTouching(view, model)].filter((each) => is(each, 'held')).map((each) => targetAt(each)),
  perform: (game, _, target) => relieve(game, target, 'held', 'state-held'),
};

const DOOR: TargetedAction = {
  id: 'door',
  label: 'Use door',
  icon: 'door-open',
  direct: true,
  unpickable: 'It can use only a door that it touches, and that is not locked.',
  targets: (view, model) =>
    doorsOf(terrainIn(view))
      .filter(
        (door) =>
          model.layer === 'ground' && door.starts !== 'locked' && baseDistance(door, bodyOf(view, model)) <= AT_DOOR,
      )
      .map((door) => {
        const isOpen = view.state.openDoors.includes(door.id);
        const isBlocked =
          isOpen && onTable(view).some((each) => each.layer === 'ground' && inDoorway(door, bodyOf(view, each)));
        return {
          ...targetAt(door, isBlocked ? 'A model stands in the doorway.' : undefined),
          label: isOpen ? 'Shut' : 'Open',
        };
      }),
  *perform(game, { id }, door) {
    const { openDoors } = game.state;
    const shuts = openDoors.includes(door);
    const patch = { openDoors: shuts ? openDoors.filter((other) => other !== door) : [...openDoors, door] };
    yield* record({ name: shuts ? 'shuts-door' : 'opens-door', rule: 'door', model: id, patch });
    yield* reviewTable(game);
  },
};

export function specialties(abilities: readonly Ability[]): Action[] {
  const brought = abilities.flatMap(({ id, specialty }) => (specialty ? abilityAction(id, specialty) : []));
  return [...brought, targetedAction(CUT_FREE), targetedAction(DOOR)];
}

/** Whether a model that has spent its Actions can still do something for nothing. */
export function hasFreeAction(view: View, model: Model): boolean {
  return having(view, model, 'specialty').some((b) => {
    const { free, refusal, targets } = b.ability.specialty;
    return free && !refusal?.(b) && (targets?.(b).length ?? 1) > 0;
  });
}
