import type { Card } from '../../../display/cards';
import { detailLine, rollNeeded, statsFrom } from '../../../kit/table/cards';
import { abilitiesOf, isLoader, isOnTable, mateOf, modelOf, teamOf, unitOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import { veteranDiceLeft } from '../queries/veterans';
import { readyRefusal, weaponsOf } from '../queries/weapons';
import type { Model, View } from '../state';
import { marksOf } from './marks';
import { figureOf } from './table';

const TYPES = { leader: 'Leader', trooper: 'Trooper', specialist: 'Specialist', rare: 'Rare', unique: 'Unique' };
const WHEREABOUTS: Partial<Record<Model['status'], string>> = {
  undeployed: 'not yet placed',
  dead: 'lost',
  wreck: 'wrecked',
  escaped: 'broke through',
};

export function card(view: View, id: string): Card {
  const model = modelOf(view, id);
  const unit = unitOf(view, model);
  const team = teamOf(view, model);
  const crew = model.crew && isOnTable(model) && `crew ${mateOf(view, model) ? 2 : 1} of 2`;
  const reactions = unit.overwatch.map((action) => (action === 'indirect' ? 'Indirect' : ruleName(action)));
  const marks = team.flatMap((member) =>
    marksOf(view, member)
      .filter(({ rule }) => member === team[0] || rule !== 'engaged')
      .map((mark) => (team.length > 1 && isLoader(member) ? { ...mark, label: `Loader: ${mark.label}` } : mark)),
  );
  return {
    side: model.side,
    name: model.name,
    subtitle: detailLine(TYPES[unit.type], `${unit.cost} points`, crew, WHEREABOUTS[model.status]),
    figures: team.map((member) => figureOf(view, member)),
    marks: isOnTable(model) ? marks : [],
    stats: statsFrom({
      Shoot: rollNeeded(unit.shoot),
      Fight: rollNeeded(unit.fight),
      Survive: rollNeeded(unit.survive),
      Armour: unit.armour,
      Size: unit.size,
      Hull: unit.hull,
      Cmd: unit.command?.join('-'),
    }),
    weapons: weaponsOf(view, model).map((weapon) => ({
      name: weapon.name,
      detail: `${weapon.range === 'F' ? 'Fight' : `Range ${weapon.range}`} · AP ${weapon.ap}`,
      rules: weapon.traits.map((trait) => trait.id),
      unusable: model.weapons[weapon.id]?.gone ? 'Lost for the rest of the battle.' : readyRefusal(view, model, weapon),
    })),
    rules: abilitiesOf(view, model).map((ability) => ability.id),
    notes: [
      `Overwatch: ${reactions.join(', ') || 'none'}`,
      ...(unit.veteranDice ? [`Veteran dice: ${veteranDiceLeft(view, model)} of ${unit.veteranDice} left`] : []),
      ...(unit.history ?? []),
    ],
    notEnforced: unit.notes,
  };
}
