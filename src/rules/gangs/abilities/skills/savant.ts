import { AMMO } from '../../procedures/combat/ammo';
import { rollInjuries } from '../../procedures/dice';
import { areWithin, checkOf } from '../../queries/models';
import { isRanged } from '../../queries/weapons';
import type { Ability } from '../hooks';

export const SAVANT: readonly Ability[] = [
  {
    id: 'ballistics-expert',
    name: 'Ballistics Expert',
    text: 'When it has aimed, an Intelligence check gives another +1 to hit.',
    appliesTo: isRanged,
    steadyingCheck: (view, { shooter, isAimed }) =>
      isAimed ? checkOf(view, shooter, 'int', { label: 'Ballistics Expert', rule: 'ballistics-expert' }) : undefined,
  },
  {
    id: 'connected',
    name: 'Connected',
    text: 'For campaigns, with no effect on a battle. After each one it has an extra action, to look for rare goods.',
  },
  {
    id: 'fixer',
    name: 'Fixer',
    text: 'For campaigns, with no effect on a battle. After each one it earns D3 × 10 credits, unless it is a captive or in recovery.',
  },
  {
    id: 'medicae',
    name: 'Medicae',
    text: 'When it assists a Recovery, each Out of Action result is rolled again, once.',
    *assists(game, _helper, patient, rolled) {
      const kept = rolled.filter((injury) => injury !== 'out-of-action');
      const roller = { label: 'Medicae', rule: 'medicae', model: patient };
      return kept.length < rolled.length
        ? [...kept, ...(yield* rollInjuries(game, roller, rolled.length - kept.length))]
        : rolled;
    },
  },
  {
    id: 'munitioneer',
    name: 'Munitioneer',
    text: 'It and its friends within 6" roll a failed Ammo check again.',
    backsUp: (view, helper, fighter, check) =>
      check.stat === AMMO && (helper.id === fighter.id || areWithin(view, helper, fighter, 6))
        ? { ...check, rule: 'munitioneer' }
        : undefined,
  },
  {
    id: 'savvy-trader',
    name: 'Savvy Trader',
    text: 'For campaigns, with no effect on a battle. When it trades, add 1 to the search for rare goods and take 20 credits off one item, down to 10.',
  },
];
