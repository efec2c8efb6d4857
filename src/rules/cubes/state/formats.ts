// How a file's force and state are checked.
import { cubeName } from '../../../battlefield/geometry/grid';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Formats } from '../../../engine/rule-set';
import { missingFrom } from '../../../engine/schemas';
import { SIDES } from '../../../engine/sides';
import { type Model, type State, stateSchema, type View } from '.';
import { type Force, forceSchema } from './force';

function danglingIn({ setup, state: { models, sides, activation: active, items: lying, smoke } }: View): string[] {
  const terrain = terrainOf(setup.battlefield);
  const all = Object.entries(models);
  const named = [
    active?.model,
    ...SIDES.map((each) => sides[each].commander),
    ...all.map(([, { crew }]) => crew?.mate),
  ];
  const cubes = [
    ...all.flatMap(([, { cube, crew }]) => [cube, crew?.weaponIn ?? cube]),
    ...lying.map(({ cube }) => cube),
    ...smoke,
  ];
  const hasUnit = ({ side: owner, unit }: Model): boolean =>
    setup.players[owner].force.units.some(({ id }) => id === unit);
  return [
    ...missingFrom(models, 'model', named),
    ...all.filter(([, each]) => !hasUnit(each)).map(([, { unit }]) => `a missing unit, "${unit}"`),
    ...cubes.filter((cube) => !terrain.contains(cube)).map((cube) => `a cube off the table, ${cubeName(cube)}`),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state: stateSchema, danglingIn };
