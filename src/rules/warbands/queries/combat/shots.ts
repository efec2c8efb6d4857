// Who can shoot at whom, and the attacks that one shot makes.

import type { Template } from '../../../../battlefield/sight/templates';
import type { Modifier } from '../../../../engine/facts';
import { cite, modifier, sumOf, when } from '../../../../kit/modifiers';
import type { Attack } from '../../abilities/hooks';
import type { Model, View } from '../../state';
import { affecting, bonusesTo, exemption, having, immuneRefusal, modifiersFrom } from '../abilities';
import { pairedBy } from '../actions';
import { enemiesTouching, isEngaged, isWithin } from '../contact';
import { bodyOf, idsOf, is, isUnderSpell, trackOf } from '../models';
import { hasOpenSky, hiddenFrom, sightlessRefusal, sightOf } from '../sight';
import type { AttackOrder, Role } from './attack-forms';
import { focusOf } from './attacks';
import { caughtUnder, levelWith } from './templates';

const EXTENDED = 1.5;
const HIGH_GROUND = 3;

export interface ShotAttacks {
  attacks: Attack[];
  template?: Template;
  /** The shooter's friends that touch its target. */
  startles: string[];
  /** Those under its template that are immune to it. */
  spares: string[];
}

/** What makes a model's number of shots differ from its #RA. */
export function shotModifiers(view: View, model: Model): Modifier[] {
  return [
    ...bonusesTo(view, model, 'shots'),
    ...when(isUnderSpell(model, 'spell-barrage'), 'spell-barrage', 1),
    ...when(is(model, 'disabled'), 'state-disabled', -1),
  ];
}

export function shotCount(view: View, model: Model, role: Role): number {
  const { ra } = trackOf(view, model);
  return ra === 0 ? 0 : Math.max(role === 'defender' ? 1 : 0, ra + sumOf(shotModifiers(view, model)));
}

export function rangeOf(view: View, model: Model): { normal: number; longest: number } {
  const { rng } = trackOf(view, model);
  const fixed = having(view, model, 'template').find(({ ability }) => ability.template.length);
  const length = fixed?.ability.template.length?.(fixed);
  return length === undefined ? { normal: rng, longest: rng * EXTENDED } : { normal: length, longest: length };
}

/** The ability that lets a model in contact take this shot. */
function firesEngagedBy(view: View, shooter: Model, target: Model): string | undefined {
  return affecting(target, having(view, shooter, 'shootsEngaged')).find((b) => b.ability.shootsEngaged(b, target))
    ?.ability.id;
}

function engagedRefusal(view: View, shooter: Model, target: Model): string | undefined {
  if (!isEngaged(view, shooter) || firesEngagedBy(view, shooter, target)) return undefined;
  const rules = having(view, shooter, 'shootsEngaged').map(({ ability }) => ability.id);
  if (rules.length === 0) return 'It is in contact with an enemy.';
  return immuneRefusal(view, target, rules) ?? 'It cannot shoot a model that it touches.';
}

/** The ability by which a model has made ready to shoot without sight. */
export function lobsBy(view: View, shooter: Model): string | undefined {
  return exemption(view, shooter, 'line-of-sight');
}

/** Why a model that is out of sight cannot be shot at. */
function blindRefusal(view: View, shooter: Model, target: Model): string | undefined {
  const rule = lobsBy(view, shooter);
  if (!rule || [shooter.layer, target.layer].includes('burrowed')) return sightlessRefusal(shooter, target);
  if (!isWithin(view, shooter, target, rangeOf(view, shooter).normal))
    return 'Without sight it can shoot only to its normal RNG.';
  if (!hasOpenSky(view, shooter) || !hasOpenSky(view, target)) return 'Without sight, both must be under open sky.';
  return immuneRefusal(view, target, [rule]);
}

export function shotRefusal(view: View, shooter: Model, target: Model, role: Role): string | undefined {
  const engaged = engagedRefusal(view, shooter, target);
  if (engaged) return engaged;
  const defensive = role === 'defender';
  const { normal, longest } = rangeOf(view, shooter);
  if (!isWithin(view, shooter, target, defensive ? normal : longest)) return 'Out of range.';
  const hidden =
    hiddenFrom(view, target, { by: shooter, kind: 'ranged', answering: defensive }) ??
    (defensive ? undefined : immuneRefusal(view, target, [pairedBy(view, shooter, 'shoot')]));
  if (hidden) return hidden;
  const isSeen = sightOf(view, shooter, target, 'ranged').cover !== 'blocked';
  return isSeen ? undefined : blindRefusal(view, shooter, target);
}

/** Whether a model that survives a shot may answer it with Defensive Shots. */
export function canShootBack(view: View, target: Model, shooter: Model): boolean {
  return (
    trackOf(view, target).ra > 0 &&
    !(is(target, 'stunned') || is(target, 'held') || exemption(view, target, 'defensive-shot')) &&
    !having(view, shooter, 'template').some(({ ability }) => ability.template.unanswered) &&
    !shotRefusal(view, target, shooter, 'defender')
  );
}

export function shootersAt(orders: readonly AttackOrder[], target: string): string[] {
  return orders.filter(({ aims }) => aims.some(({ id }) => id === target)).map(({ model }) => model);
}

function friendsOn(view: View, shooter: Model, target: Model): string[] {
  return idsOf(enemiesTouching(view, target)).filter((id) => id !== shooter.id);
}

/** What bears on every attack of a shot, and what a template ignores. */
function circumstances(view: View, shooter: Model, target: Model): { always: Modifier[]; aimed: Modifier[] } {
  const { cover, rules } = sightOf(view, shooter, target, 'ranged');
  const lob = cover === 'blocked' && lobsBy(view, shooter);
  const isAbove = shooter.layer === 'ground' && target.layer === 'ground' && shooter.at.z - target.at.z >= HIGH_GROUND;
  return {
    always: [
      ...(lob ? modifier(lob, -2) : []),
      ...when(!isWithin(view, shooter, target, rangeOf(view, shooter).normal), 'extended-range', -2),
      ...when(isAbove, 'high-ground', 1),

      ...cite([isEngaged(view, shooter) && firesEngagedBy(view, shooter, target), ...rules]),
    ],
    aimed: [
      ...when(cover === 'light-cover', cover, -1),
      ...when(cover === 'heavy-cover', cover, -2),
      ...when(friendsOn(view, shooter, target).length > 0, 'shoot-into-melee', -2),
    ],
  };
}

export function shotAt(view: View, shooter: Model, target: Model, role: Role): ShotAttacks {
  const defensive = role === 'defender';
  const { always, aimed } = circumstances(view, shooter, target);
  const shared = [...always, ...(defensive ? [{ rule: 'defensive-shot', value: -2 }] : focusOf(view, shooter.id))];
  const attackOn = ({ id }: Model, more: Modifier[]): Attack => ({
    kind: 'ranged',
    by: shooter.id,
    on: id,
    defensive,
    modifiers: [...shared, ...more],
  });
  const [area] = having(view, shooter, 'template');
  const startles = friendsOn(view, shooter, target);
  if (!area) return { attacks: [attackOn(target, aimed)], startles, spares: [] };
  const own = bodyOf(view, shooter);
  const from = shooter.layer === 'ground' && target.layer === 'ground' ? own : levelWith(target, own);
  const template = area.ability.template.area(area, from, bodyOf(view, target));
  const caught = caughtUnder(view, template, { by: shooter, target, kind: 'ranged' });
  const spares = idsOf(caught.filter((model) => exemption(view, model, area.ability.id)));
  const later = modifiersFrom([area], ({ ability }) => ability.template.laterPenalty ?? 0);
  const attacks = caught
    .filter(({ id }) => !spares.includes(id))
    .map((model, index) => attackOn(model, index > 0 ? later : []));
  return { attacks, template, startles, spares };
}
