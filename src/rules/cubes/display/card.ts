import type { Card } from '../../../display/cards';
import { abilitiesOf, isLoader, isOnTable, mateOf, modelOf, teamOf, unitOf } from '../queries/models';
import { armsOf, unreadiness } from '../queries/weapons';
import { nameOf } from '../rulebook';
import type { Model, View } from '../state';
import { marksOf } from './marks';
import { figureOf } from './table';

const TYPES = { leader: 'Leader', trooper: 'Trooper', specialist: 'Specialist', rare: 'Rare', unique: 'Unique' };
const WHEREABOUTS: Record<Model['status'], string[]> = {
  undeployed: ['not yet placed'],
  'on-table': [],
  dead: ['lost'],
  wreck: ['wrecked'],
  escaped: ['broke through'],
};

export function card(view: View, id: string): Card {
  const model = modelOf(view, id);
  const unit = unitOf(view, model);
  const team = teamOf(view, model);
  const needed = (stat: number | null): string => (stat === null ? '–' : `${stat}+`);
  const crew = model.crew && isOnTable(model) ? [`crew ${mateOf(view, model) ? 2 : 1} of 2`] : [];
  const reactions = unit.overwatch.map((action) => (action === 'indirect' ? 'Indirect' : nameOf(action)));
  const marks = team.flatMap((member) =>
    marksOf(view, member)
      .filter(({ rule }) => member === team[0] || rule !== 'engaged')
      .map((mark) => (team.length > 1 && isLoader(member) ? { ...mark, label: `Loader: ${mark.label}` } : mark)),
  );
  return {
    side: model.side,
    name: model.name,
    subtitle: [TYPES[unit.type], `${unit.cost} points`, ...crew, ...WHEREABOUTS[model.status]].join(' · '),
    figures: team.map((member) => figureOf(view, member)),
    marks: isOnTable(model) ? marks : [],
    stats: [
      { label: 'Shoot', value: needed(unit.shoot) },
      { label: 'Fight', value: needed(unit.fight) },
      { label: 'Survive', value: needed(unit.survive) },
      { label: 'Armour', value: String(unit.armour) },
      { label: 'Size', value: String(unit.size) },
      ...(unit.hull ? [{ label: 'Hull', value: String(unit.hull) }] : []),
      ...(unit.command ? [{ label: 'Cmd', value: unit.command.join('-') }] : []),
    ],
    weapons: armsOf(view, model).map((arm) => ({
      name: arm.name,
      detail: `${arm.range === 'F' ? 'Fight' : `Range ${arm.range}`} · AP ${arm.ap}`,
      rules: arm.traits.map((trait) => trait.id),
      unusable: model.weapons[arm.id]?.gone ? 'Gone for this game.' : unreadiness(view, model, arm),
    })),
    rules: abilitiesOf(view, model).map((ability) => ability.id),
    notes: [`Overwatch: ${reactions.join(', ') || 'none'}`, ...(unit.notes ?? [])],
  };
}
