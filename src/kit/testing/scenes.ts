// What every rule set's scenes are made from. A model's place is always `[x, y]` or `[x, y, z]`, in inches or in cubes.

import { battlefieldSchema } from '../../battlefield/terrain/format';
import { forBothSides } from '../../engine/sides';
import { scenarioSchema } from '../scenarios/format';
import { setupFrom } from '../set-up/setups';

export const pointOf = ([x, y, z = 0]) => ({ x, y, z });

export const wordsIn = (text) => text.split(' ').filter(Boolean);

/** `size` is in cubes. Side a's zone is on the south edge, `depth` cubes deep. `lists` are those of a battlefield file. */
export function battlefieldOf(size, depth, lists = {}) {
  const zones = ['S', 'N'].map((edge) => ({ edge, depth }));
  return battlefieldSchema.parse({
    format: 'parapet-battlefield',
    version: 1,
    id: 'scene',
    name: 'Scene',
    size,
    zones,
    ...lists,
  });
}

/** Barriers along the north edge of a row, which is the line y = 3 * row, in these columns. */
export function barriers(kind, row, cols, more = {}) {
  return cols.map((col) => ({ at: [col, row, 1], edge: 'N', kind, ...more }));
}

/** A force with the same list for both sizes of battle. `fields` are the rest of its file. */
export function forceWith(rules, list, fields) {
  const heading = { format: 'parapet-force', version: 1, rules: rules.id, id: 'force', name: 'Force', description: '' };
  return rules.formats.force.parse({ ...heading, ...fields, lists: { quick: list, full: list } });
}

/** A full battle. `playerOf` gives a side's force and mission, which is an id or a whole scenario. */
export function setupWith(rules, battlefield, playerOf, { deployment = 'automatic', secrets = 'open', terms } = {}) {
  const given = forBothSides(playerOf);
  const usual = setupFrom(rules, { players: given, scenario: given.a.mission.objectives && given.a.mission });
  const players = forBothSides((side) => ({ name: side, ...given[side], mission: usual.players[side].mission }));
  return {
    rules: rules.id,
    scenario: usual.scenario,
    battlefield,
    size: 'full',
    players,
    deployment,
    secrets,
    ...(terms && { terms }),
  };
}

/** A scenario of three rounds. An objective's id and name are its kind, and it scores 1, unless it says otherwise. */
export function scenarioWith(rules, objectives, more = {}) {
  return scenarioSchema.parse({
    ...{ format: 'parapet-scenario', version: 1, rules, id: 'test', name: 'Test', briefing: '', rounds: 3 },
    objectives: objectives.map((each) => ({ id: each.kind, name: each.kind, points: 1, ...each })),
    ...more,
  });
}

/** The `places` of an objective, each in the middle of a cube. */
export const inCubes = (...cubes) => cubes.map(([col, row, level = 1]) => ({ kind: 'cube', cube: [col, row, level] }));

/** An area of whole cubes. */
export const areaOf = (...cubes) => [{ kind: 'cubes', cubes: cubes.map(([col, row, level = 1]) => [col, row, level]) }];
