// Rolling to hit.
import type { Template } from '../../../../battlefield/sight/templates';
import type { About } from '../../../../engine/facts';
import type { Procedure } from '../../../../engine/procedure';
import type { Attack, RolledAttack } from '../../abilities/hooks';
import { has, having } from '../../queries/abilities';
import { blowOf, checkOf } from '../../queries/combat/attacks';
import { pointsOf } from '../../queries/combat/damage';
import { templateDetail } from '../../queries/combat/templates';
import { isOnTable, modelOf } from '../../queries/models';
import { noted, noting } from '../../queries/notes';
import type { View } from '../../state';
import { record, remark } from '../../state/record';
import { rollDie } from '../checks';

export function* rollCheck(game: View, attack: Attack, rule: string): Procedure<RolledAttack> {
  const check = checkOf(game, attack);
  const [by, on] = [modelOf(game, attack.by), modelOf(game, attack.on)];
  const outcomeOf = (face: number): string => {
    const rolled = blowOf(attack, check, face);
    const carries = rolled.marginOverMd >= 0 && has(game, by, 'carries', attack.kind);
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

export function tellTemplate(rule: string, template: Template, about: About): Procedure {
  return record({ name: 'covers', rule, thing: rule, ...about, detail: { template: templateDetail(template) } });
}

/** Says so if a template or circle leaves everyone under it untouched. */
export function* tellIfSafe(blows: readonly RolledAttack[], rule: string): Procedure {
  if (blows.length > 0 && !blows.some(({ hit }) => hit)) yield* remark('hits-nobody', rule, { thing: rule });
}

/** Rolls attacks in order. One aimed at a model that has been removed is lost. */
export function* rollAttacks(game: View, attacks: readonly Attack[], rule: string): Procedure<RolledAttack[]> {
  const blows: RolledAttack[] = [];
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
