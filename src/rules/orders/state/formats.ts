// How a file's force and state are checked.

import { CUBE } from '../../../battlefield/geometry/grid';
import { destructiblesOf, doorsOf } from '../../../battlefield/terrain/fixtures';
import { onTable } from '../../../battlefield/terrain/floors';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import type { Formats } from '../../../engine/rule-set';
import { missingFrom } from '../../../engine/schemas';
import { type Model, type State, stateSchema, type View } from '.';
import { type Force, forceSchema } from './force';

function danglingIn({ setup, state }: View): string[] {
  const { models, sides, turn, order: open, wrecked } = state;
  const terrain = terrainOf(setup.battlefield);
  const all = Object.entries(models);
  const inOrder = open
    ? [...open.members, ...open.asked, ...[...open.trails, ...open.declarations].map((each) => each.model)]
    : [];
  const linked = [sides.a, sides.b].flatMap(({ fireteams = [] }) => fireteams.flat());
  const named = [
    ...turn.own,
    ...linked,
    ...inOrder,
    sides.a.lieutenant,
    sides.b.lieutenant,
    ...all.map(([, { owner }]) => owner),
  ];
  const hasUnit = ({ side: owner, unit }: Model): boolean =>
    setup.players[owner].force.units.some(({ id }) => id === unit);
  const isPiece = (piece: string): boolean =>
    [destructiblesOf(terrain), doorsOf(terrain)].some((list) => list.some(({ id }) => id === piece));
  const isAstray = ({ at }: Model): boolean => !onTable(terrain, at) || at.z < 0 || at.z > terrain.levels * CUBE;
  return [
    ...missingFrom(models, 'model', named),
    ...all.filter(([, each]) => !hasUnit(each)).map(([, { unit }]) => `a missing unit, "${unit}"`),
    ...all.filter(([, each]) => isAstray(each)).map(([id]) => `a model off the table, "${id}"`),
    ...wrecked.filter((id) => !isPiece(id)).map((id) => `a missing piece of scenery, "${id}"`),
  ];
}

export const formats: Formats<Force, State> = { force: forceSchema, state: stateSchema, danglingIn };
