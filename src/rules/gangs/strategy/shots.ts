// Which shot to take: at whom, with what, and whether to aim.
import { sumBy } from 'es-toolkit';
import { stepFrom } from '../../../battlefield/geometry/arcs';
import { between, pointDistance } from '../../../battlefield/geometry/distance';
import { bearing, type Point, roundedPoint } from '../../../battlefield/geometry/grid';
import { percent } from '../../../display/text';
import { type Answer, isTicked } from '../../../engine/choices';
import {
  chanceOfAny,
  type Evaluation,
  type Gain,
  type Loss,
  scaled,
  type Tactic,
  type Tactics,
  withGains,
} from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { mayAim, rangedAttackOf, type ShotKind, weaponRefusal } from '../actions/shot-form';
import { risenFrom } from '../actions/standing';
import { hitsIfCaught, hitsOfShot } from '../odds/attacks';
import { harmFrom, roughHarmFrom } from '../odds/harm';
import { strayChances } from '../odds/misses';
import { emptyingChance } from '../procedures/combat/ammo';
import { ACTIONS, progressOf, repeaterOf } from '../queries/actions';
import { chanceOf } from '../queries/checks';
import { typicalHit } from '../queries/combat/hits';
import {
  closerTargetsOf,
  diceOf,
  hitChanceOf,
  priorityCheck,
  type RangedAttack,
  targetFault,
  toHitOf,
} from '../queries/combat/targeting';
import { caughtByAttack, withinRange } from '../queries/combat/templates';
import { bodyOf, distanceBetween, enemiesOf, modelOf, onTable, statsOf, supposing, threatsTo } from '../queries/models';
import { coverOf, defaultFacing, isInArc } from '../queries/sight';
import { coversArea, isFlame, type Weapon, weaponNamed } from '../queries/weapons';
import type { Model, View } from '../state';
import { COVERS, gainsOfStandingUp } from './shelter';
import { gunsOf, hitChanceAt, matchupOf, rangeOf, shareOfHit, shareOfHits, shareOfPin, shareOfShot } from './threat';
import { roundsLeft, SPARE_ACTION, shareOfHarm, worthOf } from './worth';

/** A friend under a template weighs this many enemies: it must be plainly worth it. */
const FRIENDLY_FIRE = 2.5;
/** A second shot often finds its target already down. */
const SECOND_SHOT = 0.7;

/** The best shot that one action would give it as it stands and faces, by its true cover. */
export function bestShotOf(view: View, shooter: Model): Gain {
  const shots = enemiesOf(view, shooter).map((target): Gain => {
    const matchup = matchupOf(view, shooter, target);
    const light = { ...matchup, guns: matchup.guns.filter(({ weapon }) => weapon.shotActions === 1) };
    const inches = distanceBetween(view, shooter, target);
    const isOn = shareOfShot(light, inches, 0) > 0 && isInArc(bodyOf(view, shooter), bodyOf(view, target));
    const cover =
      isOn && !targetFault(view, { shooter, mode: 'shoot' }, target)
        ? COVERS[coverOf(view, shooter, target)]
        : undefined;
    const worth = cover === undefined ? 0 : shareOfShot(light, inches, cover) * worthOf(view, target);
    return { worth, reason: `gets a shot at ${target.name}` };
  });
  return shots.reduce((best, shot) => (shot.worth > best.worth ? shot : best), { worth: 0, reason: '' });
}

export function shotOnTurning(view: View, fighter: Model): number {
  const turned = { ...fighter, facing: defaultFacing(view, fighter) };
  return bestShotOf(supposing(view, turned), turned).worth;
}

function shotLosses(view: View, attack: RangedAttack, target: Model): Loss[] {
  const [weapon] = attack.weapons;
  const hits = chanceOfAny(attack.weapons, (each) => hitChanceOf(toHitOf(view, attack, each, target)));
  const share = shareOfHarm(target, harmFrom(view, target, hitsOfShot(view, attack, target)));
  const reason = `has its best shot at ${target.name}: ${percent(hits)} to hit`;
  const strays = strayChances(view, attack, target).map(([bystander, chance]) => ({
    model: bystander.id,
    share: chance * (shareOfHit(view, weapon, bystander) + shareOfPin(view, bystander)),
    reason,
  }));
  return [{ model: target.id, share: share + hits * shareOfPin(view, target), reason }, ...strays];
}

/** Roughly the share of misses that scatter onto someone this far from the mark. */
function scatterShare(weapon: Weapon, inches: number): number {
  const width = weapon.radius + 0.5;
  return inches < width ? width / 7 : inches < 6 + width ? (width * width) / (24 * inches) : 0;
}

function areaLosses(view: View, attack: RangedAttack): Loss[] {
  const { shooter, target, at } = attack;
  const [weapon] = attack.weapons;
  const lands = isFlame(weapon) ? 1 : hitChanceOf(toHitOf(view, attack, weapon, target));
  const caught = caughtByAttack(view, attack);
  const enemies = caught.filter(({ side }) => side !== shooter.side).map(({ name }) => name);
  const reason = `catches ${enemies.join(' and ')} with its ${weapon.shortName.toLowerCase()}`;
  const shareIfCaught = (victim: Model): number => {
    // Following a push from dead centre all 360 ways costs more than it tells.
    const isRough = weapon.traits.some(({ before }) => before) && pointDistance(victim.at, at) < 0.1;
    return shareOfHarm(victim, (isRough ? roughHarmFrom : harmFrom)(view, victim, hitsIfCaught(view, attack, victim)));
  };
  return (enemies.length > 0 ? onTable(view) : []).map((victim) => {
    const direct = caught.includes(victim)
      ? shareIfCaught(victim) + (typicalHit(weapon).pins ? shareOfPin(view, victim) : 0)
      : 0;
    const scattered =
      (1 - lands) * scatterShare(weapon, pointDistance(victim.at, at)) * shareOfHits(view, weapon, victim);
    const weight = victim.side === shooter.side ? FRIENDLY_FIRE : 1;
    return { model: victim.id, share: weight * lands * direct + scattered, reason };
  });
}

/** What the shot may cost the weapon and its owner. */
function costsOf(view: View, attack: RangedAttack): Gain[] {
  const { shooter } = attack;
  return attack.weapons.map((weapon) => {
    const isFinal = weapon.reload === 'cache-only' || weapon.neverReloads;
    const reloading = weapon.isThrown ? 0.3 : isFinal ? 2 : 0.6;
    const empties =
      roundsLeft(view) > 0 ? reloading * emptyingChance(view, shooter, weapon, diceOf(attack, weapon)) : 0;
    const backfires = weapon.backfireSave ? (diceOf(attack, weapon) / 12) * 1.5 * worthOf(view, shooter) : 0;
    return { worth: -empties - backfires, reason: 'saves its ammunition' };
  });
}

function lossesOf(view: View, attack: RangedAttack): Loss[] {
  if (coversArea(attack.weapons[0])) return areaLosses(view, attack);
  const { target, next } = attack;
  return [...(target ? shotLosses(view, attack, target) : []), ...(next ? lossesOf(view, next) : [])];
}

function evaluateShot(view: View, declared: RangedAttack): Evaluation | undefined {
  const attack = withinRange(view, declared);
  const losses = lossesOf(view, attack);
  if (!losses.some(({ model, share }) => share > 0 && modelOf(view, model).side !== attack.shooter.side))
    return undefined;
  const [closest] = closerTargetsOf(view, attack);
  if (!closest) return { losses, gains: costsOf(view, attack) };
  const holds = chanceOf(priorityCheck(view, attack.shooter));
  const instead = lossesOf(view, withinRange(view, { ...attack, target: closest, at: closest.at }));

  const reason = losses[0]?.reason;
  return {
    losses: [...scaled(losses, holds), ...scaled(instead, 1 - holds).map((harm) => ({ ...harm, reason }))],
    gains: costsOf(view, attack),
  };
}

function estimateShot({ view, fighter }: Acting, { mode }: ShotKind, answer: Answer): Evaluation | undefined {
  const weapon = weaponNamed(view, fighter, answer.rows?.weapon);
  const target = view.state.fighters[answer.target ?? ''];
  const at = target?.at ?? answer.at;
  if (!weapon || !at) return undefined;
  const skill = (statsOf(view, fighter).bs ?? 7) + (mode === 'blind-fire' ? 2 : 0) - Number(isTicked(answer, 'aim'));
  const cover = target && mode !== 'ductway' ? (COVERS[coverOf(view, fighter, target)] ?? 2) : 0;
  const lands = hitChanceAt(weapon, mode === 'ductway' ? 5 : skill, pointDistance(fighter.at, at) - 1, cover);
  const width = (weapon.radius || 1) + 0.5;
  const caught = coversArea(weapon) ? onTable(view).filter((each) => pointDistance(each.at, at) < width) : [target];
  const losses = caught.flatMap((each) =>
    each ? { model: each.id, share: lands * shareOfHits(view, weapon, each) } : [],
  );
  return lands > 0 ? { losses } : undefined;
}

/** At each enemy's feet, just beyond them, and between any two that one template could cover. */
function aimPointsFor({ view, fighter }: Acting, weapon: Weapon): Point[] {
  const width = weapon.radius || 1.5;
  const near = threatsTo(view, fighter).filter(
    (each) => distanceBetween(view, fighter, each) < rangeOf(weapon) + width,
  );
  const singles = near.flatMap(({ at }) =>
    (isFlame(weapon) ? [0] : [0.3, width + 0.3, -width]).map((back) => stepFrom(at, bearing(at, fighter.at), back)),
  );
  const pairs = near.flatMap((one, index) =>
    near
      .slice(index + 1)
      .filter((other) => pointDistance(one.at, other.at) < 2 * width + 1)
      .map((other) => between(one.at, other.at, 0.5)),
  );
  return [...pairs, ...singles].map(roundedPoint);
}

/** What the enemy stands to lose by it. */
function worthOfLosses({ view, fighter }: Acting, { losses = [] }: Evaluation): number {
  const enemies = losses.filter(({ model }) => modelOf(view, model).side !== fighter.side);
  return sumBy(enemies, ({ model, share }) => share * worthOf(view, modelOf(view, model)));
}

export function shooting(kind: ShotKind): Tactic<Acting> {
  const withSpare = (acting: Acting, answer: Answer, evaluation: Evaluation | undefined): Evaluation | undefined => {
    const weapon = weaponNamed(acting.view, acting.fighter, answer.rows?.weapon);
    const takesBoth = kind.mode === 'blind-fire' || isTicked(answer, 'aim') || weapon?.shotActions === 2;
    if (!evaluation || takesBoth || progressOf(acting).spent > 0) return evaluation;
    const again = repeaterOf(acting, ACTIONS.get(answer.offer)) ? SECOND_SHOT * worthOfLosses(acting, evaluation) : 0;
    return withGains(evaluation, { worth: Math.max(SPARE_ACTION, again), reason: 'has an action left' });
  };
  return {
    candidates(acting, { bare, defaults }) {
      const ready = gunsOf(acting.view, acting.fighter).filter((weapon) => !weaponRefusal(acting, kind, weapon));
      return ready.flatMap((weapon) => {
        if (kind.atSpot && !coversArea(weapon)) return [];
        const aims: Answer['rows'][] = mayAim(acting, kind, weapon) ? [{}, { aim: 'yes' }] : [{}];
        const marks = kind.atSpot ? aimPointsFor(acting, weapon).map((at) => ({ ...bare, at })) : defaults();
        return marks.flatMap((mark) => aims.map((aim) => ({ ...mark, rows: { weapon: weapon.id, ...aim } })));
      });
    },
    estimate: (acting, answer) => withSpare(acting, answer, estimateShot(acting, kind, answer)),
    evaluate(acting, answer) {
      const attack = rangedAttackOf(acting, kind, answer);
      return withSpare(acting, answer, attack && evaluateShot(acting.view, attack));
    },
  };
}

/** Stand Up, and then what the tactic says. */
export function standingUpFirst(tactic: Tactic<Acting>): Tactic<Acting> {
  const { moveRange, candidates, estimate = tactic.evaluate } = tactic;
  const risen = ({ view, fighter }: Acting, evaluation: Evaluation | undefined): Evaluation | undefined =>
    evaluation && withGains(evaluation, ...gainsOfStandingUp(view, fighter));
  return {
    moveRange: moveRange && ((acting, bare) => moveRange(risenFrom(acting), bare)),
    candidates: candidates && ((acting, open) => candidates(risenFrom(acting), open)),
    estimate: (acting, answer) => risen(acting, estimate(risenFrom(acting), answer)),
    evaluate: (acting, answer) => risen(acting, tactic.evaluate(risenFrom(acting), answer)),
  };
}

export const SHOTS: Tactics<Acting> = {
  shoot: shooting({ mode: 'shoot' }),
  'stand-and-shoot': standingUpFirst(shooting({ mode: 'shoot' })),
  'shoot-at-spot': shooting({ mode: 'shoot', atSpot: true }),
  'blind-fire': shooting({ mode: 'blind-fire' }),
  'blind-fire-at-spot': shooting({ mode: 'blind-fire', atSpot: true }),
  'fire-through-ductway': shooting({ mode: 'ductway' }),
};
