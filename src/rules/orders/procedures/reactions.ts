// Asking for reactions, and declaring them.

import type { Answer } from '../../../engine/choices';
import { decide, type Procedure } from '../../../engine/procedure';
import { opponentOf } from '../../../engine/sides';
import { cite } from '../../../kit/modifiers';
import { actionOf } from '../queries/abilities';
import { minesSprungBy } from '../queries/combat/mines';
import { isSecret, modelOf } from '../queries/models';
import { hidesDeployment } from '../queries/secrets';
import { senseOf } from '../queries/sight/lines';
import { membersIn } from '../queries/turns/intents';
import { hasReacted, isTouchedBy, type ReactionWindow, silentAttackBy } from '../queries/turns/notice';
import { askedIn, type Reaction, reactionsIn, reactorsIn } from '../queries/turns/reactions';
import type { Declaration, View } from '../state';
import { bookkeep, record } from '../state/record';
import { spend } from './declaring';
import { turnToFace } from './dodge-move';
import { reveal } from './markers';
import { reach } from './moments';

/** With nothing but these to pick from, the panel can be left to a standing answer. */
const MINOR = ['change-facing', 'alert', 'reset'];

function* declareReaction(game: View, declaration: Declaration): Procedure {
  const { model: id, target, action } = declaration;
  const model = modelOf(game, id);
  const sense = membersIn(game)
    .map((member) => senseOf(game, model, member))
    .find(Boolean);
  yield* reveal(game, id, 'marker', target);
  yield* reach(game, 'reacted', declaration);
  const { declarations = [], concealed = [] } = game.state.order ?? {};
  const order = {
    declarations: [...declarations, declaration],
    ...(model.marker && { concealed: [...concealed, id] }),
  };
  const { label: thing, rule = 'reaction' } = actionOf(action) ?? {};
  yield* record({
    name: 'reacted',
    rule: 'reaction',
    model: id,
    target,
    thing,
    modifiers: cite([rule, sense]),
    patch: { order },
  });
  yield* spend(game, declaration);
}

function* askForReactions(game: View, window: ReactionWindow): Procedure {
  const reactors = reactorsIn(game, window);
  const mustStop = hidesDeployment(game) && window !== 'alert';
  if (reactors.length === 0 && !mustStop) return;
  for (const member of membersIn(game))
    for (const { id } of reactors.filter(
      (model) => isTouchedBy(game, model, member) && silentAttackBy(game, member)?.target !== model.id,
    ))
      yield* turnToFace(game, id, member.id, 'engaged');
  yield* bookkeep('reaction', { order: { window, asked: reactors.map(({ id }) => id) } });
  const guarded = mustStop || reactors.some((model) => isSecret(game, model));
  const isMinor = ({ declaration, id }: Reaction): boolean =>
    declaration ? MINOR.includes(declaration.action) : id === 'pass';
  const isUnseen = !guarded && askedIn(game).every(({ reactions }) => reactions.every(isMinor));
  const [model] = game.state.order?.members ?? [];
  const topic = isUnseen ? 'react-unseen' : 'react';
  const answer = yield* decide({
    side: opponentOf(game.state.turn.side),
    topic,
    model,
    guarded,
    suggested: { offer: 'react' },
  });
  yield* takeReactions(game, window, answer);
}

function* takeReactions(game: View, window: ReactionWindow, answer: Answer): Procedure {
  const picks = reactionsIn(game, answer);
  const who = (id: string): string[] => picks.flatMap((pick) => (pick.reaction.id === id ? pick.model.id : []));
  const { passed = [], delayed = [] } = game.state.order ?? {};
  const order = {
    window: null,
    asked: [],
    passed: [...passed, ...(window === 'alert' ? [] : who('pass'))],
    delayed: [...delayed, ...who('delay')],
  };
  yield* bookkeep('reaction', { order });
  for (const id of who('pass').filter((each) => modelOf(game, each).status === 'on-table'))
    yield* record({ name: 'passed', rule: 'reaction', model: id });
  for (const id of who('delay').filter((each) => modelOf(game, each).status === 'on-table'))
    yield* record({ name: 'delayed', rule: 'delay', model: id });
  for (const { reaction } of picks) if (reaction.declaration) yield* declareReaction(game, reaction.declaration);
  yield* springMines(
    game,
    picks.flatMap((pick) => (hasReacted(game, pick.model) ? pick.model.id : [])),
  );
}

export function* offerReactions(game: View, window: ReactionWindow): Procedure {
  const alerts = (): number => game.state.order?.declarations.filter(({ action }) => action === 'alert').length ?? 0;
  const before = alerts();
  yield* askForReactions(game, window);
  if (alerts() > before) yield* askForReactions(game, 'alert');
}

export function* springMines(game: View, ids: readonly string[]): Procedure {
  for (const declaration of minesSprungBy(game, ids)) {
    const { model: mine, target } = declaration;
    yield* reveal(game, mine, 'mine', target);
    const patch = { order: { declarations: [...(game.state.order?.declarations ?? []), declaration] } };
    yield* record({ name: 'tripped', rule: 'mine', model: target, target: mine, patch });
  }
}
