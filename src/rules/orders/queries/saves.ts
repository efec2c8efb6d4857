// The saving rolls that one hit forces. The odds and the played roll both come from this list.
import type { Modifier } from '../../../engine/facts';
import { sumOf } from '../../../kit/modifiers';
import { ammoOf } from '../abilities';
import type { Ammunition } from '../abilities/hooks';
import type { Condition } from '../state';
import { D20 } from './dice';

const COVER = 3;
const ADHESIVE = -6;

/** What a hit does. With no ammunition it is a signal: one BTS Roll, or none if it has no Damage. */
export interface Harm {
  damage: number | undefined;
  ammo: readonly string[];
  state?: Condition;
  duration?: number;
  nonLethal?: boolean;
  /** The Damage of the extra roll for Poison. */
  poison?: number;
}

export interface Protection {
  arm: number;
  bts: number;
  ph: number;
  cover: boolean;
  isMachine?: boolean;
  immunity?: boolean;
  bioimmunity?: boolean;
}

export interface Save {
  rule: string;
  attribute: 'ARM' | 'BTS' | 'PH';
  base: number;
  modifiers: Modifier[];
  damage: number;
  /** It fails with no roll: a Critical stands in for it, or the hit allows none. */
  skipped?: boolean;
  wounds: boolean;
  inflicts?: Ammunition['inflicts'] | Condition;
  burns?: boolean;
  shocks?: boolean;
}

/** The ammunition as it works on this target, and the skill that changed it. */
function afterImmunity(harm: Harm, target: Protection): { parts: Ammunition[]; softened?: string } {
  const parts = harm.ammo.map(ammoOf);
  const plain = (save: 'arm' | 'bts'): Ammunition => ({ ...ammoOf('normal'), save });
  const standard = parts.filter(({ category }) => category === 'standard');
  if (target.immunity && standard.length > 0) {
    const save = standard.some((part) => part.save === 'arm') ? 'arm' : 'bts';
    return { parts: [plain(save), ...parts.filter((part) => !standard.includes(part))], softened: 'total-immunity' };
  }
  if (!target.bioimmunity || !parts.some((part) => part.bioMunition)) return { parts };
  const rest = parts.filter((part) => !part.bioMunition);
  const save = target.bts > target.arm && !rest.some((part) => part.save === 'arm') ? 'bts' : 'arm';
  return { parts: [plain(save), ...rest], softened: 'bioimmunity' };
}

function coverOf(target: Protection): Modifier[] {
  return target.cover ? [{ rule: 'cover', value: COVER }] : [];
}

/** Types that strike one attribute share their rolls: the most that any asks for, with the effects of all. */
function savesOn(on: 'arm' | 'bts' | 'ph', all: Ammunition[], harm: Harm, target: Protection): Save[] {
  const parts = all.filter(({ save }) => save === on);
  const [first] = parts.toSorted((a, b) => (b.rolls ?? 1) - (a.rolls ?? 1));
  if (!first) return [];
  const halving = parts.find((part) => part.halves);
  const halved = halving ? [{ rule: halving.id, value: -Math.floor(target[on] / 2) + 0 }] : [];
  const save: Save = {
    rule: first.id,
    attribute: on === 'arm' ? 'ARM' : on === 'bts' ? 'BTS' : 'PH',
    base: target[on],
    modifiers: on === 'ph' ? [{ rule: first.id, value: ADHESIVE }] : [...halved, ...coverOf(target)],
    damage: harm.damage ?? 0,
    wounds: !harm.nonLethal && parts.some((part) => !part.inflicts),
    inflicts: parts.find((part) => part.inflicts)?.inflicts ?? harm.state,
    burns: parts.some((part) => part.burns),
    shocks: parts.some((part) => part.shocks),
    skipped: false,
  };
  return new Array<Save>(first.rolls ?? 1).fill(save);
}

function plainSave(rule: string, damage: number, target: Protection): Save {
  return { rule, attribute: 'BTS', base: target.bts, modifiers: coverOf(target), damage, wounds: true };
}

function signalSave(harm: Harm, target: Protection): Save {
  const wounds = !harm.state && !harm.nonLethal && harm.damage !== undefined;
  const skipped = harm.damage === undefined;
  return { ...plainSave('save', harm.damage ?? 0, target), wounds, inflicts: harm.state, skipped };
}

export function savesAgainst(harm: Harm, target: Protection, hit: 'ordinary' | 'critical'): Save[] {
  const { parts, softened } = afterImmunity(harm, target);
  const on = (attribute: 'arm' | 'bts' | 'ph'): Save[] => savesOn(attribute, parts, harm, target);
  const saves = harm.ammo.length === 0 ? [signalSave(harm, target)] : [...on('arm'), ...on('bts'), ...on('ph')];
  const first = Math.max(
    0,
    saves.findIndex(({ inflicts }) => inflicts === 'short-circuit'),
  );
  const poisoned =
    harm.poison !== undefined && !harm.nonLethal && !target.isMachine ? [plainSave('poison', harm.poison, target)] : [];
  const marked = saves.map((save, at) => ({
    ...save,
    rule: softened && save.rule === 'normal' ? softened : save.rule,
    skipped: save.skipped || (hit === 'critical' && at === first),
  }));
  return [...marked, ...poisoned];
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
