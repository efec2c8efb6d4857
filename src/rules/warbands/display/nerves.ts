import type { Chance } from '../../../display/previews';
import { exemption, having } from '../abilities';
import { disciplineChance } from '../procedures/checks';
import { dauntersOf, disengageBonuses, fallDamage } from '../procedures/movement/travel';
import { enemiesTouching, inB2B, isEngaged } from '../queries/contact';
import { is, modelOf } from '../queries/models';
import { after, type Step } from '../queries/movement/moves';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';

/** `ids` has a model once for each check that it must take. */
export function frightChances(view: View, ids: readonly string[], rule: string): Chance[] {
  return [...new Set(ids)].flatMap((id) => {
    const model = modelOf(view, id);
    if (is(model, 'shaken') || exemption(view, model, 'state-shaken') || exemption(view, model, rule)) return [];
    const checks = ids.filter((each) => each === id).length;
    return { label: `${model.name} Shaken`, chance: 1 - disciplineChance(view, model) ** checks };
  });
}

function enemiesMet(view: View, step: Step): Model[] {
  const then = after(view, step);
  return enemiesTouching(then, modelOf(then, step.model)).filter(
    (enemy) => !inB2B(view, modelOf(view, step.model), enemy),
  );
}

/** The checks that stand between a model and the end of its step, and then between it and a Fight. */
function ownChances(view: View, step: Step): Chance[] {
  const model = modelOf(view, step.model);
  const isHeldBack = isEngaged(view, model) && !exemption(view, model, 'disengage');
  const met = step.target ? enemiesMet(view, step) : [];
  const ordeals = [
    ...dauntersOf(view, step).map(({ rule }) => rule),
    ...met.flatMap((enemy) => having(view, enemy, 'onContacted').map(({ ability }) => ability.id)),
  ].filter((rule) => !exemption(view, model, rule));
  return [
    ...(isHeldBack
      ? [{ label: `${model.name} gets away`, chance: disciplineChance(view, model, disengageBonuses(view, model)) }]
      : []),
    ...[...new Set(ordeals)].map((rule) => ({
      label: `${model.name} braves ${ruleName(rule)}`,
      chance: disciplineChance(view, model) ** ordeals.filter((each) => each === rule).length,
    })),
  ];
}

/** Whether a step has a chance that comes up only once a check before it is passed. */
export function hangsOnChecks(view: View, step: Step): boolean {
  return ownChances(view, step).length > 0 && stepChances(view, [step]).length + fallDamage(view, step) > 1;
}

/** Each chance supposes that the checks before it were passed. */
export function stepChances(view: View, steps: readonly Step[]): Chance[] {
  const frights = steps.flatMap((step) =>
    having(view, modelOf(view, step.model), 'onContact').flatMap(({ ability }) =>
      enemiesMet(view, step).map(({ id }) => ({ id, rule: ability.id })),
    ),
  );
  return [
    ...steps.flatMap((step) => ownChances(view, step)),
    ...[...new Set(frights.map(({ rule }) => rule))].flatMap((rule) =>
      frightChances(
        view,
        frights.flatMap((each) => (each.rule === rule ? each.id : [])),
        rule,
      ),
    ),
  ];
}
