// The Attack Check. One description serves the preview, the odds, the roll and the log.

import { uniqBy } from 'es-toolkit';
import type { Modifier } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import { sumOf } from '../../../../kit/modifiers';
import { abilityNamed, exemption, having, modifiersFrom, waived } from '../../abilities';
import type { Attack, Blow, Kind } from '../../abilities/hooks';
import { enemiesTouching, isEngaged } from '../../queries/contact';
import { is, isOnTable, modelOf, trackOf } from '../../queries/models';
import { modifiersNoted, noted, noting } from '../../queries/notes';
import type { Effect, Model, View } from '../../state';
import { record, remark } from '../../state/record';
import { chanceOfNeed, D10, fortuneOf, rollDie } from '../checks';

import { pointsOf } from './hits';

interface Check {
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
  const each = uniqBy(all, ({ ability }) => ability);
  return waived(
    view,
    model,
    modifiersFrom(each, (b) => b.ability.hampers(b, model)[value]),
  );
}

export function focusOf(view: View, id: string): Modifier[] {
  return noted(view, id, 'action-focus') ? [{ rule: 'action-focus', value: 1 }] : [];
}

/** What a model's states and company do to a casting roll. Its fortune is counted with the roll. */
export function castingModifiers(view: View, caster: Model, target?: Model): Modifier[] {
  return [
    ...(is(caster, 'shaken') ? [{ rule: 'state-shaken', value: -2 }] : []),
    ...waived(view, caster, isEngaged(view, caster) ? [{ rule: 'cast-in-b2b', value: -2 }] : [], target),
  ];
}

function statOf({ kind, shot }: Attack): Check['stat'] {
  if (kind === 'melee') return 'MAV';
  return kind === 'ranged' || shot ? 'RAV' : 'CP';
}

function attackerModifiers(view: View, attack: Attack): Modifier[] {
  const [by, on] = [modelOf(view, attack.by), modelOf(view, attack.on)];
  const stat = statOf(attack);
  if (stat === 'CP') return [...attack.modifiers, ...castingModifiers(view, by, on), ...fortuneOf(view, by)];
  const effects: Effect[] = stat === 'RAV' ? ['shots'] : ['melee', attack.defensive ? 'strikes' : 'attacks'];
  const skills = modifiersFrom(having(view, by, 'toHit', attack.kind), (b) => b.ability.toHit(b, attack, on));
  const isBoon = ({ rule, value }: Modifier): boolean => value > 0 && abilityNamed(rule) !== undefined;
  return [
    ...waived(view, by, attack.modifiers),
    ...modifiersNoted(view, by.id, effects).flatMap((each) => waived(view, isBoon(each) ? on : by, [each])),
    ...(stat === 'MAV' ? hamperingOf(view, by, 'mav') : []),
    ...waived(view, on, skills),
    ...(is(by, 'shaken') ? [{ rule: 'state-shaken', value: -2 }] : []),
    ...fortuneOf(view, by),
  ];
}

function defenceModifiers(view: View, attack: Attack, kind: Kind): Modifier[] {
  const [by, on] = [modelOf(view, attack.by), modelOf(view, attack.on)];
  const own = modifiersFrom(having(view, on, 'defence'), (b) => b.ability.defence(b, { ...attack, kind }, by));
  return waived(view, by, [...own, ...(kind === 'melee' ? modifiersNoted(view, on.id, ['dv']) : [])], on);
}

export function checkOf(view: View, attack: Attack): Check {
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

export function blowOf(attack: Attack, { need, realNeed, needForMd }: Check, face: number): Blow {
  return { ...attack, face, hit: face >= need, margin: face - realNeed, marginOverMd: face - needForMd };
}

export function* rollCheck(game: View, attack: Attack, rule: string): Procedure<Blow> {
  const check = checkOf(game, attack);
  const [by, on] = [modelOf(game, attack.by), modelOf(game, attack.on)];
  const outcomeOf = (face: number): string => {
    const rolled = blowOf(attack, check, face);
    const carries = rolled.marginOverMd >= 0 && having(game, by, 'carries', attack.kind).length > 0;
    return `${rolled.hit} ${pointsOf(game, rolled)} ${carries}`;
  };
  const blow = blowOf(attack, check, yield* rollDie(`${by.name}: to hit ${on.name}`, outcomeOf));
  const { stat, base, against, defence, modifiers, need } = check;
  yield* record({
    name: blow.hit ? 'hits' : 'misses',
    rule: blow.hit && blow.margin < 0 ? 'natural-ten' : rule,
    model: attack.by,
    target: attack.on,
    roll: { label: rule, faces: [blow.face], need, base },
    modifiers,
    detail: { kind: attack.kind, sum: `${stat} ${base} against ${against} ${defence}` },
    patch:
      attack.kind === 'melee' && !attack.repeat
        ? noting(game, attack.by, { rule: 'action-fight', about: attack.on })
        : undefined,
  });
  return blow;
}

/** Says so if a template or circle leaves everyone under it untouched. */
export function* tellIfSafe(blows: readonly Blow[], rule: string): Procedure {
  if (blows.length > 0 && !blows.some(({ hit }) => hit)) yield* remark('hits-nobody', rule, { thing: rule });
}

/** Rolls attacks in order. One aimed at a model that has been removed is lost. */
export function* rollAttacks(game: View, attacks: readonly Attack[], rule: string): Procedure<Blow[]> {
  const blows: Blow[] = [];
  for (const declared of attacks) {
    const [by, on] = [modelOf(game, declared.by), modelOf(game, declared.on)];
    if (!isOnTable(on)) continue;
    const attack = { ...declared, repeat: noted(game, by.id, 'action-fight', on.id) !== undefined };
    let blow = yield* rollCheck(game, attack, attack.early ?? rule);
    for (const b of having(game, by, 'reroll', attack.kind))
      if (!blow.hit && (yield* b.ability.reroll(b, blow))) blow = yield* rollCheck(game, attack, b.ability.id);
    blows.push(blow);
    for (const b of having(game, by, 'carries', attack.kind)) blows.push(...(yield* b.ability.carries(b, blow)));
  }
  return blows;
}
