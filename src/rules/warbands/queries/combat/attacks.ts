// The Attack Check. One description serves the preview, the odds, the roll and the log.
import { uniqBy } from 'es-toolkit';
import type { Modifier } from '../../../../engine/facts';
import { sumOf, when } from '../../../../kit/modifiers';
import type { Attack, AttackKind, RolledAttack } from '../../abilities/hooks';
import type { Model, NoteEffect, View } from '../../state';
import { ABILITIES, exemption, having, modifiersFrom, waived } from '../abilities';
import { chanceOfNeed, D10, rollModifiers } from '../checks';
import { enemiesTouching, isEngaged } from '../contact';
import { is, modelOf, trackOf } from '../models';
import { modifiersNoted, noted } from '../notes';

interface AttackCheck {
  stat: 'MAV' | 'RAV' | 'CP';
  base: number;
  against: 'DV' | 'MD';
  defence: number;
  /** The target's own modifiers are here too, turned round. */
  modifiers: Modifier[];
  /** The lowest face that hits; 11 if none does. */
  need: number;
  /** What a face must be for a real total to reach the defence, and to reach MD. */
  realNeed: number;
  needForMd: number;
}

/** What the enemies that a model touches do to its #MA or MAV. */
export function hamperingOf(view: View, model: Model, value: 'ma' | 'mav'): Modifier[] {
  const all = enemiesTouching(view, model).flatMap((enemy) => having(view, enemy, 'hampers'));
  const distinct = uniqBy(all, ({ ability }) => ability);
  const modifiers = modifiersFrom(distinct, (b) => b.ability.hampers(b, model)[value]);
  return waived(view, model, modifiers);
}

export function focusOf(view: View, id: string): Modifier[] {
  return noted(view, id, 'action-focus') ? [{ rule: 'action-focus', value: 1 }] : [];
}

/** What a model's states and company do to a casting roll. Its fortune is counted with the roll. */
export function castingModifiers(view: View, caster: Model, target?: Model): Modifier[] {
  return [
    ...when(is(caster, 'shaken'), 'state-shaken', -2),
    ...waived(view, caster, when(isEngaged(view, caster), 'cast-in-b2b', -2), target),
  ];
}

function statOf({ kind, shot }: Attack): AttackCheck['stat'] {
  if (kind === 'melee') return 'MAV';
  return kind === 'ranged' || shot ? 'RAV' : 'CP';
}

function attackerModifiers(view: View, attack: Attack): Modifier[] {
  const [by, on] = [modelOf(view, attack.by), modelOf(view, attack.on)];
  const stat = statOf(attack);
  if (stat === 'CP') return [...attack.modifiers, ...castingModifiers(view, by, on), ...rollModifiers(view, by)];
  const effects: NoteEffect[] = stat === 'RAV' ? ['shots'] : ['melee', attack.defensive ? 'strikes' : 'attacks'];
  const skills = modifiersFrom(having(view, by, 'toHit', attack.kind), (b) => b.ability.toHit(b, attack, on));
  const isBoon = ({ rule, value }: Modifier): boolean => value > 0 && ABILITIES.find(rule) !== undefined;
  return [
    ...waived(view, by, attack.modifiers),
    ...modifiersNoted(view, by.id, effects).flatMap((each) => waived(view, isBoon(each) ? on : by, [each])),
    ...(stat === 'MAV' ? hamperingOf(view, by, 'mav') : []),
    ...waived(view, on, skills),
    ...when(is(by, 'shaken'), 'state-shaken', -2),
    ...rollModifiers(view, by),
  ];
}

function defenceModifiers(view: View, attack: Attack, kind: AttackKind): Modifier[] {
  const [by, on] = [modelOf(view, attack.by), modelOf(view, attack.on)];
  const own = modifiersFrom(having(view, on, 'defence'), (b) => b.ability.defence(b, { ...attack, kind }, by));
  return waived(view, by, [...own, ...(kind === 'melee' ? modifiersNoted(view, on.id, ['dv']) : [])], on);
}

export function checkOf(view: View, attack: Attack): AttackCheck {
  const by = modelOf(view, attack.by);
  const [own, theirs] = [trackOf(view, by), trackOf(view, modelOf(view, attack.on))];
  const stat = statOf(attack);
  const base = { MAV: own.mav, RAV: own.rav, CP: own.cp }[stat];
  const offence = attackerModifiers(view, attack);
  const guard = defenceModifiers(view, attack, attack.kind);
  const defence = attack.kind === 'magic' ? theirs.md : theirs.dv;
  const realNeed = defence + sumOf(guard) - base - sumOf(offence);
  const needForMd = theirs.md + sumOf(defenceModifiers(view, attack, 'magic')) - base - sumOf(offence);
  const highest = realNeed > D10 && exemption(view, by, 'natural-ten', attack.kind) ? D10 + 1 : D10;
  return {
    stat,
    base,
    against: attack.kind === 'magic' ? 'MD' : 'DV',
    defence,
    modifiers: [...offence, ...guard.map(({ rule, value }) => ({ rule, value: -value }))],
    need: Math.max(1, Math.min(highest, realNeed)),
    realNeed,
    needForMd,
  };
}

export function hitChance(view: View, attack: Attack): number {
  return chanceOfNeed(checkOf(view, attack).need);
}

export function blowOf(attack: Attack, { need, realNeed, needForMd }: AttackCheck, face: number): RolledAttack {
  return { ...attack, face, hit: face >= need, margin: face - realNeed, marginOverMd: face - needForMd };
}
