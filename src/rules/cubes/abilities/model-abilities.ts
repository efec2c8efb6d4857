import { canKeepWatch } from '../procedures/turns/overwatch';
import { modelOf, SMALL } from '../queries/models';
import { onModel, record } from '../state/record';
import type { Ability } from './hooks';
import { VEHICLE } from './vehicle';

const UNARMED = 'A Non-combatant uses no weapon.';

export const MODEL_ABILITIES: readonly Ability[] = [
  {
    id: 'construct',
    name: 'Construct',
    text: 'Always Alert, and cannot be Healed.',
    immunities: ['aggression', 'healing'],
    forbids: { 'get-mean': 'A Construct is always Alert.' },
  },
  VEHICLE,
  {
    id: 'csw',
    name: 'Crew-served',
    text: 'A gunner and a loader who act as one while they share a cube, and are hurt one by one. Shots go to the gunner.',
    crew: { ability: 'slow', trait: 'long-reload' },
    shape: SMALL,
    forbids: { 'take-item': 'A weapon crew carries no items.' },
  },
  {
    id: 'non-combatant',
    name: 'Non-combatant',
    text: 'Uses no weapon, starts no Fight and always picks Survive.',
    forbids: {
      shoot: UNARMED,
      'blaze-away': UNARMED,
      'throw-grenade': UNARMED,
      aim: UNARMED,
      fight: 'A Non-combatant will not Fight.',
    },
  },
  {
    id: 'slow',
    name: 'Slow',
    text: 'Cannot Sprint or Climb.',
    forbids: { sprint: 'A Slow model cannot Sprint.', climb: 'A Slow model cannot Climb.' },
  },
  { id: 'fast', name: 'Fast', text: 'Sprint is a short action.', shortens: { actions: ['sprint'] } },
  {
    id: 'agile',
    name: 'Agile',
    text: 'One Sprint or Climb in each activation is a short action.',
    shortens: { actions: ['sprint', 'climb'], once: true },
  },
  {
    id: 'jump-pack',
    name: 'Jump Pack',
    text: 'Climbs without a wall. Under open sky, steps over a wall or a gap of one cube.',
    movement: 'leaps',
  },
  { id: 'tough', name: 'Tough', text: 'Ignores one damage from each attack.', absorbs: 1 },
  {
    id: 'really-tough',
    name: 'Really Tough',
    text: 'Ignores two damage from each attack.',
    absorbs: 2,
    cancels: ['tough'],
  },
  { id: 'vulnerable', name: 'Vulnerable', text: 'Any damage kills it.', endurance: () => 1 },
  { id: 'marksman', name: 'Marksman', text: 'One more die to Shoot.', dice: { shoot: 1 } },
  { id: 'sniper', name: 'Sniper', text: 'Two more dice to Shoot.', dice: { shoot: 2 } },
  { id: 'brawler', name: 'Brawler', text: 'One more die to Fight.', dice: { fight: 1 } },
  { id: 'support', name: 'Support', text: 'One die fewer to Fight.', dice: { fight: -1 } },
  {
    id: 'sentry',
    name: 'Sentry',
    text: 'Starts every Round on Overwatch, and tests with two more dice.',
    dice: { overwatch: 2 },
    *atRoundStart(game, id) {
      const model = modelOf(game, id);
      if (model.overwatch || !canKeepWatch(game, model)) return;
      yield* record({ name: 'watches', rule: 'sentry', model: id, patch: onModel(id, { overwatch: true }) });
    },
  },
  {
    id: 'solid',
    name: 'Solid',
    text: 'Never thrown, and never Pinned by an explosion.',
    immunities: ['throwing', 'explosion-pinning'],
  },
  { id: 'beast', name: 'Beast', text: 'Carries no items.', forbids: { 'take-item': 'A Beast carries no items.' } },
  { id: 'medic', name: 'Medic', text: 'May Heal an Injured model in its cube.', enables: ['heal'] },
  {
    id: 'tactician',
    name: 'Tactician',
    text: 'May Command, and adds one to the pool of Commands for each Round.',
    enables: ['command'],
    commands: 1,
  },
  {
    id: 'strategist',
    name: 'Strategist',
    text: 'May Command, and adds two to the pool of Commands for each Round.',
    enables: ['command'],
    commands: 2,
  },
];
