// A panel of reactions, against the second skill that would hurt it most.

import type { Answer } from '../../../engine/choices';
import { opponentOf } from '../../../engine/sides';
import { type Evaluation, type Loss, scaled } from '../../../kit/strategy';
import { withDeclared } from '../odds/expectation';
import { actionOf, declarableOf } from '../queries/abilities';
import type { Attempt } from '../queries/combat/attempts';
import { modelOf } from '../queries/models';
import { declaredAttempts, limitOn } from '../queries/turns/actions';
import { membersIn, variantsOf } from '../queries/turns/intents';
import { reactionsIn } from '../queries/turns/reactions';
import type { Model, View } from '../state';
import { attemptsFor, extraLosses, lossesOf } from './exchanges';
import { bestShot } from './skills';
import { gainsOfDeclaration, partingCost, revealCost } from './support';
import { bestFor } from './worth';

/** How often the enemy is expected to find its best second skill. */
const BEST_REPLY_CHANCE = 0.8;

interface ReactionPanel {
  attempts: Attempt[];
  /** Those who wait for the second skill, and the markers that react. */
  waiting: Model[];
  shown: Model[];
}

function attackOn(view: View, member: Model, target: Model): Attempt[] {
  const [strike, shoot] = [actionOf('strike'), actionOf('shoot')];
  const [variant] =
    strike && !limitOn(view, member, strike) ? [variantsOf(view, strike, member, { target: target.id })].flat() : [];
  if (typeof variant === 'object')
    return attemptsFor(view, { ...variant.declaration, action: 'strike', model: member.id });
  return shoot && !limitOn(view, member, shoot) ? bestShot(view, member, target) : [];
}

function lossesWith(view: View, { attempts, waiting, shown }: ReactionPanel): Loss[] {
  const { skills = [], asked = [], declarations = [] } = view.state.order ?? {};
  const [member] = membersIn(view);
  const declared = [...declaredAttempts(view), ...attempts];
  if (!member || skills.length > 1) return lossesOf(view, declared);
  const held = waiting.flatMap((model) => bestShot(view, model, member));
  const plain = lossesOf(view, member.marker ? declared : [...declared, ...held]);
  if (declarableOf(skills[0] ?? '')?.length !== 'movement') return plain;
  const isOpen = (model: Model): boolean =>
    !model.marker || shown.includes(model) || declarations.some(({ target }) => target === model.id);
  const attacks = asked
    .map((id) => modelOf(view, id))
    .filter(isOpen)
    .map((target) => ({ losses: lossesOf(view, [...attackOn(view, member, target), ...declared, ...held]) }));
  const worst = bestFor(view, member.side, [{ losses: plain }, ...attacks]).losses;

  return extraLosses(view, member.side, scaled(worst, BEST_REPLY_CHANCE), scaled(plain, BEST_REPLY_CHANCE - 1));
}

export function evaluateReactions(view: View, answer: Answer): Evaluation {
  const picks = reactionsIn(view, answer);
  const declared = picks.flatMap(({ model, reaction: { declaration } }) =>
    declaration ? [{ model, declaration }] : [],
  );
  const panel = {
    attempts: declared.flatMap(({ declaration }) => attemptsFor(view, declaration)),
    waiting: picks.flatMap(({ model, reaction }) => (reaction.id === 'delay' ? model : [])),
    shown: declared.map(({ model }) => model),
  };
  const passing = lossesWith(view, { attempts: [], waiting: [], shown: [] });
  return {
    losses: extraLosses(view, opponentOf(view.state.turn.side), lossesWith(view, panel), passing),
    gains: [
      ...declared.flatMap(({ model, declaration }) => [
        ...gainsOfDeclaration(view, declaration),
        ...revealCost(view, model),
      ]),
      ...partingCost(
        withDeclared(
          view,
          declared.map(({ declaration }) => declaration),
        ),
        opponentOf(view.state.turn.side),
      ),
      ...panel.waiting.map(() => ({ worth: 0.05, reason: 'waits to see the second skill' })),
    ],
  };
}
