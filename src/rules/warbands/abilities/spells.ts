import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import { opponentOf } from '../../../engine/sides';
import { explode } from '../procedures/casting';
import { heal, inflict, relieve } from '../procedures/conditions';
import { bringToGround } from '../procedures/movement/layers';
import { activationOf, is, isCaster, isCharmed, modelOf, trackOf, unitOf } from '../queries/models';
import type { Condition, Model, View } from '../state';
import type { Unit } from '../state/force';
import { keep, onModel, record } from '../state/record';
import { heldBy } from '.';

export interface Spell extends Rule {
  tome: 'open' | 'ruin' | 'grace';
  cost: number;
  /** It is rolled against MD and can be countered. Any other takes one 10+ Roll. */
  attack?: boolean;
  /** Zero for the caster alone. */
  range: number;
  /** Inches across. */
  circle?: number;
  /** Whom its circle affects, if not everyone. */
  catches?(caster: Model, model: Model): boolean;
  needsNoSight?: boolean;
  /** Its target goes up in a blast. */
  explodes?: boolean;
  /** Why it cannot be cast on this model, range and sight aside. */
  refusal(view: View, caster: Model, target: Model): string | undefined;
  damage?: number;
  effect?(game: View, caster: string, target: string): Procedure;
}

const AILMENTS: readonly Condition[] = ['burning', 'cursed', 'disabled', 'poisoned', 'shaken', 'stunned'];
export const BLAST_ACROSS = 4;

function unless(holds: boolean, reason: string): string | undefined {
  return holds ? undefined : reason;
}

function onEnemy(_: View, caster: Model, target: Model): string | undefined {
  return unless(target.side !== caster.side, 'It is cast on an enemy.');
}

function onFriend(_: View, caster: Model, target: Model): string | undefined {
  return unless(target.side === caster.side, 'It is cast on a friend.');
}

function charm(game: View, id: string, spell: string, until: number): Procedure {
  const charms = [...modelOf(game, id).charms.filter((each) => each.spell !== spell), { spell, until }];
  return record({ name: 'is-charmed', rule: spell, model: id, thing: spell, patch: onModel(id, { charms }) });
}

/** A spell that drags the enemies of one layer to the ground. */
function grounding(
  spell: Pick<Spell, 'id' | 'name' | 'text' | 'range' | 'needsNoSight'>,
  layer: Model['layer'],
): Spell {
  const catches = (caster: Model, model: Model): boolean => model.side !== caster.side && model.layer === layer;
  return {
    ...spell,
    tome: 'open',
    cost: 2,
    attack: true,
    circle: 5,
    catches,
    refusal: (_, caster, target) => unless(catches(caster, target), `It is cast on a ${layer} enemy.`),
    effect: (game, _, target) => bringToGround(game, target, spell.id),
  };
}

export const SPELLS: readonly Spell[] = [
  {
    id: 'spell-bolt',
    name: 'Bolt',
    text: 'Ruin, 1 SP, Attack, 18 inches. 1 damage.',
    tome: 'ruin',
    cost: 1,
    attack: true,
    range: 18,
    refusal: onEnemy,
    damage: 1,
  },
  {
    id: 'spell-daze',
    name: 'Daze',
    text: 'Ruin, 1 SP, Attack, 18 inches. The target is Stunned.',
    tome: 'ruin',
    cost: 1,
    attack: true,
    range: 18,
    refusal: onEnemy,
    effect: (game, _, target) => inflict(game, target, 'stunned', 'spell-daze'),
  },
  {
    id: 'spell-fireburst',
    name: 'Fireburst',
    text: 'Ruin, 3 SP, Attack, 18 inches. Each model hit in a 3-inch circle takes 1 damage and starts Burning.',
    tome: 'ruin',
    cost: 3,
    attack: true,
    range: 18,
    circle: 3,
    refusal: onEnemy,
    damage: 1,
    effect: (game, _, target) => inflict(game, target, 'burning', 'spell-fireburst'),
  },
  {
    id: 'spell-domination',
    name: 'Domination',
    text: 'Ruin, 4 SP, Attack, 12 inches. An enemy other than a Warlord changes sides for one free Move, Fight or Shoot.',
    tome: 'ruin',
    cost: 4,
    attack: true,
    range: 12,
    refusal: (view, caster, target) =>
      onEnemy(view, caster, target) ??
      unless(unitOf(view, target).rank !== 'warlord', 'A Warlord cannot be dominated.'),
    effect: (game, _, target) =>
      keep('spell-domination', { activation: { thralls: [...new Set([...activationOf(game).thralls, target])] } }),
  },
  {
    id: 'spell-mend',
    name: 'Mend',
    text: 'Grace, 1 SP, 6 inches. A friend heals 1 damage, unless it is Undead or a Construct.',
    tome: 'grace',
    cost: 1,
    range: 6,
    refusal: (view, caster, target) => onFriend(view, caster, target) ?? unless(target.damage > 0, 'It is unhurt.'),
    effect: (game, _, target) => heal(game, target, 1, 'spell-mend'),
  },
  {
    id: 'spell-bless',
    name: 'Bless',
    text: 'Grace, 1 SP, 12 inches. Friends in a 3-inch circle are Blessed.',
    tome: 'grace',
    cost: 1,
    range: 12,
    circle: 3,
    catches: (caster, model) => model.side === caster.side,
    refusal: onFriend,
    effect: (game, _, target) => inflict(game, target, 'blessed', 'spell-bless'),
  },
  {
    id: 'spell-barrage',
    name: 'Barrage',
    text: 'Grace, 2 SP, 12 inches. A friendly shooter has +1 #RA until the End Phase.',
    tome: 'grace',
    cost: 2,
    range: 12,
    refusal: (view, caster, target) =>
      onFriend(view, caster, target) ??
      unless(trackOf(view, target).ra > 0, 'It cannot shoot.') ??
      unless(!isCharmed(target, 'spell-barrage'), 'It already has Barrage.'),
    effect: (game, _, target) => charm(game, target, 'spell-barrage', game.state.turn),
  },
  {
    id: 'spell-stoneskin',
    name: 'Stoneskin',
    text: 'Grace, 2 SP, 12 inches. A friend has Damage Reduction/1 until next turn’s End Phase.',
    tome: 'grace',
    cost: 2,
    range: 12,
    refusal: onFriend,
    effect: (game, _, target) => charm(game, target, 'spell-stoneskin', game.state.turn + 1),
  },
  {
    id: 'spell-falter',
    name: 'Falter',
    text: 'Grace, 1 SP, on the caster. The next enemy card drawn this turn is delayed, unless it is the last.',
    tome: 'grace',
    cost: 1,
    range: 0,
    refusal: ({ state }, caster, target) =>
      unless(caster.id === target.id, 'It is cast on the caster.') ??
      unless(!state.deck.faltering.includes(opponentOf(caster.side)), 'The enemy is already faltering.'),
    effect(game, caster) {
      const side = opponentOf(modelOf(game, caster).side);
      const patch = { deck: { faltering: [...game.state.deck.faltering, side] } };
      return record({ name: 'falters', rule: 'spell-falter', side, patch });
    },
  },
  {
    id: 'spell-exploding-sacrifice',
    name: 'Exploding Sacrifice',
    text: 'Ruin, 3 SP, 12 inches. A friendly Soldier is destroyed, and everyone else in a 4-inch circle on it is attacked as by Bolt.',
    tome: 'ruin',
    cost: 3,
    range: 12,
    refusal: (view, caster, target) =>
      unless(
        target.side === caster.side && unitOf(view, target).rank === 'soldier',
        'It is cast on a friendly Soldier.',
      ),
    explodes: true,
    effect: (game, caster, target) => explode(game, caster, target),
  },
  {
    id: 'spell-cleanse',
    name: 'Cleanse',
    text: 'Open Tome, 2 SP, 18 inches. The target is no longer Burning, Cursed, Disabled, Poisoned, Shaken or Stunned.',
    tome: 'open',
    cost: 2,
    range: 18,
    refusal: (_, __, target) =>
      unless(
        AILMENTS.some((state) => is(target, state)),
        'Nothing ails it.',
      ),
    *effect(game, _, target) {
      for (const state of AILMENTS) yield* relieve(game, target, state, 'spell-cleanse');
    },
  },
  grounding(
    {
      id: 'spell-unearth',
      name: 'Unearth',
      text: 'Open Tome, 2 SP, Attack, 12 inches, needing no sight. Burrowed enemies hit in a 5-inch circle surface.',
      range: 12,
      needsNoSight: true,
    },
    'burrowed',
  ),
  grounding(
    {
      id: 'spell-downdraught',
      name: 'Downdraught',
      text: 'Open Tome, 2 SP, Attack, 18 inches. Flying enemies hit in a 5-inch circle land.',
      range: 18,
    },
    'flying',
  ),
];

export function spellNamed(id: string): Spell | undefined {
  return SPELLS.find((spell) => spell.id === id);
}

export function spellsKnown(unit: Unit): Spell[] {
  if (!isCaster(unit)) return [];
  const innate = heldBy(unit).flatMap(({ ability, x }) => (ability.onlySpell ? (spellNamed(`spell-${x}`) ?? []) : []));
  return innate.length > 0 ? innate : SPELLS.filter(({ tome }) => tome === 'open' || unit.tomes?.includes(tome));
}
