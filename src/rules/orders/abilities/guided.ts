import { modifier } from '../../../kit/modifiers';
import type { Action } from '../actions/action';
import { attackWith } from '../actions/indirect';
import { lobOf, OUT_OF_RANGE, onImpact, shotAttempt } from '../queries/combat/aiming';
import { aimOf, kindOfWeapon, rangeModifier } from '../queries/combat/weapons';
import { bodyOf, enemiesOf, isIn, modelOf, strongest } from '../queries/models';
import { positionsOf } from '../queries/movement/positions';
import { lengthOf, sees } from '../queries/sight/lines';
import { bookkeep } from '../state/record';
import type { Trait } from './hooks';
import { AIMED } from './suits';

const MOST_GUIDED = 5;

const homing = attackWith('guided', 'guided', (view, shot) => {
  const { shooter, target, weapon } = shot;
  const lines = positionsOf(view, shooter).map((from) => ({ from, to: bodyOf(target) }));
  const line = lines.find((each) => rangeModifier(weapon.bands, lengthOf(each)) !== undefined);
  if (!line) return OUT_OF_RANGE;
  const diverts = view.state.order?.declarations.filter(({ action }) => action === 'divert').length ?? 0;
  const jamming = strongest(view, target, 'jams');
  const modifiers = [...modifier('guided', 6), ...(jamming ? [jamming] : []), ...modifier('hack-divert', -3 * diverts)];
  const test = { ...aimOf(view, shooter, weapon), modifiers, dice: 1 };
  const unopposed = kindOfWeapon(weapon) !== 'blast' && !sees(view, target, shooter);
  return onImpact(view, shotAttempt(view, shot, { test, flight: lobOf(line), unopposed, isHoming: true }), shot, line);
});

const guided: Action = {
  ...homing,
  label: 'Guided',
  icon: 'rocket',
  section: 'situational',
  unpickable: 'It needs a Targeted enemy figure.',
  length: 'short',
  direct: ['model'],
  begin: (game) => bookkeep('guided', { turn: { guided: game.state.turn.guided + 1 } }),
  candidates: (view, model) =>
    enemiesOf(view, model).flatMap((enemy) => (!enemy.marker && isIn(enemy, 'targeted') ? enemy.id : [])),
  variants(view, model, pick) {
    const firing = view.state.order?.members.filter((id) => homing.suits(view, modelOf(view, id))) ?? [];
    const before = view.state.turn.guided + Math.max(0, firing.indexOf(model.id));
    return before >= MOST_GUIDED
      ? `Only ${MOST_GUIDED} Guided attacks may be made in a turn.`
      : homing.variants(view, model, pick);
  },
};

export const GUIDED: Trait = {
  id: 'guided',
  name: 'Guided',
  text: 'When active, fires one die at BS+6 at a Targeted enemy, seen or not. Only ECM and Divert change that. Five such attacks a turn.',
  suits: AIMED,
  yieldsTo: ['aro'],
  actions: [guided],
};
