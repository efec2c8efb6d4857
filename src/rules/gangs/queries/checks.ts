// One description of a roll serves the preview, the odds, the dice and the log.

import { sum } from 'es-toolkit';
import type { TestDisplay } from '../../../display/previews';
import type { Modifier } from '../../../engine/facts';
import type { SideId } from '../../../engine/sides';
import { UMPIRE } from '../../../engine/umpire';
import { modifier, sumOf, total } from '../../../kit/modifiers';
import type { Model, View } from '../state';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export interface Roller {
  label: string;
  rule: string;
  side?: SideId;
  model?: string;
}

/** Passed when the dice and the modifiers come to `base` or more. The lowest natural roll always fails. */
export interface Check extends Roller {
  /** The name of the number to be reached: "BS". */
  stat: string;
  base: number;
  modifiers: Modifier[];
  dice?: 2;
  /** A natural 6 passes, however much is needed. */
  sixPasses?: boolean;
  /** It is a die of a Reaction attack. */
  isReaction?: boolean;
  /** What it is for, where an ability may care. */
  purpose?: 'retreat' | 'look-away';
  /** Made if this one fails. Passing it is as good as passing this one. */
  backup?: Check;
}

/** The natural roll that passes. It may be more than the dice can show. */
export function needOf({ base, modifiers, dice, sixPasses }: Check): number {
  const need = Math.max((dice ?? 1) + 1, base - sumOf(modifiers));
  return sixPasses ? Math.min(6, need) : need;
}

/** The chance that one die shows this or more. */
export function atLeast(need: number): number {
  return Math.max(0, Math.min(6, 7 - need)) / 6;
}

export function chanceOf(check: Check): number {
  const need = needOf(check);
  const chance = check.dice ? sum(FACES.map((face) => atLeast(need - face))) / 6 : atLeast(need);
  return check.backup ? chance + (1 - chance) * chanceOf(check.backup) : chance;
}

export function displayOf(check: Check, count = 1): TestDisplay {
  const { label: title, side, base, stat: baseName, modifiers } = check;
  const dice = check.dice ? '2D6, ' : count > 1 ? `${count} dice, ` : '';
  return { title, side, base, baseName, isTargetNumber: true, modifiers, total: `${dice}${needOf(check)}+` };
}

export function umpireBonus({ state }: View, side: SideId): Modifier[] {
  return modifier(UMPIRE, state.sides[side].umpireBonus ?? 0);
}

/** A D6 plus Strength against a fixed number. It is not a check, so a natural 1 can be enough. */
export interface StrengthTest {
  label: string;
  rule: string;
  fighter: Model;
  strength: number;
  goal: number;
  modifiers: Modifier[];
}

export function strengthNeed({ strength, goal, modifiers }: StrengthTest): number {
  return Math.max(1, goal - total(strength, modifiers));
}

export function strengthDisplay(test: StrengthTest): TestDisplay {
  const { label, fighter, strength, goal, modifiers } = test;
  return {
    title: `${label}: make ${goal}`,
    side: fighter.side,
    base: strength,
    baseName: 'Strength',
    modifiers,
    total: `${strengthNeed(test)}+`,
  };
}

export function strengthChance(test: StrengthTest): number {
  return atLeast(strengthNeed(test));
}
