import type { Procedure } from '../../../engine/procedure';
import type { Action } from '../actions/action';
import { stillTouches, task, touchesInOrder, upon } from '../actions/support';
import { kill, wound } from '../procedures/damage';
import { countOf } from '../queries/combat/dice';
import { alliesOf, bodyOf, fullWounds, isNull, modelOf, unitOf, withoutConditions } from '../queries/models';
import { type Condition, ENDS_WITH_TURN, type Model, type View } from '../state';
import { onModel, record, recordChange } from '../state/record';
import type { Skill } from './hooks';

// The Doctor and the Engineer.

/** The parts of a skill that takes a WIP roll over a touched ally whom it `helps`. */
function treatment(
  label: string,
  helps: NonNullable<Action['helps']>,
  refusal: string,
): Omit<Action, 'id' | 'label' | 'icon' | 'rule'> {
  const patients = (view: View, model: Model): string[] =>
    alliesOf(view, model).flatMap((ally) =>
      helps(view, ally) && touchesInOrder(view, model, bodyOf(ally)) ? ally.id : [],
    );
  return { length: 'short', helps, ...upon(patients, refusal), reaches: stillTouches, attempts: task(label) };
}

function* restore(game: View, id: string, rule: string): Procedure {
  const patient = modelOf(game, id);
  if (patient.status !== 'on-table') return;
  const wounds = Math.min(fullWounds(unitOf(game, patient)), patient.wounds + 1);
  yield* recordChange(id, { wounds }, { name: 'healed', rule });
}

const doctor: Action = {
  id: 'doctor',
  label: 'Doctor',
  icon: 'heart-pulse',
  section: 'situational',
  rule: 'doctor',
  ...treatment(
    'Doctor',
    (view, ally) => isNull(ally) && unitOf(view, ally).w !== undefined,
    'It must touch an Unconscious ally with Wounds.',
  ),
  *settle(game, { target = '' }, hits) {
    if (!isNull(modelOf(game, target))) return;
    yield* countOf(hits) > 0 ? restore(game, target, 'doctor') : kill(game, target, 'doctor');
  },
};

const isClearable = (condition: Condition): boolean => !ENDS_WITH_TURN.includes(condition);

const engineer: Action = {
  id: 'engineer',
  label: 'Clear states',
  icon: 'wrench',
  section: 'situational',
  rule: 'engineer',
  ...treatment(
    'Engineer',
    (_, { conditions }) => conditions.some(isClearable),
    'It must touch an ally that is Immobilized, Isolated, Disabled or Burnt.',
  ),
  *settle(game, { target = '' }, hits) {
    const patient = modelOf(game, target);
    if (countOf(hits) === 0 || patient.status !== 'on-table') return;
    const patch = onModel(target, withoutConditions(patient, isClearable));
    yield* record({ name: 'recovered', rule: 'engineer', model: target, patch });
  },
};

const repair: Action = {
  id: 'repair',
  label: 'Repair',
  icon: 'wrench',
  section: 'situational',
  rule: 'engineer',
  ...treatment(
    'Repair',
    (view, ally) => ally.wounds < (unitOf(view, ally).str ?? 0),
    'It must touch an ally that has lost STR.',
  ),
  settle: (game, { target = '' }, hits) =>
    countOf(hits) > 0 ? restore(game, target, 'engineer') : wound(game, target, 1, 'engineer'),
};

export const DOCTOR: Skill = {
  id: 'doctor',
  name: 'Doctor',
  text: 'Rolls WIP over a touched Unconscious ally with Wounds. It wakes with 1 W, or on a failure dies.',
  specialist: true,
  actions: [doctor],
};

export const ENGINEER: Skill = {
  id: 'engineer',
  name: 'Engineer',
  text: 'Rolls WIP on a touched ally, either to end Immobilized, Isolated, Disabled and Burnt at once, or to restore 1 STR. A failed repair costs 1 STR.',
  specialist: true,
  actions: [repair, engineer],
};
