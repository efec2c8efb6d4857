// What attacking one model is worth, less its strikes back. The attackers need not be in contact yet.

import { sumBy, uniq } from 'es-toolkit';
import { batchesOf } from '../../../engine/lists';
import { bestOf } from '../../../kit/strategy';
import type { Attack } from '../abilities/hooks';
import { exemption, has, having, ruleWith } from '../queries/abilities';
import { D10, disciplineChance } from '../queries/checks';
import { blowOf, checkOf, focusOf } from '../queries/combat/attacks';
import { strikeAllowance, supportFrom } from '../queries/combat/melee';
import type { Model, View } from '../state';
import { stakeIn } from './worth';
import { type DamageOdds, damageTo, withChance, woundOf } from './wounds';

/** One attack. */
export interface PlannedAttack {
  by: Model;
  on: Model;
  reach?: boolean;
  charged?: boolean;
  /** The chance that its maker gets to Fight. */
  chance?: number;
  /** What a sweep has lost by then. */
  penalty?: number;
}

function strikeOn(view: View, defender: Model, { id }: Model): DamageOdds {
  return woundOf(view, { kind: 'melee', by: defender.id, on: id, defensive: true, modifiers: [] });
}

function strikesFirst(view: View, model: Model, defensive: boolean): boolean {
  return having(view, model, 'strikesEarly', 'melee').some((b) => b.ability.strikesEarly({ defensive, reach: false }));
}

/** Whether a model that this one's attack destroys loses its strikes back. */
function silences(view: View, by: Model, on: Model): boolean {
  return having(view, by, 'denies', 'melee').some((b) => {
    const attack: Attack = { kind: 'melee', by: by.id, on: on.id, defensive: false, modifiers: [] };
    return b.ability.denies(b, blowOf(attack, checkOf(view, attack), D10), 1).includes('defensive-strike');
  });
}

/** Each strike goes where it does most. */
function strikesBack(view: View, defender: Model, attackers: readonly Model[]): number {
  const taken = attackers.map((model) => ({ model, wounds: [] as DamageOdds[], loss: 0 }));
  for (let left = strikeAllowance(view, defender); left > 0; left--) {
    const tries = taken.map((each) => {
      const wounds = [...each.wounds, strikeOn(view, defender, each.model)];
      return { each, wounds, loss: damageTo(view, each.model, wounds).loss };
    });
    const best = bestOf(tries, ({ each, loss }) => loss - each.loss);
    if (best) Object.assign(best.each, { wounds: best.wounds, loss: best.loss });
  }
  return sumBy(taken, ({ loss }) => loss);
}

/** All of `attacks` are on one model, which `touching` of the attackers' side touch. */
export function exchangeWorth(view: View, attacks: readonly PlannedAttack[], touching: number): number {
  const [first] = attacks;
  if (!first) return 0;
  const { on, by: leader } = first;
  const reaching = new Set(attacks.flatMap(({ by, reach }) => (reach ? by : []))).size;
  const support = supportFrom(touching + reaching);
  const piked = strikesFirst(view, on, true) ? attacks.find(({ charged, reach }) => charged && !reach)?.by : undefined;
  const wounds = attacks.map(({ by, chance = 1, penalty = 0 }) => {
    const modifiers = [...support, ...focusOf(view, by.id), { rule: 'action-fight', value: penalty }];
    const stands = by === piked ? 1 - damageTo(view, by, [strikeOn(view, on, by)]).falls : 1;
    return withChance(
      woundOf(view, { kind: 'melee', by: by.id, on: on.id, defensive: false, modifiers }),
      chance * stands,
    );
  });
  const { loss, falls } = damageTo(view, on, wounds);
  const dealt = stakeIn(view, leader.side, on) * loss;
  if (on.side === leader.side) return dealt;
  const isEarly = ({ by, charged }: PlannedAttack, nth: number): boolean =>
    charged === true && attacks.findIndex((attack) => attack.by === by) === nth && strikesFirst(view, by, false);
  const early = wounds.filter((_, nth) => isEarly(attacks[nth] as PlannedAttack, nth));
  const shock = attacks.map(({ by, charged }) => charged && ruleWith(view, by, 'onImpact')).find(Boolean);
  const answers =
    (early.length > 0 ? 1 - damageTo(view, on, early).falls : 1) *
    (shock && !exemption(view, on, shock) ? disciplineChance(view, on) : 1) *
    (attacks.every(({ by }) => silences(view, by, on)) ? 1 - falls : 1);
  const exposed = attacks.filter(({ reach }) => !reach || has(view, on, 'reaches')).map(({ by }) => by);
  return dealt + stakeIn(view, leader.side, leader) * answers * strikesBack(view, on, uniq(exposed));
}

export function byTarget(attacks: readonly PlannedAttack[]): PlannedAttack[][] {
  return batchesOf(attacks, ({ on }) => on.id);
}
