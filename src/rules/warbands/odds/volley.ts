// A Volley of any size. Its targets' results are independent. The shots back at a model hang on the results of those
// who might fire them, and of any who might fall out of the line of fire.

import { certain, followed, mapped, merged, type Odds } from '../../../dice/odds';
import type { Calculation } from '../../../kit/odds/calculation';
import { repliesTo, shotsOf, startle, startledBy } from '../procedures/combat/volley';
import { type AttackOrder, formRows, ordersIn } from '../queries/combat/attack-forms';
import { type ShotAttacks, shootersAt } from '../queries/combat/shots';
import { inB2B } from '../queries/contact';
import { modelOf, trackOf } from '../queries/models';
import { corridorOf } from '../queries/sight';
import type { View } from '../state';
import {
  advance,
  blowsOn,
  combatKey,
  hasAny,
  type LinkedModels,
  linkedGroups,
  linksIn,
  struck,
  withModelsFrom,
} from './blows';
import { type Endings, unanswered } from './results';

const SUGGESTED = { offer: 'confirm' };
/** The work of one line of sight. */
const WORK_OF_LOOKING = 3;

/** Those of the Volley's victims whose results bear on one target's shots back. */
function bearingOn(view: View, orders: readonly AttackOrder[], id: string, victims: LinkedModels): LinkedModels {
  if (hasAny(view, id, 'template', 'carries')) return victims;
  const target = modelOf(view, id);
  const shooters = shootersAt(orders, id).map((each) => modelOf(view, each));
  const between = shooters.flatMap((shooter) => corridorOf(view, target, shooter, 'ranged').between);
  return victims.filter((each) => {
    const victim = modelOf(view, each);
    const isInLine = between.some(({ obstacle }) => obstacle.id === each);
    return each === id || isInLine || victim.side !== target.side || shooters.some((one) => inB2B(view, one, victim));
  });
}

function shotsBack(
  calculation: Calculation<View>,
  game: View,
  orders: readonly AttackOrder[],
  { id, bearing }: { id: string; bearing: LinkedModels },
): ReturnType<typeof shotsOf> {
  return calculation.once(`reply ${id} ${combatKey(game, bearing)}`, () => {
    const at = orders.map((order) => ({ ...order, aims: order.aims.filter((aim) => aim.id === id) }));
    calculation.spend(WORK_OF_LOOKING * (1 + shootersAt(orders, id).length));
    const forms = repliesTo(game, at);
    if (formRows(forms, SUGGESTED).some(({ options }) => options.length > 1)) calculation.topics.add('shoot-back');
    return shotsOf(game, ordersIn(forms, SUGGESTED), 'defender');
  });
}

/** Adds the checks of the friends that some shots come too close to. */
export function withStartled(
  calculation: Calculation<View>,
  view: View,
  endings: Endings,
  shots: readonly ShotAttacks[],
): Endings {
  const checked = startledBy(shots).map(
    (id) => [id, startled(calculation, endings.get(id) ?? certain(view), id)] as const,
  );
  return new Map([...endings, ...checked]);
}

function startled(calculation: Calculation<View>, games: Odds<View>, id: string): Odds<View> {
  return advance(calculation, games, [id], (game) => startle(game, [id]));
}

export function volleyEndings(
  calculation: Calculation<View>,
  view: View,
  orders: readonly AttackOrder[],
  replies: 'counted' | 'left-out',
): Endings {
  const shots = shotsOf(view, orders, 'attacker');
  const attacks = shots.flatMap((shot) => shot.attacks);
  const endings = unanswered(calculation, view, attacks);
  const [victims, links] = [[...endings.keys()], linksIn(calculation, view, attacks)];
  const armed = victims.filter(
    (id) => replies === 'counted' && trackOf(view, modelOf(view, id)).ra > 0 && shootersAt(orders, id).length > 0,
  );
  const afterVolley = (ids: LinkedModels): Odds<View> =>
    linkedGroups(ids, links).reduce((games, linked) => {
      const own = calculation.once(`volley ${linked}`, () =>
        struck(calculation, view, blowsOn(calculation, view, attacks, linked), linked),
      );
      calculation.spend(games.length * own.length);
      return followed(games, (game) => mapped(own, (ending) => withModelsFrom(game, ending, linked)));
    }, certain(view));

  const aimedAt = orders.flatMap(({ aims }) => aims.map(({ id }) => id));
  const answerers = armed
    .toSorted((a, b) => aimedAt.indexOf(a) - aimedAt.indexOf(b))
    .map((id) => {
      const bearing = bearingOn(view, orders, id, victims);
      const reached = afterVolley(bearing).flatMap(({ value: game }) =>
        shotsBack(calculation, game, orders, { id, bearing }).flatMap((shot) => [
          ...linksIn(calculation, game, shot.attacks).flat(),
          ...shot.startles,
        ]),
      );
      return { id, bearing, reached };
    });
  for (const id of new Set(answerers.flatMap(({ reached }) => reached))) {
    const own = answerers.filter(({ reached }) => reached.includes(id));
    const games = followed(afterVolley([id, ...own.flatMap(({ bearing }) => bearing)]), (game) => {
      const back = own.flatMap((each) => shotsBack(calculation, game, orders, each));
      const blows = blowsOn(
        calculation,
        game,
        back.flatMap((shot) => shot.attacks),
        [id],
      );
      const ended = struck(calculation, game, blows, [id]);
      return startledBy(back).includes(id) ? startled(calculation, ended, id) : ended;
    });
    endings.set(
      id,
      merged(games, (game) => combatKey(game, [id])),
    );
  }
  return withStartled(calculation, view, endings, shots);
}
