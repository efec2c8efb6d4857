import type { Acting, ReplyOption } from '../../actions/action';
import { aimed } from '../../actions/close-combat';
import { shootingRefusal } from '../../actions/ranged';
import { rangedAttackOf, type ShotKind, shotRows, targetRefusal } from '../../actions/shot-form';
import { shoot } from '../../procedures/combat/shooting';
import { askFighter } from '../../procedures/questions';
import { isActive, modelOf } from '../../queries/models';
import type { Model, View } from '../../state';
import { onModel, record } from '../../state/record';
import type { Ability } from '../hooks';

export const OVERWATCH_SHOT: ShotKind = { mode: 'shoot', isAnswering: true };

const overwatch: ReplyOption = {
  id: 'overwatch',
  label: 'Shoot',
  icon: 'crosshair',
  rows: (acting, answer) => shotRows(acting, OVERWATCH_SHOT, aimed(acting, answer)),
};

function watching({ setup, state }: View, fighter: Model, target: string): Acting {
  return { view: { setup, state }, fighter, choice: { side: fighter.side, topic: 'overwatch', target } };
}

function mayFire(view: View, watcher: Model, target: string): boolean {
  if (!watcher.ready || watcher.broken || watcher.burning || !isActive(view, watcher)) return false;
  const acting = watching(view, watcher, target);
  return !shootingRefusal(acting, OVERWATCH_SHOT) && !targetRefusal(acting, OVERWATCH_SHOT, target);
}

export const OVERWATCH: Ability = {
  id: 'overwatch',
  name: 'Overwatch',
  text: 'While Active and Ready, it may give up Ready to Shoot an enemy that has just declared an action. If that knocks the enemy down, its activation is over.',
  replies: [overwatch],
  *interrupts(game, holders, target, action) {
    const able = holders.filter((holder) => mayFire(game, holder, target));
    const [first] = able;
    if (!first) return;
    const question = { topic: 'overwatch', target, thing: action.label, actors: able.map(({ id }) => id) } as const;
    const answer = yield* askFighter(first, question, ['overwatch', 'hold-back']);
    const watcher = modelOf(game, answer.actor);
    const about = { model: watcher.id, target };
    const attack =
      answer.offer === 'overwatch' &&
      rangedAttackOf(watching(game, watcher, target), OVERWATCH_SHOT, { ...answer, target });
    if (!attack) return yield* record({ name: 'holds-fire', rule: 'actions', ...about });
    yield* record({ name: 'cuts-in', rule: 'overwatch', ...about, patch: onModel(watcher.id, { ready: false }) });
    yield* shoot(game, attack);
  },
};
