import { sumBy, uniq } from 'es-toolkit';
import type { Point } from '../../../../battlefield/geometry/grid';
import type { Preview } from '../../../../display/previews';
import { plural } from '../../../../display/wording';
import type { Answer, Choice } from '../../../../engine/choices';
import type { ActionPreviews } from '../../../../kit/actions/previews';
import type { Calculation } from '../../../../kit/odds/calculation';
import type { Attack, Spell } from '../../abilities/hooks';
import { exchangeOver, stancesTicked, type TramplePlan, trampleEndings, tramplePlanOf } from '../../abilities/trample';
import type { Acting } from '../../actions/action';
import { casterOf, spellRow } from '../../actions/cast';
import { couldCharge } from '../../actions/charge';
import { canFight, exchangeOf, FIGHT } from '../../actions/fight';
import { formsOf, SHOOT } from '../../actions/shoot';
import { choicesAhead, fightMethods, frightsAhead, restOfExchange } from '../../odds/exchange';
import { forecast } from '../../odds/forecast';
import { byChance, type Endings, unanswered } from '../../odds/results';
import { volleyEndings, withStartled } from '../../odds/volley';
import { defenderForms } from '../../procedures/combat/early';
import { repliesTo, shotsOf, startledBy } from '../../procedures/combat/volley';
import { spellOf } from '../../queries/abilities';
import { type ActionsSpent, actingWith, oneActionEach } from '../../queries/actions';
import { chanceOfNeed, needOf, rollModifiers } from '../../queries/checks';
import { type AttackOrder, ordersIn, stancesOpen, withStances } from '../../queries/combat/attack-forms';
import { attacksOf, defendersIn, type MeleeExchange, swingsOf } from '../../queries/combat/melee';
import { lobsBy } from '../../queries/combat/shots';
import { strikeForm } from '../../queries/combat/strikes';
import { activationOf, idsOf, modelIdsIn, modelOf, supposing } from '../../queries/models';
import { afterMove } from '../../queries/movement/moves';
import { affectedBy, castingBonuses, castingChance, circleOf, counterers, spellAttacks } from '../../queries/spells';
import type { Model, View } from '../../state';
import { keyed } from '../../state/record';
import { chestOf } from '../table';
import { movePreview } from './moves';

function friendlyFire(view: View, attacks: readonly Attack[]): string[] {
  const friends = attacks.filter(({ by, on }) => modelOf(view, by).side === modelOf(view, on).side);
  const caught = uniq(friends.map(({ on }) => modelOf(view, on).name));
  return caught.length > 0 ? [`It catches friends: ${caught.join(', ')}.`] : [];
}

function names(view: View, forms: readonly { model: string }[]): string {
  const [first, ...rest] = forms.map(({ model }) => modelOf(view, model).name);
  return rest.length > 0 ? `${first} and ${rest.length} more` : (first ?? '');
}

function fightPreview(before: View, exchange: MeleeExchange, spending: ActionsSpent, couldJoin: number): Preview {
  const view = withStances(before, exchange.orders);
  const attacks = attacksOf(view, exchange, swingsOf(exchange.orders, 'attacker'));
  const defenders = defendersIn(view, exchange);
  const strikes = defenders.flatMap((defender) => strikeForm(view, exchange, defender, { early: [], harms: [] }));
  const answers = sumBy(strikes, ({ count }) => count);
  const early = defenderForms(view, exchange);
  const guards = defenders
    .filter((defender) => stancesOpen(view, defender, 'guard', 1).length > 0)
    .map(({ id }) => ({ model: id }));
  return {
    title: 'Fight',
    verb: 'Fight',
    ...forecast(view, attacks, {
      detail: `${plural(attacks.length, 'attack')}, ${plural(answers, 'strike')} back`,
      spending,
      assumes: choicesAhead(view, exchange),
      uncounted: frightsAhead(view, exchange),
      methods: fightMethods(view, exchange, 'counted'),
    }),
    warnings: [
      ...(early.length > 0 ? [`${names(view, early)} can strike first.`] : []),
      ...(guards.length > 0 ? [`${names(view, guards)} may Parry.`] : []),
      ...(couldJoin > 0
        ? [`${plural(couldJoin, 'more model')} might Charge in first. None can join once the Fight starts.`]
        : []),
      ...friendlyFire(view, attacks),
    ],
  };
}

function tramplePreview(before: View, plan: TramplePlan, stances: AttackOrder['stances']): Preview {
  const { ghosts, paths, labels } = movePreview(before, 'Trample', plan) ?? {};
  const exchange = exchangeOver(plan, stances);
  const { orders } = exchange;
  const start = withStances(before, orders);
  const view = plan.steps.reduce(afterMove, start);
  const attacks = attacksOf(view, exchange, swingsOf(orders, 'attacker'));
  const spending = keyed(orders, ({ model }) => [model, ['fight']]);
  const detail = `Over ${plural(attacks.length, 'model')}`;
  return {
    title: 'Trample',
    verb: 'Trample',
    ghosts,
    paths,
    labels,
    ...forecast(view, attacks, {
      detail,
      spending,
      assumes: choicesAhead(view, exchange),
      uncounted: frightsAhead(view, exchange),
      methods: [{ endings: (calculation) => trampleEndings(calculation, start, plan, exchange) }],
    }),
  };
}

/** Defensive Shots spend nothing. */
function volleyPreview(view: View, orders: readonly AttackOrder[], spending?: ActionsSpent): Preview {
  const defensive = spending === undefined;
  const shots = shotsOf(view, orders, defensive ? 'defender' : 'attacker');
  const attacks = shots.flatMap((shot) => shot.attacks);
  const replies = defensive ? [] : repliesTo(view, orders);
  const startled = startledBy(shots).map((model) => ({ model }));
  const chest = (id: string): Point => chestOf(view, modelOf(view, id));
  const isLobbed = (by: string): boolean => lobsBy(view, modelOf(view, by)) !== undefined;
  return {
    title: defensive ? 'Defensive Shots' : 'Volley',
    verb: defensive ? 'Shoot back' : 'Shoot',
    ...forecast(view, attacks, {
      detail: plural(shots.length, 'shot'),
      spending,
      methods: defensive
        ? [{ endings: (calculation) => withStartled(calculation, view, unanswered(calculation, view, attacks), shots) }]
        : [
            { endings: (calculation) => volleyEndings(calculation, view, orders, 'counted') },
            {
              endings: (calculation) => volleyEndings(calculation, view, orders, 'left-out'),
              leavesOut: 'the shots back',
            },
          ],
    }),
    flights: shots.map(({ by, at }) => ({ from: chest(by), to: chest(at), lobbed: isLobbed(by) })),
    templates: shots.flatMap(({ template }) => template ?? []),
    threats: modelIdsIn(replies),
    warnings: [
      ...(replies.length > 0 ? [`${names(view, replies)} can shoot back.`] : []),
      ...(startled.length > 0 ? [`Shots too close: ${names(view, startled)} may be Shaken.`] : []),
      ...friendlyFire(view, attacks),
    ],
  };
}

/** The panels that come in the middle of a Fight or Volley. */
export function panelPreview(before: View, answer: Answer, { topic, side }: Choice, verb: string): Preview {
  const { slates: forms, underway } = activationOf(before);
  const orders = ordersIn(forms, answer);
  if (!underway) return volleyPreview(before, orders);
  const view = withStances(before, orders);
  const { attacks, action } = restOfExchange(view, underway, topic, orders);
  return {
    title: verb,
    verb: topic === 'guard' ? 'Confirm' : verb,
    ...forecast(view, attacks, { ...action, side }),
    warnings: friendlyFire(view, attacks),
  };
}

function attackSpellPreview(view: View, caster: Model, spell: Spell, target: Model): Partial<Preview> {
  const attacks = spellAttacks(view, caster.id, spell.id, affectedBy(view, caster, spell, target));
  const [counterer] = counterers(view, caster, target);
  const endings = (calculation: Calculation<View>): Endings =>
    byChance(unanswered(calculation, view, attacks), castingChance(view, caster, spell, target), view);
  return {
    ...forecast(view, attacks, {
      detail: spell.text,
      spending: oneActionEach([caster], 'cast'),
      assumes: counterer ? ['counterspell'] : [],
      methods: [{ endings }],
    }),
    threats: counterer && [counterer.id],
    warnings: [...(counterer ? [`${counterer.name} may Counterspell.`] : []), ...friendlyFire(view, attacks)],
  };
}

function spellPreview(view: View, caster: Model, spell: Spell, target: Model): Preview {
  const blast = spell.blast?.(view, caster, target);
  const shared = {
    title: `${caster.name}: ${spell.name} on ${target.name}`,
    detail: spell.text,
    verb: 'Cast',
    flights: [{ from: chestOf(view, caster), to: chestOf(view, target), lobbed: false }],
    templates: [blast?.template ?? circleOf(view, spell, target) ?? []].flat(),
  };
  if (spell.attack) return { ...shared, ...attackSpellPreview(view, caster, spell, target) };
  const [cp, ...modifiers] = [...castingBonuses(view, caster), ...rollModifiers(view, caster)];
  const need = needOf([...(cp ? [cp] : []), ...modifiers]);
  const works = chanceOfNeed(need);
  const bolts = blast?.attacks ?? [];
  const blasted = supposing(view, target.id, { status: 'destroyed' });
  const endings = (calculation: Calculation<View>): Endings =>
    byChance(unanswered(calculation, blasted, bolts), works, view);
  const harm = blast && forecast(blasted, bolts, { detail: spell.text, methods: [{ endings }] });
  return {
    ...shared,
    detail: harm?.detail ?? spell.text,
    hits: harm?.hits ?? idsOf(affectedBy(view, caster, spell, target)),
    tests: [
      { title: spell.name, side: caster.side, base: cp?.value ?? 0, baseName: 'CP', modifiers, total: `${need}+` },
    ],
    chances: [{ label: 'It works', chance: works }, ...(harm?.chances ?? [])],
    uncounted: harm?.uncounted,
    warnings: blast && [`${target.name} is destroyed if it works.`, ...friendlyFire(view, bolts)],
  };
}

export const COMBAT_PREVIEWS: ActionPreviews<Acting> = {
  fight: {
    preview(intent) {
      const late = couldCharge(intent.view, actingWith(intent.view, intent.actor)).filter(
        (model) => !canFight(intent.view, model),
      );
      return fightPreview(intent.view, exchangeOf(intent), FIGHT.spending(intent), late.length);
    },
  },
  trample: {
    preview(intent) {
      const plan = tramplePlanOf(intent);
      return plan.refusal ? undefined : tramplePreview(intent.view, plan, stancesTicked(intent));
    },
  },
  shoot: {
    preview: (intent) => volleyPreview(intent.view, ordersIn(formsOf(intent), intent.answer), SHOOT.spending(intent)),
  },
  cast: {
    preview(intent) {
      const [{ caster }, { view, answer }] = [casterOf(intent), intent];
      const spell = spellOf(view, caster?.id, spellRow(intent).value);
      return caster && spell && answer.target
        ? spellPreview(view, caster, spell, modelOf(view, answer.target))
        : undefined;
    },
  },
};
