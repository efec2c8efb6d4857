// Which spell to cast, and on whom. A spell that is not weighed here is never cast.

import { sumBy } from 'es-toolkit';
import { perQuestion } from '../../../kit/memory';
import { type Evaluation, gaining, type Tactics } from '../../../kit/strategy';
import type { Spell } from '../abilities/hooks';
import type { Acting } from '../actions/action';
import { unanswered } from '../odds/results';
import { exemption, spellOf } from '../queries/abilities';
import { actionsLeft, combatRefusal } from '../queries/actions';
import { isWithin } from '../queries/contact';
import {
  activationOf,
  enemiesOf,
  is,
  isUnderSpell,
  modelOf,
  onTable,
  trackOf,
  troopOf,
  unitOf,
} from '../queries/models';
import { affectedBy, canSeeToCast, castingChance, spellAttacks, spellRefusal, spellsKnown } from '../queries/spells';
import type { Model, View } from '../state';
import { costOfState, exactWorth, roundsLeft, worthAfter } from './worth';
import { attacksWorth } from './wounds';

/** A Spell Point that a later turn could use, and one to spare. */
const [SCARCE, SPARE] = [2.5, 0.3];
/** An enemy this near may attack or be attacked within a turn. */
const AT_HAND = 10;
const BARRAGE = 3;
const MOST_CANDIDATES = 3;
const HARMFUL = ['spell-bolt', 'spell-daze', 'spell-fireburst'];

function isNearEnemy(view: View, model: Model, inches = AT_HAND): boolean {
  return enemiesOf(view, model).some((enemy) => isWithin(view, model, enemy, inches));
}

function isYetToShoot(view: View, model: Model): boolean {
  const { models, resolved } = activationOf(view);
  return models.includes(model.id)
    ? actionsLeft(view, model) > 0 && !resolved.includes('shoot')
    : !troopOf(view, model).acted;
}

/** What each helpful spell is worth on one friend. */
const SPELL_BENEFITS: Record<string, (view: View, friend: Model, spell: Spell) => number> = {
  'spell-mend': (view, friend, { heals = 1 }) =>
    worthAfter(view, friend, -Math.min(heals, friend.damage)) - worthAfter(view, friend, 0),
  'spell-bless': (view, friend) =>
    !is(friend, 'blessed') && isNearEnemy(view, friend, Math.max(AT_HAND, trackOf(view, friend).rng))
      ? -costOfState(view, friend, 'blessed')
      : 0,
  'spell-stoneskin': (view, friend) =>
    !isUnderSpell(friend, 'spell-stoneskin') && isNearEnemy(view, friend)
      ? (worthAfter(view, friend, 0) - worthAfter(view, friend, 1)) / 2
      : 0,
  'spell-barrage': (view, friend) =>
    isYetToShoot(view, friend) && isNearEnemy(view, friend, trackOf(view, friend).rng) ? BARRAGE : 0,
  'spell-cleanse': (view, friend) =>
    sumBy(friend.states, (state) => (state === 'held' ? 0 : Math.max(0, costOfState(view, friend, state)))),
};

/** A player's own spell is weighed as those of ours that it is like. */
function likesOf({ id, likes = [id] }: Spell): string[] {
  return likes;
}

function isHarmful(spell: Spell): boolean {
  return likesOf(spell).some((id) => HARMFUL.includes(id));
}

function benefitTo(view: View, friend: Model, spell: Spell): number {
  return sumBy(likesOf(spell), (id) =>
    exemption(view, friend, id) ? 0 : (SPELL_BENEFITS[id]?.(view, friend, spell) ?? 0),
  );
}

export function hasAttackSpell(view: View, model: Model): boolean {
  return model.sp > 0 && spellsKnown(unitOf(view, model)).some(isHarmful);
}

function priceOf(view: View, caster: Model, { cost }: Spell): number {
  const spare = Math.min(cost, Math.max(1, caster.sp - roundsLeft(view)));
  return spare * SPARE + (cost - spare) * SCARCE;
}

function castWorth(view: View, caster: Model, spell: Spell, target: Model, odds: 'plain' | 'exact'): number {
  const affected = affectedBy(view, caster, spell, target).filter((model) => !exemption(view, model, spell.id));
  const price = priceOf(view, caster, spell);
  const works = castingChance(view, caster, spell, target);
  if (!spell.attack) return works * sumBy(affected, (friend) => benefitTo(view, friend, spell)) - price;
  const attacks = spellAttacks(view, caster.id, spell.id, affected);
  const exact =
    odds === 'exact'
      ? exactWorth(view, caster.side, (calculation) => unanswered(calculation, view, attacks))
      : undefined;
  return works * (exact ?? attacksWorth(view, caster.side, attacks)) - price;
}

interface Casting {
  spell: Spell;
  target: Model;
  worth: number;
}

const castings = perQuestion<Casting[]>();

/** A caster's best few spells, the best first. Sight costs most to work out, so it is checked last. */
export function castingsOf(view: View, caster: Model): Casting[] {
  if (caster.sp === 0 || actionsLeft(view, caster) === 0 || combatRefusal(view, caster, 'cast')) return [];
  return castings(view, caster.id, () => {
    const all = spellsKnown(unitOf(view, caster))
      .filter((spell) => isHarmful(spell) || likesOf(spell).some((id) => id in SPELL_BENEFITS))
      .flatMap((spell) =>
        onTable(view)
          .filter((target) => (target.side !== caster.side) === Boolean(spell.attack))
          .filter((target) => !spellRefusal(view, caster, spell, target))
          .filter((target) => !spell.circle || canSeeToCast(view, caster, target))
          .map((target) => ({ spell, target, worth: castWorth(view, caster, spell, target, 'plain') })),
      );
    const best: Casting[] = [];
    for (const casting of all.filter(({ worth }) => worth > 0).sort((a, b) => b.worth - a.worth))
      if (best.length < MOST_CANDIDATES && canSeeToCast(view, caster, casting.target)) best.push(casting);
    return best;
  });
}

function evaluateCast({ view, actor, answer }: Acting, odds: 'plain' | 'exact'): Evaluation | undefined {
  const [spell, target] = [spellOf(view, actor.id, answer.rows?.spell ?? ''), modelOf(view, answer.target ?? actor.id)];
  return spell && gaining(castWorth(view, actor, spell, target, odds), `casts ${spell.name} on ${target.name}`);
}

export const SPELL_TACTICS: Tactics<Acting> = {
  cast: {
    candidates: ({ view, models }) =>
      models.flatMap((caster) =>
        castingsOf(view, caster).map(({ spell, target }) => ({
          ...{ offer: 'cast', actor: caster.id, target: target.id },
          rows: { spell: spell.id },
        })),
      ),
    estimate: (intent) => evaluateCast(intent, 'plain'),
    evaluate: (intent) => evaluateCast(intent, 'exact'),
  },
};
