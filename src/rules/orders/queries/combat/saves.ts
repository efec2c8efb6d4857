// The saving rolls that one hit forces. The odds and the played roll both come from this list.

import type { Modifier } from '../../../../engine/facts';
import { sumOf } from '../../../../kit/modifiers';
import type { Ammunition, Skill } from '../../abilities/hooks';
import type { Condition, Model, View } from '../../state';
import { SKILL_TABLE } from '../../state/abilities';
import { ammoOf } from '../abilities';
import { abilitiesOf, unitOf, whileUnchanged } from '../models';
import { D20 } from './dice';

const COVER = 3;

/** What a hit does. With no ammunition it is a signal: one BTS Roll, or none if it has no Damage. */
export interface HitEffect {
  damage: number | undefined;
  ammo: readonly string[];
  state?: Condition;
  duration?: number;
  nonLethal?: boolean;
  /** Saves that each hit forces besides, which no Critical stands in for. */
  extraSaves?(target: Protection): Save[];
}

export interface Protection {
  arm: number;
  bts: number;
  ph: number;
  cover: boolean;
  isMachine?: boolean;
  /** Its skills that change ammunition. */
  immunities?: readonly Skill[];
}

export interface Save extends Pick<Ammunition, 'inflicts' | 'alsoInflicts' | 'takesCritical' | 'burns'> {
  rule: string;
  attribute: 'ARM' | 'BTS' | 'PH';
  base: number;
  modifiers: Modifier[];
  damage: number;
  /** It fails with no roll: a Critical stands in for it, or the hit allows none. */
  skipped?: boolean;
  wounds: boolean;
  /** The ammunition by which a trooper with one Wound on its profile dies of failing it. */
  shocks?: string;
}

/** The ammunition as it works on this target. */
function afterImmunity(harm: HitEffect, target: Protection): Ammunition[] {
  const parts = harm.ammo.map(ammoOf);
  return target.immunities?.map((skill) => skill.resists?.(parts, target)).find(Boolean) ?? parts;
}

function coverOf(target: Protection): Modifier[] {
  return target.cover ? [{ rule: 'cover', value: COVER }] : [];
}

/** Types that strike one attribute share their rolls: the most that any asks for, with the effects of all. */
function savesOn(on: 'arm' | 'bts' | 'ph', all: Ammunition[], harm: HitEffect, target: Protection): Save[] {
  const parts = all.filter(({ save }) => save === on);
  const [first] = parts.toSorted((a, b) => (b.rolls ?? 1) - (a.rolls ?? 1));
  if (!first) return [];
  const [changing, inflicting] = [parts.find(({ modifier }) => modifier), parts.find(({ inflicts }) => inflicts)];
  const changed = changing?.modifier ? [{ rule: changing.id, value: changing.modifier(target[on]) }] : [];
  const save: Save = {
    rule: first.id,
    attribute: on === 'arm' ? 'ARM' : on === 'bts' ? 'BTS' : 'PH',
    base: target[on],
    modifiers: on === 'ph' ? changed : [...changed, ...coverOf(target)],
    damage: harm.damage ?? 0,
    wounds: !harm.nonLethal && parts.some((part) => !part.inflicts),
    inflicts: inflicting?.inflicts ?? harm.state,
    alsoInflicts: inflicting?.alsoInflicts,
    takesCritical: inflicting?.takesCritical,
    burns: parts.some((part) => part.burns),
    shocks: parts.find((part) => part.shocks)?.id,
    skipped: false,
  };
  return new Array<Save>(first.rolls ?? 1).fill(save);
}

export function plainSave(rule: string, damage: number, target: Protection): Save {
  return { rule, attribute: 'BTS', base: target.bts, modifiers: coverOf(target), damage, wounds: true };
}

function signalSave(harm: HitEffect, target: Protection): Save {
  const wounds = !harm.state && !harm.nonLethal && harm.damage !== undefined;
  const skipped = harm.damage === undefined;
  return { ...plainSave('save', harm.damage ?? 0, target), wounds, inflicts: harm.state, skipped };
}

export function savesAgainst(harm: HitEffect, target: Protection, hit: 'ordinary' | 'critical'): Save[] {
  const parts = afterImmunity(harm, target);
  const on = (attribute: 'arm' | 'bts' | 'ph'): Save[] => savesOn(attribute, parts, harm, target);
  const saves = harm.ammo.length === 0 ? [signalSave(harm, target)] : [...on('arm'), ...on('bts'), ...on('ph')];
  const first = Math.max(
    0,
    saves.findIndex(({ takesCritical }) => takesCritical),
  );
  const marked =
    hit === 'critical' ? saves.map((save, at) => (at === first ? { ...save, skipped: true } : save)) : saves;
  return harm.extraSaves ? [...marked, ...harm.extraSaves(target)] : marked;
}

/** A PH roll passes at or under its value; ARM and BTS must add up to more than the Damage. */
export function passes(save: Save, face: number): boolean {
  const value = save.base + sumOf(save.modifiers);
  return save.attribute === 'PH' ? face <= value : face + value > save.damage;
}

export function chanceToFail(save: Save): number {
  if (save.skipped) return 1;
  let failing = 0;
  for (let face = 1; face <= D20; face++) if (!passes(save, face)) failing++;
  return failing / D20;
}

/** The states that failing a save puts a trooper in. */
export function statesFrom(view: View, victim: Model, { inflicts, alsoInflicts }: Save): Condition[] {
  return inflicts ? [inflicts, ...(alsoInflicts?.(view, victim) ?? [])] : [];
}

/** The losses that would take it off the table. */
export function fatalTo(model: Model): number {
  return model.kind === 'mine' ? 1 : model.wounds + 1;
}

/** A drop beyond the first MOV value: ARM Rolls until one passes. */
export function fallSave(view: View, model: Model, height: number): Save | undefined {
  const { mov, arm } = unitOf(view, model);
  if (height <= mov[0]) return undefined;
  const damage = 5 * Math.ceil(height / mov[0]);
  return { rule: 'falling', attribute: 'ARM', base: arm, modifiers: [], damage, wounds: true, burns: true };
}

const immunitiesOf = whileUnchanged((view, model) =>
  SKILL_TABLE.all().filter((skill) => skill.resists && abilitiesOf(view, model).includes(skill)),
);

export function protectionOf(view: View, model: Model, { cover = false }: { cover?: boolean } = {}): Protection {
  const { arm, bts, ph, str } = unitOf(view, model);
  return { arm, bts, ph, cover, isMachine: str !== undefined, immunities: immunitiesOf(view, model) };
}
