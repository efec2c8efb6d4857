import { enemiesOf } from '../../../kit/models';
import { kill } from '../procedures/damage';
import { bodyOf, isNull, touches } from '../queries/models';
import type { Model, View } from '../state';
import type { Action } from './action';
import { stillTouches } from './support';

export function fallenBeside(view: View, model: Model): string[] {
  return enemiesOf(view, model).flatMap((enemy) =>
    isNull(enemy) && touches(bodyOf(model), bodyOf(enemy)) ? enemy.id : [],
  );
}

export const NO_BODY = 'It must touch an Unconscious enemy.';

export const coupDeGrace: Action = {
  id: 'coup-de-grace',
  label: 'Coup de Grâce',
  icon: 'skull',
  rule: 'coup-de-grace',
  length: 'short',
  despite: ['engaged'],
  direct: ['model'],
  candidates: fallenBeside,
  reaches: stillTouches,
  attack: 'finish',
  unpickable: NO_BODY,
  ways: (view, model, { target = '' }) =>
    fallenBeside(view, model).includes(target) ? [{ declaration: { target } }] : NO_BODY,
  settle: (game, { target = '' }) => kill(game, target, 'coup-de-grace'),
};
