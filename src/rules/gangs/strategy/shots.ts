// Which shot to take: at whom, with what, and whether to aim.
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
import { risenFrom } from '../actions/standing';
import { outlookFrom } from '../odds/fates';
import { strayChances } from '../odds/misses';
import { caughtByVolley, landingsIfCaught, landingsOfShot } from '../odds/shots';
import { harmFrom } from '../odds/wounds';
import { emptyingChance } from '../procedures/ammo';
import { chanceOf } from '../procedures/dice';
import { diceOf, withinRange } from '../procedures/shooting';
import { progressOf } from '../queries/actions';
import { type Arm, armNamed, burstOf, coversArea, has } from '../queries/arms';
import { bodyOf, distanceBetween, enemiesOf, modelOf, onTable, statsOf, supposing, threatsTo } from '../queries/models';
import { coverOf, isInArc, watchfulFacing } from '../queries/sight';
import {
  distractionsOf,
  hitChanceOf,
  ineligibility,
  priorityCheck,
  prospectOf,
  type Volley,
} from '../queries/targeting';
import { armRefusal, type Manner, volleyOf } from '../queries/volleys';
import type { Model, View } from '../state';
import { COVERS, gainsOfStandingUp } from './shelter';
import { gunsOf, hitChanceAt, matchupOf, rangeOf, shareOfHit, shareOfHits, shareOfPin, shareOfShot } from './threat';
import { roundsLeft, SPARE_ACTION, shareOfFate, shareOfHarm, worthOf } from './worth';

/** A friend under a template weighs this many enemies: it must be plainly worth it. */
const FRIENDLY_FIRE = 2.5;

/** The best shot that one action would give it as it stands and faces, by its true cover. */
export function bestShotOf(view: View, shooter: Model): Gain {
  const shots = enemiesOf(view, shooter).map((target): Gain => {
    const matchup = matchupOf(view, shooter, target);
    const light = { ...matchup, guns: matchup.guns.filter(({ arm }) => !has(arm, 'unwieldy')) };
    const inches = distanceBetween(view, shooter, target);
    const isOn = shareOfShot(light, inches, 0) > 0 && isInArc(bodyOf(view, shooter), bodyOf(view, target));
    const cover =
      isOn && !ineligibility(view, { shooter, mode: 'shoot' }, target)
        ? COVERS[coverOf(view, shooter, target)]
        : undefined;
    const worth = cover === undefined ? 0 : shareOfShot(light, inches, cover) * worthOf(view, target);
    return { worth, reason: `gets a shot at ${target.name}` };
  });
  return shots.reduce((best, shot) => (shot.worth > best.worth ? shot : best), { worth: 0, reason: '' });
}

export function shotOnTurning(view: View, fighter: Model): number {
  const turned = { ...fighter, facing: watchfulFacing(view, fighter) };
  return bestShotOf(supposing(view, turned), turned).worth;
}

function shotLosses(view: View, volley: Volley, target: Model): Loss[] {
  const [arm] = volley.arms;
  const hits = chanceOfAny(volley.arms, (each) => hitChanceOf(prospectOf(view, volley, each, target)));
  const share = shareOfFate(target, outlookFrom(view, target, landingsOfShot(view, volley, target)));
  const reason = `has its best shot at ${target.name}: ${percent(hits)} to hit`;
  const strays = strayChances(view, volley, target).map(([bystander, chance]) => ({
    model: bystander.id,
    share: chance * (shareOfHit(view, arm, bystander) + shareOfPin(view, bystander)),
    reason,
  }));
  return [{ model: target.id, share: share + hits * shareOfPin(view, target), reason }, ...strays];
}

/** Roughly the share of misses that scatter onto someone this far from the mark. */
function scatterShare(arm: Arm, inches: number): number {
  const width = (burstOf(arm) ?? 0) + 0.5;
  return inches < width ? width / 7 : inches < 6 + width ? (width * width) / (24 * inches) : 0;
}

function areaLosses(view: View, volley: Volley): Loss[] {
  const { shooter, target, at } = volley;
  const [arm] = volley.arms;
  const lands = has(arm, 'template') ? 1 : hitChanceOf(prospectOf(view, volley, arm, target));
  const caught = caughtByVolley(view, volley);
  const enemies = caught.filter(({ side }) => side !== shooter.side).map(({ name }) => name);
  const reason = `catches ${enemies.join(' and ')} with its ${arm.weaponName.toLowerCase()}`;
  const shareIfCaught = (victim: Model): number => {
    const landings = landingsIfCaught(view, volley, victim);
    // Following a push from dead centre all 360 ways costs more than it tells.
    return has(arm, 'knockback') && pointDistance(victim.at, at) < 0.1
      ? shareOfHarm(victim, harmFrom(view, victim, landings))
      : shareOfFate(victim, outlookFrom(view, victim, landings));
  };
  return (enemies.length > 0 ? onTable(view) : []).map((victim) => {
    const direct = caught.includes(victim)
      ? shareIfCaught(victim) + (has(arm, 'gas') ? 0 : shareOfPin(view, victim))
      : 0;
    const scattered = (1 - lands) * scatterShare(arm, pointDistance(victim.at, at)) * shareOfHits(view, arm, victim);
    const weight = victim.side === shooter.side ? FRIENDLY_FIRE : 1;
    return { model: victim.id, share: weight * lands * direct + scattered, reason };
  });
}

/** What the shot may cost the weapon and its owner. */
function costsOf(view: View, volley: Volley): Gain[] {
  const { shooter } = volley;
  return volley.arms.map((arm) => {
    const isFinal = has(arm, 'scarce') || arm.traits.some((trait) => trait.neverReloads);
    const reloading = has(arm, 'grenade') ? 0.3 : isFinal ? 2 : 0.6;
    const empties = roundsLeft(view) > 0 ? reloading * emptyingChance(view, shooter, arm, diceOf(volley, arm)) : 0;
    const backfires = has(arm, 'unstable') ? (diceOf(volley, arm) / 12) * 1.5 * worthOf(view, shooter) : 0;
    return { worth: -empties - backfires, reason: 'saves its ammunition' };
  });
}

function lossesOf(view: View, volley: Volley): Loss[] {
  if (coversArea(volley.arms[0])) return areaLosses(view, volley);
  return volley.target ? shotLosses(view, volley, volley.target) : [];
}

function evaluateVolley(view: View, declared: Volley): Evaluation | undefined {
  const volley = withinRange(view, declared);
  const losses = lossesOf(view, volley);
  if (!losses.some(({ model, share }) => share > 0 && modelOf(view, model).side !== volley.shooter.side))
    return undefined;
  const [closest] = distractionsOf(view, volley);
  if (!closest) return { losses, gains: costsOf(view, volley) };
  const holds = chanceOf(priorityCheck(view, volley.shooter));
  const instead = lossesOf(view, withinRange(view, { ...volley, target: closest, at: closest.at }));

  const reason = losses[0]?.reason;
  return {
    losses: [...scaled(losses, holds), ...scaled(instead, 1 - holds).map((harm) => ({ ...harm, reason }))],
    gains: costsOf(view, volley),
  };
}

function estimateShot({ view, fighter }: Acting, { mode }: Manner, answer: Answer): Evaluation | undefined {
  const arm = armNamed(view, fighter, answer.rows?.weapon);
  const target = view.state.fighters[answer.target ?? ''];
  const at = target?.at ?? answer.at;
  if (!arm || !at) return undefined;
  const skill = (statsOf(view, fighter).bs ?? 7) + (mode === 'blind-fire' ? 2 : 0) - Number(isTicked(answer, 'aim'));
  const cover = target && mode !== 'ductway' ? (COVERS[coverOf(view, fighter, target)] ?? 2) : 0;
  const lands = hitChanceAt(arm, mode === 'ductway' ? 5 : skill, pointDistance(fighter.at, at) - 1, cover);
  const width = (burstOf(arm) ?? 1) + 0.5;
  const caught = coversArea(arm) ? onTable(view).filter((each) => pointDistance(each.at, at) < width) : [target];
  const losses = caught.flatMap((each) =>
    each ? { model: each.id, share: lands * shareOfHits(view, arm, each) } : [],
  );
  return lands > 0 ? { losses } : undefined;
}

/** At each enemy's feet, just beyond them, and between any two that one template could cover. */
function aimPointsFor({ view, fighter }: Acting, arm: Arm): Point[] {
  const width = burstOf(arm) ?? 1.5;
  const near = threatsTo(view, fighter).filter((each) => distanceBetween(view, fighter, each) < rangeOf(arm) + width);
  const singles = near.flatMap(({ at }) =>
    (has(arm, 'template') ? [0] : [0.3, width + 0.3, -width]).map((back) =>
      stepFrom(at, bearing(at, fighter.at), back),
    ),
  );
  const pairs = near.flatMap((one, index) =>
    near
      .slice(index + 1)
      .filter((other) => pointDistance(one.at, other.at) < 2 * width + 1)
      .map((other) => between(one.at, other.at, 0.5)),
  );
  return [...pairs, ...singles].map(roundedPoint);
}

function shooting(manner: Manner): Tactic<Acting> {
  const withSpare = (acting: Acting, answer: Answer, evaluation: Evaluation | undefined): Evaluation | undefined => {
    const arm = armNamed(acting.view, acting.fighter, answer.rows?.weapon);
    const takesBoth = manner.mode === 'blind-fire' || isTicked(answer, 'aim') || (arm && has(arm, 'unwieldy'));
    const spare = takesBoth || progressOf(acting).spent > 0 ? 0 : SPARE_ACTION;
    return evaluation && withGains(evaluation, { worth: spare, reason: 'has an action left' });
  };
  return {
    candidates(acting, { bare, defaults }) {
      const mayAim = manner.mode === 'shoot' && progressOf(acting).spent === 0;
      const ready = gunsOf(acting.view, acting.fighter).filter((arm) => !armRefusal(acting, manner, arm));
      return ready.flatMap((arm) => {
        if (manner.atSpot && !coversArea(arm)) return [];
        const aims: Answer['rows'][] =
          mayAim && !has(arm, 'template') && !has(arm, 'unwieldy') ? [{}, { aim: 'yes' }] : [{}];
        const marks = manner.atSpot ? aimPointsFor(acting, arm).map((at) => ({ ...bare, at })) : defaults();
        return marks.flatMap((mark) => aims.map((aim) => ({ ...mark, rows: { weapon: arm.id, ...aim } })));
      });
    },
    estimate: (acting, answer) => withSpare(acting, answer, estimateShot(acting, manner, answer)),
    evaluate(acting, answer) {
      const volley = volleyOf(acting, manner, answer);
      return withSpare(acting, answer, volley && evaluateVolley(acting.view, volley));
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
