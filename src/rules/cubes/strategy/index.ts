import { floorCentre } from '../../../battlefield/geometry/grid';
import type { Answer, Choice } from '../../../engine/choices';
import type { Evaluation, Strategy } from '../../../kit/strategy';
import { withGains } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { actingIn } from '../queries/actions';
import { modelOf } from '../queries/models';
import type { Gait } from '../queries/routes';
import { SMOKE, smokeId } from '../queries/sight';
import { isKeepingCards } from '../referee';
import type { RangedAttack, State, View } from '../state';
import type { Force } from '../state/force';
import { attackLosses, costsOf, evaluateShot, shotCandidates } from './attacks';
import { type Combatant, combatantsOf } from './combatants';
import { distanceTo, goalsOf, weightsOf } from './goals';
import { estimateMove, evaluateMove, moveCandidates } from './moves';
import { evaluateQuestion, keepBestCards } from './questions';
import { afterShot, evaluateSupport } from './support';
import { threatOf } from './threat';

const GAITS: Partial<Record<string, Gait>> = {
  move: 'move',
  dash: 'move',
  sprint: 'sprint',
  climb: 'climb',
  'break-away': 'break-away',
};
const SHOTS: readonly RangedAttack[] = ['shoot', 'blaze-away', 'throw-grenade', 'indirect'];
/** Its candidates settle the other rows. */
const ROWS_TRIED = ['card', 'ammo', 'ap-ammo', 'patient'];

function shotIn({ offer }: Answer): RangedAttack | undefined {
  return SHOTS.find((kind) => kind === offer);
}

function evaluateFight(acting: Acting, answer: Answer): Evaluation {
  const { view, model } = acting;
  const clash = { attacker: model, defender: modelOf(view, answer.target), charges: false, answer };
  return { losses: attackLosses(view, clash), gains: costsOf(acting, answer) };
}

function evaluate(view: View, choice: Choice, answer: Answer): Evaluation | undefined {
  if (answer.actor === undefined) return evaluateQuestion(view, choice, answer);
  const acting = actingIn(view, choice, answer.actor);
  const [gait, kind] = [GAITS[answer.offer], shotIn(answer)];
  if (gait) return evaluateMove(acting, gait, answer);
  if (!kind) return answer.offer === 'fight' ? evaluateFight(acting, answer) : evaluateSupport(acting, answer);
  const shot = evaluateShot(acting, kind, answer);
  return shot && withGains(shot, ...afterShot(acting, answer));
}

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: goalsOf,
  weights: weightsOf,
  threat: (_, attacker, target, line) => threatOf(attacker, target, line),
  screens: ({ state }) => ({
    obstacles: state.smoke.map((cube) => ({
      id: smokeId(cube),
      body: { shape: SMOKE, at: floorCentre(cube), facing: 0 },
    })),
  }),
  distance: distanceTo,
  // The table's own deployment already spreads a side out and hides its best models.
  actors: ({ choice }) => (choice.topic === 'deploy' ? [] : undefined),
  candidates(decision, bare, defaults) {
    const { view, choice } = decision;
    if (isKeepingCards(choice)) return [keepBestCards(view, choice.side, bare)];
    const offer = decision.offerOf(bare);
    if (!offer || bare.actor === undefined) return defaults();
    const acting = actingIn(view, choice, bare.actor);
    const kind = shotIn(bare);
    if (kind) return shotCandidates(acting, kind, defaults());
    return GAITS[bare.offer] ? moveCandidates(acting, offer, bare) : defaults();
  },
  estimate: (view, choice, answer) =>
    answer.actor && GAITS[answer.offer]
      ? estimateMove(actingIn(view, choice, answer.actor), answer)
      : evaluate(view, choice, answer),
  evaluate,
  triesRow: ({ id }) => ROWS_TRIED.includes(id),
};
