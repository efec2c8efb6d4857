// The rest of what a fighter may wear or carry.
import { isEqual } from 'es-toolkit';
import type { Procedure } from '../../../../engine/procedure';
import { modifier, when } from '../../../../kit/modifiers';
import type { Action } from '../../actions/action';
import { suffer } from '../../procedures/combat/injuries';
import { rollInjuries, rollsAtLeast } from '../../procedures/dice';
import { progressOf } from '../../queries/actions';
import { isOnTable, modelOf, onTable } from '../../queries/models';
import { isRanged, weaponsOf } from '../../queries/weapons';
import type { Model, View } from '../../state';
import { bookkeep, onModel, record, recordAbility } from '../../state/record';
import type { Ability } from '../hooks';
import { againstGas } from './armour';

const STIMM = 'stimm-slug-stash';
const CLOAK = 'cameleoline-cloak';

const without = ({ inForce = [] }: Model, rule: string): string[] => inForce.filter((id) => id !== rule);

const takeStimm: Action = {
  id: 'take-stimm',
  label: 'Take stimm',
  icon: 'zap',
  length: 'free',
  conditions: ['active', 'engaged', 'pinned', 'seriously-injured'],
  keepsTurn: true,
  offer: (acting) => (progressOf(acting).spent === 0 && !acting.fighter.spent?.includes(STIMM) ? {} : undefined),
  perform(_game, { fighter: { id, spent = [], inForce = [], fleshWounds } }) {
    const changes = {
      spent: [...spent, STIMM],
      inForce: [...inForce, STIMM],
      fleshWounds: Math.max(0, fleshWounds - 1),
    };
    return record({ name: 'takes-stimm', rule: STIMM, model: id, patch: onModel(id, changes) });
  },
};

function* comeDown(game: View, id: string): Procedure {
  const roller = { rule: STIMM, model: id };
  if (!(yield* rollsAtLeast(game, { label: 'Stand the stimm', ...roller }, 3)))
    yield* suffer(game, id, yield* rollInjuries(game, { label: 'Injury', ...roller }, 1));
  if (!isOnTable(modelOf(game, id))) return;
  yield* recordAbility(id, STIMM, 'it wears off', { inForce: without(modelOf(game, id), STIMM) });
  // Its Flesh Wounds may now be more than its Toughness can bear.
  yield* suffer(game, id, []);
}

export const PERSONAL_GEAR: readonly Ability[] = [
  {
    id: 'bio-booster',
    name: 'Bio-booster',
    text: 'Its first Injury roll of a game has one die fewer. In place of a single die it rolls two, and keeps the better.',
    *softens(game, id) {
      const { spent = [] } = modelOf(game, id);
      if (spent.includes('bio-booster')) return false;
      yield* recordAbility(id, 'bio-booster', 'a milder Injury roll', { spent: [...spent, 'bio-booster'] });
      return true;
    },
  },
  {
    id: CLOAK,
    name: 'Cameleoline cloak',
    text: 'After an activation in which it has not moved, shots at it are at -2 until its next one begins.',
    mark: { icon: 'ghost', tone: 'good', label: 'Cloaked', isOn: ({ inForce = [] }) => inForce.includes(CLOAK) },
    *afterActivation(game, { id, at }) {
      const fighter = modelOf(game, id);
      if (isEqual(fighter.at, at))
        yield* recordAbility(id, CLOAK, 'fades from view', { inForce: [...without(fighter, CLOAK), CLOAK] });
      else if (fighter.inForce) yield* bookkeep('activation', onModel(id, { inForce: without(fighter, CLOAK) }));
    },
    targetModifiers: ({ state }, { target }) =>
      when(!!target.inForce?.includes(CLOAK) && state.activation?.fighter !== target.id, CLOAK, -2),
  },
  {
    id: 'cult-icon',
    name: 'Cult icon',
    text: 'Its group activation takes one more friend, and reaches 4".',
    followers: 1,
    followRange: 4,
  },
  { id: 'filter-plugs', name: 'Filter plugs', text: '+1 Toughness against Gas.', defends: againstGas(1) },
  {
    id: 'medicae-kit',
    name: 'Medicae kit',
    text: 'A friend whose Recovery it assists has a third die to choose from.',
    *assists(game, _helper, patient, rolled) {
      return [
        ...rolled,
        ...(yield* rollInjuries(game, { label: 'Medicae kit', rule: 'medicae-kit', model: patient }, 1)),
      ];
    },
  },
  {
    id: 'photo-goggles',
    name: 'Photo-goggles',
    text: 'It shoots through smoke, and has +1 to look away from a Flash.',
    appliesTo: isRanged,
    handling: () => ({ piercesSmoke: true }),
    amendCheck: (_view, _fighter, { purpose, modifiers }) =>
      purpose === 'look-away' ? { modifiers: [...modifiers, ...modifier('photo-goggles', 1)] } : undefined,
  },
  {
    id: STIMM,
    name: 'Stimm-slug stash',
    text: 'Free, once in a game, before its first action. It sheds a Flesh Wound, and has +2 Movement, Strength and Toughness for the round. In the End phase, 1-2 on a D6 rolls an Injury die.',
    mark: { icon: 'zap', tone: 'good', label: 'Stimmed', isOn: ({ inForce = [] }) => inForce.includes(STIMM) },
    actions: [takeStimm],
    amendStats: (stats) => ({ ...stats, m: stats.m + 2, s: stats.s + 2, t: stats.t + 2 }),
    *endPhase(game) {
      for (const { id, inForce } of onTable(game)) if (inForce?.includes(STIMM)) yield* comeDown(game, id);
    },
  },
  {
    id: 'third-arm',
    name: 'Third arm',
    text: 'It shoots an Unwieldy gun with one action. If it carries none, it has one more attack die instead.',
    appliesTo: (weapon) => weapon.shotActions === 2 && weapon.closeCombat !== 'strikes',
    handling: () => ({ shotActions: 1, shotRule: 'third-arm' }),
    attackDice: (view, fighter) => (weaponsOf(view, fighter).some(({ shotRule }) => shotRule === 'third-arm') ? 0 : 1),
  },
];
