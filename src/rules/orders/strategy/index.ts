import { wayLength } from '../../../battlefield/movement/routes/guide';
import type { Answer, Choice } from '../../../engine/choices';
import type { AnyCombatant, Evaluation, Strategy } from '../../../kit/strategy';
import { courseOf } from '../queries/courses';
import { bodyOf, isFit, isImmobilized, modelOf, modelsOf, unitOf, uprightBody } from '../queries/models';
import { cloudAt } from '../queries/sight';
import { fittingsIn } from '../queries/table';
import { isReacting } from '../referee';
import type { Model, State, View } from '../state';
import type { Force } from '../state/force';
import { goalsOf } from './goals';
import { withGuesses } from './guesses';
import { QUESTIONS } from './questions';
import { evaluateReactions } from './reactions';
import { candidatesFor, estimateAnswer, evaluateAnswer, moveRangeFor } from './spending';
import { profileOf, threatOf } from './threat';
import { isMission, turnsToCome, worthOfModel } from './worth';

interface Combatant extends AnyCombatant {
  model: Model;
}

/** From this CC on, a trooper would rather fight hand to hand. */
const BRAWLER = 22;

/** The far end of its best gun's best range band, less a move. */
function preferredRangeOf(view: View, model: Model): number {
  const { guns, meleeSkill } = profileOf(view, model);
  const [gun] = guns.toSorted((a, b) => b.weapon.burst - a.weapon.burst);
  const [band] = gun?.weapon.bands?.toSorted((a, b) => b[1] - a[1] || b[0] - a[0]) ?? [];
  return meleeSkill >= BRAWLER ? 0 : Math.min(20, (band?.[0] ?? 8) - 4);
}

function combatantsOf(own: View): Combatant[] {
  const view = withGuesses(own);
  const isKnown = (model: Model): boolean =>
    model.status === 'on-table' || (model.status === 'hidden' && modelOf(own, model.id).unit !== null);
  return modelsOf(view)
    .filter((model) => isKnown(model) && (isFit(model) || model.kind === 'mine'))
    .map((model) => ({
      id: model.id,
      side: model.side,
      name: model.name,
      at: model.at,
      shape: (model.side === view.state.turn.side ? uprightBody : bodyOf)(model).shape,
      worth: worthOfModel(view, model),
      moveInches: model.kind === 'mine' || isImmobilized(model) ? 0 : unitOf(view, model).mov[0],
      preferredRange: preferredRangeOf(view, model),
      model,
    }));
}

function weigh(spend: typeof evaluateAnswer) {
  return (view: View, choice: Choice, answer: Answer): Evaluation | undefined => {
    if (isReacting(choice)) return evaluateReactions(withGuesses(view), answer);
    if (choice.topic === 'order' || choice.topic === 'second-skill') return spend(view, choice, answer);
    return QUESTIONS[choice.topic]?.(withGuesses(view), choice, answer);
  };
}

export const strategy: Strategy<Force, State, Combatant> = {
  combatants: combatantsOf,
  goals: (view, side) => goalsOf(withGuesses(view), side),
  weights(view, side) {
    const { turn } = view.state;
    if (turn.side !== side) return { danger: 0.5, attack: turnsToCome(view) > 0 ? 0.15 : 0, advance: 0 };
    const orders = turn.pool - (view.state.order ? 0 : 1);
    const actsAgain = orders > 0 || turnsToCome(view) > 1;
    return {
      danger: turnsToCome(view) === 0 ? 0 : orders > 1 ? 0.25 : 0.45,
      attack: orders > 0 ? 0.3 : actsAgain ? 0.1 : 0,
      advance: actsAgain ? (isMission(view, 'attrition') ? 0.9 : 0.6) : 0,
    };
  },
  threat: (view, attacker, target, line) => threatOf(view, attacker.model, target.model, line),
  screens: (view) => ({ obstacles: fittingsIn(view), clouds: view.state.smoke.map(({ at }) => cloudAt(at)) }),
  distance: (view, { model, at }, to) => wayLength(courseOf(withGuesses(view), model), at, to),
  actors: ({ view, choice, actors }) =>
    choice.topic === 'deploy' ? [] : actors.filter((id) => isFit(modelOf(view, id))).map((actor) => ({ actor })),
  moveRange: moveRangeFor,
  candidates: candidatesFor,
  estimate: weigh(estimateAnswer),
  evaluate: weigh(evaluateAnswer),
  triesRow: ({ id }) => id !== 'from',
};
