// The chances of what a move brings: checks on the way, a fall, and what contact does to either side.

import { certain, chanceThat, followed, happens, type Odds } from '../../../dice/odds';
import type { Chance } from '../../../display/previews';
import { batchesOf } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import type { Calculation } from '../../../kit/odds/calculation';
import { injure } from '../procedures/combat/hits';
import { affecting, bonusesTo, exemption, having } from '../queries/abilities';
import { oneActionEach } from '../queries/actions';
import { disciplineChance } from '../queries/checks';
import { isEngaged } from '../queries/contact';
import { isOnTable, modelIdsIn, modelOf, survivors } from '../queries/models';
import { dauntersOf, enemiesMet, fallDamage, type ModelMove } from '../queries/movement/moves';
import { ruleName } from '../queries/rules';
import type { Model, View } from '../state';
import { advance, combatKey } from './blows';
import { chancesOf } from './forecast';
import type { Endings } from './results';

/** Each of the checks that stand between a model and the end of its move, given that it has passed those before. */
export function checksBefore(view: View, step: ModelMove): Chance[] {
  const model = modelOf(view, step.model);
  const mustDisengage = isEngaged(view, model) && !exemption(view, model, 'disengage');
  const bonuses = bonusesTo(view, model, 'disengage');
  const daunting = dauntersOf(view, step).flatMap(({ rule }) => (exemption(view, model, rule) ? [] : rule));
  return [
    ...(mustDisengage ? [{ label: 'gets away', chance: disciplineChance(view, model, bonuses) }] : []),
    ...batchesOf(daunting, (rule) => rule).map((checks) => ({
      label: `braves ${ruleName(checks[0])}`,
      chance: disciplineChance(view, model) ** checks.length,
    })),
  ];
}

/** For each ability of the enemies met, the chance that it leaves the mover as it was. */
function checksOnContact(calculation: Calculation<View>, view: View, mover: Model, met: readonly Model[]): Chance[] {
  const bearers = affecting(
    mover,
    met.flatMap((enemy) => having(view, enemy, 'onContacted')),
  );
  return batchesOf(bearers, ({ ability }) => ability).map((alike) => {
    const games = advance(calculation, certain(view), [mover.id], function* (game) {
      for (const b of alike) yield* b.ability.onContacted({ ...b, view: game }, mover);
    });
    const chance = chanceThat(games, (game) => combatKey(game, [mover.id]) === combatKey(view, [mover.id]));
    return { label: `braves ${alike[0].ability.name}`, chance };
  });
}

/** Each chance counts those of failing before it. */
export function moveChances(view: View, steps: readonly ModelMove[]): Chance[] {
  const checks: Chance[] = [];
  const fallers = steps.filter((step) => fallDamage(view, step) > 0);
  const endingsOf = (calculation: Calculation<View>): Endings => {
    const endings: Endings = new Map();
    for (const step of steps) {
      const mover = modelOf(view, step.model);
      let arrives = 1;
      /** Plays a procedure for one model, in the games where the mover has got so far. */
      const befall = (id: string, procedure: (game: View) => Procedure<unknown>): Odds<View> => {
        const before = endings.get(id) ?? certain(view);
        const after = advance(calculation, before, [id], procedure);
        endings.set(
          id,
          followed(happens(arrives), (does) => (does ? after : before)),
        );
        return after;
      };
      for (const { label, chance } of checksBefore(view, step)) {
        arrives *= chance;
        checks.push({ label: `${mover.name} ${label}`, chance: arrives });
      }
      if (fallers.includes(step)) {
        const fallen = befall(mover.id, (game) => injure(game, mover.id, fallDamage(view, step), 'falling'));
        arrives *= chanceThat(fallen, (game) => isOnTable(modelOf(game, mover.id)));
      }
      const met = step.target ? enemiesMet(view, step) : [];
      for (const b of having(view, mover, 'onContact'))
        for (const enemy of met) befall(enemy.id, (game) => b.ability.onContact({ ...b, view: game }, enemy));
      for (const { label, chance } of checksOnContact(calculation, view, mover, met))
        checks.push({ label: `${mover.name} ${label}`, chance: arrives * chance });
    }
    return endings;
  };
  const results = chancesOf(view, endingsOf, oneActionEach(survivors(view, modelIdsIn(fallers)), 'move'));
  return [...checks, ...results];
}
