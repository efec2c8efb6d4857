// Each trooper as the computer sizes it up.

import { maxBy } from 'es-toolkit';
import type { AnyCombatant } from '../../../kit/strategy';
import { allModels, bodyOf, isFit, isImmobilized, modelOf, unitOf, uprightBody } from '../queries/models';
import type { Model, View } from '../state';
import { withGuesses } from './guesses';
import { profileOf } from './threat';
import { worthOfModel } from './worth';

export interface Combatant extends AnyCombatant {
  model: Model;
}

/** From this CC on, a trooper would rather fight hand to hand. */
const BRAWLER = 22;

/** The far end of its best gun's best range band, less a move. */
function preferredRangeOf(view: View, model: Model): number {
  const { guns, meleeSkill } = profileOf(view, model);
  const gun = maxBy(guns, ({ weapon }) => weapon.burst);
  const [band] = gun?.weapon.bands?.toSorted((a, b) => b[1] - a[1] || b[0] - a[0]) ?? [];
  return meleeSkill >= BRAWLER ? 0 : Math.min(20, (band?.[0] ?? 8) - 4);
}

export function combatantsOf(own: View): Combatant[] {
  const view = withGuesses(own);
  const isKnown = (model: Model): boolean =>
    model.status === 'on-table' || (model.status === 'hidden' && modelOf(own, model.id).unit !== null);
  return allModels(view)
    .filter((model) => isKnown(model) && (isFit(model) || model.kind === 'mine'))
    .map((model) => ({
      id: model.id,
      side: model.side,
      name: model.name,
      at: model.at,
      shape: (model.side === view.state.turn.side ? uprightBody : bodyOf)(model).shape,
      worth: worthOfModel(view, model),
      moveInches: model.kind === 'mine' || isImmobilized(model) ? 0 : unitOf(view, model).mov[0],
      preferredRange: preferredRangeOf(view, model),
      model,
    }));
}
