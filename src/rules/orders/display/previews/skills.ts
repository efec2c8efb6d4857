import { areaInReach } from '../../../../battlefield/movement/reach';
import { pathOf } from '../../../../battlefield/movement/routes/routes';
import { areaToStand } from '../../../../battlefield/placement/deployment';
import { type Area, asRisks, type Marks, type Preview } from '../../../../display/previews';
import type { Answer, Choice } from '../../../../engine/choices';
import { FORM_FIRETEAM } from '../../abilities/fireteam/forming';
import { afterIntent, expectedAfter, reactorsTo } from '../../odds/expectation';
import { actionOf } from '../../queries/abilities';
import { minesSprungBy } from '../../queries/combat/mines';
import { findModel, isSecret, modelName, modelOf, unitOf, uprightBody } from '../../queries/models';
import { courseOf } from '../../queries/movement/courses';
import { budgetOf } from '../../queries/movement/moves';
import { hidesDeployment } from '../../queries/secrets';
import { sees } from '../../queries/sight/lines';
import { sheltersNear } from '../../queries/sight/rays';
import { terrainIn } from '../../queries/table';
import { declaredAttempts } from '../../queries/turns/actions';
import { type DeclaredMove, type Intent, intentIn, intentOf, membersIn, withOrder } from '../../queries/turns/intents';
import { placeOf } from '../../queries/turns/offers';
import type { Model, View } from '../../state';
import { MOVES } from '../../state/abilities';
import { fallChances } from './chances';
import { formingPreview, partingWarnings } from './fireteams';
import { forecast } from './forecast';
import { exposedPaths, ghostOf, mineGhost } from './ghosts';

function warningsOf(view: View, reactors: readonly Model[]): string[] {
  const seeing = reactors.filter((enemy) => membersIn(view).some((member) => sees(view, enemy, member)));
  const listed = (models: readonly Model[], words: string): string[] =>
    models.length > 0 ? [`${words} ${models.map((model) => modelName(view, model)).join(', ')}`] : [];
  return [
    ...partingWarnings(view, view.state.turn.side),
    ...listed(seeing, 'Seen by'),
    ...listed(
      reactors.filter((model) => !seeing.includes(model)),
      'Noticed by',
    ),
  ];
}

function refusedMove(view: View, { skill, tooFar }: Intent): Preview | undefined {
  if (!tooFar?.route) return undefined;
  const labels = [{ at: tooFar.route.to, text: `${tooFar.route.cost.toFixed(1)}″` }];
  return {
    title: skill.label,
    paths: [{ points: pathOf(tooFar.route), tone: 'plain' }],
    labels,
    ghosts: tooFar.end
      ? membersIn(view)
          .slice(0, 1)
          .map((model) => ghostOf(view, model, tooFar.end))
      : [],
  };
}

function isUnderAttack(after: View): boolean {
  const { expected } = expectedAfter(after);
  return declaredAttempts(expected).some(({ victims }) =>
    victims?.some((id) => after.state.order?.members.includes(id)),
  );
}

/** The odds count on each figure that can still react doing what its panel will suggest. */
function oddsAfter(after: View, { steps }: Intent): Omit<Preview, 'title'> {
  const { expected, assumed } = expectedAfter(after);
  const {
    chances = [],
    uncounted = [],
    ...rolls
  } = forecast(expected, declaredAttempts(expected), after.state.turn.side);
  const falls = steps.flatMap(({ model, drop }) => fallChances(after, modelOf(after, model), drop));
  const isBoth = falls.length > 0 && chances.length > 0;
  return {
    ...rolls,
    chances: [...chances, ...asRisks(falls)],
    uncounted: [
      ...unforeseenAmong(after, reactorsTo(after)),
      ...uncounted,
      ...(isBoth ? ['the total of the fall and the attacks'] : []),
    ],
    detail: assumed.length > 0 ? `Expecting ${assumed.join(', ')}` : undefined,
  };
}

/** A move as it would be made, with its second half if two Moves were picked at once. */
function movesIn(view: View, intent: Intent): { halfway: View; after: View; steps: DeclaredMove[]; movers: Model[] } {
  const halfway = afterIntent(view, intent);
  const rest = intent.onward && intentOf(halfway, intent.onward);
  const after = rest ? afterIntent(halfway, rest) : halfway;
  const movers = intent.steps.map(({ model }) => modelOf(after, model));
  return { halfway, after, steps: [...intent.steps, ...(rest?.steps ?? [])], movers };
}

function endsOf({ after, steps, movers }: ReturnType<typeof movesIn>): Marks {
  const labels = movers.map((model) => {
    const inches = steps.reduce((sum, step) => sum + (step.model === model.id ? step.inches : 0), 0);
    const isByCover = sheltersNear(terrainIn(after), uprightBody(model)).length > 0;
    return { at: model.at, text: `${inches.toFixed(1)}″${isByCover ? ' · by cover' : ''}` };
  });
  return { ghosts: movers.map((model) => ghostOf(after, model)), labels };
}

function movePreview(view: View, intent: Intent): Preview {
  const moves = movesIn(view, intent);
  const { halfway, after, steps, movers } = moves;
  const reactors = reactorsTo(after);
  const mines = minesSprungBy(
    after,
    movers.map(({ id }) => id),
  ).map(({ model }) => model);
  const falls = steps
    .filter(({ model, drop }) => drop > unitOf(view, modelOf(view, model)).mov[0])
    .map(({ drop }) => `A fall of ${drop.toFixed(1)}″ forces ARM Rolls`);
  // After a first Move the trooper can still answer, and two Moves pause if anyone reacts to the first.
  const isLast = intent.skill.length === 'entire' || after.state.order?.skills.length === 2;
  const pauses = !!intent.onward && reactorsTo(halfway).length > 0;
  const odds = (isLast && !pauses) || mines.length > 0 ? oddsAfter(after, intent) : undefined;
  const isRisky = falls.length > 0 || (!!odds && isUnderAttack(after));
  // The real marker may be slower, or no trooper at all, so a click alone does not put it to the test.
  const isGuess = movers.some(({ unit }) => unit === null);
  // A Fireteam goes at a click, as one trooper does, unless a follower's place may want changing.
  const isPlain = after.state.order?.isTeam
    ? !movers.slice(1).some((follower) => reactors.some((enemy) => sees(after, enemy, follower)))
    : movers.length === 1;
  const waits = falls.length + mines.length + partingWarnings(after, after.state.turn.side).length > 0 || !isPlain;
  return {
    title: intent.skill.label,
    ...(isGuess && { verb: intent.skill.label, detail: 'Measured as a plain trooper. Peek to use its own MOV.' }),
    ...(isRisky && { ...odds, verb: intent.skill.label }),
    ...(waits && { verb: intent.skill.label }),
    ...endsOf(moves),
    paths: exposedPaths(after),
    threats: [...reactors.map(({ id }) => id), ...mines],
    warnings: [...(mines.length > 0 ? ['Sets off a mine'] : []), ...warningsOf(after, reactors), ...falls],
  };
}

function skillPreview(view: View, intent: Intent): Preview {
  const after = afterIntent(view, intent);
  const reactors = reactorsTo(after);
  const [{ target: id, at, action = '' } = {}] = intent.declarations;
  const [target, point] = [findModel(view, id), id === undefined ? undefined : placeOf(view, id)];
  const mine = actionOf(action)?.laysMine && at ? [mineGhost(view, at)] : [];
  return {
    ...(intent.steps.length > 0
      ? movePreview(view, intent)
      : { ghosts: mine, threats: reactors.map((model) => model.id), warnings: warningsOf(after, reactors) }),
    title: target ? `${intent.skill.label}: ${modelName(view, target)}` : intent.skill.label,
    verb: intent.skill.label,
    ...(point && !target && { rings: [{ centre: point, radius: 1 }] }),
    ...oddsAfter(after, intent),
  };
}

/** The odds of what follows are for a trooper that comes down where it means to. */
function arrivalPreview(view: View, intent: Intent): Preview {
  const [shown, members] = [skillPreview(view, intent), membersIn(afterIntent(view, intent))];
  const chance = members[0] && intent.skill.arrives?.chance?.(view, members[0]);
  const ghosts = members.map((model) => ghostOf(view, model));
  if (chance === undefined) return { ...shown, ghosts };
  const headline = { label: 'Lands on the spot', chance };
  const dangers = (shown.chances ?? []).map((each) => ({ ...each, label: `${each.label}, if it does` }));
  const uncounted = [...(shown.uncounted ?? []), 'reactions after a scatter'];
  return { ...shown, ghosts, headline, chances: [headline, ...dangers], uncounted };
}

export function declarationPreview(view: View, choice: Choice, answer: Answer): Preview | undefined {
  if (answer.actor === undefined) return undefined;
  if (answer.offer === FORM_FIRETEAM.id) return formingPreview(view, answer);
  const intent = intentIn(view, choice, answer);
  if (!intent || intent.skill.id === 'idle') return undefined;
  const open = withOrder(view, answer);
  if (intent.refusal && intent.declarations.length === 0) return refusedMove(open, intent);
  if (intent.declarations.length === 0) return movePreview(open, intent);
  if (intent.skill.arrives) return arrivalPreview(open, intent);
  const shown = skillPreview(open, intent);
  return intent.skill.keepsMarker ? { ...shown, verb: undefined } : shown;
}

/** A move's route and its end. Who sees each quarter inch of the way, and what they will do, takes longer to tell. */
export function glance(view: View, choice: Choice, answer: Answer): Preview | undefined {
  const intent = answer.actor === undefined ? undefined : intentIn(view, choice, answer);
  if (!intent || intent.refusal || intent.steps.length === 0 || intent.declarations.length > 0) return undefined;
  const moves = movesIn(withOrder(view, answer), intent);
  const paths = moves.steps.map(({ path }) => ({ points: path, tone: 'plain' as const }));
  return { title: intent.skill.label, paths, ...endsOf(moves) };
}

export function moveAreas(view: View, _: Choice, answer: Answer): Area[] {
  if (answer.actor === undefined) return [];
  const open = withOrder(view, answer);
  const moveSkill = MOVES.find(answer.offer);
  const mover = modelOf(open, answer.actor);
  const grounds = actionOf(answer.offer)?.arrives?.grounds?.(open, mover) ?? [];
  if (!moveSkill || moveSkill.closes)
    return grounds.map((ground) => ({ zone: 'near', region: areaToStand(courseOf(open, mover, 'apart'), ground) }));
  return [
    {
      zone: moveSkill.isDouble ? 'far' : 'near',
      region: areaInReach(courseOf(open, mover, moveSkill.pace), budgetOf(open, mover, moveSkill)),
    },
  ];
}

/** The enemies whose reactions cannot be foreseen. */
function unforeseenAmong(view: View, reactors: readonly Model[]): string[] {
  return [
    ...(reactors.some((model) => isSecret(view, model)) ? ['any reaction or mine among the markers'] : []),
    ...(hidesDeployment(view) ? ['any hidden trooper'] : []),
  ];
}
