import { uniq } from 'es-toolkit';
import type { Card } from '../../../display/cards';
import { signed } from '../../../display/wording';
import { detailLine, rollNeeded, statsFrom } from '../../../kit/table/cards';
import { SAVES, substituteOf, typicalHit } from '../queries/combat/hits';
import { abilitiesOf, isOnTable, modelOf, toughnessOf, unitOf } from '../queries/models';
import { isFlame, isRanged, unloadedRefusal, type Weapon, weaponsOf } from '../queries/weapons';
import type { Model, View } from '../state';
import type { Unit } from '../state/force';
import { figureOf, marksOf } from './table';

const RANKS = { leader: 'Leader', champion: 'Champion', ganger: 'Ganger', juve: 'Juve' };
const WHEREABOUTS: Partial<Record<Model['status'], string>> = {
  undeployed: 'not yet placed',
  'out-of-action': 'Out of Action',
  fled: 'fled',
  reserve: 'in reserve',
  escaped: 'off the table',
};
const ARMOUR: Record<Unit['armour'], string> = {
  none: 'No armour',
  light: 'Light armour',
  plate: 'Plate armour',
  mesh: 'Mesh armour',
  heavy: 'Heavy armour',
};

function rangeText(weapon: Weapon): string {
  const [atShort, atLong] = weapon.accuracy;
  const band = (inches: number, accuracy: number): string => `${inches}"${accuracy ? ` ${signed(accuracy)}` : ''}`;
  if (isFlame(weapon)) return '';
  if (!isRanged(weapon)) return atLong ? `Hit ${signed(atLong)}` : '';
  return `${weapon.short > 0 ? `${band(weapon.short, atShort)} / ` : ''}${band(weapon.long, atLong)}`;
}

function detailOf(weapon: Weapon): string {
  const wounds = weapon.damage > 0 || (substituteOf({ weapon }) && !typicalHit(weapon).skipsWoundRoll);
  return detailLine(
    rangeText(weapon),
    wounds && `Str ${weapon.strength}`,
    weapon.ap && `AP ${weapon.ap}`,
    weapon.damage > 0 && `D ${weapon.damage}`,
    weapon.setBy.radius?.takes && `${2 * weapon.radius}" across`,
    weapon.firepowerDice > 1 && `${weapon.firepowerDice} dice`,
    weapon.ammo && `Ammo ${weapon.ammo}+`,
  );
}

function statLine(view: View, fighter: Model): Card['stats'] {
  const { stats } = unitOf(view, fighter);
  const ofWhole = (left: number, whole: number): string => (left < whole ? `${left}/${whole}` : String(whole));
  return statsFrom({
    M: `${stats.m}"`,
    WS: `${stats.ws}+`,
    BS: rollNeeded(stats.bs),
    S: stats.s,
    T: ofWhole(toughnessOf(view, fighter), stats.t),
    W: ofWhole(fighter.wounds, stats.w),
    I: `${stats.i}+`,
    A: stats.a,
    Ld: `${stats.ld}+`,
    Cl: `${stats.cl}+`,
    Wil: `${stats.wil}+`,
    Int: `${stats.int}+`,
  });
}

export function card(view: View, id: string): Card {
  const fighter = modelOf(view, id);
  const { rank, title, cost, armour, notEnforced, notes = [], injuries = [] } = unitOf(view, fighter);
  const weapons = weaponsOf(view, fighter);
  const abilities = abilitiesOf(view, fighter);

  return {
    side: fighter.side,
    name: fighter.name,
    subtitle: detailLine(
      title ? `${title} (${RANKS[rank]})` : RANKS[rank],
      `${cost} credits`,
      WHEREABOUTS[fighter.status],
    ),
    figures: [figureOf(view, fighter)],
    marks: isOnTable(fighter) ? marksOf(view, fighter) : [],
    stats: statLine(view, fighter),
    weapons: weapons.map((weapon) => ({
      name: weapon.name,
      detail: detailOf(weapon),
      rules: weapon.traits.filter((trait) => !abilities.includes(trait)).map((trait) => trait.id),
      unusable: unloadedRefusal(fighter, weapon),
    })),
    rules: [
      ...abilities.map((ability) => ability.id),
      ...(rank === 'leader' || rank === 'champion' ? ['group-activation'] : []),
    ],
    notes: [
      `${ARMOUR[armour]}${armour === 'none' ? '' : `: save ${SAVES[armour]}+`}`,
      ...(injuries.length > 0 ? [`Lasting injuries: ${injuries.join(', ')}`] : []),
    ],
    notEnforced: uniq([...notEnforced, ...weapons.flatMap((weapon) => weapon.notEnforced), ...notes]),
  };
}
