// One Order: declare, react, declare, react, and then roll it all at once.

import type { Answer } from '../../../engine/choices';
import { decide, type Procedure } from '../../../engine/procedure';
import { cite } from '../../../kit/modifiers';
import { enemiesOf, exemptionOf, isFit, isNull, modelOf } from '../queries/models';
import { inZone, sees } from '../queries/sight/lines';
import { isWholeTeam } from '../queries/turns/fireteams';
import { ableTo, type Intent, intentOf, membersIn, membersOf, newOrder } from '../queries/turns/intents';
import { hasReacted, isSneaking, silentAttackBy } from '../queries/turns/notice';
import { type OrderSource, payment, poolsOf, sourceFor } from '../queries/turns/pool';
import type { Model, View } from '../state';
import { bookkeep, record } from '../state/record';
import { giveWarning, rollGuts } from './conclusion';
import { fall } from './damage';
import { declare } from './declaring';
import { type OrderResult, resolve } from './exchange';
import { surface } from './markers';
import { reach } from './moments';
import { offerReactions, springMines } from './reactions';

const RULES: Record<OrderSource, string> = {
  own: 'irregular',
  lieutenant: 'lieutenant',
  pool: 'order-pool',
  coordinated: 'coordinated-order',
  fireteam: 'fireteam-order',
};

function* spendOrder(game: View, picked: string[]): Procedure<string[]> {
  const model = modelOf(game, picked[0]);
  const shared = isWholeTeam(game, picked) ? 'fireteam' : 'coordinated';
  const source = picked.length > 1 ? shared : (sourceFor(game, model) ?? 'pool');
  yield* surface(game, model.id);
  const order = newOrder(game, picked);
  const { members } = order;
  const patch = { ...payment(game, source, model), order };
  const isFromGroup = source !== 'own' && source !== 'lieutenant' && poolsOf(game.state.turn).length > 1;
  yield* record({
    name: 'ordered',
    rule: RULES[source],
    model: model.id,
    count: members.length,
    modifiers: cite(['order', source === 'coordinated' && 'command-token', isFromGroup && 'combat-groups']),
    patch,
  });
  yield* reach(game, 'ordered', members);
  return members;
}

function* tellLostDelays(game: View): Procedure {
  const { delayed = [], passed = [] } = game.state.order ?? {};
  for (const model of delayed.map((id) => modelOf(game, id)))
    if (model.status === 'on-table' && !hasReacted(game, model) && !passed.includes(model.id))
      yield* record({ name: 'waited-in-vain', rule: 'delay', model: model.id });
}

function* tellStealth(game: View): Procedure {
  for (const member of membersIn(game)) {
    // Whether a marker has Sixth Sense is its own secret, so only figures count.
    const near = enemiesOf(game, member).filter(
      (enemy) => !enemy.marker && isFit(enemy) && inZone(game, enemy, member),
    );
    const isUnaware = (enemy: Model): boolean =>
      !hasReacted(game, enemy) && isSneaking(game, member, enemy) && !sees(game, enemy, member);
    const rule = exemptionOf(game, member, 'zone-of-control') ?? 'marker';
    if (near.some(isUnaware)) yield* record({ name: 'sneaked', rule, model: member.id });
  }
}

function* secondSkill(game: View, { onward, skill }: Intent): Procedure<Intent> {
  const [members, side] = [game.state.order?.members ?? [], game.state.turn.side];
  const goesOn = onward && ableTo(game, skill).length > 0 && !intentOf(game, onward).refusal ? onward : undefined;
  if (goesOn && game.state.order?.declarations.length === 0) return intentOf(game, goesOn);
  const group = members.length > 1 ? members : undefined;
  const suggested = goesOn ?? { offer: 'idle', actor: members[0], ...(group && { group }) };
  const answer = yield* decide({
    side,
    topic: 'second-skill',
    model: members[0],
    actors: members,
    ...(group && { groups: [group] }),
    suggested,
  });
  return intentOf(game, answer);
}

/** Those who only heard a Silent attack get their say afterwards, if its target is still standing. */
function* resolveAll(game: View): Procedure<{ result: OrderResult; unheard: string[] }> {
  const silent = membersIn(game).flatMap((member) => silentAttackBy(game, member) ?? []);
  const declared = game.state.order?.declarations ?? [];
  const result = yield* resolve(game, declared);
  const unheard = silent.flatMap(({ by, target }) => (isNull(modelOf(game, target)) ? by : []));
  for (const { by, target, rule } of silent)
    yield* record({ name: unheard.includes(by) ? 'silenced' : 'noted', rule, model: by, target });
  if (unheard.length === silent.length) return { result, unheard };
  yield* offerReactions(game, 'late');
  const late = yield* resolve(game, game.state.order?.declarations.slice(declared.length) ?? []);
  return { result: { matchups: result.matchups, hitsTaken: [...result.hitsTaken, ...late.hitsTaken] }, unheard };
}

export function* playOrder(game: View, answer: Answer): Procedure {
  const members = yield* spendOrder(game, membersOf(answer));
  const first = intentOf(game, answer);
  yield* declare(game, first);
  yield* springMines(game, members);
  yield* offerReactions(game, 'first');
  if (first.skill.length !== 'entire') {
    yield* declare(game, yield* secondSkill(game, first));
    yield* springMines(game, members);
    yield* offerReactions(game, 'second');
  }
  yield* tellLostDelays(game);
  yield* tellStealth(game);
  const { result, unheard } = yield* resolveAll(game);
  for (const { model, drop } of first.steps) yield* fall(game, model, drop);
  yield* rollGuts(game, result);
  yield* giveWarning(game, result, unheard);
  yield* reach(game, 'orderEnds', undefined);
  yield* bookkeep('order', { order: null });
}
