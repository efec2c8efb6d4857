// The whole Troop's Volley is declared in one panel.
import { percent } from '../../../display/text';
import { targetAt } from '../../../engine/choices';
import { perQuestion } from '../../../kit/memory';
import { volley } from '../procedures/combat/volley';
import { spendCombatAction } from '../procedures/spending';
import { bonusesTo } from '../queries/abilities';
import { actingWith, combatRefusal, isDominated, lateRefusal, resolving, spendRefusal } from '../queries/actions';
import { aimAt, formRows, ordersIn, withImmunities } from '../queries/combat/attack-forms';
import { hitChance } from '../queries/combat/attacks';
import { shotAt, shotCount, shotModifiers, shotRefusal } from '../queries/combat/shots';
import { isWithin, nearestFirst } from '../queries/contact';
import { enemiesOf, is, modelOf, trackOf, tracksLeft } from '../queries/models';
import type { AttackForm, Model, View } from '../state';
import { keyed, record } from '../state/record';
import { type Acting, type Action, ableAmong, sharedRefusal, unlessAny } from './action';

/** Spare shots go to the enemies this near to the one that was clicked. */
const SPREAD = 6;

export function actionsToShoot(view: View, model: Model): number {
  return isDominated(model) ? 1 : 1 + (bonusesTo(view, model, 'actionsToShoot')[0]?.value ?? 0);
}

export function shootingRefusal(view: View, model: Model): string | undefined {
  if (shotCount(view, model, 'attacker') === 0) return 'It has no shot to make.';
  if (is(model, 'held')) return 'It is Held.';
  return (
    lateRefusal(view, model, 'shoot') ??
    combatRefusal(view, model, 'shoot') ??
    spendRefusal(view, model, actionsToShoot(view, model))
  );
}

const refusals = perQuestion<Map<string, string | undefined>>();

function refusalAt(view: View, shooter: Model, enemy: Model): string | undefined {
  const known = refusals(view, shooter.id, () => new Map());
  if (!known.has(enemy.id)) known.set(enemy.id, shotRefusal(view, shooter, enemy, 'attacker'));
  return known.get(enemy.id);
}

function shotChance(view: View, shooter: Model, target: Model): number {
  const attack = shotAt(view, shooter, target, 'attacker').attacks.find(({ on }) => on === target.id);
  return attack ? hitChance(view, attack) : 0;
}

const panels = perQuestion<AttackForm[]>();

/** Everyone aims at the enemy that was clicked until that should be enough, and then at its neighbours. */
export function formsOf({ view, actor, answer }: Acting): AttackForm[] {
  return panels(view, `${actor.troop} ${isDominated(actor) && actor.id} ${answer.target}`, () => {
    const clicked = modelOf(view, answer.target ?? actor.id);
    const clickedFirst = enemiesOf(view, actor).toSorted((a, b) => Number(b === clicked) - Number(a === clicked));
    const enemies = nearestFirst(view, clicked, clickedFirst);
    const expected = new Map<Model, number>();
    return actingWith(view, actor).flatMap((shooter) => {
      const seen = shootingRefusal(view, shooter) ? [] : enemies.filter((enemy) => !refusalAt(view, shooter, enemy));
      const wanted =
        seen.find(
          (enemy) => isWithin(view, clicked, enemy, SPREAD) && (expected.get(enemy) ?? 0) < tracksLeft(view, enemy),
        ) ?? seen[0];
      if (!wanted) return [];
      const count = shotCount(view, shooter, 'attacker');
      expected.set(wanted, (expected.get(wanted) ?? 0) + count * shotChance(view, shooter, wanted));
      const aims = [wanted, ...seen.filter((enemy) => enemy !== wanted)].map((enemy) => ({
        ...aimAt(enemy),
        label: `${enemy.name} · ${percent(shotChance(view, shooter, enemy))}`,
      }));
      const form = { model: shooter.id, label: shooter.name, count, aims, stances: [], optional: true };
      return withImmunities(view, form, shotModifiers(view, shooter));
    });
  });
}

export const SHOOT: Action = {
  id: 'shoot',
  suitsDominated: true,
  label: 'Shoot',
  icon: 'crosshair',
  hotkey: 3,
  picks: 'model',
  direct: ['model'],
  offer({ view, actor, models }) {
    const shooters = models.filter((model) => trackOf(view, model).ra > 0);
    if (shooters.length === 0) return undefined;
    const { able, refusal } = ableAmong(shooters, (model) => shootingRefusal(view, model));
    const targets = (refusal ? [] : enemiesOf(view, actor)).map((enemy) => {
      const isSeen = able.some((shooter) => !refusalAt(view, shooter, enemy));
      return targetAt(enemy, isSeen ? undefined : refusalAt(view, able[0] ?? actor, enemy));
    });
    return { targets, refusal: refusal ?? unlessAny(targets, sharedRefusal(targets) ?? 'It has no target.') };
  },
  rows: (intent) => formRows(formsOf(intent), intent.answer),
  refusalOf: (intent) => (ordersIn(formsOf(intent), intent.answer).length > 0 ? undefined : 'Someone must shoot.'),
  spending: (intent) =>
    keyed(ordersIn(formsOf(intent), intent.answer), ({ model }) => [
      model,
      Array<string>(actionsToShoot(intent.view, modelOf(intent.view, model))).fill('shoot'),
    ]),
  *perform(intent) {
    const { view, actor, answer } = intent;
    const orders = ordersIn(formsOf(intent), answer);
    const spending = SHOOT.spending(intent);
    const patch = resolving(view, actor, 'shoot');
    yield* record({ name: 'shoots', rule: 'action-shoot', model: orders[0]?.model, count: orders.length, patch });
    yield* spendCombatAction(view, spending, () => volley(view, orders));
  },
};
