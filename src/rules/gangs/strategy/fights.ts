// Charging, fighting, getting away and finishing off.
import { sumBy } from 'es-toolkit';
import { bearing } from '../../../battlefield/geometry/grid';
import { percent } from '../../../display/text';
import { type Gain, gaining, type Loss, scaled, type Tactic, type Tactics, withGains } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { aimed } from '../actions/close-combat';
import { hitsOfMelee } from '../odds/attacks';
import { harmFrom, harmOnRoute } from '../odds/harm';
import { retreatCheck } from '../procedures/combat/melee';
import { meleeAttackOf } from '../procedures/combat/melee-form';
import { progressOf } from '../queries/actions';
import { chanceOf } from '../queries/checks';
import type { FightKind, MeleeAttack } from '../queries/combat/melee';
import { distanceBetween, enemiesOf, engagedWith, isInjured, modelOf, statsOf, supposing } from '../queries/models';
import { CHARGE_ROLLS, chargeRoute, deterrentOf } from '../queries/movement/charges';
import { chanceOfPassing, risksOf } from '../queries/movement/routes';
import type { Model, View } from '../state';
import { matchupOf } from './threat';
import { SPARE_ACTION, shareOfHarm, worthOf } from './worth';

/** Both actions spent, and left in the open within the enemy's own Charge. */
const STOPPING_SHORT = 1.2;

/** What a round of blows between two is worth to the first. */
export function advantageOver(view: View, fighter: Model, enemy: Model): number {
  const dealt = matchupOf(view, fighter, enemy).fight * worthOf(view, enemy);
  return dealt - matchupOf(view, enemy, fighter).fight * worthOf(view, fighter);
}

/** The blows, the Coup de Grace that may follow, and `fear` times the Reaction attacks. */
function meleeLosses(view: View, attack: MeleeAttack, fear: number): Loss[] {
  const { attacker, blows } = attack;
  const enemies = engagedWith(view, attacker);
  const struck = enemies.map((enemy) => {
    const harm = harmFrom(view, enemy, hitsOfMelee(view, attack, enemy));
    const { serious, out } = harm;
    const finished = enemies.length === 1 ? { ...harm, serious: 0, out: out + serious } : harm;
    const reply = enemy.burning ? 0 : (1 - serious - out) * matchupOf(view, enemy, attacker).fight;
    const reason = `has a ${percent(serious + out)} chance of felling ${enemy.name}`;
    return { harm: { model: enemy.id, share: shareOfHarm(enemy, finished), reason }, reply };
  });
  const backfires = blows.filter(({ weapon }) => weapon.backfireSave).length / 8;
  const replies = sumBy(struck, ({ reply }) => reply);
  return [...struck.map(({ harm }) => harm), { model: attacker.id, share: fear * Math.min(1, replies) + backfires }];
}

/** The enemy will strike in its own turn anyway, so its Reaction attacks are little reason to hold back. */
function striking(fightKind: FightKind): Tactic<Acting> {
  const duty: Gain = { worth: 1, reason: 'does better to strike than to wait' };
  return {
    estimate(acting, answer) {
      const { view, fighter } = acting;
      const target = modelOf(view, aimed(acting, answer).target);
      return { losses: [{ model: target.id, share: matchupOf(view, fighter, target).fight }], gains: [duty] };
    },
    evaluate(acting, answer) {
      const { view, fighter } = acting;
      const attack = meleeAttackOf(view, fighter, aimed(acting, answer), fightKind);
      return { losses: meleeLosses(view, attack, fightKind === 'fight' ? 0.25 : 0), gains: [duty] };
    },
  };
}

function arrivalChance(view: View, fighter: Model, target: Model, inches: number): number {
  const needed = inches - (isInjured(target) ? 1 : 0) - statsOf(view, fighter).m;
  return CHARGE_ROLLS.filter((roll) => roll + 0.005 >= needed).length / CHARGE_ROLLS.length;
}

const charge: Tactic<Acting> = {
  candidates: ({ view, fighter }, { bare }) => enemiesOf(view, fighter).map(({ id }) => ({ ...bare, target: id })),
  estimate({ view, fighter }, answer) {
    const target = modelOf(view, answer.target);
    const arrives = arrivalChance(view, fighter, target, distanceBetween(view, fighter, target));
    return arrives > 0
      ? { losses: [{ model: target.id, share: arrives * matchupOf(view, fighter, target).charge }] }
      : undefined;
  },
  evaluate({ view, fighter }, answer) {
    const [target, move] = [modelOf(view, answer.target), chargeRoute(view, fighter, answer)];
    const arrives = move ? arrivalChance(view, fighter, target, move.route.cost) : 0;
    if (!move || arrives === 0) return undefined;
    const risks = risksOf(view, fighter, move.route);
    const deterrent = deterrentOf(view, fighter, answer);
    const chance = (deterrent ? chanceOf(deterrent) : 1) * arrives * chanceOfPassing(risks);
    const charger = { ...fighter, at: move.end.at, facing: bearing(move.end.at, target.at) };
    // A Pinned enemy gets up to face it.
    const risen = { ...target, posture: 'standing' as const, facing: bearing(target.at, charger.at) };
    const met = supposing(supposing(view, charger), target.posture === 'pinned' ? risen : target);
    const losses = isInjured(target)
      ? [{ model: target.id, share: 1, reason: `can reach ${target.name} and finish them off` }]
      : meleeLosses(met, meleeAttackOf(met, charger, { offer: 'free-fight', target: target.id }, 'charge'), 0.8);
    return {
      losses: [
        ...scaled(losses, chance),
        { model: fighter.id, share: shareOfHarm(fighter, harmOnRoute(view, fighter, move.route, risks)) },
      ],
      moves: [{ model: fighter.id, at: charger.at }],
      gains: [{ worth: -STOPPING_SHORT * (1 - chance), reason: 'is sure to get there' }],
    };
  },
};

export const FIGHTS: Tactics<Acting> = {
  charge,
  fight: striking('fight'),
  'free-fight': striking('charge'),
  react: striking('reaction'),
  'coup-de-grace': {
    evaluate(acting, answer) {
      const { id, name } = modelOf(acting.view, answer.target);
      const spare = { worth: progressOf(acting).spent === 0 ? 3 * SPARE_ACTION : 0, reason: 'has an action left' };
      return withGains({ losses: [{ model: id, share: 1, reason: `finishes off ${name}` }] }, spare);
    },
  },
  retreat: {
    evaluate({ view, fighter }) {
      const enemies = engagedWith(view, fighter);
      const escapes = chanceOf(retreatCheck(view, fighter));
      const peril = sumBy(enemies, (enemy) => matchupOf(view, enemy, fighter).fight) * worthOf(view, fighter);
      const relief = -sumBy(enemies, (enemy) => advantageOver(view, fighter, enemy));
      return gaining(0.6 * escapes * relief - 0.25 * (1 - escapes) * peril, 'is outmatched in this fight');
    },
  },
};
