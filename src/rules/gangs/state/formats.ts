// How a file's force and state are checked.
import { doorsOf } from '../../../battlefield/terrain/fixtures';
import { onTable } from '../../../battlefield/terrain/floors';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Formats } from '../../../engine/rule-set';
import { missingFrom } from '../../../engine/schemas';
import { type Model, type State, stateSchema, type View } from '.';
import { type Force, forceSchema } from './force';

function danglingIn(view: View): string[] {
  const { fighters, activation, group, casualties, doors, caskets } = view.state;
  const terrain = terrainOf(view.setup.battlefield);
  const all = Object.entries(fighters);
  const named = [...(activation ? [activation.fighter] : []), ...group, ...casualties.map((each) => each.fighter)];
  const isListed = ({ side, recruit }: Model): boolean =>
    view.setup.players[side].force.fighters.some(({ id }) => id === recruit);
  const placed = [...Object.values(fighters).filter(({ status }) => status === 'on-table'), ...caskets];
  return [
    ...missingFrom(fighters, 'fighter', named),
    ...all
      .filter(([, each]) => !isListed(each))
      .map(([, { recruit }]) => `a fighter that its gang lacks, "${recruit}"`),
    ...doorsOf(terrain)
      .filter(({ id }) => !Object.hasOwn(doors, id))
      .map(({ id }) => `a door with no state, "${id}"`),
    ...placed.filter(({ at }) => !onTable(terrain, at)).map(({ id }) => `a place off the table for "${id}"`),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state: stateSchema, danglingIn };
