import type { Point } from '../../../battlefield/geometry/grid';
import { modifier } from '../../../kit/modifiers';
import type { Action, Picked } from '../actions/action';
import { attackWith } from '../actions/indirect';
import { enemyIds, markerRefusal } from '../actions/shooting';
import { canLobTo, floorUnder, ROOFED, spotAttempts, spotBody, spotsToTry, spotVariant } from '../actions/spots';
import { lobOf, OUT_OF_RANGE, shotAttempt, underTemplate } from '../queries/combat/aiming';
import { circleAt, covers, USER_UNDER_TEMPLATE } from '../queries/combat/templates';
import { aimOf, aimsAtSpot, isUsedFor, rangeModifier, readyWeapons, type Weapon } from '../queries/combat/weapons';
import { bodyOf, enemiesOf, isIn, modelOf } from '../queries/models';
import { lengthOf, sees } from '../queries/sight/lines';
import { legalVariants } from '../queries/turns/variants';
import type { Model, View } from '../state';
import type { Trait } from './hooks';
import { placeSmoke } from './smoke';
import { AIMED } from './suits';

const BLIND = modifier('speculative-fire', -6);

const lob = attackWith('speculative', 'speculative-fire', (view, shot) => {
  const { shooter, target, weapon, declaration } = shot;
  const line = { from: bodyOf(shooter), to: bodyOf(target) };
  const at = declaration.at ?? target.at;
  const range = rangeModifier(weapon.bands, lengthOf(line));
  if (range === undefined) return OUT_OF_RANGE;
  if (!canLobTo(view, shooter, at) && !(at === target.at && sees(view, shooter, target))) return ROOFED;
  if (covers(view, circleAt(at), line.from)) return USER_UNDER_TEMPLATE;
  const blind = isIn(target, 'targeted') ? modifier('targeted', 3) : BLIND;
  const test = { ...aimOf(view, shooter, weapon), modifiers: [{ rule: 'range', value: range }, ...blind], dice: 1 };
  const flight = lobOf({ from: line.from, to: spotBody(at) });
  return underTemplate(view, shotAttempt(view, shot, { test, flight }), shooter, circleAt(at));
});

/** The enemy figure nearest the middle of a circle. */
function pickUnder(view: View, model: Model, wanted: Point): Picked | undefined {
  const at = floorUnder(view, wanted);
  const gap = (enemy: Model): number => lengthOf({ from: spotBody(wanted), to: bodyOf(enemy) });
  const [nearest] = enemiesOf(view, model)
    .filter((enemy) => at && !enemy.marker && covers(view, circleAt(at), bodyOf(enemy)))
    .toSorted((a, b) => gap(a) - gap(b));
  return nearest && { target: nearest.id, at };
}

/** Its weapons that can be lobbed at a spot with nobody on it. */
function lobbedAtSpots(view: View, model: Model): Weapon[] {
  return readyWeapons(view, model).filter((weapon) => isUsedFor(weapon, 'speculative') && aimsAtSpot(weapon));
}

const speculative: Action = {
  ...lob,
  label: 'Speculative Fire',
  icon: 'bomb',
  section: 'situational',
  length: 'entire',
  direct: ['model'],
  lobsBlind: BLIND,
  suits: (view, model) => lob.suits(view, model) || lobbedAtSpots(view, model).length > 0,
  needsNoTarget: (view, model) => lobbedAtSpots(view, model).length > 0,
  candidates: (view, model) => (lob.suits(view, model) ? enemyIds(view, model) : []),
  pointsFor: (view, model) => (lobbedAtSpots(view, model).length > 0 ? spotsToTry(view, model) : []),
  variants(view, model, { target, at }) {
    if (target) return markerRefusal(modelOf(view, target)) ?? lob.variants(view, model, { target });
    if (!at) return 'Pick an enemy or a spot.';
    const pick = pickUnder(view, model, at);
    const aimed = pick && lob.suits(view, model) ? lob.variants(view, model, pick) : [];
    const isAimed = ({ key }: Weapon): boolean =>
      typeof aimed !== 'string' && aimed.some(({ declaration }) => declaration.weapon === key);
    const unaimed = lobbedAtSpots(view, model)
      .filter((weapon) => !isAimed(weapon))
      .map((weapon) => spotVariant(view, { action: 'speculative', model: model.id }, weapon, at));
    return legalVariants([aimed, unaimed].flat(), 'The Template must cover an enemy figure.');
  },
  attempts: (view, declaration) => (declaration.target ? lob.attempts : spotAttempts)(view, declaration),
  settle: placeSmoke,
};

export const SPECULATIVE_FIRE: Trait = {
  id: 'speculative-fire',
  name: 'Speculative Fire',
  text: 'An Entire Order: lob one shot at an unseen enemy, or a Targetless one at any spot, at -6 and the range MOD. Against a Targeted one, +3 replaces the -6. The spot must be in sight, or it and the thrower under open sky.',
  suits: [...AIMED, 'smoke'],
  yieldsTo: ['aro'],
  needsTemplate: true,
  actions: [speculative],
};
