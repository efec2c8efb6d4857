import type { Action } from '../actions/action';
import { attackWith } from '../actions/indirect';
import { markTried } from '../procedures/declaring';
import { shotAlong, whyUnseen } from '../queries/combat/aiming';
import { plainTest } from '../queries/combat/attempts';
import { enemiesOf, isCamouflaged } from '../queries/models';
import { linesOf, sees } from '../queries/sight/lines';
import { hasTried } from '../queries/turns/variants';
import type { Trait } from './hooks';
import { FIREARMS } from './suits';

const intuition = attackWith('intuitive', 'intuitive-attack', (view, shot) => {
  const lines = linesOf(view, shot.shooter, shot.target);
  const attempt = lines.length > 0 ? shotAlong(view, shot, lines) : whyUnseen(view, shot.shooter, shot.target);
  if (typeof attempt === 'string') return attempt;
  return { ...attempt, test: plainTest(view, shot.shooter, 'wip'), bystanders: [], needsSight: false };
});

const intuitive: Action = {
  ...intuition,
  label: 'Intuitive Attack',
  icon: 'flame',
  section: 'situational',
  unpickable: 'It needs a camouflage marker, or an enemy that only smoke hides.',
  length: 'entire',
  direct: ['model'],
  begin: (game, declaration) => markTried(game, declaration, 'intuitive-attack'),
  candidates: (view, model) =>
    enemiesOf(view, model)
      .filter(
        (enemy) => isCamouflaged(enemy) || (!enemy.marker && view.state.smoke.length > 0 && !sees(view, model, enemy)),
      )
      .map(({ id }) => id),
  variants: (view, model, pick) =>
    hasTried(view, 'intuitive', model, pick.target)
      ? 'It has tried that target this turn.'
      : intuition.variants(view, model, pick),
};

export const INTUITIVE_ATTACK: Trait = {
  id: 'intuitive-attack',
  name: 'Intuitive Attack',
  text: 'An Entire Order: roll plain WIP to hit a camouflage marker, or a trooper hidden only by smoke. One try at each target in a turn.',
  suits: FIREARMS,
  yieldsTo: ['aro'],
  actions: [intuitive],
};
