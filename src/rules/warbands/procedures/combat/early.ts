// F4: who may strike before the rest.
import type { Procedure } from '../../../../engine/procedure';
import { exemption, having } from '../../abilities';
import { type Bout, defendersIn, type Swing, swingsOf } from '../../queries/combat/melee';
import { strikeAims, strikesLeft } from '../../queries/combat/strikes';
import { modelOf, survivors } from '../../queries/models';
import { hasCharged, notesOn, remember } from '../../queries/notes';
import type { Aim, Model, Slate, Underway, View } from '../../state';
import { fillIn, type Order, type Role, stanceOf, stancesOpen } from './slates';

/** The ability that lets this swing go early. One that allows no Tough roll is preferred. */
function earlyRule(view: View, { by, aim, defensive }: Swing): string | undefined {
  const excluded = notesOn(view, by).flatMap(({ rule }) => stanceOf(rule)?.excludes ?? []);
  return having(view, modelOf(view, by), 'strikesEarly', 'melee')
    .filter(
      ({ ability }) => ability.strikesEarly({ defensive, reach: aim.reach === true }) && !excluded.includes(ability.id),
    )
    .filter(({ ability }) => survivors(view, aim.targets).every((target) => !exemption(view, target, ability.id)))
    .toSorted((a, b) => Number(!a.ability.denies) - Number(!b.ability.denies))[0]?.ability.id;
}

function earlySlate(view: View, model: Model, aims: readonly Aim[], role: Role): Slate[] {
  const early = [...new Set(aims)].filter((aim) =>
    earlyRule(view, { by: model.id, aim, defensive: role === 'defender' }),
  );
  return early.length > 0
    ? [{ model: model.id, label: model.name, count: 1, aims: early, stances: [], optional: true }]
    : [];
}

function attackerSlates(view: View, bout: Bout): Slate[] {
  return bout.orders.flatMap(({ model, aims }) => {
    const charged = aims.filter(({ targets }) => targets.some((id) => hasCharged(view, model, id)));
    return earlySlate(view, modelOf(view, model), charged, 'attacker');
  });
}

export function defenderSlates(view: View, bout: Bout): Slate[] {
  const attackers = bout.orders.map(({ model }) => model);
  return defendersIn(view, bout).flatMap((defender) => {
    const isCharger = (id: string): boolean => attackers.includes(id) && hasCharged(view, id, defender.id);
    if (!attackers.some(isCharger) || strikesLeft(view, defender, []) === 0) return [];
    return earlySlate(
      view,
      defender,
      strikeAims(view, bout, defender).filter(({ targets }) => targets.some(isCharger)),
      'defender',
    );
  });
}

function* askEarly(game: View, slates: Slate[], underway: Underway): Procedure<Order[]> {
  const models = slates.map(({ model }) => modelOf(game, model));
  const [first] = models;
  if (!first) return [];
  // Striking early is nearly always right, so it has a standing answer unless it costs a stance or needs a target.
  const isWeighty =
    slates.some(({ aims }) => aims.length > 1) ||
    (underway.early !== undefined && models.some((model) => stancesOpen(game, model, 'strike', 1).length > 0));
  return yield* fillIn(first.side, isWeighty ? 'aim-early' : 'strike-early', slates, underway);
}

export function earlyIn(view: View, orders: readonly Order[], role: Role): Swing[] {
  return swingsOf(orders, role).map((swing) => ({ ...swing, early: earlyRule(view, swing) }));
}

/** The rest of the declarations, from one side's orders on. Returns both sides' swings. */
export function* declareEarly(
  game: View,
  { bout, early: made }: Underway,
  orders: readonly Order[],
): Procedure<Swing[]> {
  const swings = earlyIn(game, orders, made ? 'defender' : 'attacker');
  for (const { by, early } of swings) if (early) yield* remember(game, by, { rule: early, lasts: 'exchange' });
  if (made) return [...made, ...swings];
  const underway = { bout, early: swings };
  return yield* declareEarly(game, underway, yield* askEarly(game, defenderSlates(game, bout), underway));
}

/** Both sides declare before either rolls. A Rampage is no Charge, so it has none. */
export function* earlySwings(game: View, bout: Bout): Procedure<Swing[]> {
  if (bout.kind === 'rampage') return [];
  return yield* declareEarly(game, { bout }, yield* askEarly(game, attackerSlates(game, bout), { bout }));
}
