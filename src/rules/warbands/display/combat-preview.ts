import type { Answer } from '../../../engine/choices';
import type { Preview } from '../../../engine/display';
import { applyPatch } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { having } from '../abilities';
import type { Attack } from '../abilities/hooks';
import { battling, each, type Spending } from '../actions/economy';
import { chanceOfNeed, fortuneOf, needOf } from '../checks';
import { defenderSlates } from '../combat/early';
import { doomedIn, exchange } from '../combat/fight';
import { attacksOf, type Bout, defendersIn, strikeAllowance, swingsOf } from '../combat/melee';
import { aimAt, type Order, ordersIn, stanceNote, stancesOpen } from '../combat/slates';
import { strikeSlate } from '../combat/strikes';
import { type Trampling, trample } from '../combat/trample';
import { loose, repliesTo, shotsOf, volley } from '../combat/volley';
import { affectedBy, blastOn, cast, castingBonuses, circleOf, counterers, spellAttack } from '../magic/casting';
import type { Spell } from '../magic/spells';
import { activationOf, idsOf, modelOf } from '../models';
import { after } from '../movement/moves';
import { noting } from '../notes';
import { keyed } from '../record';
import type { Model, View } from '../state';
import { movePreview } from './move-preview';
import { forecast } from './odds';
import { chestOf } from './table';

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** The game as it will be once the stances have been declared. */
function declared({ setup, state }: View, orders: readonly Order[]): View {
  let now = { setup, state };
  for (const { model, stances } of orders)
    for (const { rule, value } of stances)
      now = { setup, state: applyPatch(now.state, noting(now, model, stanceNote(rule, value))) };
  return now;
}

function friendlyFire(view: View, attacks: readonly Attack[]): string[] {
  const friends = attacks
    .map(({ by, on }) => [modelOf(view, by), modelOf(view, on)] as const)
    .filter(([by, on]) => by.side === on.side);
  return friends.length > 0
    ? [`It catches friends: ${[...new Set(friends.map(([, { name }]) => name))].join(', ')}.`]
    : [];
}

function names(view: View, slates: readonly { model: string }[]): string {
  const [first, ...rest] = slates.map(({ model }) => modelOf(view, model).name);
  return rest.length > 0 ? `${first} and ${rest.length} more` : (first ?? '');
}

export function fightPreview(before: View, bout: Bout, spending: Spending, couldJoin: number): Preview {
  const view = declared(before, bout.orders);
  const attacks = attacksOf(view, bout, swingsOf(bout.orders, false));
  const defenders = defendersIn(view, bout);
  const strikes = defenders.flatMap((defender) => strikeSlate(view, bout, defender, { early: [], harms: [] }));
  const answers = strikes.reduce((sum, { count }) => sum + count, 0);
  const early = defenderSlates(view, bout);
  const guards = defenders
    .filter((defender) => stancesOpen(view, defender, 'guard', 1).length > 0)
    .map(({ id }) => ({ model: id }));
  return {
    title: 'Fight',
    verb: 'Fight',
    ...forecast(view, attacks, {
      detail: `${counted(attacks.length, 'attack')}, ${counted(answers, 'strike')} back`,
      dice: attacks.length + answers,
      play: (game) =>
        battling(game, spending, function* () {
          yield* exchange(game, bout, doomedIn(bout.orders));
        }),
    }),
    warnings: [
      ...(early.length > 0 ? [`${names(view, early)} can strike first.`] : []),
      ...(guards.length > 0 ? [`${names(view, guards)} may Parry.`] : []),
      ...(couldJoin > 0 ? [`${counted(couldJoin, 'more model')} might Charge in first. Nobody joins late.`] : []),
      ...friendlyFire(view, attacks),
    ],
  };
}

export function tramplePreview(before: View, plan: Trampling, stances: Order['stances']): Preview {
  const { ghosts, paths, labels } = movePreview(before, 'Trample', plan, true) ?? {};
  const orders = plan.steps.map(({ model }) => ({ model, aims: plan.victims.map(aimAt), stances }));
  const view = plan.steps.reduce(after, declared(before, orders));
  const attacks = attacksOf(view, { kind: 'trample', orders, passing: [] }, swingsOf(orders, false));
  const dice = plan.victims.reduce((sum, victim) => sum + 1 + strikeAllowance(view, victim), 0);
  const play = (game: View): Procedure =>
    battling(
      game,
      keyed(orders, ({ model }) => [model, ['fight']]),
      () => trample(game, plan, stances),
    );
  const detail = `Over ${counted(attacks.length, 'model')}`;
  return {
    title: 'Trample',
    verb: 'Trample',
    ghosts,
    paths,
    labels,
    ...forecast(view, attacks, { detail, dice, play }),
  };
}

/** Defensive Shots spend nothing. */
export function volleyPreview(view: View, orders: readonly Order[], spending?: Spending): Preview {
  const defensive = spending === undefined;
  const shots = shotsOf(view, orders, defensive);
  const attacks = shots.flatMap((shot) => shot.attacks);
  const replies = defensive ? [] : repliesTo(view, orders);
  const chest = (id: string): ReturnType<typeof chestOf> => chestOf(view, modelOf(view, id));
  const isLobbed = (by: string): boolean =>
    having(view, modelOf(view, by), 'shootsBlind').some((b) => b.ability.shootsBlind(b));
  return {
    title: defensive ? 'Defensive Shots' : 'Volley',
    verb: defensive ? 'Shoot back' : 'Shoot',
    ...forecast(view, attacks, {
      detail: counted(shots.length, 'shot'),
      dice: replies.reduce((sum, { count }) => sum + count, attacks.length),
      play: (game) => (spending ? battling(game, spending, () => volley(game, orders)) : loose(game, orders, true)),
    }),
    flights: shots.map(({ by, at }) => ({ from: chest(by), to: chest(at), lobbed: isLobbed(by) })),
    templates: shots.flatMap(({ template }) => template ?? []),
    threats: replies.map(({ model }) => model),
    warnings: [
      ...(replies.length > 0 ? [`${names(view, replies)} can shoot back.`] : []),
      ...friendlyFire(view, attacks),
    ],
  };
}

/** The panels that come in the middle of a Fight or Volley. */
export function panelPreview(before: View, answer: Answer, topic: string, verb: string): Preview {
  const { slates, side } = activationOf(before);
  const orders = ordersIn(slates, answer);
  if (topic === 'shoot-back') return volleyPreview(before, orders);
  const view = declared(before, orders);
  const isDefence = topic === 'strike-back' || slates.every(({ model }) => modelOf(view, model).side !== side);
  // An attacker's Support depends on the whole Fight, which its own panel has already shown.
  const attacks = isDefence ? attacksOf(view, { kind: 'fight', orders: [], passing: [] }, swingsOf(orders, true)) : [];
  return {
    title: verb,
    verb: topic === 'guard' ? 'Confirm' : verb,
    ...forecast(view, attacks),
    warnings: friendlyFire(view, attacks),
  };
}

function attackSpellPreview(view: View, caster: Model, spell: Spell, target: Model): Partial<Preview> {
  const attacks = affectedBy(view, caster, spell, target).map((model) => spellAttack(view, caster.id, spell.id, model));
  const [counterer] = counterers(view, caster, target);
  const play = (game: View): Procedure =>
    battling(game, each([caster], 'cast'), () => cast(game, caster.id, spell, target.id));
  return {
    ...forecast(view, attacks, { detail: spell.text, dice: attacks.length + (counterer ? 1 : 0), play }),
    threats: counterer && [counterer.id],
    warnings: [...(counterer ? [`${counterer.name} may Counterspell.`] : []), ...friendlyFire(view, attacks)],
  };
}

export function spellPreview(view: View, caster: Model, spell: Spell, target: Model): Preview {
  const blast = spell.explodes ? blastOn(view, caster, target) : undefined;
  const shared = {
    title: `${caster.name}: ${spell.name} on ${target.name}`,
    detail: spell.text,
    verb: 'Cast',
    flights: [{ from: chestOf(view, caster), to: chestOf(view, target), lobbed: false }],
    templates: [blast?.template ?? circleOf(view, spell, target) ?? []].flat(),
  };
  if (spell.attack) return { ...shared, ...attackSpellPreview(view, caster, spell, target) };
  const [cp, ...modifiers] = [...castingBonuses(view, caster), ...fortuneOf(view, caster)];
  const need = needOf([...(cp ? [cp] : []), ...modifiers]);
  const works = chanceOfNeed(need);
  const bolts = blast?.caught.map((model) => spellAttack(view, caster.id, 'spell-bolt', model)) ?? [];
  const harm = (forecast(view, bolts).chances ?? []).map(({ label, chance }) => ({ label, chance: chance * works }));
  return {
    ...shared,
    hits: idsOf(blast?.caught ?? affectedBy(view, caster, spell, target)),
    tests: [
      { title: spell.name, side: caster.side, base: cp?.value ?? 0, baseName: 'CP', modifiers, total: `${need}+` },
    ],
    chances: [{ label: 'It works', chance: works }, ...harm],
    warnings: blast && [`${target.name} is destroyed if it works.`, ...friendlyFire(view, bolts)],
  };
}
