import type { Mark } from '../../../display/pieces';
import { type MarkRow, marksFrom } from '../../../kit/table/pieces';
import { enduranceOf, FAULT_RULES } from '../queries/damage';
import { isEngaged, isLoader, isSeparated, isVehicle } from '../queries/models';
import { type CoreRuleId, ruleName } from '../queries/rules';
import type { Model, View } from '../state';

export function marksOf(view: View, model: Model): Mark[] {
  const injuries = isVehicle(view, model) ? `${model.injuries} of ${enduranceOf(view, model)} injuries` : 'Injured';
  const needsReload = !isLoader(model) && Object.values(model.weapons).some((weapon) => weapon.reloadCounter);
  const { activation } = view.state;
  const hasAimed =
    activation?.model === model.id && activation.used.includes('aim') && !activation.used.includes('shoot');
  return marksFrom(ruleName, [
    [model.aggression === 'suppressed', 'suppressed', 'suppressed', 'bad'],
    [model.aggression === 'pinned', 'pinned', 'pinned', 'bad'],
    [model.aggression === 'enraged', 'enraged', 'angry', 'good'],
    [model.injuries > 0, 'injured', 'injured', 'bad', injuries],
    [model.burning, 'burning', 'flame', 'bad'],
    [model.overwatch, 'overwatch', 'eye', 'good'],
    [hasAimed, 'aim', 'aim', 'good', 'Aiming'],
    [isEngaged(view, model), 'engaged', 'swords', 'plain'],
    [isSeparated(view, model), 'crew-separated', 'separated', 'bad'],
    [needsReload, 'reload', 'reload', 'plain', 'Must reload'],
    ...model.faults.map((fault): MarkRow<CoreRuleId> => [fault !== 'fire', FAULT_RULES[fault], 'fault', 'bad']),
    [model.item, model.item ?? 'items', 'item', 'good'],
  ]);
}
