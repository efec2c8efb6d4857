// What armour does beyond its plain save, and what is worn with it.
import { type Hit, isFromInFront, withSaveModifier } from '../../queries/combat/hits';
import { modelOf } from '../../queries/models';
import type { Model } from '../../state';
import { recordAbility } from '../../state/record';
import type { Ability } from '../hooks';

/** A fighter has the one that is named after its `armour`. */
export const ARMOURS: readonly Ability[] = [
  {
    id: 'light-armour',
    name: 'Light armour',
    text: '+1 to its save against a Blast.',
    defends: (hit) => (hit.delivery === 'blast' ? withSaveModifier(hit, 'light-armour', 1) : undefined),
  },
  {
    id: 'plate-armour',
    name: 'Plate armour',
    text: '+1 to its save while the wearer stands and has the attacker, or the centre of the blast, in its arc.',
    defends: (hit) => (isFromInFront(hit) ? withSaveModifier(hit, 'plate-armour', 1) : undefined),
  },
];

export function againstGas(toughness: number): Ability['defends'] {
  return (hit) => (hit.isGas ? { toughness: hit.toughness + toughness } : undefined);
}

export const RESPIRATOR: Ability = {
  id: 'respirator',
  name: 'Respirator',
  text: '+2 Toughness against Gas.',
  defends: againstGas(2),
};

const OVERLAY = 'ablative-overlay';

const layersLeft = ({ spent = [] }: Model): number => 2 - spent.filter((id) => id === OVERLAY).length;

export const LAYERS: readonly Ability[] = [
  {
    id: 'armoured-undersuit',
    name: 'Armoured undersuit',
    text: '+1 to its saves. With no armour, that is a save on 6.',
    defends: (hit) => withSaveModifier(hit, 'armoured-undersuit', 1),
  },
  {
    id: OVERLAY,
    name: 'Ablative overlay',
    text: '+2 to its save against the first hit of a game, and +1 against the second. Then it is worn away.',
    defends: (hit, target) => withSaveModifier(hit, OVERLAY, layersLeft(target)),
    *struck(game, hits) {
      const fighter = modelOf(game, hits[0].target);
      let left = layersLeft(fighter);
      const met = hits.map((hit): Hit => {
        if (!hit.save || hit.isHarmless) return hit;
        const bonus = left;
        left = Math.max(0, left - 1);
        return { ...hit, ...withSaveModifier(hit, OVERLAY, bonus) };
      });
      const spent = [...(fighter.spent ?? []), ...Array<string>(layersLeft(fighter) - left).fill(OVERLAY)];
      if (left < layersLeft(fighter))
        yield* recordAbility(fighter.id, OVERLAY, left > 0 ? 'half worn away' : 'worn away', { spent });
      return met;
    },
  },
];
