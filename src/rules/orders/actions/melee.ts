import { kill } from '../procedures/damage';
import { blowsOf, strikeVariants, touchedBy } from '../queries/combat/melee';
import { bodyOf, enemiesOf, isActive, isNull, touches } from '../queries/models';
import type { Model, View } from '../state';
import type { Action } from './action';
import { stillTouches, upon } from './support';

export const strike: Action = {
  id: 'strike',
  label: 'CC Attack',
  icon: 'swords',
  hotkey: 4,
  rule: 'cc-attack',
  length: 'short',
  attack: 'blow',
  despite: ['engaged'],
  direct: ['model'],
  reactsTo: ['contact'],
  unpickable: 'It must be in base contact with an enemy figure.',
  candidates: (view, model) => touchedBy(view, model).map(({ id }) => id),
  variants(view, model, { target }) {
    if (isActive(view, model) && view.state.order?.members[0] !== model.id) return 'Only the Spearhead strikes.';
    const enemy = touchedBy(view, model).find(({ id }) => id === target);
    return enemy ? strikeVariants(view, strike, model, enemy) : 'It must be in base contact.';
  },
  attempts: blowsOf,
};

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
  section: 'situational',
  rule: 'coup-de-grace',
  length: 'short',
  despite: ['engaged'],
  direct: ['model'],
  attack: 'finish',
  ...upon(fallenBeside, NO_BODY),
  reaches: stillTouches,
  settle: (game, { target = '' }) => kill(game, target, 'coup-de-grace'),
};
