import { uniq } from 'es-toolkit';
import type { Card } from '../../../display/cards';
import { signed } from '../../../display/wording';
import { detailLine, rollNeeded, statsFrom } from '../../../kit/table/cards';
import { type Arm, armsOf, has, isRanged, unloadedRefusal } from '../queries/arms';
import { SAVES, substituteOf } from '../queries/hits';
import { isOnTable, modelOf, toughnessOf, unitOf } from '../queries/models';
import type { Model, View } from '../state';
import type { Unit } from '../state/force';
import { marksOf } from './marks';
import { figureOf } from './table';

const RANKS = { leader: 'Leader', champion: 'Champion', ganger: 'Ganger', juve: 'Juve' };
const WHEREABOUTS: Partial<Record<Model['status'], string>> = {
  undeployed: 'not yet placed',
  'out-of-action': 'Out of Action',
  fled: 'fled',
};
const ARMOUR: Record<Unit['armour'], string> = {
  none: 'No armour',
  light: 'Light armour',
  plate: 'Plate armour',
  mesh: 'Mesh armour',
  heavy: 'Heavy armour',
};

function reachOf(arm: Arm): string {
  const [atShort, atLong] = arm.accuracy;
  const band = (inches: number, accuracy: number): string => `${inches}"${accuracy ? ` ${signed(accuracy)}` : ''}`;
  if (has(arm, 'template')) return '';
  if (!isRanged(arm)) return atLong ? `Hit ${signed(atLong)}` : '';
  return `${arm.short > 0 ? `${band(arm.short, atShort)} / ` : ''}${band(arm.long, atLong)}`;
}

function detailOf(arm: Arm): string {
  const wounds = arm.damage > 0 || (substituteOf({ arm }) && !has(arm, 'gas'));
  return detailLine(
    reachOf(arm),
    wounds && `Str ${arm.strength}`,
    arm.ap && `AP ${arm.ap}`,
    arm.damage > 0 && `D ${arm.damage}`,
    arm.values.blast && `${arm.values.blast}" across`,
    (arm.values['rapid-fire'] ?? 1) > 1 && `${arm.values['rapid-fire']} dice`,
    arm.ammo && `Ammo ${arm.ammo}+`,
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
  const { rank, title, cost, armour, respirator, notEnforced, notes = [] } = unitOf(view, fighter);
  const arms = armsOf(view, fighter);
  const ignored = uniq([...notEnforced, ...arms.flatMap((arm) => arm.notEnforced)]);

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
    weapons: arms.map((arm) => ({
      name: arm.name,
      detail: detailOf(arm),
      rules: arm.traits.map((trait) => trait.id),
      unusable: unloadedRefusal(fighter, arm),
    })),
    rules: [
      ...(armour === 'light' || armour === 'plate' ? [`${armour}-armour`] : []),
      ...(rank === 'leader' || rank === 'champion' ? ['group-activation'] : []),
    ],
    notes: [
      `${ARMOUR[armour]}${armour === 'none' ? '' : `: save ${SAVES[armour]}+`}${respirator ? ' · Respirator' : ''}`,
      ...(ignored.length > 0 ? [`Not enforced: ${ignored.join(', ')}`] : []),
      ...notes,
    ],
  };
}
