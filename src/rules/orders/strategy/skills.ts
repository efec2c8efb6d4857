// A skill by exact odds: the reactions that it would draw, and the best second skill to meet them with.

import { maxBy } from 'es-toolkit';
import { perState } from '../../../kit/memory';
import { DEEDS } from '../../../kit/scenarios/deeds';
import type { Evaluation, Loss } from '../../../kit/strategy';
import { OWN_DEEDS } from '../actions/objectives';
import { afterIntent, isSought, reactorsTo, windowAfter } from '../odds/expectation';
import { actionOf } from '../queries/abilities';
import { type Attempt, worthOf } from '../queries/combat/attempts';
import { minesSprungBy } from '../queries/combat/mines';
import { isCoordinated } from '../queries/combat/weapons';
import { enemiesOf, isFit, modelOf } from '../queries/models';
import { pointsOn } from '../queries/movement/positions';
import { sees } from '../queries/sight/lines';
import { canUse, declaredAttempts, limitOn } from '../queries/turns/actions';
import { type Intent, intentOf, membersIn, variantsOf } from '../queries/turns/intents';
import { reactionsOf } from '../queries/turns/reactions';
import type { Declaration, Model, View } from '../state';
import { attemptsFor, extraLosses, lossesOf, shotsAt } from './exchanges';
import { gainsOfCover } from './moves';
import { gainsOfDeclaration, gainsOfSectors, partingCost, revealCost } from './support';
import { bestFor } from './worth';

/** Second skills that are worth planning a first one for. */
const PLANNED_SKILLS = [
  'claim',
  'strike',
  'doctor',
  'repair',
  'engineer',
  'open-door',
  'hack',
  ...OWN_DEEDS.map((kind) => DEEDS[kind].id),
];
/** A second skill is not yet declared, so the same gain now is a little better. */
const FOLLOW_UP_DISCOUNT = 0.97;
/** Of the referee's points along a path, one in this many is looked at: about one for each width of a base. */
const SAMPLE_STEP = 5;

/** Sight along a path is most of the computer's work, so a planned move is judged at fewer places than a real one. */
function simplified(intent: Intent): Intent {
  const steps = intent.steps.flatMap((step) =>
    pointsOn(step.path)
      .filter((_, index, all) => index % SAMPLE_STEP === 0 || index === all.length - 1)
      .map((at) => ({ ...step, path: [at] })),
  );
  return { ...intent, steps };
}

/** The enemy is taken to react as its panel suggests, markers too. One that is being sought keeps still. */
function likelyReactions(view: View): Declaration[] {
  const reactions = reactorsTo(view)
    .filter((model) => !isSought(view, model))
    .flatMap(
      (model) => reactionsOf(view, model, windowAfter(view)).find(({ declaration }) => declaration)?.declaration ?? [],
    );
  return [...minesSprungBy(view, view.state.order?.members ?? []), ...reactions];
}

function attemptsWithReactions(view: View): Attempt[] {
  return [...declaredAttempts(view), ...likelyReactions(view).flatMap((each) => attemptsFor(view, each))];
}

export function bestShot(view: View, shooter: Model, target: Model): Attempt[] {
  const worth = ([attempt]: Attempt[]): number => (attempt ? worthOf(view, attempt) : 0);
  return maxBy(shotsAt(view, shooter, target), worth) ?? [];
}

/** The reactions that a marker's watchers hold back until it gives itself away. */
function heldFire(view: View, member: Model): Attempt[] {
  return reactorsTo(view).flatMap((watcher) => bestShot(view, watcher, member));
}

function plannedSkillsOf(view: View, member: Model): Declaration[] {
  return PLANNED_SKILLS.flatMap((id) => {
    const action = actionOf(id);
    if (!action || !canUse(view, member, action) || limitOn(view, member, action)) return [];
    return (action.candidates?.(view, member) ?? [undefined]).flatMap((target) => {
      const [variant] = [variantsOf(view, action, member, { target })].flat();
      return typeof variant === 'object' ? [{ ...variant.declaration, action: id, model: member.id }] : [];
    });
  });
}

/** Every Short skill worth a thought after a first skill that left room for one. */
function secondSkills(view: View, member: Model, attempts: readonly Attempt[]): Evaluation[] {
  const provoked = member.marker
    ? [...attempts.filter(({ kind }) => kind === 'shot'), ...heldFire(view, member)]
    : attempts;
  const isDiscovered = ({ id }: Model): boolean =>
    attempts.some(({ declaration }) => declaration.action === 'discover' && declaration.target === id);
  const shoot = actionOf('shoot');
  const targets = enemiesOf(view, member).filter(
    (enemy) =>
      (isFit(enemy) || enemy.kind === 'mine') &&
      (!enemy.marker || isDiscovered(enemy) || attempts.some(({ declaration }) => declaration.model === enemy.id)) &&
      shoot &&
      !limitOn(view, member, shoot) &&
      sees(view, member, enemy),
  );
  const kept = member.marker ? attempts.filter(({ declaration }) => declaration.model === member.id) : [];
  const against = (own: readonly Attempt[]): Loss[] => lossesOf(view, [...own, ...kept, ...provoked]);
  const given = revealCost(view, member);
  const isShotAt = attempts.some(({ victims }) => victims?.includes(member.id));
  return [
    ...targets.flatMap((target) =>
      shotsAt(view, member, target).map((shot) => ({ losses: against(shot), gains: given })),
    ),
    ...(isShotAt ? [{ losses: against(attemptsFor(view, { action: 'dodge', model: member.id })), gains: given }] : []),
    ...plannedSkillsOf(view, member).map((declaration) => ({
      losses: against(attemptsFor(view, declaration)),
      gains: [
        ...given,
        ...gainsOfDeclaration(view, declaration).map((gain) => ({ ...gain, worth: gain.worth * FOLLOW_UP_DISCOUNT })),
      ],
    })),
  ];
}

/** What ending the Order now would come to. */
const lossesIfIdle = perState((view: View): Loss[] => {
  const isUnderWay = (view.state.order?.skills.length ?? 0) > 0;
  return isUnderWay ? lossesOf(view, attemptsWithReactions(afterIntent(view, intentOf(view, { offer: 'idle' })))) : [];
});

/** `view` has the Order open. */
export function evaluateSkill(view: View, intent: Intent): Evaluation {
  const halfway = afterIntent(view, simplified(intent));
  const rest = intent.onward && intentOf(halfway, intent.onward);
  const after = rest ? afterIntent(halfway, simplified(rest)) : halfway;
  const [member] = membersIn(after);
  if (!member) return {};
  const attempts = attemptsWithReactions(after);
  const plain = { losses: lossesOf(after, attempts) };
  const mayAnswer =
    intent.skill.length === 'movement' && after.state.order?.skills.length === 1 && !isCoordinated(after);
  const best = bestFor<Evaluation>(view, member.side, [
    plain,
    ...(mayAnswer ? secondSkills(after, member, attempts) : []),
  ]);
  const moves = intent.steps.map(({ model }) => ({ model, at: modelOf(after, model).at }));
  const gains = [
    ...(best.gains ?? []),
    ...partingCost(after, member.side),
    ...intent.declarations.flatMap((declaration) =>
      gainsOfDeclaration(declaration.action === 'open-door' ? view : after, declaration),
    ),
    ...moves.flatMap(({ model, at }) => gainsOfSectors(view, modelOf(view, model), at)),
    ...moves.flatMap(({ model, at }) => gainsOfCover(view, modelOf(view, model), at)),
    ...(intent.skill.keepsMarker ? [] : membersIn(view).flatMap((each) => revealCost(view, each))),
  ];
  return { moves, gains, losses: extraLosses(view, member.side, best.losses ?? [], lossesIfIdle(view)) };
}
