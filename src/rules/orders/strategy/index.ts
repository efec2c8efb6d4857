import { wayLength } from '../../../battlefield/movement/routes/guide';
import type { Answer, Choice } from '../../../engine/choices';
import type { Fighter, Outlook, Strategy } from '../../../kit/strategy';
import { courseOf } from '../queries/courses';
import { bodyOf, isFit, isImmobilized, modelOf, modelsOf, unitOf, uprightBody } from '../queries/models';
import { cloudAt } from '../queries/sight';
import { fittingsIn } from '../queries/table';
import { isReacting } from '../referee';
import type { Model, State, View } from '../state';
import type { Force } from '../state/force';
import { menaceOf, profileOf } from './estimates';
import { goalsOf } from './goals';
import { imagined } from './guesses';
import { QUESTIONS } from './questions';
import { outlookOfReactions } from './reacting';
import { glanceAtAnswer, ideasFor, outlookOfAnswer, strideFor } from './spending';
import { plays, turnsToCome, worthOfModel } from './worth';

interface Trooper extends Fighter {
  model: Model;
}

/** From this CC on, a trooper would rather fight hand to hand. */
const BRAWLER = 22;

/** The far end of its best gun's best range band, less a move. */
function reachOf(view: View, model: Model): number {
  const { guns, prowess } = profileOf(view, model);
  const [gun] = guns.toSorted((a, b) => b.weapon.burst - a.weapon.burst);
  const [band] = gun?.weapon.bands?.toSorted((a, b) => b[1] - a[1] || b[0] - a[0]) ?? [];
  return prowess >= BRAWLER ? 0 : Math.min(20, (band?.[0] ?? 8) - 4);
}

function fighters(own: View): Trooper[] {
  const view = imagined(own);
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
      pace: model.kind === 'mine' || isImmobilized(model) ? 0 : unitOf(view, model).mov[0],
      reach: reachOf(view, model),
      model,
    }));
}

function weigh(spend: typeof outlookOfAnswer) {
  return (view: View, choice: Choice, answer: Answer): Outlook | undefined => {
    if (isReacting(choice)) return outlookOfReactions(imagined(view), answer);
    if (choice.topic === 'order' || choice.topic === 'second-skill') return spend(view, choice, answer);
    return QUESTIONS[choice.topic]?.(imagined(view), choice, answer);
  };
}

export const strategy: Strategy<Force, State, Trooper> = {
  fighters,
  goals: (view, side) => goalsOf(imagined(view), side),
  temper(view, side) {
    const { turn } = view.state;
    if (turn.side !== side) return { caution: 0.5, keenness: turnsToCome(view) > 0 ? 0.15 : 0, zeal: 0 };
    const orders = turn.pool - (view.state.order ? 0 : 1);
    const actsAgain = orders > 0 || turnsToCome(view) > 1;
    return {
      caution: turnsToCome(view) === 0 ? 0 : orders > 1 ? 0.25 : 0.45,
      keenness: orders > 0 ? 0.3 : actsAgain ? 0.1 : 0,
      zeal: actsAgain ? (plays(view, 'attrition') ? 0.9 : 0.6) : 0,
    };
  },
  menace: (view, attacker, target, line) => menaceOf(view, attacker.model, target.model, line),
  screens: (view) => ({ obstacles: fittingsIn(view), clouds: view.state.smoke.map(({ at }) => cloudAt(at)) }),
  distance: (view, { model, at }, to) => wayLength(courseOf(imagined(view), model), at, to),
  actings: ({ view, choice, actors }) =>
    choice.topic === 'deploy' ? [] : actors.filter((id) => isFit(modelOf(view, id))).map((actor) => ({ actor })),
  stride: strideFor,
  ideas: ideasFor,
  glance: weigh(glanceAtAnswer),
  outlook: weigh(outlookOfAnswer),
  weighs: ({ id }) => id !== 'from',
};
