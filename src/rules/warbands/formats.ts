// How a file's force and state are checked.
import type { Formats } from '../../engine/rule-set';
import { missingFrom } from '../../engine/schemas';
import { SIDES } from '../../engine/sides';
import { forceSchema, SPELLS } from './abilities';
import { type Model, type State, stateSchema, type View } from './state';
import type { Force } from './state/force';

function danglingIn({ setup, state: { models, troops, sides, activation: active } }: View): string[] {
  const all = Object.values(models);
  const hasUnit = ({ owner, unit }: Model): boolean => setup.players[owner].force.units.some(({ id }) => id === unit);
  return [
    ...missingFrom(models, 'model', [
      ...all.flatMap(({ mirrors, swoopsOn }) => [mirrors, swoopsOn]),
      ...Object.values(troops).map(({ leader }) => leader),
      ...SIDES.map((side) => sides[side].marked),
      ...(active ? [...active.models, ...active.thralls, ...Object.keys(active.notes)] : []),
    ]),
    ...missingFrom(troops, 'Troop', [active?.troop, ...all.map((each) => each.troop)]),

    ...all.filter((each) => !hasUnit(each)).map(({ unit }) => `a missing unit, "${unit}"`),
    ...all
      .flatMap(({ charms }) => charms)
      .flatMap(({ spell }) => (SPELLS.find(spell) ? [] : `a missing spell, "${spell}"`)),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state: stateSchema, danglingIn };
