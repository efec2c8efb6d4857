// A scenario, whether in a file of its own or inside a game.
import { isRecord } from '../engine/facts';
import type { AnyState, RuleSet, Setup } from '../engine/rule-set';
import { SIDES } from '../engine/sides';
import { contradictionsIn } from '../kit/scenarios/checks';
import { type Scenario, scenarioSchema } from '../kit/scenarios/format';
import { SCENARIO_VERSION } from '../kit/scenarios/limits';
import { setupFrom } from '../kit/set-up/setups';
import { readBattlefield, readForce } from './read-works';
import { checked, checkVersion, excerptOf, Refusal } from './refusal';

export function checkState(rules: RuleSet, setup: Setup, state: unknown, what: string): asserts state is AnyState {
  const [dangling] = rules.formats.danglingIn({ setup, state: checked(rules.formats.state, state, what) });
  if (dangling) throw new Refusal(`${what} names ${excerptOf(dangling)}.`);
}

/** Checks the shape of a scenario and of all that it holds. It may still contradict itself, as an editor's draft can. */
export function readScenarioDraft(rules: RuleSet, value: unknown): Scenario {
  checkVersion(isRecord(value) && value.version, SCENARIO_VERSION, 'The scenario');
  const scenario = checked(scenarioSchema, value, 'The scenario');
  if (scenario.rules !== rules.id)
    throw new Refusal(`The scenario is for ${excerptOf(scenario.rules)}, not for ${rules.id}.`);
  const { battlefield, forces, start } = scenario;
  if (battlefield !== undefined) scenario.battlefield = readBattlefield(battlefield);
  if (forces)
    scenario.forces = Object.fromEntries(
      SIDES.filter((side) => forces[side] !== undefined).map((side) => [side, readForce(rules, forces[side])]),
    );
  if (start !== undefined) checked(rules.formats.state, start, 'The starting position');
  return scenario;
}

export function readScenario(rules: RuleSet, value: unknown): Scenario {
  const scenario = readScenarioDraft(rules, value);
  const [contradiction] = contradictionsIn(rules, scenario);
  if (contradiction) throw new Refusal(contradiction.replace(/\s+/g, ' '));
  if (scenario.start) checkState(rules, setupFrom(rules, { scenario }), scenario.start, 'The starting position');
  return scenario;
}

/** Why `readScenario` would refuse a draft. Until there is nothing, no rule may be asked about it. */
export function faultsInDraft(rules: RuleSet, scenario: Scenario): string[] {
  const contradictions = contradictionsIn(rules, scenario);
  if (contradictions.length > 0 || !scenario.start) return contradictions;
  const dangling = rules.formats.danglingIn({ setup: setupFrom(rules, { scenario }), state: scenario.start });
  return dangling.slice(0, 1).map((name) => `The starting position names ${excerptOf(name)}.`);
}

/** A game's scenario takes its battlefield and forces from the game. A game from before scenarios has only missions' ids. */
export function withScenario(rules: RuleSet, setup: Omit<Setup, 'scenario'>, value: unknown): Setup {
  if (value !== undefined) {
    const whole = { ...setup, scenario: readScenarioDraft(rules, value) };
    if (whole.scenario.start) checkState(rules, whole, whole.scenario.start, 'The starting position');
    return whole;
  }
  const { a, b } = setup.players;
  const lacking = [a, b].find(({ mission }) => !rules.catalogue.scenarios.some(({ id }) => id === mission));
  if (lacking) throw new Refusal(`This game is damaged: there is no mission "${excerptOf(lacking.mission)}".`);
  const { scenario } = setupFrom(rules, { players: { a: { mission: a.mission }, b: { mission: b.mission } } });
  return { ...setup, scenario };
}
