// How many melee attacks a model has, where they can go, and what the circumstances add to them.
import { sumBy, uniq, uniqBy } from 'es-toolkit';
import { headingVector } from '../../../../battlefield/geometry/arcs';
import type { Modifier } from '../../../../engine/facts';
import { cite, sumOf, when } from '../../../../kit/modifiers';
import type { Attack } from '../../abilities/hooks';
import type { Aim, Model, View } from '../../state';
import { ABILITIES, affecting, bonusesTo, has, having, modifiersFrom, ruleWith } from '../abilities';
import { enemiesTouching, neighboursOf, reachedBy, sidesMet } from '../contact';
import { idsOf, is, modelOf, survivors, trackOf } from '../models';
import { hiddenFrom } from '../sight';
import { type AttackOrder, aimAt, type Role, targetsIn } from './attack-forms';
import { focusOf, hamperingOf } from './attacks';

/** This many friends on one enemy, the attacker among them, have Support. */
const SUPPORT_NEEDS = 3;
const QUARTERS = [0, 1, 2, 3];

/** One exchange of blows, F2 to F8: a Troop's Fight, or a single attack by a trampler or rampager. */
export interface MeleeExchange {
  kind: 'fight' | 'trample' | 'rampage';
  orders: AttackOrder[];
  /** The attackers that draw at most one strike from each defender. */
  passing: string[];
}

/** One attack or strike, which a sweep spreads over several models. */
export interface Swing {
  by: string;
  aim: Aim;
  defensive: boolean;
  early?: string;
}

/** Whether it is the one attack that follows a kill, at F9. It is no Charge, gains no Focus and draws one strike. */
export function isPursuit({ kind }: MeleeExchange): boolean {
  return ABILITIES.find(kind)?.pursue !== undefined;
}

function lostAttacks(view: View, model: Model): Modifier[] {
  return [...hamperingOf(view, model, 'ma'), ...when(is(model, 'disabled'), 'state-disabled', -1)];
}

export function attackCount(view: View, model: Model): number {
  return Math.max(0, trackOf(view, model).ma + sumOf(lostAttacks(view, model)));
}

/** What makes a model's number of attacks, or of strikes, differ from its #MA. */
export function countModifiers(view: View, model: Model, role: Role): Modifier[] {
  return [...(role === 'defender' ? bonusesTo(view, model, 'strikes') : []), ...lostAttacks(view, model)];
}

export function strikeAllowance(view: View, model: Model): number {
  const { ma } = trackOf(view, model);
  return Math.max(Math.min(1, ma), ma + sumOf(countModifiers(view, model, 'defender')));
}

/** `via` is the model that touches the sweeper: the target itself, or the friend that it is reached over. */
function sweepsOf(view: View, model: Model, targets: readonly { model: Model; via: Model }[]): Aim[] {
  const reach = targets.some((target) => target.via !== target.model);
  const aims = QUARTERS.flatMap((quarter) => {
    const [east, north] = headingVector(model.facing + 90 * (quarter + 1));
    const along = ({ at }: Model): number => Math.round((at.x * east + at.y * north) * 100);
    const line = targets
      .filter(({ via }) => sidesMet(view, model, via).includes(quarter))
      .map((target) => target.model)
      .toSorted((a, b) => along(a) - along(b));
    return line.some((each) => each.side !== model.side) ? [line, line.toReversed()] : [];
  }).map((line, index) => ({
    id: line.length === 1 ? (line[0]?.id ?? '') : `${reach ? 'far-' : ''}sweep-${index + 1}`,
    label: line.map(({ name }) => name).join(' › '),
    targets: idsOf(line),
    ...(reach && { reach }),
  }));
  const worth = ({ targets: ids }: Aim): number =>
    sumBy(survivors(view, ids), (each, index) => (each.side === model.side ? -1.5 : 1) / (1 + index / 10));
  return uniqBy(aims, (aim) => `${aim.targets}`).toSorted((a, b) => worth(b) - worth(a));
}

/** `answers` lists the models that attacked it, when it is striking back. Only those can be struck by Reach. */
export function aimsOf(view: View, model: Model, answers?: readonly string[]): Aim[] {
  const sweeps = has(view, model, 'sweepPenalty', 'melee');
  const isSeen = (target: Model): boolean =>
    !(sweeps && affecting(target, having(view, model, 'sweepPenalty', 'melee')).length === 0) &&
    !hiddenFrom(view, target, { by: model, kind: 'melee', answering: answers?.includes(target.id), caught: sweeps });
  const near = (sweeps ? neighboursOf(view, model) : enemiesTouching(view, model)).filter(isSeen);
  const reached = answers ? reachAttackers(view, model, answers) : reachedBy(view, model);
  const far = uniqBy(reached, ({ enemy }) => enemy.id).filter(({ enemy }) => isSeen(enemy));
  if (!sweeps) return [...near.map(aimAt), ...far.map(({ enemy }) => ({ ...aimAt(enemy), reach: true }))];
  const touched = near.map((each) => ({ model: each, via: each }));
  const beyond = far.map(({ enemy, over }) => ({ model: enemy, via: over }));
  return [...sweepsOf(view, model, touched), ...sweepsOf(view, model, beyond)];
}

function reachAttackers(view: View, defender: Model, attackers: readonly string[]): { enemy: Model; over: Model }[] {
  const isOpen = (attacker: Model): boolean => affecting(attacker, having(view, defender, 'reaches')).length > 0;
  return survivors(view, attackers)
    .filter(isOpen)
    .flatMap((attacker) =>
      reachedBy(view, attacker)
        .filter(({ enemy }) => enemy.id === defender.id)
        .map(({ over }) => ({ enemy: attacker, over })),
    );
}

export function isReaching(view: View, model: Model, target: string): boolean {
  return reachedBy(view, model).some(({ enemy }) => enemy.id === target);
}

export function supportFrom(friends: number): Modifier[] {
  return when(friends >= SUPPORT_NEEDS, 'support', 1);
}

function supportOf(view: View, exchange: MeleeExchange, by: Model, target: Model): Modifier[] {
  if (target.side === by.side) return [];
  const reaching = exchange.orders
    .filter(({ aims }) => aims.some(({ reach, targets }) => reach && targets.includes(target.id)))
    .map(({ model }) => model);
  const helpers = new Set([
    ...enemiesTouching(view, target),
    ...survivors(view, reaching).filter((friend) => isReaching(view, friend, target.id)),
  ]);
  const gang = idsOf([...helpers].filter((friend) => friend.id === by.id || !is(friend, 'held')));
  return gang.includes(by.id) ? supportFrom(gang.length) : [];
}

/** The attacks that some swings make as the table now stands. */
export function attacksOf(view: View, exchange: MeleeExchange, swings: readonly Swing[]): Attack[] {
  const without = ABILITIES.find(exchange.kind)?.action?.without;
  return swings.flatMap(({ by, aim, defensive, early }) => {
    const attacker = modelOf(view, by);
    const sweeps = having(view, attacker, 'sweepPenalty', 'melee');
    return survivors(view, aim.targets).map((target, passed): Attack => {
      const modifiers = [
        ...(defensive ? [] : supportOf(view, exchange, attacker, target)),
        ...(defensive || isPursuit(exchange) ? [] : focusOf(view, by)),
        ...modifiersFrom(sweeps, (b) => b.ability.sweepPenalty * passed),
        ...cite([aim.reach && ruleWith(view, attacker, 'reaches')]),
      ];
      return { kind: 'melee', by, on: target.id, defensive, early, modifiers, without };
    });
  });
}

export function swingsOf(orders: readonly AttackOrder[], role: Role): Swing[] {
  return orders.flatMap(({ model, aims }) => aims.map((aim) => ({ by: model, aim, defensive: role === 'defender' })));
}

/** The enemies that an exchange's attacks are aimed at, in the order first targeted. */
export function defendersIn(view: View, { orders }: MeleeExchange): Model[] {
  const targeted = orders.flatMap(({ model, aims }) =>
    survivors(view, targetsIn(aims)).filter(({ side }) => side !== modelOf(view, model).side),
  );
  return uniq(targeted);
}

export function attackersOn({ orders }: MeleeExchange, defender: string): string[] {
  return orders.filter(({ aims }) => aims.some(({ targets }) => targets.includes(defender))).map(({ model }) => model);
}
