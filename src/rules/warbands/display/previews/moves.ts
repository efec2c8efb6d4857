import { areaInReach } from '../../../../battlefield/movement/reach';
import { pathOf } from '../../../../battlefield/movement/routes/routes';
import type { Area, Preview } from '../../../../display/previews';
import type { ActionPreview, ActionPreviews, Previewer } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { chargersOf, stepsOf } from '../../actions/charge';
import { MOVE_KINDS, type MoveAction, modeOf, moversOf, planOf } from '../../actions/moves';
import { freeStepOf } from '../../actions/panels';
import { checksBefore, moveChances } from '../../odds/moves';
import { ruleWith } from '../../queries/abilities';
import { reductionLeft } from '../../queries/combat/damage';
import { modelOf, tracksLeft } from '../../queries/models';
import { allowanceOf } from '../../queries/movement/allowance';
import { courseOf, guideCourse } from '../../queries/movement/courses';
import { planFreeStep } from '../../queries/movement/free-steps';
import { afterMove, fallDamage, inchesText, type ModelMove, type PlannedMoves } from '../../queries/movement/moves';
import { ruleName } from '../../queries/rules';
import type { Model, View } from '../../state';
import { keyed } from '../../state/record';
import { ghostOf } from '../table';

/** Damage that comes from no attack, as "1 damage after Damage Reduction". */
export function injuryText(view: View, model: Model, points: number): string {
  const armour = reductionLeft(view, model.id);
  const through = Math.max(0, points - (armour?.value ?? 0));
  const isLethal = through >= tracksLeft(view, model);
  const save = ruleWith(view, model, 'save');
  return [
    `${isLethal ? 'lethal' : through} damage`,
    armour && through < points ? ` after ${ruleName(armour.rule)}` : '',
    isLethal && save ? `, unless ${ruleName(save)} saves it` : '',
  ].join('');
}

function stepsPreview(view: View, title: string, steps: readonly ModelMove[]): Preview {
  const longest = steps.reduce((a, b) => (b.route.cost > a.route.cost ? b : a));
  const length = `${inchesText(longest.route.cost)} of ${inchesText(longest.allowance.inches)}`;
  const mayReplan = steps.length > 1 && steps.some((step) => checksBefore(view, step).length > 0);
  return {
    title,
    detail: steps.length > 1 ? `${steps.length} models, up to ${length}` : length,
    ghosts: steps.map((step) => ghostOf(view, modelOf(afterMove(view, step), step.model))),
    paths: steps.map((step) => ({ points: pathOf(step.route), tone: fallDamage(view, step) > 0 ? 'bad' : 'good' })),
    labels: [{ at: longest.end.at, text: inchesText(longest.route.cost) }],
    chances: moveChances(view, steps),
    uncounted: mayReplan ? ['new places for the rest, if one fails a check'] : [],
    warnings: steps.flatMap((step) => {
      const [model, points] = [modelOf(view, step.model), fallDamage(view, step)];
      return points > 0 ? `${model.name} falls, for ${injuryText(view, model, points)}.` : [];
    }),
  };
}

/** A move with nothing at stake is made by one click. */
export function movePreview(view: View, title: string, { steps, beyond }: PlannedMoves): Preview | undefined {
  if (steps.length === 0)
    return (
      beyond && {
        title,
        paths: [{ points: pathOf(beyond), tone: 'plain' }],
        labels: [{ at: beyond.to, text: inchesText(beyond.cost) }],
      }
    );
  const shown = stepsPreview(view, title, steps);
  return { ...shown, verb: shown.chances?.length || shown.warnings?.length ? title : undefined };
}

function chargePreview(view: View, steps: readonly ModelMove[], chargers: number): Preview | undefined {
  if (steps.length === 0) return undefined;
  const shown = stepsPreview(view, 'Charge', steps);
  const left = chargers - steps.length;
  return {
    ...shown,
    verb: 'Charge',
    hits: steps.slice(0, 1).flatMap(({ target }) => target ?? []),
    warnings: [
      ...(shown.warnings ?? []),
      ...(left > 0 ? [`${left} cannot get there, and keep${left === 1 ? 's its' : ' their'} Actions.`] : []),
    ],
  };
}

/** The reach of the model that was clicked, or of the first that can move if that one cannot. */
function areasOf(kind: MoveAction, intent: Acting): Area[] {
  const movers = moversOf(kind, intent);
  const guide = movers.find(({ id }) => id === intent.actor.id) ?? movers[0];
  if (!guide) return [];
  const { through, allowance } = modeOf(kind, intent, guide);
  const region = areaInReach(guideCourse(intent.view, guide, through, intent.models), allowance.inches);
  return [{ zone: kind.pace(intent.view, guide) === 'run' ? 'far' : 'near', region }];
}

function moveKindPreview(kind: MoveAction): ActionPreview<Acting> {
  return {
    areas: (intent) => areasOf(kind, intent),
    preview(intent) {
      const title = kind.look(intent)?.label ?? kind.label;
      const shown = movePreview(intent.view, title, planOf(kind, intent));
      // A move with a form waits on the strip, however safe it is.
      return kind.rows && shown?.ghosts ? { ...shown, verb: title } : shown;
    },
  };
}

export const MOVE_PREVIEWS: ActionPreviews<Acting> = {
  ...keyed(MOVE_KINDS, (kind) => [kind.id, moveKindPreview(kind)]),
  charge: {
    areas({ view, actor, models }) {
      const { inches } = allowanceOf(view, actor, 'charge');
      return [{ zone: 'melee', region: areaInReach(guideCourse(view, actor, actor.layer, models), inches) }];
    },
    preview: (intent) => chargePreview(intent.view, stepsOf(intent), chargersOf(intent).able.length),
  },
};

export const FREE_STEP_PREVIEW: Previewer<View> = {
  areas(view) {
    const { model, inches } = freeStepOf(view);
    return [{ zone: 'near', region: areaInReach(courseOf(view, modelOf(view, model), undefined, 'wary'), inches) }];
  },
  preview(view, _, answer) {
    const shown = movePreview(view, 'Move', planFreeStep(view, freeStepOf(view), answer));
    return shown && { ...shown, verb: undefined, warnings: [], tests: [], chances: [] };
  },
};
