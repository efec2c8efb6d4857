// Which objectives are a side's. A scenario may hold several missions, of which each side is given or draws one.
import { mapValues } from 'es-toolkit';
import { establish, type Procedure, shuffled } from '../../engine/procedure';
import type { AnyState, Rule, Setup, View } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import type { Mission, Objective, ObjectiveKind, ObjectiveOf, Scenario, Timing } from './format';

export function isDrawing({ scenario, players }: Setup, side: SideId): boolean {
  return scenario.missions?.every(({ id }) => id !== players[side].mission) ?? false;
}

export function hasSecretMission(setup: Setup, side: SideId): boolean {
  return setup.secrets === 'hidden' && isDrawing(setup, side);
}

/** Nothing if the scenario is the same for both sides, or if the view may not know. */
export function missionOf({ setup, state }: View, side: SideId): Mission | undefined {
  const { missions } = setup.scenario;
  const id = isDrawing(setup, side) ? state.scenario?.missions?.[side] : setup.players[side].mission;
  return missions?.find((mission) => mission.id === id);
}

/** The id of the rule that a side scores by, as far as the view knows. */
export function missionRuleOf(view: View, side: SideId): string {
  return missionOf(view, side)?.id ?? view.setup.scenario.id;
}

/** The rule that a fact about an objective cites. It says nothing of who drew what. */
export function ruleOf({ scenario }: Setup, { mission }: Objective): string {
  return mission ?? scenario.id;
}

export function isKind<Kind extends ObjectiveKind>(...kinds: Kind[]): (each: Objective) => each is ObjectiveOf<Kind> {
  return (each): each is ObjectiveOf<Kind> => (kinds as string[]).includes(each.kind);
}

/** What a side scores for, as far as the view knows. */
export function objectivesOf(view: View, side: SideId): Objective[] {
  const own = missionOf(view, side)?.id;
  return view.setup.scenario.objectives.filter(
    (objective) => (objective.side ?? side) === side && (objective.mission ?? own) === own,
  );
}

/** What a side may go for. With a secret mission that is any mission's objectives, or its offers would give it away. */
export function objectivesOpenTo(view: View, side: SideId): Objective[] {
  if (!hasSecretMission(view.setup, side)) return objectivesOf(view, side);
  return view.setup.scenario.objectives.filter((objective) => (objective.side ?? side) === side);
}

/** Those that are on the table. */
export function objectivesInPlay(view: View): Objective[] {
  const open = SIDES.flatMap((side) => objectivesOpenTo(view, side));
  return view.setup.scenario.objectives.filter((objective) => open.includes(objective));
}

export function timingOf(objective: Objective): Timing {
  if (objective.kind === 'hold') return objective.when ?? 'round';
  return ('when' in objective && objective.when) || 'now';
}

export function firstRoundOf(objective: Objective): number {
  return ('fromRound' in objective && objective.fromRound) || 1;
}

/** Gives a mission to each side that has none. Both may draw the same. */
export function* drawMissions(game: View): Procedure {
  const { missions = [], id: rule } = game.setup.scenario;
  for (const side of SIDES.filter((each) => isDrawing(game.setup, each))) {
    const [mission] = yield* shuffled(missions);
    const patch = { scenario: { missions: { [side]: mission?.id }, secretScores: { [side]: 0 } } };
    yield* hasSecretMission(game.setup, side)
      ? establish({ name: 'draws-secret-mission', rule, side, patch })
      : establish({ name: 'draws-mission', rule, side, thing: mission?.name, patch });
  }
}

/** The state without the missions that a side, or an onlooker, may not know, nor what they have scored. */
export function concealMissions<State extends AnyState>(setup: Setup, state: State, viewer: SideId | undefined): State {
  const { scenario } = state;
  if (!scenario?.missions || setup.secrets === 'open' || state.result) return state;
  const masked = <T>(secrets: Partial<Record<SideId, T>> = {}): Partial<Record<SideId, T | null>> =>
    mapValues(secrets, (secret, side) => (side === viewer ? secret : null));
  return {
    ...state,
    scenario: { ...scenario, missions: masked(scenario.missions), secretScores: masked(scenario.secretScores) },
  };
}

/** A scenario and its missions, as the rulebook gives them. */
export function rulesOfScenario(scenario: Scenario): Rule[] {
  return rulesOfMissions([scenario, ...(scenario.missions ?? [])]);
}

export function rulesOfMissions(missions: readonly Mission[]): Rule[] {
  return missions.map(({ id, name, briefing }) => ({ id, name, text: briefing }));
}

/** One scenario in which each of these is a mission. The first gives the rounds and the winning score. */
export function mixOf(
  [first, ...rest]: readonly [Scenario, ...Scenario[]],
  heading: Pick<Scenario, 'id' | 'name' | 'briefing'>,
): Scenario {
  const all = [first, ...rest];
  const { mixes: _mixes, ...shared } = first;
  return {
    ...shared,
    ...heading,
    missions: all.map(({ id, name, briefing }) => ({ id, name, briefing })),
    objectives: all.flatMap(({ id: mission, objectives }, index) =>
      objectives.map((objective) => ({ ...objective, id: `m${index + 1}-${objective.id}`.slice(0, 40), mission })),
    ),
  };
}
