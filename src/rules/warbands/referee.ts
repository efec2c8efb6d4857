// Each kind of choice has a desk: what it offers, its form, what it refuses, and how an answer looks beforehand.
import type { Point } from '../../battlefield/geometry/grid';
import { areaInReach } from '../../battlefield/movement/reach';
import type { Area, Preview } from '../../display/previews';
import type { Answer, Choice, Offer, Row } from '../../engine/choices';
import type { Procedure } from '../../engine/procedure';
import type { Presenter, Referee } from '../../engine/rule-set';
import { actionNamed, intentOf, offersOf, previewOf, selectedBy } from './actions';
import type { Action, Intent } from './actions/action';
import { panelPreview } from './display/combat-preview';
import { movePreview } from './display/move-preview';
import { continueActivation, sideOffers } from './procedures/activation';
import { slateRows } from './procedures/combat/slates';
import {
  continueDeployment,
  DEPLOYMENT_OFFERS,
  deploymentAreas,
  deploymentPoints,
  deploymentPreview,
  deploymentRows,
  planDeployment,
} from './procedures/deployment';
import { freePoints, freeStepOffers, planFreeStep } from './procedures/movement/free-steps';
import { faultsOf, holdBackRows, setUp } from './procedures/set-up';
import { endPhase, initiative, nextCard, nextScouts } from './procedures/turns';
import { breachesOf } from './queries/breaches';
import { brokenInvariants } from './queries/invariants';
import { activationOf, modelOf } from './queries/models';
import { courseOf } from './queries/movement/courses';
import { begin } from './queries/muster';
import type { FreeStep, State, View } from './state';
import type { Force } from './state/force';

interface Desk {
  offers(view: View, choice: Choice, actor: string | undefined, group?: readonly string[]): Offer[];
  rows?(view: View, answer: Answer, choice: Choice): Row[] | undefined;
  refusal?(view: View, answer: Answer): string | undefined;
  points?(view: View, answer: Answer, choice: Choice): Point[] | undefined;
  areas?(view: View, answer: Answer): Area[] | undefined;
  preview?(view: View, answer: Answer, choice: Choice): Preview | undefined;
}

function byAction<T>(
  part: (action: Action, intent: Intent) => T | undefined,
): (view: View, answer: Answer) => T | undefined {
  return (view, answer) => {
    const [action, intent] = [actionNamed(answer.offer), intentOf(view, answer)];
    return action && intent && part(action, intent);
  };
}

const ACTING: Desk = {
  offers: (view, { topic }, actor, group) =>
    actor === undefined ? sideOffers(view, topic) : offersOf(selectedBy(view, actor, group)),
  rows: byAction((action, intent) => action.rows?.(intent)),
  refusal: byAction((action, intent) => action.refusal?.(intent)),
  points: byAction((action, intent) => action.points?.(intent)),
  areas: byAction((action, intent) => action.areas?.(intent)),
  preview: previewOf,
};

const DEPLOYING: Desk = {
  offers: (_, __, actor) => (actor === undefined ? [] : DEPLOYMENT_OFFERS),
  rows: deploymentRows,
  refusal: (view, answer) => planDeployment(view, answer).refusal,
  points: (view, _, { side }) => deploymentPoints(view, side),
  areas: deploymentAreas,
  preview: deploymentPreview,
};

const HOLDING_BACK: Desk = {
  offers: () => [{ id: 'confirm', label: 'Confirm', icon: 'check' }],
  rows: (view, answer, { side }) => holdBackRows(view, side, answer),
  preview: () => ({
    title: 'Summoned models',
    detail: 'One that is never summoned counts as destroyed',
    verb: 'Confirm',
  }),
};

function panel(label: string, icon: string, refusal?: string): Desk {
  return {
    offers: () => [
      { id: 'confirm', label, icon },
      ...(refusal ? [{ id: 'no', label: refusal, icon: 'pass', declines: true }] : []),
    ],
    rows: (view, answer) => (answer.offer === 'confirm' ? slateRows(activationOf(view).slates, answer) : []),
    preview: (view, answer, { topic }) =>
      answer.offer === 'confirm' ? panelPreview(view, answer, topic, label) : undefined,
  };
}

const stepOf = (view: View): FreeStep => activationOf(view).step as FreeStep;

const STEPPING: Desk = {
  offers: (view, _, actor) => (actor === undefined ? [] : freeStepOffers(view, stepOf(view))),
  refusal: (view, answer) => planFreeStep(view, stepOf(view), answer).refusal,
  points: (view) => freePoints(view, stepOf(view)),
  areas: (view) => [
    {
      zone: 'near',
      region: areaInReach(courseOf(view, modelOf(view, stepOf(view).model), undefined, 'wary'), stepOf(view).inches),
    },
  ],
  preview(view, answer) {
    const shown = movePreview(view, 'Move', planFreeStep(view, stepOf(view), answer));
    return shown && { ...shown, verb: undefined, warnings: [], tests: [], chances: [] };
  },
};

const DESKS = new Map<string, Desk>([
  ['deploy', DEPLOYING],
  ['hold-back', HOLDING_BACK],
  ['guard', panel('Parry', 'shield', 'No Parry')],
  ['strike-early', panel('Strike first', 'zap')],
  ['aim-early', panel('Strike first', 'zap')],
  ['strike-back', panel('Strike back', 'swords')],
  ['shoot-back', panel('Shoot back', 'crosshair')],
  ['withdraw', STEPPING],
  ['edge-closer', STEPPING],
]);

const deskFor = ({ topic }: Choice): Desk => DESKS.get(topic) ?? ACTING;

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  'pre-battle': nextScouts,
  initiative,
  activation: nextCard,
  end: endPhase,
};

export const referee: Referee<Force, State> & Pick<Presenter<Force, State>, 'preview' | 'areas'> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => (game.state.activation ? continueActivation(game) : PHASES[game.state.phase](game)),
  conceal: ({ state }) => state,
  offers: (view, choice, actor, group) => deskFor(choice).offers(view, choice, actor, group),
  rows: (view, choice, answer) => deskFor(choice).rows?.(view, answer, choice) ?? [],
  refusalOf: (view, choice, answer) => deskFor(choice).refusal?.(view, answer),
  pointsFor: (view, choice, answer) => deskFor(choice).points?.(view, answer, choice) ?? [],
  areas: (view, choice, answer) => deskFor(choice).areas?.(view, answer) ?? [],
  preview: (view, choice, answer) => (choice.offers ? undefined : deskFor(choice).preview?.(view, answer, choice)),
  brokenInvariants,
};
