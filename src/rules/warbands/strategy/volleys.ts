// The Troop's Volley: each shot goes where it adds most, friends under a template and shots back counted.
import { batchesOf } from '../../../engine/lists';
import { perQuestion } from '../../../kit/memory';
import { exemption, having } from '../abilities';
import type { Intent } from '../actions/action';
import { companyOf } from '../actions/economy';
import { shootingRefusal, slatesOf } from '../actions/shoot';
import { volleyEndings } from '../odds/volley';
import { aimAt, type Order, ordersIn, type Role } from '../procedures/combat/slates';
import { shotAt, shotCount, shotRefusal } from '../queries/combat/shots';
import { nearestFirst } from '../queries/contact';
import { enemiesOf, is, modelOf, trackOf } from '../queries/models';
import type { Model, View } from '../state';
import { type Assault, oddsAgainst, rowsFor } from './fights';
import { bestOf, sum, type Tactics } from './tactic';
import { exactWorth, stakeIn } from './worth';
import { tollOn, type Wound, woundOf, woundsWorth } from './wounds';

interface Mark {
  shooter: Model;
  target: Model;
  wounds: Wound[];
  /** What the shooter can expect to lose to this target, if it survives. */
  reply: number;
}

function woundsOf(view: View, shooter: Model, target: Model, role: Role): Wound[] {
  return shotAt(view, shooter, target, role).attacks.map((attack) => woundOf(view, attack));
}

const marks = perQuestion<Mark>();

function markOf(view: View, shooter: Model, target: Model): Mark {
  return marks(view, `${shooter.id} ${target.id}`, () => {
    const isAnswered =
      trackOf(view, target).ra > 0 &&
      !(is(target, 'stunned') || is(target, 'held') || exemption(view, target, 'defensive-shot')) &&
      !having(view, shooter, 'unanswered')[0] &&
      !shotRefusal(view, target, shooter, 'defender');
    const back = isAnswered ? woundsOf(view, target, shooter, 'defender').filter(({ on }) => on === shooter.id) : [];
    return {
      shooter,
      target,
      wounds: woundsOf(view, shooter, target, 'attacker'),
      reply: tollOn(view, shooter, back).loss,
    };
  });
}

function marksWorth(view: View, shots: readonly Mark[]): number {
  const shooter = shots[0]?.shooter;
  if (!shooter) return 0;
  const wounds = shots.flatMap((shot) => shot.wounds);
  const answered = shots.filter(({ reply }) => reply > 0);
  const replies = sum(
    batchesOf(answered, ({ target }) => target.id),
    (own) => {
      const { target } = own[0] as Mark;
      const taken = wounds.filter(({ on }) => on === target.id);
      return (1 - tollOn(view, target, taken).falls) * Math.max(...own.map(({ reply }) => reply));
    },
  );
  return woundsWorth(view, shooter.side, wounds) + stakeIn(view, shooter.side, shooter) * replies;
}

/** The best Volley by some models, each looking at no more than so many of its nearest enemies. */
export function volleyBy(view: View, models: readonly Model[], nearest = Number.POSITIVE_INFINITY): Assault {
  const shots: Mark[] = [];
  const shooters = models.filter((model) => !shootingRefusal(view, model));
  const orders = shooters.map((shooter): Order => {
    const open = nearestFirst(view, shooter, enemiesOf(view, shooter))
      .slice(0, nearest)
      .filter((enemy) => !shotRefusal(view, shooter, enemy, 'attacker'))
      .map((enemy) => markOf(view, shooter, enemy));
    const [had, before] = [shots.length, marksWorth(view, shots)];
    for (let left = shotCount(view, shooter, 'attacker'); left > 0; left--) {
      const best = bestOf(open, (mark) => marksWorth(view, [...shots, mark]));
      if (best) shots.push(best);
    }
    if (marksWorth(view, shots) <= before) shots.length = had;
    return { model: shooter.id, aims: shots.slice(had).map(({ target }) => aimAt(target)), stances: [] };
  });
  return { orders, worth: marksWorth(view, shots) };
}

const volleys = perQuestion<Assault>();

export function volleyOf(view: View, member: Model): Assault {
  return volleys(view, `${member.troop} ${member.side}`, () => volleyBy(view, companyOf(view, member)));
}

/** `isReady` says that nothing is left to do before the Volley. */
export function volleyTactics(isReady: (view: View, member: Model) => boolean): Tactics {
  return {
    shoot: {
      ideas({ view, actor }, decision) {
        const { orders } = volleyOf(view, actor);
        const first = orders.find(({ aims }) => aims.length > 0);
        const usual = { offer: 'shoot', actor: first?.model, target: first?.aims[0]?.id };
        return first ? [decision.withValidRows({ ...usual, rows: rowsFor(orders) })] : [];
      },
      glance({ view, actor }) {
        const { orders, worth } = volleyOf(view, actor);
        return oddsAgainst(view, worth, orders);
      },
      outlook(intent: Intent) {
        const [{ view, actor }, orders] = [intent, ordersIn(slatesOf(intent), intent.answer)];
        const exact = isReady(view, actor)
          ? exactWorth(view, actor.side, (reckoning) => volleyEndings(reckoning, view, orders, 'counted'))
          : undefined;
        const shots = orders.flatMap(({ model, aims }) =>
          aims.map(({ id }) => markOf(view, modelOf(view, model), modelOf(view, id))),
        );
        return oddsAgainst(view, exact ?? marksWorth(view, shots), orders);
      },
    },
  };
}
