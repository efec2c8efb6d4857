import { modifier } from '../../../kit/modifiers';
import type { Action, MoveSkill } from '../actions/action';
import { blowsOf, strikeVariants, stylesOf } from '../queries/combat/melee';
import { modelOf } from '../queries/models';
import type { Skill } from './hooks';

const attempts: Action['attempts'] = (view, declaration) => blowsOf(view, declaration, modifier('assault', -3));

const assault: MoveSkill = {
  id: 'assault',
  label: 'Assault',
  icon: 'swords',
  section: 'situational',
  rule: 'assault',
  unpickable: 'It needs an enemy figure in sight, within both MOV values and not yet touched.',
  length: 'entire',
  pace: 'walk',
  closes: true,
  isDouble: true,
  direct: ['model'],
  attack: 'blow',
  endsIn: {
    attempts,
    variants(view, model, { target }) {
      // A berserker's Assault is one of its two modes, so it leaves out the other.
      const styles = stylesOf(view, model).filter(({ unopposed }) => !unopposed);
      return strikeVariants(view, { id: 'assault', attempts }, model, modelOf(view, target), styles);
    },
  },
};

export const ASSAULT: Skill = {
  id: 'assault',
  name: 'Assault',
  text: 'An Entire Order: run both MOV values to an enemy in sight, and make a CC Attack at -3.',
  actions: [assault],
};
