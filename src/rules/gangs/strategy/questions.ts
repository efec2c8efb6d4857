// The simple questions, which bring their own offers.
import type { Choice } from '../../../engine/choices';
import { type AnswerEvaluator, gaining, prefersSuggested } from '../../../kit/strategy';
import type { Topic } from '../display/wording';
import { distanceBetween, isInjured, modelOf } from '../queries/models';
import type { View } from '../state';
import { advantageOver } from './fights';
import { matchupOf, shareOfShot } from './threat';
import { worthOf } from './worth';

function mostValuable(reasonFor: (name: string) => string): AnswerEvaluator<View> {
  return (view, _choice, { offer }) => {
    const fighter = view.state.fighters[offer];
    return fighter ? gaining(worthOf(view, fighter), reasonFor(fighter.name)) : {};
  };
}

const QUESTIONS: Partial<Record<Topic, AnswerEvaluator<View>>> = {
  'pick-edge': prefersSuggested('is as good an edge as the other'),
  bottle: prefersSuggested('gains nothing by giving up'),
  parry: prefersSuggested('parries the most dangerous hit'),
  'use-cache': prefersSuggested('makes the Ammo check easier'),
  'recovery-die': prefersSuggested('is the kinder result'),
  'free-coup': mostValuable((name) => `finishes off ${name}`),
  assist: mostValuable((name) => `gives ${name} a second Recovery die`),
  closest(view, { model }, { offer }) {
    const [shooter, target] = [modelOf(view, model), modelOf(view, offer)];
    const share = shareOfShot(matchupOf(view, shooter, target), distanceBetween(view, shooter, target), 0);
    return { losses: [{ model: offer, share }] };
  },
  // The question does not say who has had a hit, so the count takes the neighbours in turn.
  spread(view, { offers = [], count = 1 }, { offer }) {
    const [first, ...others] = offers.map(({ id }) => modelOf(view, id));
    const fit = others.filter((other) => !isInjured(other));
    const next = fit[(count - 1) % Math.max(1, fit.length)];
    if (offer === next?.id) return gaining(worthOf(view, next), `pins ${next.name} as well`);
    return offer === first?.id ? gaining(0.7 * worthOf(view, first), `keeps its hits on ${first.name}`) : undefined;
  },
  'follow-up'(view, { model, target }, { offer }) {
    const edge = advantageOver(view, modelOf(view, model), modelOf(view, target));
    return offer === 'yes'
      ? gaining(edge, 'has the better of this fight')
      : gaining(-edge, 'is better off out of reach');
  },
};

export function questionFor({ topic }: Choice): AnswerEvaluator<View> | undefined {
  return QUESTIONS[topic as Topic];
}
