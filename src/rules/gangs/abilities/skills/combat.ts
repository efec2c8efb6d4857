import { maxBy } from 'es-toolkit';
import { modifier } from '../../../../kit/modifiers';
import { severityOfHit } from '../../procedures/combat/wound-odds';
import { passes } from '../../procedures/dice';
import { checkOf } from '../../queries/models';
import { bookkeep, recordAbility } from '../../state/record';
import type { Ability } from '../hooks';

const stepAside: Ability = {
  id: 'step-aside',
  name: 'Step Aside',
  text: 'Each time an enemy’s blows hit it, an Initiative check cancels the most dangerous one.',
  *blocks(game, _attack, target, hits) {
    const worst = maxBy(hits, (hit) => severityOfHit(game, target, hit));
    if (!worst || !(yield* passes(game, checkOf(game, target, 'i', { label: 'Step Aside', rule: 'step-aside' }))))
      return hits;
    yield* recordAbility(target.id, 'step-aside', 'a hit is cancelled');
    return hits.toSpliced(hits.indexOf(worst), 1);
  },
};

export const COMBAT: readonly Ability[] = [
  {
    id: 'combat-master',
    name: 'Combat Master',
    text: 'It suffers no Interference, and it Assists however many enemies it is Engaged with.',
    alwaysAssists: true,
    amendCheck(_view, _fighter, { modifiers }) {
      const { value = 0 } = modifiers.find(({ rule }) => rule === 'interference') ?? {};
      return { modifiers: [...modifiers, ...modifier('combat-master', -value)] };
    },
  },
  {
    id: 'counter-attack',
    name: 'Counter-Attack',
    text: 'It strikes back with one more die for each of the attacker’s that missed it or was parried away.',
    *blocks(game, { blows, fightKind }, { id }, hits) {
      const misses = blows.filter(({ target }) => target.id === id).length - hits.length;
      const openings = [...(game.state.combat.openings ?? []), ...Array<string>(misses).fill(id)];
      if (misses > 0 && fightKind !== 'reaction') yield* bookkeep('fight', { combat: { openings } });
      return hits;
    },
    attackDice: ({ state }, { id }, fightKind) =>
      fightKind === 'reaction' ? (state.combat.openings ?? []).filter((each) => each === id).length : 0,
  },
  {
    id: 'disarm-skill',
    name: 'Disarm (skill)',
    text: 'Its Melee weapons have Disarm. One that had it already works on a natural 5 as well.',
    appliesTo: ({ closeCombat }) => closeCombat === 'strikes',
    hampers: 'disarmed',
    hampersOn: ({ traits }) => (traits.filter(({ hampers }) => hampers === 'disarmed').length > 1 ? 5 : 6),
  },
  { id: 'parry-skill', name: 'Parry (skill)', text: 'It has one more parry, with or without a weapon.', parries: 1 },
  {
    id: 'rain-of-blows',
    name: 'Rain of Blows',
    text: 'Fight is a Simple action for it, so it may Fight twice.',
    repeats: ['fight'],
  },
  stepAside,
];
