// The chances of the Discipline Checks that a move or a fright brings.
import { uniq } from 'es-toolkit';
import type { Chance } from '../../../display/previews';
import { bonusesTo, exemption, having } from '../queries/abilities';
import { disciplineChance } from '../queries/checks';
import { isEngaged } from '../queries/contact';
import { is, modelOf } from '../queries/models';
import { dauntersOf, enemiesMet, fallDamage, type ModelMove } from '../queries/movement/moves';
import { ruleName } from '../queries/rules';
import type { View } from '../state';

/** `ids` has a model once for each check that it must take. */
export function frightChances(view: View, ids: readonly string[], rule: string): Chance[] {
  return uniq(ids).flatMap((id) => {
    const model = modelOf(view, id);
    if (is(model, 'shaken') || exemption(view, model, 'state-shaken') || exemption(view, model, rule)) return [];
    const checks = ids.filter((each) => each === id).length;
    return { label: `${model.name} Shaken`, chance: 1 - disciplineChance(view, model) ** checks };
  });
}

/** The checks that stand between a model and the end of its step, and then between it and a Fight. */
function ownChances(view: View, step: ModelMove): Chance[] {
  const model = modelOf(view, step.model);
  const isHeldBack = isEngaged(view, model) && !exemption(view, model, 'disengage');
  const met = step.target ? enemiesMet(view, step) : [];
  const checks = [
    ...dauntersOf(view, step).map(({ rule }) => rule),
    ...met.flatMap((enemy) => having(view, enemy, 'onContacted').map(({ ability }) => ability.id)),
  ].filter((rule) => !exemption(view, model, rule));
  return [
    ...(isHeldBack
      ? [
          {
            label: `${model.name} gets away`,
            chance: disciplineChance(view, model, bonusesTo(view, model, 'disengage')),
          },
        ]
      : []),
    ...uniq(checks).map((rule) => ({
      label: `${model.name} braves ${ruleName(rule)}`,
      chance: disciplineChance(view, model) ** checks.filter((each) => each === rule).length,
    })),
  ];
}

/** Whether a step has a chance that comes up only once a check before it is passed. */
export function hangsOnChecks(view: View, step: ModelMove): boolean {
  return ownChances(view, step).length > 0 && stepChances(view, [step]).length + fallDamage(view, step) > 1;
}

/** Each chance supposes that the checks before it were passed. */
export function stepChances(view: View, steps: readonly ModelMove[]): Chance[] {
  const frights = steps.flatMap((step) =>
    having(view, modelOf(view, step.model), 'onContact').flatMap(({ ability }) =>
      enemiesMet(view, step).map(({ id }) => ({ id, rule: ability.id })),
    ),
  );
  return [
    ...steps.flatMap((step) => ownChances(view, step)),
    ...uniq(frights.map(({ rule }) => rule)).flatMap((rule) =>
      frightChances(
        view,
        frights.flatMap((each) => (each.rule === rule ? each.id : [])),
        rule,
      ),
    ),
  ];
}
