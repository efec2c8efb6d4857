// New scenarios: a blank one, and one that starts from a position.
import type { RuleSet, View } from '../../engine/rule-set';
import { forBothSides } from '../../engine/sides';
import type { Scenario } from './format';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from './limits';
import { isDrawing } from './missions';

type Heading = Pick<Scenario, 'id' | 'name'>;

/** As long as the rule set's usual battle, with a point for each enemy lost. */
export function blankScenario({ id: rules, catalogue }: RuleSet, heading: Heading): Scenario {
  return {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    rules,
    ...heading,
    briefing: '',
    rounds: catalogue.scenarios[0]?.rounds ?? 1,
    objectives: [{ kind: 'kill', id: 'kills', name: 'Kills', points: 1 }],
  };
}

/** A battle's scenario, with its battlefield and forces, starting from a checkpoint. The state must be the whole one. */
export function scenarioFromPosition({ setup, state }: View, heading: Heading): Scenario {
  const { scenario, battlefield, players, size, terms } = setup;
  const { mixes: _mixes, ...rest } = scenario;
  const sides = forBothSides((side) => {
    // The forces have been cut to their crews already.
    const { points: _points, crew: _crew, drawsCrew: _draws, ...own } = scenario.sides?.[side] ?? {};
    return scenario.missions && !isDrawing(setup, side) ? { ...own, mission: players[side].mission } : own;
  });
  const forces = forBothSides((side) => players[side].force);
  return { ...rest, ...heading, sides, size, ...(terms && { terms }), battlefield, forces, start: state };
}
