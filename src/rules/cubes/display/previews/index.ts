import type { Preview } from '../../../../display/previews';
import type { Answer, Choice } from '../../../../engine/choices';
import {
  type ActionPreview,
  type ActionPreviews,
  type Previewer,
  previewsByTopic,
} from '../../../../kit/actions/previews';
import type { Acting, Action } from '../../actions/action';
import { legalShot } from '../../actions/ranged';
import { watchersOf } from '../../procedures/turns/overwatch';
import { ACTIONS, actingIn } from '../../queries/actions';
import { isAnnounced } from '../../queries/limits';
import { modelOf } from '../../queries/models';
import { imagine, turnedTowards } from '../../queries/placement';
import type { MoveKind } from '../../queries/routes';
import type { Model, RangedKind, View } from '../../state';
import { commandPreview } from './command';
import { DEPLOYMENT_PREVIEW } from './deployment';
import { fightPreview } from './fights';
import { putOutPreview } from './fire';
import { ghostsIn } from './ghosts';
import { movePreview } from './moves';
import { overwatchWarning, REACTION_FIRST } from './overwatch';
import { shotPreview } from './shots';

const moving = (moveKind: MoveKind): ActionPreview<Acting> => ({
  preview: (acting, answer) => movePreview(acting, moveKind, answer),
});

const firing = (kind: RangedKind): ActionPreview<Acting> => ({
  preview: (acting, answer) => shotPreview(acting, legalShot(acting, kind, answer), answer),
});

const PREVIEWS: ActionPreviews<Acting> = {
  move: moving('move'),
  dash: moving('move'),
  sprint: moving('sprint'),
  climb: moving('climb'),
  'break-away': moving('break-away'),
  shoot: firing('shoot'),
  'blaze-away': firing('blaze-away'),
  'throw-grenade': firing('throw-grenade'),
  indirect: firing('indirect'),
  fight: {
    preview: ({ view, model }, answer) =>
      fightPreview(view, { attacker: model, defender: modelOf(view, answer.target), charges: false, answer }),
  },
  'put-out-fire': { preview: ({ view, model }) => putOutPreview(view, model) },
  command: { preview: commandPreview },
  face: {
    preview: ({ view, model }, { cube }) => ({
      title: 'Face this way',
      ghosts: ghostsIn(imagine(view, turnedTowards(view, model, cube)), model.id),
    }),
  },
};

/** The die for a Vehicle's fault comes before the action, whose own odds take it to have been passed. */
function withMalfunctions({ faults }: Model, action: Action, shown: Preview): Preview {
  const attacks = shown.chances !== undefined && action.picks !== undefined && action.id !== 'break-away';
  const risks = [
    ...(action.moves && faults.includes('engines')
      ? [{ warning: 'Damaged engines: 50% to stall first', name: 'a stall' }]
      : []),
    ...(attacks && faults.includes('weapons')
      ? [{ warning: 'Damaged weapons: 50% to jam before these odds apply', name: 'a jam' }]
      : []),
  ];
  if (risks.length === 0) return shown;
  return {
    ...shown,
    warnings: [...(shown.warnings ?? []), ...risks.map(({ warning }) => warning)],
    uncounted: [...risks.map(({ name }) => name), ...(shown.uncounted ?? [])],
  };
}

function actionPreview(view: View, choice: Choice, answer: Answer): Preview | undefined {
  if (answer.actor === undefined) return undefined;
  const acting = actingIn(view, choice, answer.actor);
  const action = ACTIONS.get(answer.offer);
  const own = PREVIEWS[action.id]?.preview?.(acting, answer) ?? { title: action.label };
  const shown = withMalfunctions(acting.model, action, own);
  const watchers = !acting.free && isAnnounced(action) ? watchersOf(view, acting.model) : [];
  if (watchers.length === 0) return shown;
  return {
    ...shown,
    // A button has no hover on the table to warn in, so it waits on the strip.
    verb: shown.verb ?? 'Risk it',
    warnings: [...(shown.warnings ?? []), overwatchWarning(view, watchers)],
    uncounted: [REACTION_FIRST, ...(shown.uncounted ?? [])],
    threats: watchers.map(({ id }) => id),
  };
}

const KEEPING_CARDS: Previewer<View> = {
  preview: (_, { count }) => ({ title: 'Cards drawn', detail: `Keep up to ${count}`, verb: 'Keep' }),
};

export const { preview } = previewsByTopic<View>(
  {
    deploy: DEPLOYMENT_PREVIEW,
    'keep-cards': KEEPING_CARDS,
    'keep-all-cards': KEEPING_CARDS,
  },
  { preview: actionPreview },
);
