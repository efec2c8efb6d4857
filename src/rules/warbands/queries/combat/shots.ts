// Who can shoot at whom, and the attacks that one shot makes.
import type { Template } from '../../../../battlefield/sight/templates';
import type { Modifier } from '../../../../engine/facts';
import { sumOf, when } from '../../../../kit/modifiers';
import { exemption, feltBy, having, modifiersFrom } from '../../abilities';
import type { Attack } from '../../abilities/hooks';
import { focusOf } from '../../procedures/combat/attacks';
import type { Role } from '../../procedures/combat/slates';
import type { Model, View } from '../../state';
import { enemiesTouching, isEngaged, isWithin } from '../contact';
import { pairedBy } from '../economy';
import { immuneRefusal } from '../immunity';
import { bodyOf, idsOf, is, isCharmed, trackOf } from '../models';
import { hasOpenSky, hiddenFrom, sightlessRefusal, sightOf } from '../sight';
import { caughtUnder, levelWith } from './templates';

const EXTENDED = 1.5;
const HIGH_GROUND = 3;

export interface Shot {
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
    ...modifiersFrom(having(view, model, 'moreShots'), (b) => b.ability.moreShots(b)),
    ...(isCharmed(model, 'spell-barrage') ? [{ rule: 'spell-barrage', value: 1 }] : []),
    ...(is(model, 'disabled') ? [{ rule: 'state-disabled', value: -1 }] : []),
  ];
}

export function shotCount(view: View, model: Model, role: Role): number {
  const { ra } = trackOf(view, model);
  return ra === 0 ? 0 : Math.max(role === 'defender' ? 1 : 0, ra + sumOf(shotModifiers(view, model)));
}

export function rangeOf(view: View, model: Model): { normal: number; longest: number } {
  const { rng } = trackOf(view, model);
  const [fixed] = having(view, model, 'templateLength');
  const length = fixed?.ability.templateLength(fixed);
  return length === undefined ? { normal: rng, longest: rng * EXTENDED } : { normal: length, longest: length };
}

/** The ability that lets a model in contact take this shot. */
function firesEngagedBy(view: View, shooter: Model, target: Model): string | undefined {
  return feltBy(target, having(view, shooter, 'shootsEngaged')).find((b) => b.ability.shootsEngaged(b, target))?.ability
    .id;
}

function engagedRefusal(view: View, shooter: Model, target: Model): string | undefined {
  if (!isEngaged(view, shooter) || firesEngagedBy(view, shooter, target)) return undefined;
  const rules = having(view, shooter, 'shootsEngaged').map(({ ability }) => ability.id);
  if (rules.length === 0) return 'It is in contact with an enemy.';
  return immuneRefusal(view, target, rules) ?? 'It cannot shoot a model that it touches.';
}

/** The ability by which a model has made ready to shoot without sight. */
export function lobsBy(view: View, shooter: Model): string | undefined {
  return having(view, shooter, 'shootsBlind').find((b) => b.ability.shootsBlind(b))?.ability.id;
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

function friendsOn(view: View, shooter: Model, target: Model): string[] {
  return idsOf(enemiesTouching(view, target)).filter((id) => id !== shooter.id);
}

/** What bears on every attack of a shot, and what a template ignores. */
function circumstances(view: View, shooter: Model, target: Model): { always: Modifier[]; aimed: Modifier[] } {
  const { cover, rules } = sightOf(view, shooter, target, 'ranged');
  const byAbility = (rule: string | false | undefined, value: number): Modifier[] => (rule ? [{ rule, value }] : []);
  const isAbove = shooter.layer === 'ground' && target.layer === 'ground' && shooter.at.z - target.at.z >= HIGH_GROUND;
  return {
    always: [
      ...byAbility(cover === 'blocked' && lobsBy(view, shooter), -2),
      ...when(!isWithin(view, shooter, target, rangeOf(view, shooter).normal), 'extended-range', -2),
      ...when(isAbove, 'high-ground', 1),
      ...byAbility(isEngaged(view, shooter) && firesEngagedBy(view, shooter, target), 0),
      ...rules.map((rule) => ({ rule, value: 0 })),
    ],
    aimed: [
      ...when(cover === 'light-cover', cover, -1),
      ...when(cover === 'heavy-cover', cover, -2),
      ...when(friendsOn(view, shooter, target).length > 0, 'shoot-into-melee', -2),
    ],
  };
}

export function shotAt(view: View, shooter: Model, target: Model, role: Role): Shot {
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
  const template = area.ability.template(area, from, bodyOf(view, target));
  const caught = caughtUnder(view, template, { by: shooter, target, kind: 'ranged' });
  const spares = idsOf(caught.filter((model) => exemption(view, model, area.ability.id)));
  const attacks = caught
    .filter(({ id }) => !spares.includes(id))
    .map((model, index) =>
      attackOn(
        model,
        modifiersFrom([area], ({ ability }) => (index > 0 ? (ability.laterPenalty ?? 0) : 0)),
      ),
    );
  return { attacks, template, startles, spares };
}
