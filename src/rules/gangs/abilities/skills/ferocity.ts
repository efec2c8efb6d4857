import { passes, rollsAtLeast } from '../../procedures/dice';
import { checkOf, modelOf } from '../../queries/models';
import { recordAbility } from '../../state/record';
import type { Ability } from '../hooks';

export const FEROCITY: readonly Ability[] = [
  {
    id: 'berserker',
    name: 'Berserker',
    text: 'One more attack die in a Charge.',
    attackDice: (_view, _fighter, fightKind) => (fightKind === 'charge' ? 1 : 0),
  },
  {
    id: 'fearsome',
    name: 'Fearsome',
    text: 'An enemy that Charges it must pass a Willpower check, or lose the action without moving.',
    deters: (view, charger) => checkOf(view, charger, 'wil', { label: 'Dare to Charge', rule: 'fearsome' }),
  },
  { id: 'impetuous', name: 'Impetuous', text: 'It Consolidates up to 4".', consolidates: 4 },
  {
    id: 'nerves-of-steel',
    name: 'Nerves of Steel',
    text: 'When a ranged hit would pin it, a Cool check keeps it on its feet.',
    *struck(game, hits) {
      const [{ target }] = hits;
      if (!hits.some(({ pins }) => pins) || hits.some(({ isOverwhelming }) => isOverwhelming)) return hits;
      const check = checkOf(game, modelOf(game, target), 'cl', { label: 'Nerves of Steel', rule: 'nerves-of-steel' });
      if (!(yield* passes(game, check))) return hits;
      yield* recordAbility(target, 'nerves-of-steel', 'not Pinned');
      return hits.map((hit) => ({ ...hit, pins: false }));
    },
  },
  {
    id: 'true-grit',
    name: 'True Grit',
    text: 'It rolls one Injury die fewer. In place of a single die it rolls two, and keeps the better.',
    *softens(_game, id) {
      yield* recordAbility(id, 'true-grit', 'a milder Injury roll');
      return true;
    },
  },
  {
    id: 'unstoppable',
    name: 'Unstoppable',
    text: 'Before its Recovery roll, 4+ on a D6 removes a Flesh Wound. If it has none, it gets one more Recovery die to choose from.',
    *beforeRecovery(game, id) {
      if (!(yield* rollsAtLeast(game, { label: 'Unstoppable', rule: 'unstoppable', model: id }, 4))) return 0;
      const { fleshWounds } = modelOf(game, id);
      if (fleshWounds === 0) return 1;
      yield* recordAbility(id, 'unstoppable', 'sheds a Flesh Wound', { fleshWounds: fleshWounds - 1 });
      return 0;
    },
  },
];
