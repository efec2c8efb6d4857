// Scoring objectives, and winning by them.
import type { Fact } from '../../engine/facts';
import { establish, type Procedure } from '../../engine/procedure';
import type { Result, View } from '../../engine/rule-set';
import { forBothSides, leaderBy, opponentOf, SIDES, type SideId } from '../../engine/sides';
import { isOnTable } from '../models';
import type { Objective, Timing } from './format';
import type { ScenarioHooks, ScenarioModel, Thing } from './hooks';
import { firstRoundOf, hasSecretMission, isKind, missionOf, objectivesOf, ruleOf, timingOf } from './missions';
import type { ThingState } from './progress';
import { findIn, markedOf, thingsInPlay } from './sites';
import { bountyOf, countsFor, isHunted, pointsDenied, pointsDue, tallyOf, totalOf } from './standings';

export interface Earning {
  objective: Objective;
  points: number;
  /** For the log, if not the objective's own. */
  reason?: string;
  victim?: string;
  by?: readonly string[];
}

const VERBS = { hold: 'holding', work: 'working', carry: 'carrying', destroy: 'destroying', escort: 'escorting' };

export function reasonOf({ kind, name, reason }: Objective): string {
  if (reason) return reason;
  if (kind === 'kill' || kind === 'hunt') return kind === 'kill' ? 'a kill' : 'the hunt';
  return kind === 'escape' || kind === 'escort' ? `leaving by the ${name}` : `${VERBS[kind]} the ${name}`;
}

/** A secret mission makes one silent fact whatever it earned, so that not even the number of facts tells what it is. */
export function* award<V extends View>(
  hooks: ScenarioHooks<V>,
  game: V,
  side: SideId,
  earnings: readonly Earning[],
): Procedure {
  const isSecret = hasSecretMission(game.setup, side);
  let secretly = 0;
  for (const { objective, points, reason = reasonOf(objective), victim, by = [] } of earnings) {
    if (isSecret && objective.mission) secretly += points;
    else if (points > 0 || hooks.logsNothing)
      yield* establish({
        name: hooks.scoreFact,
        rule: ruleOf(game.setup, objective),
        side,
        count: points,
        thing: reason,
        ...(victim && { target: victim }),
        ...(by.length > 0 && { detail: { by } }),
        patch: hooks.scoring(game, side, points),
      });
  }
  if (!isSecret) return;
  const secretScores = { [side]: (game.state.scenario?.secretScores?.[side] ?? 0) + secretly };
  yield* establish({ name: 'notes-progress', rule: game.setup.scenario.id, patch: { scenario: { secretScores } } });
}

/** Scores one deed at once, for those of these objectives that are the side's. */
export function scoreDeed<V extends View>(
  hooks: ScenarioHooks<V>,
  game: V,
  { side, id }: Pick<ScenarioModel, 'side'> & { id?: string },
  objectives: readonly Objective[],
): Procedure {
  const own = objectivesOf(game, side).filter((each) => objectives.includes(each) && timingOf(each) === 'now');
  const earnings = own.map((objective) => ({ objective, points: objective.points, by: id ? [id] : [] }));
  return award(
    hooks,
    game,
    side,
    earnings.filter(({ points }) => points > 0),
  );
}

/** For a game whose losses score at once. With `means`, it scores only the objectives that ask for that. */
export function scoreLoss<V extends View, M extends ScenarioModel>(
  hooks: ScenarioHooks<V, M>,
  game: V,
  victim: M,
  { means, reason }: { means?: string; reason?: string } = {},
): Procedure {
  const side = opponentOf(victim.side);
  const earnings = objectivesOf(game, side)
    .filter(isKind('kill'))
    .filter((objective) => objective.with === means)
    .map((objective) => ({ objective, points: bountyOf(hooks, game, objective, victim), reason, victim: victim.id }));
  return award(hooks, game, side, earnings);
}

export function changeThing(
  { setup }: View,
  { id, objective }: Thing,
  changes: ThingState,
  fact: Pick<Fact, 'name' | 'model' | 'side' | 'count' | 'at'>,
): Procedure {
  const patch = { scenario: { things: { [id]: changes } } };
  return establish({ ...fact, rule: ruleOf(setup, objective), thing: objective.name, patch });
}

function* settleThing<V extends View>(hooks: ScenarioHooks<V>, game: V, thing: Thing): Procedure {
  const carrier = findIn(hooks, game, thing.carrier);
  if (!carrier) return;
  const { id: model, side, at } = carrier;
  const { objective } = thing;
  const hasEscaped = carrier.status === 'escaped';
  const isAble = isOnTable(carrier) && hooks.canCarry(game, carrier);
  const isDelivery = objective.kind === 'carry' && objective.to && timingOf(objective) === 'now';
  if (isDelivery && (isAble || hasEscaped) && countsFor(hooks, game, thing, side)) {
    yield* changeThing(game, thing, { at, carrier: null, holder: side, isGone: true }, { name: 'delivers', model });
    yield* scoreDeed(hooks, game, carrier, [objective]);
  } else if (!isAble) yield* changeThing(game, thing, { at, carrier: null }, { name: 'drops-thing', model });
}

function* scoreHunts<V extends View>(hooks: ScenarioHooks<V>, game: V, side: SideId, when: Timing): Procedure {
  const quarry = markedOf(hooks, game, opponentOf(side));
  if (!quarry || !hooks.isLost(game, quarry, false)) return;
  // Every mission's hunt is noted, so that the note does not show which is this side's.
  const hunts = game.setup.scenario.objectives
    .filter(isKind('hunt'))
    .filter((hunt) => hunt.points > 0 && timingOf(hunt) === when && !isHunted(game, side, hunt));
  if (hunts.length === 0) return;
  const hunted = { [side]: [...(game.state.scenario?.hunted?.[side] ?? []), ...hunts.map(({ id }) => id)] };
  yield* establish({ name: 'notes-progress', rule: game.setup.scenario.id, patch: { scenario: { hunted } } });
  const own = hunts.filter((hunt) => objectivesOf(game, side).includes(hunt));
  yield* award(
    hooks,
    game,
    side,
    own.map((objective) => ({ objective, points: objective.points, victim: quarry.id })),
  );
}

/** What follows from any action: things are dropped or delivered, and a hunt is scored. */
export function* settleObjectives<V extends View>(hooks: ScenarioHooks<V>, game: V): Procedure {
  if (game.state.scenario?.things)
    for (const thing of thingsInPlay(hooks, game)) yield* settleThing(hooks, game, thing);
  for (const side of SIDES) yield* scoreHunts(hooks, game, side, 'now');
}

function isDue<V extends View>(hooks: ScenarioHooks<V>, view: V, objective: Objective, when: Timing): boolean {
  if (objective.kind === 'kill') return when === 'end' && hooks.kills === 'at-end';
  return timingOf(objective) === when && (when !== 'round' || hooks.roundOf(view) >= firstRoundOf(objective));
}

/** Scores the end of a round, or of the battle. */
export function* scoreObjectives<V extends View>(hooks: ScenarioHooks<V>, game: V, when: 'round' | 'end'): Procedure {
  yield* settleObjectives(hooks, game);
  for (const side of SIDES) {
    const due = objectivesOf(game, side).filter((each) => each.kind !== 'hunt' && isDue(hooks, game, each, when));
    const earned = due.map((objective) => ({
      objective,
      points: pointsDue(hooks, game, side, objective),
      by: tallyOf(hooks, game, side, objective).by,
    }));
    const denied = (when === 'end' ? objectivesOf(game, opponentOf(side)) : []).map((objective) => ({
      objective,
      points: pointsDenied(hooks, game, opponentOf(side), objective),
      reason: `denying the ${objective.name}`,
    }));
    yield* award(hooks, game, side, [...earned, ...denied.filter(({ points }) => points > 0)]);
    yield* scoreHunts(hooks, game, side, when);
  }
}

/** Tells what the secret missions were, as the battle ends. */
export function* revealMissions(game: View): Procedure {
  for (const side of SIDES.filter((each) => hasSecretMission(game.setup, each))) {
    const { id: rule = game.setup.scenario.id, name: thing } = missionOf(game, side) ?? {};
    const count = game.state.scenario?.secretScores?.[side] ?? 0;
    yield* establish({ name: 'reveals-mission', rule, side, thing, count });
  }
}

function winningObjective<V extends View>(
  hooks: ScenarioHooks<V>,
  view: V,
  side: SideId,
  when: Timing,
): Objective | undefined {
  return objectivesOf(view, side).find(
    (objective) =>
      objective.kind !== 'kill' &&
      objective.wins !== undefined &&
      (timingOf(objective) === 'now' || isDue(hooks, view, objective, when)) &&
      tallyOf(hooks, view, side, objective).count >= objective.wins,
  );
}

/** A win by an objective whose time has come. If both sides have one, neither wins by it. */
export function suddenVictory<V extends View>(hooks: ScenarioHooks<V>, view: V, when: Timing): Result | undefined {
  const won = forBothSides((side) => winningObjective(hooks, view, side, when));
  const winner = leaderBy(forBothSides((side) => Number(won[side] !== undefined)));
  const objective = winner && won[winner];
  if (!winner || !objective) return undefined;
  const quarry = objective.kind === 'hunt' ? markedOf(hooks, view, opponentOf(winner)) : undefined;
  const reason = quarry
    ? `${quarry.name} was hunted down.`
    : `${view.setup.players[winner].name} won by ${reasonOf(objective)}.`;
  return { winner, reason };
}

export function totalsOf<V extends View>(hooks: ScenarioHooks<V>, view: V, isFinal?: boolean): Record<SideId, number> {
  return forBothSides((side) => totalOf(hooks, view, side, isFinal));
}

export function hasWinningScore<V extends View>(hooks: ScenarioHooks<V>, view: V): boolean {
  const { scoreToWin } = view.setup.scenario;
  return scoreToWin !== undefined && SIDES.some((side) => totalOf(hooks, view, side) >= scoreToWin);
}

/** Whether the round that is ending is the last, by the clock or by the score. */
export function isLastRound<V extends View>(hooks: ScenarioHooks<V>, view: V): boolean {
  return hooks.roundOf(view) >= view.setup.scenario.rounds || hasWinningScore(hooks, view);
}

/** A win for the higher score, or a draw. */
export function resultByScore<V extends View>(hooks: ScenarioHooks<V>, view: V, reason: string): Result {
  return { winner: leaderBy(totalsOf(hooks, view, true)), reason };
}
