import type { Answer, Choice, Offer } from '../../engine/choices';
import type { Procedure } from '../../engine/procedure';
import type { Presenter, Referee } from '../../engine/rule-set';
import { formNamed, offersOf } from './actions';
import type { Acting, Form } from './actions/action';
import { continueActionPhase } from './procedures/activation';
import { continueDeployment, setUp } from './procedures/deployment';
import { endRound, startRound } from './procedures/rounds';
import { breachesOf } from './queries/breaches';
import { brokenInvariants } from './queries/invariants';
import { modelOf } from './queries/models';
import { begin, faultsOf } from './queries/muster';
import type { State, View } from './state';
import type { Force } from './state/force';

const PHASES: Record<State['phase'], (game: View) => Procedure> = {
  'set-up': setUp,
  deployment: continueDeployment,
  priority: startRound,
  action: continueActionPhase,
  end: endRound,
};

const DEPLOY_REST: Offer = { id: 'deploy-rest', label: 'Place the rest', icon: 'wand' };

/** Puts a question to the form that an answer fills in, if it fills in one. */
function viaForm<T>(put: (form: Form, acting: Acting, answer: Answer) => T | undefined) {
  return (view: View, choice: Choice, answer: Answer): T | undefined => {
    const form = choice.offers ? undefined : formNamed(answer.offer);
    if (!form || answer.actor === undefined) return undefined;
    return put(form, { view, choice, fighter: modelOf(view, answer.actor) }, answer);
  };
}

/** A form that needs a target has no rows until it has one. */
const rowsOf = viaForm((form, acting, answer) =>
  form.picks === 'model' && answer.target === undefined ? [] : form.rows?.(acting, answer),
);
const pointsOf = viaForm((form, acting, answer) => form.pointsFor?.(acting, answer));
const areasOf = viaForm((form, acting, answer) => form.areas?.(acting, answer));

export const referee: Referee<Force, State> & Pick<Presenter<Force, State>, 'preview' | 'areas'> = {
  faultsOf,
  breachesOf,
  begin,
  next: (game) => PHASES[game.state.phase](game),
  conceal: ({ state }) => state,
  offers(view, choice, actor) {
    if (actor !== undefined) return offersOf({ view, choice, fighter: modelOf(view, actor) });
    return choice.topic === 'deploy' ? [DEPLOY_REST] : [];
  },
  rows: (view, choice, answer) => rowsOf(view, choice, answer) ?? [],
  refusalOf: viaForm((form, acting, answer) => form.refusalOf?.(acting, answer)),
  pointsFor: (view, choice, answer) => pointsOf(view, choice, answer) ?? [],
  areas: (view, choice, answer) => areasOf(view, choice, answer) ?? [],
  preview: viaForm((form, acting, answer) => form.preview?.(acting, answer)),
  brokenInvariants,
};
