import { blowsOf, touchedBy, waysToStrike } from '../queries/melee';
import { isActive } from '../queries/models';
import type { Action } from './action';

export const strike: Action = {
  id: 'strike',
  label: 'CC Attack',
  icon: 'swords',
  rule: 'cc-attack',
  length: 'short',
  attack: 'blow',
  despite: ['engaged'],
  direct: ['model'],
  reactsTo: ['contact'],
  unpickable: 'It must be in base contact with an enemy figure.',
  candidates: (view, model) => touchedBy(view, model).map(({ id }) => id),
  ways(view, model, { target }) {
    if (isActive(view, model) && view.state.order?.members[0] !== model.id) return 'Only the Spearhead strikes.';
    const enemy = touchedBy(view, model).find(({ id }) => id === target);
    return enemy ? waysToStrike(view, strike, model, enemy) : 'It must be in base contact.';
  },
  efforts: blowsOf,
};
