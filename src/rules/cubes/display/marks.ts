import type { Mark } from '../../../display/pieces';
import type { Tone } from '../../../display/text';
import { FAULT_RULES } from '../procedures/catastrophes';
import { isEngaged, isLoader, isSeparated, isVehicle, unitOf } from '../queries/models';
import { type CoreRuleId, nameOf } from '../rulebook';
import type { Aggression, Model, View } from '../state';

function mark(rule: CoreRuleId, icon: string, tone: Tone, label = nameOf(rule)): Mark {
  return { rule, icon, tone, label };
}

const MOODS: Record<Aggression, Mark[]> = {
  suppressed: [mark('suppressed', 'suppressed', 'bad')],
  pinned: [mark('pinned', 'pinned', 'bad')],
  alert: [],
  enraged: [mark('enraged', 'angry', 'good')],
};

/** The states that show on a model and its card. */
export function marksOf(view: View, model: Model): Mark[] {
  const injuries = isVehicle(view, model)
    ? `${model.injuries} of ${unitOf(view, model).hull ?? 1} injuries`
    : 'Injured';
  const needsReload = !isLoader(model) && Object.values(model.weapons).some((weapon) => weapon.reloadCounter);
  const { activation } = view.state;
  const hasAimed =
    activation?.model === model.id && activation.used.includes('aim') && !activation.used.includes('shoot');
  const candidates: [boolean, Mark][] = [
    [model.injuries > 0, mark('injured', 'injured', 'bad', injuries)],
    [model.burning, mark('burning', 'flame', 'bad')],
    [model.overwatch, mark('overwatch', 'eye', 'good')],
    [hasAimed, mark('aim', 'aim', 'good', 'Aiming')],
    [isEngaged(view, model), mark('engaged', 'swords', 'plain')],
    [isSeparated(view, model), mark('crew-separated', 'separated', 'bad')],
    [needsReload, mark('reload', 'reload', 'plain', 'Must reload')],
  ];
  return [
    ...MOODS[model.aggression],
    ...candidates.flatMap(([applies, each]) => (applies ? [each] : [])),
    ...model.faults.filter((fault) => fault !== 'fire').map((fault) => mark(FAULT_RULES[fault], 'fault', 'bad')),
    ...(model.item ? [mark(model.item, 'item', 'good')] : []),
  ];
}
