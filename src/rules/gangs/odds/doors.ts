import { sum } from 'es-toolkit';
import { branch, type Spread } from '../procedures/combat/wound-odds';
import { FACES } from '../queries/checks';
import { damageOn, woundNeed } from '../queries/combat/hits';
import { harmsDoors, hitOnDoor } from '../queries/doors';
import { mostFirepower, scoresFirepower, type Weapon } from '../queries/weapons';
import type { View } from '../state';
import { firepowerSpread } from './wounds';

/** The chance that attacks with these, and this many Firepower dice, leave a door with no Wounds. */
export function breakingChance(view: View, id: string, weapons: readonly Weapon[], dice: number): number {
  const wounds = view.state.doors[id]?.wounds ?? 0;
  const added = (sofar: Spread<number>, more: Spread<number>): Spread<number> =>
    branch(sofar, (damage) => more.map(([extra, chance]) => [Math.min(wounds, damage + extra), chance]), Number);
  const repeated = (counts: Spread<number>, each: Spread<number>): Spread<number> =>
    branch(counts, (count) => Array<Spread<number>>(count).fill(each).reduce(added), Number);
  const damageOf = (weapon: Weapon): Spread<number> => {
    const hit = hitOnDoor(weapon, '');
    const need = hit.woundRolls === 'none' ? 1 : woundNeed(hit.strength, hit.toughness);
    const roll: Spread<number> = FACES.map((face) => [face >= need ? damageOn(hit, face) : 0, 1 / 6]);
    const once =
      hit.woundRolls === 'd6'
        ? repeated(
            FACES.map((count) => [count, 1 / 6]),
            roll,
          )
        : roll;
    return scoresFirepower(weapon) ? repeated(firepowerSpread(Math.min(dice, mostFirepower(weapon))), once) : once;
  };
  const damages = weapons
    .filter(harmsDoors)
    .map(damageOf)
    .reduce(added, [[0, 1]]);
  return sum(damages.map(([damage, chance]) => (damage >= wounds ? chance : 0)));
}
