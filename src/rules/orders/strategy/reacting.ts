// A panel of reactions, against the second skill that would hurt it most.

import type { Answer } from '../../../engine/choices';
import { opponentOf } from '../../../engine/sides';
import type { Loss, Outlook } from '../../../kit/strategy';
import { scaled } from '../../../kit/strategy';
import { actionOf, declaredEfforts, limitOn, listedAs } from '../actions';
import { reactionsIn } from '../procedures/reactions';
import type { Effort } from '../queries/efforts';
import { membersIn, waysOf } from '../queries/intents';
import { modelOf } from '../queries/models';
import type { Model, View } from '../state';
import { bestShot } from './acting';
import { beyond, effortsFor, harmsOf } from './exchanges';
import { gainsOfDeed, revealing } from './tasks';
import { bestFor } from './worth';

/** How often the enemy is expected to find its best second skill. */
const SHREWDNESS = 0.8;

interface Panel {
  efforts: Effort[];
  /** Those who wait for the second skill, and the markers that react. */
  waiting: Model[];
  shown: Model[];
}

function attackOn(view: View, member: Model, target: Model): Effort[] {
  const [strike, shoot] = [actionOf('strike'), actionOf('shoot')];
  const [way] =
    strike && !limitOn(view, member, strike) ? [waysOf(view, strike, member, { target: target.id })].flat() : [];
  if (typeof way === 'object') return effortsFor(view, { ...way.declaration, action: 'strike', model: member.id });
  return shoot && !limitOn(view, member, shoot) ? bestShot(view, member, target) : [];
}

function harmsWith(view: View, { efforts, waiting, shown }: Panel): Loss[] {
  const { skills = [], asked = [], declarations = [] } = view.state.order ?? {};
  const [member] = membersIn(view);
  const declared = [...declaredEfforts(view), ...efforts];
  if (!member || skills.length > 1) return harmsOf(view, declared);
  const held = waiting.flatMap((model) => bestShot(view, model, member));
  const plain = harmsOf(view, member.marker ? declared : [...declared, ...held]);
  if (listedAs(skills[0] ?? '')?.length !== 'movement') return plain;
  const isOpen = (model: Model): boolean =>
    !model.marker || shown.includes(model) || declarations.some(({ target }) => target === model.id);
  const attacks = asked
    .map((id) => modelOf(view, id))
    .filter(isOpen)
    .map((target) => ({ harms: harmsOf(view, [...attackOn(view, member, target), ...declared, ...held]) }));
  const worst = bestFor(view, member.side, [{ harms: plain }, ...attacks]).harms;

  return beyond(view, member.side, scaled(worst, SHREWDNESS), scaled(plain, SHREWDNESS - 1));
}

export function outlookOfReactions(view: View, answer: Answer): Outlook {
  const picks = reactionsIn(view, answer);
  const declared = picks.flatMap(({ model, reaction: { declaration } }) =>
    declaration ? [{ model, declaration }] : [],
  );
  const panel = {
    efforts: declared.flatMap(({ declaration }) => effortsFor(view, declaration)),
    waiting: picks.flatMap(({ model, reaction }) => (reaction.id === 'delay' ? model : [])),
    shown: declared.map(({ model }) => model),
  };
  const passing = harmsWith(view, { efforts: [], waiting: [], shown: [] });
  return {
    harms: beyond(view, opponentOf(view.state.turn.side), harmsWith(view, panel), passing),
    gains: [
      ...declared.flatMap(({ model, declaration }) => [...gainsOfDeed(view, declaration), ...revealing(view, model)]),
      ...panel.waiting.map(() => ({ worth: 0.05, reason: 'waits to see the second skill' })),
    ],
  };
}
