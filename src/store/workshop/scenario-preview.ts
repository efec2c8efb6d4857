// A scenario as it falls on a table, even while it is half written.
import { uniqBy } from 'es-toolkit';
import { CUBE, EDGE_NAMES, EDGES, OFFSET, type Point } from '../../battlefield/geometry/grid';
import { centreOf } from '../../battlefield/placement/areas';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { RuleSet, View } from '../../engine/rule-set';
import { forBothSides, SIDES } from '../../engine/sides';
import { faultsInDraft } from '../../files/read-scenario';
import type { Scenario } from '../../kit/scenarios/format';
import { edgeOn } from '../../kit/scenarios/ground';
import { areaFor, thingsInPlay } from '../../kit/scenarios/sites';
import { setupFrom } from '../../kit/set-up/setups';
import type { ScenarioTable } from './scenario-table';

const COMPASS_INCHES = 3;

/** Only what shows on the table, with every mission's objectives, and nothing that could contradict itself. */
function groundPlanOf(scenario: Scenario): Scenario {
  const { format, version, rules, id, name, rounds, size, sides } = scenario;
  const objectives = scenario.objectives.map(({ mission: _mission, ...each }, index) => ({ ...each, id: `o${index}` }));
  const zones = forBothSides((side) => ({ zone: sides?.[side]?.zone }));
  return { format, version, rules, id, name, briefing: '', rounds, size, objectives, sides: zones };
}

function compassOf(battlefield: Battlefield): ScenarioTable['compass'] {
  const [cols, rows] = battlefield.size;
  const along = (cubes: number, way: number): number => (cubes * CUBE * (1 + way)) / 2 + way * COMPASS_INCHES;
  return EDGES.map((edge) => {
    const [east, north] = OFFSET[edgeOn(battlefield, edge)];
    return { text: EDGE_NAMES[edge], at: { x: along(cols, east), y: along(rows, north), z: 0 } };
  });
}

export function sideLabel({ sides }: Scenario, side: (typeof SIDES)[number]): string {
  return sides?.[side]?.role ?? `Player ${SIDES.indexOf(side) + 1}`;
}

function zonesOf(
  { scenarios: hooks }: RuleSet,
  scenario: Scenario,
  view: View,
): (ScenarioTable['zones'][number] & { text: string })[] {
  return SIDES.flatMap((side) => [
    { side, area: hooks.zoneOf(view, side), isWave: false, text: sideLabel(scenario, side) },
    ...(scenario.sides?.[side]?.reinforcements ?? []).flatMap(({ zone, round }) =>
      zone ? { side, area: areaFor(hooks, view, side, zone), isWave: true, text: `Arrive in round ${round}` } : [],
    ),
  ]).filter(({ area }) => area.parts?.length !== 0);
}

/** `battlefield` is the scenario's own, if it has one. */
export function previewOf(rules: RuleSet, scenario: Scenario, battlefield: Battlefield): ScenarioTable {
  const isPosed = scenario.start !== undefined && faultsInDraft(rules, scenario).length === 0;
  const setup = setupFrom(rules, {
    scenario: isPosed ? scenario : { ...groundPlanOf(scenario), battlefield },
    secrets: 'open',
  });
  const view = { setup, state: rules.begin(setup) };
  const tokens = rules.tokens(view);
  const zones = zonesOf(rules, scenario, view).filter(({ isWave }) => isWave || !isPosed);
  const things = thingsInPlay(rules.scenarios, view).map(({ id, at, objective }) => ({
    id,
    at,
    label: objective.name,
  }));
  const named = uniqBy([...things, ...tokens.filter(({ isObjective }) => isObjective)], ({ id }) => id);
  const over = (at: Point): Point => ({ ...at, z: at.z + 3.5 });
  const captions = [
    ...zones.map(({ area, side, text }) => ({ at: centreOf(area), side, text })),
    ...named.map(({ at, label }) => ({ at: over(at), text: label })),
  ];
  return {
    battlefield: rules.battlefield?.(view) ?? battlefield,
    pieces: isPosed ? rules.pieces(view) : [],
    tokens,
    zones,
    places: named.flatMap((each) => ('outline' in each && each.outline ? [] : each.at)),
    captions: uniqBy(captions, (caption) => JSON.stringify(caption)),
    compass: compassOf(battlefield),
  };
}
