import { intersection, uniq } from 'es-toolkit';
import type { Template } from '../../../battlefield/sight/templates';
import type { Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { rollSpell } from '../procedures/casting';
import { tellTemplate } from '../procedures/combat/attacks';
import { destroy, reviewTable } from '../procedures/combat/settle';
import { heal, inflict, relieve } from '../procedures/conditions';
import { exemption } from '../queries/abilities';
import { caughtUnder, circleOn } from '../queries/combat/templates';
import { activationOf, bodyOf, isUnderSpell, modelOf, trackOf, unitOf } from '../queries/models';
import { landingNear } from '../queries/movement/layers';
import { spellAttacks } from '../queries/spells';
import type { Condition, Model, View } from '../state';
import { bookkeep, onModel, record, remark } from '../state/record';
import type { Attack, Spell } from './hooks';

const AILMENTS: readonly Condition[] = ['burning', 'cursed', 'disabled', 'poisoned', 'shaken', 'stunned'];
const BLAST_ACROSS = 4;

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

const FORCED_DRIFT = 12;

function* bringToGround(game: View, id: string, rule: string): Procedure {
  const model = modelOf(game, id);
  if (model.layer === 'ground') return;
  const end = landingNear(game, model, model.layer, model.at, { within: FORCED_DRIFT });
  if (!end) return yield* remark('has-no-room', rule, { model: id });
  const patch = onModel(id, { at: end.at, facing: end.facing, layer: 'ground', swoopsOn: null });
  yield* record({ name: 'is-grounded', rule, model: id, paths: { [id]: [model.at, end.at] }, patch });
  yield* reviewTable(game);
}

function blastOn(view: View, caster: Model, victim: Model): { template: Template; attacks: Attack[] } {
  const template = circleOn(bodyOf(view, victim), BLAST_ACROSS);
  const under = caughtUnder(view, template, { by: caster, target: victim, kind: 'magic' });
  // A Swarm cannot be the sacrifice, but is no safer for that beside one.
  const isImmune = (model: Model): boolean => exemption(view, model, 'spell-exploding-sacrifice') === 'immunity';
  const caught = under.filter((model) => model.id !== victim.id && !isImmune(model));
  return { template, attacks: spellAttacks(view, caster.id, 'spell-bolt', caught) };
}

function* explode(game: View, caster: string, victim: string): Procedure {
  const rule = 'spell-exploding-sacrifice';
  const { template, attacks } = blastOn(game, modelOf(game, caster), modelOf(game, victim));
  yield* tellTemplate(rule, template, { model: caster, target: victim, count: attacks.length });
  yield* destroy(game, [victim], rule);
  yield* rollSpell(game, attacks, rule);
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

export const SPELL_LIST: readonly Spell[] = [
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
      bookkeep('spell-domination', { activation: { thralls: uniq([...activationOf(game).thralls, target]) } }),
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
      unless(!isUnderSpell(target, 'spell-barrage'), 'It already has Barrage.'),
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
    blast: blastOn,
    effect: explode,
  },
  {
    id: 'spell-cleanse',
    name: 'Cleanse',
    text: 'Open Tome, 2 SP, 18 inches. The target is no longer Burning, Cursed, Disabled, Poisoned, Shaken or Stunned.',
    tome: 'open',
    cost: 2,
    range: 18,
    refusal: (_, __, target) => unless(intersection(AILMENTS, target.states).length > 0, 'Nothing ails it.'),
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
