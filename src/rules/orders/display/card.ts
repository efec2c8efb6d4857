import type { Card } from '../../../display/cards';
import { plural, signed } from '../../../display/wording';
import { listOf } from '../../../kit/set-up/muster';
import { detailLine, statsFrom } from '../../../kit/table/cards';
import type { Skill } from '../abilities/hooks';
import { ammoOf, skillShownBy } from '../queries/abilities';
import {
  abilitiesOf,
  type CarriedItem,
  faultOf,
  fullWounds,
  itemOf,
  itemsOf,
  modelOf,
  unitOf,
  usesLeft,
} from '../queries/models';
import { ruleName } from '../queries/rules';
import { groupsOf } from '../queries/set-up/muster';
import { groupOf } from '../queries/turns/pool';
import type { Model, View } from '../state';
import type { Unit } from '../state/force';
import { marksOf } from './marks';
import { figureOf, shownName } from './table';

function detailOf(model: Model, item: CarriedItem): string {
  const { bands, damage, burst, ammo, template, uses, state, grants } = item;
  return detailLine(
    bands?.map(([limit, value]) => `${limit}″ ${signed(value)}`).join(', '),
    template?.replace('-', ' '),
    damage !== undefined && `Damage ${damage}`,
    grants.length === 0 && `B${burst}`,
    ammo.map((id) => ammoOf(id).label).join('+'),
    state && ruleName(state),
    uses && `${usesLeft(model, item)} of ${uses} left`,
  );
}

function statsOf(unit: Unit, { wounds }: Model): Card['stats'] {
  const { mov, cc, bs, ph, wip, arm, bts, silhouette } = unit;
  const left = wounds === fullWounds(unit) ? wounds : `${wounds}/${fullWounds(unit)}`;
  return statsFrom({
    MOV: mov.join('-'),
    CC: cc,
    BS: bs,
    PH: ph,
    WIP: wip,
    ARM: arm,
    BTS: bts,
    [unit.str ? 'STR' : 'W']: left,
    S: silhouette,
  });
}

function weaponsOn(view: View, model: Model): Card['weapons'] {
  const items =
    model.item === null
      ? itemsOf(view, model)
      : [itemOf(view, model.side, model.item)].filter((item) => item !== undefined);
  return items.map((item) => ({
    name: item.key === item.id ? item.name : `${item.name} (looted)`,
    detail: detailOf(model, item),
    rules: [...item.ammo.filter((ammo) => ammo !== 'normal'), ...item.traits, ...item.grants],
    unusable: faultOf(view, model, item),
  }));
}

/** Of a close-combat chart, only its highest level. */
function rulesOn(view: View, model: Model): string[] {
  const skills = abilitiesOf(view, model);
  const isLowerLevel = ({ id, style }: Skill): boolean =>
    !!style && skills.some((other) => other.style && other.grants?.includes(id));
  return [...skills.filter((skill) => !isLowerLevel(skill)), ...skills.flatMap(({ programs = [] }) => programs)].map(
    ({ id }) => id,
  );
}

export function card(view: View, id: string): Card {
  const model = modelOf(view, id);
  const bare = {
    side: model.side,
    name: shownName(view, model),
    figures: [figureOf(view, model)],
    marks: marksOf(view, model),
    weapons: weaponsOn(view, model),
    stats: [],
    notes: [],
  };
  if (model.unit === null) return { ...bare, subtitle: 'A trooper, a mine or a decoy', rules: ['marker', 'discover'] };
  if (model.kind !== 'trooper')
    return {
      ...bare,
      subtitle: 'Takes no Orders',
      rules: [model.kind === 'mine' ? 'mine' : skillShownBy({ kind: 'decoy' }).id],
    };
  const unit = unitOf(view, model);
  const cost = view.setup.secrets === 'open' ? ` · ${plural(unit.cost, 'point')}` : '';
  const { force } = view.setup.players[model.side];
  const group = groupsOf(listOf(force, view.setup.size)).length > 1 ? ` · Group ${groupOf(model) + 1}` : '';
  return {
    ...bare,
    subtitle: `${unit.training === 'regular' ? 'Regular' : 'Irregular'} ${unit.type.replace('-', ' ')}${group}${cost}`,
    stats: statsOf(unit, model),
    rules: rulesOn(view, model),
    notEnforced: unit.notes,
  };
}
