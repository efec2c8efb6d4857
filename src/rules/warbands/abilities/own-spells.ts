// Spells that players put together from the effects of ours.
import { derivedFrom } from '../../../battlefield/memo';
import type { Procedure } from '../../../engine/procedure';
import { heal, inflict, isSpared } from '../procedures/conditions';
import { exemption, SPELLS } from '../queries/abilities';
import { modelOf } from '../queries/models';
import type { Condition, Model, View } from '../state';
import { type Effect, effectsOf, HARMS, idOf, type OwnSpell, pointsOf } from '../state/own-spells';
import type { Spell } from './hooks';

interface SpellEffect {
  name: string;
  /** It follows "The target". */
  words: string;
  state?: Condition;
  /** The spell of ours that it works as. Whom that cannot touch, this cannot either. */
  like?: string;
}

function giving(state: Condition, name: string): SpellEffect {
  return { name, words: `is ${name}`, state };
}

export const SPELL_EFFECTS: Readonly<Record<Effect, SpellEffect>> = {
  damage: { name: 'Damage', words: 'takes # damage' },
  shaken: giving('shaken', 'Shaken'),
  stunned: giving('stunned', 'Stunned'),
  burning: giving('burning', 'Burning'),
  poisoned: giving('poisoned', 'Poisoned'),
  cursed: giving('cursed', 'Cursed'),
  disabled: giving('disabled', 'Disabled'),
  domination: {
    name: 'Domination',
    words: 'changes sides for one free Action, as by Domination',
    like: 'spell-domination',
  },
  downdraught: { name: 'Downdraught', words: 'lands if it is flying', like: 'spell-downdraught' },
  heal: { name: 'Heal', words: 'heals # damage, as by Mend', like: 'spell-mend' },
  blessed: { ...giving('blessed', 'Blessed'), like: 'spell-bless' },
  barrage: { name: 'Barrage', words: 'has +1 #RA until the End Phase', like: 'spell-barrage' },
  stoneskin: {
    name: 'Stoneskin',
    words: 'has Damage Reduction/1 until next turn’s End Phase',
    like: 'spell-stoneskin',
  },
  cleanse: { name: 'Cleanse', words: 'loses its ailments, as by Cleanse', like: 'spell-cleanse' },
};

function isHarm(effect: Effect): boolean {
  return HARMS.some((harm) => harm === effect);
}

export function wordsFor(effect: Effect, points: number | string): string {
  return SPELL_EFFECTS[effect].words.replace('# ', `${points} `);
}

function textOf(spell: OwnSpell): string {
  const { cost, range, circle } = spell;
  const effects = effectsOf(spell);
  const [harms, helps] = [effects.filter(isHarm), effects.filter((effect) => !isHarm(effect))];
  const does = (some: Effect[]): string =>
    some.map((effect) => wordsFor(effect, pointsOf(spell, effect === 'heal' ? effect : 'damage'))).join(' and ');
  const heading = `Own spell, ${cost} SP, ${harms.length > 0 ? 'Attack, ' : ''}${range} inches.`;
  if (effects.length === 0) return `${heading} It has no effect.`;
  if (harms.length === 0)
    return `${heading} ${circle ? `Each friend in a ${circle}-inch circle` : 'A friend'} ${does(helps)}.`;
  const gains = helps.length > 0 ? ` For each hit, the caster ${does(helps)}.` : '';
  return `${heading} ${circle ? `Each model hit in a ${circle}-inch circle` : 'The target'} ${does(harms)}.${gains}`;
}

function unfitFor(effect: Effect, view: View, caster: Model, target: Model): string | undefined {
  const { like } = SPELL_EFFECTS[effect];
  return like && SPELLS.get(like).refusal(view, caster, target);
}

function* takeEffect(game: View, spell: OwnSpell, effect: Effect, caster: string, target: string): Procedure {
  const { state, like } = SPELL_EFFECTS[effect];
  if (unfitFor(effect, game, modelOf(game, caster), modelOf(game, target))) return;
  if (like && (yield* isSpared(game, target, like))) return;
  const borrowed = like && SPELLS.get(like).effect;
  if (state) yield* inflict(game, target, state, idOf(spell));
  else if (effect === 'heal') yield* heal(game, target, pointsOf(spell, 'heal'), idOf(spell));
  else if (borrowed) yield* borrowed(game, caster, target);
}

export const spellFrom = derivedFrom((spell: OwnSpell): Spell => {
  const { name, cost, range, circle } = spell;
  const effects = effectsOf(spell);
  const attack = effects.some(isHarm);
  const lasting = effects.filter((effect) => effect !== 'damage');
  const onTarget = attack ? effects.filter(isHarm) : effects;
  return {
    ...{ id: idOf(spell), name, text: textOf(spell), tome: 'own', cost, range, circle, attack },
    damage: pointsOf(spell, 'damage'),
    heals: pointsOf(spell, 'heal'),
    likes: onTarget.map((effect) => SPELL_EFFECTS[effect].like ?? (effect === 'damage' ? 'spell-bolt' : 'spell-daze')),
    catches: attack ? undefined : (caster, model) => model.side === caster.side,
    refusal(view, caster, target) {
      if (effects.length === 0) return 'It has no effect.';
      if ((target.side !== caster.side) !== attack) return `It is cast on ${attack ? 'an enemy' : 'a friend'}.`;
      const reasons = onTarget.map((effect) => {
        const { like } = SPELL_EFFECTS[effect];
        return like && exemption(view, target, like)
          ? `It is immune to ${name}.`
          : unfitFor(effect, view, caster, target);
      });
      return !circle && reasons.every(Boolean) ? reasons[0] : undefined;
    },
    ...(lasting.length > 0 && {
      *effect(game: View, caster: string, target: string): Procedure {
        for (const effect of lasting)
          yield* takeEffect(game, spell, effect, caster, onTarget.includes(effect) ? target : caster);
      },
    }),
  };
});
