// A Fight of any size. Once the early strikes have been played out, the blows on one defender are independent of
// those on the next, and each defender's strikes back hang only on what has hit it.
import { entryOf } from '../../../battlefield/memo';
import type { Procedure } from '../../../engine/procedure';
import type { Attack, Harm } from '../abilities/hooks';
import { rollAttacks } from '../procedures/combat/attacks';
import { earlySwings } from '../procedures/combat/early';
import { doomedIn, guard, impact, remaining } from '../procedures/combat/fight';
import { hits } from '../procedures/combat/hits';
import { settle } from '../procedures/combat/settle';
import { ordersIn, slateRows } from '../procedures/combat/slates';
import { runOver, type Trampling } from '../procedures/combat/trample';
import { travel } from '../procedures/movement/travel';
import { attacksOf, type Bout, defendersIn, type Swing, swingsOf } from '../queries/combat/melee';
import { beyondAnswer, strikeAims, strikeSlate, withinCaps } from '../queries/combat/strikes';
import { idsOf, modelOf, onTable } from '../queries/models';
import type { Underway, View } from '../state';
import { blowsOn, has, type Knot, knotOf, knotsOf, landed, linksIn, settled, together } from './blows';
import { addEndings, type Endings } from './fates';
import { certain, followed, mapped, merged, type Odds } from './outcomes';
import { type Ending, type Reckoning, sheetOf } from './reckoning';

const SUGGESTED = { offer: 'confirm' };
/** The work of finding who touches whom, for one defender. */
const WORK_OF_AIMING = 4;

/** What comes before F5: all of it, none, or what is left after a panel, up to the declaring of the early swings. */
type Opening = 'counted' | 'left-out' | ((game: View) => Procedure<Swing[]>);

/** Everyone who strikes or could be struck. */
function concernedIn(view: View, bout: Bout): Knot {
  return [
    ...new Set([
      ...bout.orders.flatMap(({ aims }) => aims.flatMap(({ targets }) => targets)),
      ...bout.orders.map(({ model }) => model),
      ...defendersIn(view, bout).flatMap((each) => strikeAims(view, bout, each).flatMap(({ targets }) => targets)),
    ]),
  ];
}

/** F2 to F4, as far as the swings that are declared early. */
function declarations(reckoning: Reckoning, view: View, bout: Bout, concerned: Knot): Odds<Ending<Swing[]>> {
  const shocked = reckoning.advance(certain(view), concerned, function* (game) {
    for (const { side } of defendersIn(game, bout).slice(0, 1)) yield* guard(game, bout, side);
    yield* impact(game, bout);
  });
  return followed(shocked, (each) => reckoning.play(each, (game) => earlySwings(game, bout)));
}

/** F2 to F4, with the swings that were made early. */
function openings(reckoning: Reckoning, view: View, bout: Bout, opening: Opening): Odds<Ending<Swing[]>> {
  if (opening === 'left-out') return certain({ view, result: [] });
  const concerned = concernedIn(view, bout);
  const declared =
    opening === 'counted' ? declarations(reckoning, view, bout, concerned) : reckoning.play(view, opening);
  return followed(declared, ({ view: ready, result: early }) => {
    const attacks = attacksOf(ready, bout, early);
    const games = reckoning.advance(certain(ready), concerned, function* (game) {
      yield* settle(game, yield* hits(game, yield* rollAttacks(game, attacks, 'action-fight')));
    });
    return mapped(games, (game) => ({ view: game, result: early }));
  });
}

function perKnot<T>(work: (knot: Knot) => T): (knot: Knot) => T {
  const known = new Map<string, T>();
  return (knot) => entryOf(known, `${knot}`, () => work(knot));
}

/** A model that feeds on its victims shares a knot with them. So do those that share a roll made again. */
function linksAmong(
  reckoning: Reckoning,
  view: View,
  attacks: readonly Attack[],
  answers: readonly { id: string; ways: Odds<unknown>; targets: Knot }[],
): Knot[] {
  const rerolled = linksIn(reckoning, view, attacks);
  return [
    ...rerolled,
    ...attacks.flatMap(({ by, on }) => (has(view, by, 'drain', 'feed') ? [[by, on]] : [])),
    ...answers.flatMap(({ id, targets }) => (has(view, id, 'drain') ? [[id, ...targets]] : [])),
    ...answers.flatMap(({ id, ways, targets }) =>
      ways.length > 1 && knotOf([id], rerolled).length > 1 ? [[id, ...targets]] : [],
    ),
  ];
}

/** F5 to F8. */
function melee(reckoning: Reckoning, bout: Bout, { view, result: early }: Ending<Swing[]>): (id: string) => Odds<View> {
  const attacks = attacksOf(view, bout, remaining(view, bout, early));
  const defenders = idsOf(defendersIn(view, bout));

  const attacked = perKnot((knot) =>
    followed(blowsOn(reckoning, view, attacks, knot), (handful) => landed(reckoning, view, handful, knot)),
  );
  const strikesOf = (id: string, { view: now, result: harms }: Ending<Harm[]>): Attack[] => {
    const slates = strikeSlate(now, bout, modelOf(now, id), { early, harms });
    reckoning.spend(WORK_OF_AIMING);
    if (slateRows(slates, SUGGESTED).some(({ options }) => options.length > 1)) reckoning.topics.add('strike-back');
    return attacksOf(now, bout, withinCaps(bout, swingsOf(ordersIn(slates, SUGGESTED), 'defender')));
  };
  const answers = defenders.map((id) => {
    const bearing = ({ view: now, result: harms }: Ending<Harm[]>): string =>
      sheetOf(now, [id]) + beyondAnswer(now, modelOf(now, id), harms).map(({ by }) => by);
    const ways = mapped(merged(attacked([id]), bearing), (way) => ({ ...way, strikes: strikesOf(id, way) }));
    return { id, ways, targets: [...new Set(ways.flatMap(({ value }) => value.strikes.map(({ on }) => on)))] };
  });
  const links = linksAmong(reckoning, view, attacks, answers);
  const ended = perKnot((knot) => {
    const strikers = answers.filter(({ targets }) => targets.some((id) => knot.includes(id)));
    const apart = strikers.map(({ id, ways }) =>
      knot.includes(id) ? undefined : followed(ways, (way) => blowsOn(reckoning, way.view, way.strikes, knot)),
    );
    const games = followed(attacked(knot), (first) => {
      const parts = strikers.map(
        ({ id }, index) => apart[index] ?? blowsOn(reckoning, first.view, strikesOf(id, first), knot),
      );
      const landings = followed(together(reckoning, first.view, parts), (handful) =>
        landed(reckoning, first.view, handful, knot),
      );
      return followed(landings, ({ view: now, result }) =>
        settled(reckoning, { view: now, result: [...first.result, ...result] }, knot, doomedIn(bout.orders)),
      );
    });
    return merged(games, (game) => sheetOf(game, knot));
  });
  return (id) => ended(knotOf([id], links));
}

/** The stances have been declared in `view`. */
export function fightEndings(reckoning: Reckoning, view: View, bout: Bout, opening: Opening): Endings {
  const concerned = concernedIn(view, bout);
  const starts = openings(reckoning, view, bout, opening);
  const endings: Endings = new Map();
  for (const { value, chance } of starts) {
    const endingsOf = melee(reckoning, bout, value);
    for (const id of concerned) addEndings(endings, id, endingsOf(id), chance);
  }
  return endings;
}

/** F7 and F8, once the attacks have been rolled and their harms are waiting. */
export function strikeEndings(
  reckoning: Reckoning,
  view: View,
  { bout, harms = [] }: Underway,
  strikes: readonly Attack[],
): Endings {
  const doomed = doomedIn(bout.orders);
  const links = [...harms.flatMap(({ blow }) => blow ?? []), ...strikes].flatMap(({ by, on, defensive }) =>
    has(view, by, 'drain') || (!defensive && has(view, by, 'feed')) ? [[by, on]] : [],
  );
  const ended = (knot: Knot): Odds<View> => {
    const waiting = harms.filter(({ on }) => knot.includes(on));
    const landings = followed(blowsOn(reckoning, view, strikes, knot), (handful) =>
      landed(reckoning, view, handful, knot),
    );
    return followed(landings, ({ view: now, result }) =>
      settled(reckoning, { view: now, result: [...waiting, ...result] }, knot, doomed),
    );
  };
  const ids = [...linksIn(reckoning, view, strikes).flat(), ...doomed.keys(), ...harms.map(({ on }) => on)];
  return new Map(
    knotsOf(ids, links).flatMap((knot) => {
      const games = ended(knot);
      return knot.map((id) => [id, games] as const);
    }),
  );
}

/** A Trample is one small exchange after another. The stances have been declared in `view`. */
export function trampleEndings(reckoning: Reckoning, view: View, { steps, victims }: Trampling, bout: Bout): Endings {
  const [everyone, ids] = [idsOf(onTable(view)), steps.map(({ model }) => model)];
  let games = reckoning.advance(certain(view), everyone, (game) =>
    travel(game, { rule: 'trample', ids, plan: () => steps, unchecked: true }),
  );
  for (const victim of victims)
    games = reckoning.advance(games, everyone, (game) => runOver(game, ids[0] ?? '', victim));
  games = reckoning.advance(games, everyone, (game) => settle(game, [], doomedIn(bout.orders)));
  return new Map([...idsOf(victims), ...ids].map((id) => [id, games]));
}
