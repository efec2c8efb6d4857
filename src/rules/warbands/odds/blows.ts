// What many attacks do to a few models. Dice are added one at a time, and handfuls of blows that must come to the
// same are merged, so the work grows with the number of attacks and not with the ways in which they can fall.
import { batchesOf } from '../../../engine/lists';
import { having } from '../abilities';
import type { Attack, Blow, Harm, Hooks } from '../abilities/hooks';
import { D10 } from '../procedures/checks';
import { blowOf, checkOf, rollAttacks } from '../procedures/combat/attacks';
import { absorbency, behind, defencesPassed, hits, pointsOf } from '../procedures/combat/hits';
import { pendingOn, settle } from '../procedures/combat/settle';
import { isOnTable, modelOf, tracksLeft } from '../queries/models';
import { noted, notesOn } from '../queries/notes';
import type { View } from '../state';
import { certain, followed, mapped, merged, type Odds } from './outcomes';
import { type Ending, overlaid, type Reckoning, sheetOf } from './reckoning';

/** Models whose fates are worked out together, because they hang on one another. Most are one model. */
export type Knot = readonly string[];

/** A blow, and all about it that bears on what follows. */
interface Sorted {
  blow: Blow;
  sort: string;
}
type Handful = readonly Sorted[];

const AFTER_HIT: readonly (keyof Hooks)[] = ['onHit', 'onDamage', 'onWound', 'mauls'];
/** In melee, with one of these it matters who struck the blow. */
const PERSONAL: readonly (keyof Hooks)[] = ['onHit', 'denies', 'drain', 'feed'];
/** No rule tells a model's third blow on a target from its fourth. */
const LAST_COUNTED = 3;

export function has(view: View, id: string, ...hooks: (keyof Hooks)[]): boolean {
  return hooks.some((hook) => having(view, modelOf(view, id), hook).length > 0);
}

function sorted(view: View, blow: Blow): Sorted[] {
  const { by, on, hit, kind, spell, defensive, carrier } = blow;
  const points = pointsOf(view, blow);
  if (!hit && points === 0) return [];
  const abilities = AFTER_HIT.flatMap((hook) => behind(view, blow, hook).map(({ ability }) => ability.id));
  const denied = behind(view, blow, 'denies').flatMap((b) => b.ability.denies(b, blow, points));
  const isPersonal = kind === 'melee' && has(view, by, ...PERSONAL);
  const past = [...notesOn(view, on).filter(({ about }) => about === by), noted(view, by, 'hits', on)];
  const maker = [isPersonal ? by : modelOf(view, by).side, abilities, denied, defencesPassed(view, blow)];
  return [{ blow, sort: JSON.stringify([on, hit, points, kind, spell, defensive, !carrier, maker, past]) }];
}

/** Leaves out a blow when enough of its sort have landed to fell the target whatever it does. */
function joined(view: View, handful: Handful, more: Handful): Handful {
  const all = [...handful];
  for (const each of more) {
    const { on } = each.blow;
    const enough = has(view, on, 'soften')
      ? Number.POSITIVE_INFINITY
      : tracksLeft(view, modelOf(view, on)) + (absorbency(view, on)?.value ?? 0) + Number(has(view, on, 'evade'));
    if (all.filter(({ sort }) => sort === each.sort).length < enough) all.push(each);
  }
  return all;
}

function keyOf(view: View, handful: Handful): string {
  const keys = handful.map(({ blow: { by, on }, sort }, index) => {
    if (!has(view, on, 'soften') && !has(view, by, 'mauls')) return sort;
    const nth = handful.slice(0, index + 1).filter(({ blow }) => blow.by === by && blow.on === on).length;
    return `${sort}${Math.min(nth, LAST_COUNTED)}`;
  });
  // The first of equal blows is the one that is evaded or absorbed.
  const isOrdered = handful.some(({ blow }) => has(view, blow.on, 'evade', 'absorbs'));
  return (isOrdered ? keys : keys.toSorted()).join();
}

/** The sum of independent handfuls. */
export function together(reckoning: Reckoning, view: View, parts: readonly Odds<Handful>[]): Odds<Handful> {
  return parts
    .filter((part) => part.some(({ value }) => value.length > 0))
    .reduce((sum, part) => {
      reckoning.spend((sum.length * part.length) / 4);
      const all = followed(sum, (handful) => mapped(part, (more) => joined(view, handful, more)));
      return merged(all, (handful) => keyOf(view, handful));
    }, certain<Handful>([]));
}

function oneDie(reckoning: Reckoning, view: View, attack: Attack): Odds<Handful> {
  const check = checkOf(view, attack);
  const faces = Array.from({ length: D10 }, (_, index) => ({
    value: blowOf(attack, check, index + 1),
    chance: 1 / D10,
  }));
  reckoning.spend(2);
  return mapped(
    merged(faces, (blow) => `${blow.hit} ${pointsOf(view, blow)}`),
    (blow) => sorted(view, blow),
  );
}

/** Whether one of a model's dice can bring on another. */
function isLinked(view: View, { by, kind }: Attack): boolean {
  const maker = modelOf(view, by);
  return having(view, maker, 'reroll', kind).length + having(view, maker, 'carries', kind).length > 0;
}

function linkedDice(reckoning: Reckoning, view: View, attacks: readonly Attack[], knot: Knot): Odds<Handful> {
  let odds = certain<Ending<Handful>>({ view, result: [] });
  for (const attack of attacks) {
    const rolled = followed(odds, (before) =>
      mapped(
        reckoning.play(before.view, (game) => rollAttacks(game, [attack], 'action-fight')),
        ({ view: after, result }) => {
          const more = result.filter(({ on }) => knot.includes(on)).flatMap((blow) => sorted(view, blow));
          return { view: after, result: joined(view, before.result, more) };
        },
      ),
    );
    odds = merged(rolled, (ending) => sheetOf(ending.view, [attack.by]) + keyOf(view, ending.result));
  }
  return mapped(odds, ({ result }) => result);
}

/** The blows that some attacks land on a knot. */
export function blowsOn(reckoning: Reckoning, view: View, attacks: readonly Attack[], knot: Knot): Odds<Handful> {
  const live = attacks.filter(({ on }) => isOnTable(modelOf(view, on)));
  const parts = batchesOf(live, ({ by }) => by).flatMap((own) => {
    const aimed = own.filter(({ on }) => knot.includes(on));
    if (aimed.length === 0 && !own.some(({ by }) => has(view, by, 'carries'))) return [];
    if (own.some((attack) => isLinked(view, attack))) return [linkedDice(reckoning, view, own, knot)];
    const dice = aimed.map((attack, index) => {
      const { by, on } = attack;
      const repeat = !!noted(view, by, 'action-fight', on) || aimed.slice(0, index).some((each) => each.on === on);
      return oneDie(reckoning, view, { ...attack, repeat });
    });
    return [together(reckoning, view, dice)];
  });
  return together(reckoning, view, parts);
}

/** Every model that some attacks can reach: alone, or with those whose dice are linked to its own. */
export function linksIn(reckoning: Reckoning, view: View, attacks: readonly Attack[]): Knot[] {
  return batchesOf(attacks, ({ by }) => by).flatMap((own) => {
    if (!own.some((attack) => isLinked(view, attack))) return own.map(({ on }) => [on]);
    const blows = own.flatMap((attack) =>
      reckoning.play(view, (game) => rollAttacks(game, [attack], 'action-fight')).flatMap(({ value }) => value.result),
    );
    return [[...new Set(blows.map(({ on }) => on))]];
  });
}

/** Some models, with all that are linked to them however indirectly. */
export function knotOf(ids: Knot, links: readonly Knot[]): Knot {
  const all = new Set([...ids, ...links.filter((link) => link.some((id) => ids.includes(id))).flat()]);
  return all.size === new Set(ids).size ? [...all].toSorted() : knotOf([...all], links);
}

export function knotsOf(ids: Knot, links: readonly Knot[]): Knot[] {
  const knots = ids.map((id) => knotOf([id], links));
  return [...new Map(knots.map((knot) => [knot.join(), knot])).values()];
}

/** Only the knot's own models are changed, so the answer serves wherever they are as they are here. */
function landedAtOnce(reckoning: Reckoning, view: View, handful: Handful, knot: Knot): Odds<Ending<Harm[]>> {
  if (handful.length === 0) return certain({ view, result: [] });
  const blows = handful.map(({ blow }) => blow);
  const endings = reckoning.once(`hits ${sheetOf(view, knot)} ${keyOf(view, handful)}`, () =>
    reckoning.play(view, (game) => hits(game, blows)),
  );
  return mapped(endings, (ending) => ({ ...ending, view: overlaid(view, ending.view, knot) }));
}

/** HITS for one knot. A roll to soften each maker's plain blows is independent of the next maker's. */
export function landed(reckoning: Reckoning, view: View, handful: Handful, knot: Knot): Odds<Ending<Harm[]>> {
  const isApart = ({ blow, blow: { by, on } }: Sorted): boolean =>
    has(view, on, 'soften') &&
    defencesPassed(view, blow).length === 0 &&
    !has(view, on, 'evade', 'absorbs', 'whenHit') &&
    !has(view, by, ...AFTER_HIT, ...PERSONAL);
  const rest = handful.filter((each) => !isApart(each));
  const plain = batchesOf(handful.filter(isApart), ({ blow }) => blow.by).reduce((sum, own) => {
    const more = landedAtOnce(reckoning, view, own, knot);
    const all = followed(sum, (harms) => mapped(more, ({ result }) => [...harms, ...result]));
    return merged(all, (harms) => `${knot.map((id) => pendingOn(harms, id))}`);
  }, certain<Harm[]>([]));
  return followed(landedAtOnce(reckoning, view, rest, knot), (ending) =>
    mapped(plain, (harms) => ({ ...ending, result: [...ending.result, ...harms] })),
  );
}

/** SETTLE for one knot. */
export function settled(
  reckoning: Reckoning,
  { view, result: harms }: Ending<readonly Harm[]>,
  knot: Knot,
  doomed: ReadonlyMap<string, string> = new Map(),
): Odds<View> {
  const own = new Map([...doomed].filter(([id]) => knot.includes(id)));
  if (harms.length + own.size === 0) return certain(view);
  const sorts = harms.map(({ points, blow }) => `${points}${blow && sorted(view, blow)[0]?.sort}`);
  const endings = reckoning.once(`settle ${sheetOf(view, knot)} ${own.size} ${sorts.toSorted()}`, () =>
    reckoning.advance(certain(view), knot, (game) => settle(game, harms, own)),
  );
  return mapped(endings, (ending) => overlaid(view, ending, knot));
}

/** What becomes of a knot when some blows land and are settled at once. */
export function struck(
  reckoning: Reckoning,
  view: View,
  blows: Odds<Handful>,
  knot: Knot,
  doomed?: ReadonlyMap<string, string>,
): Odds<View> {
  const landings = followed(blows, (handful) => landed(reckoning, view, handful, knot));
  return merged(
    followed(landings, (landing) => settled(reckoning, landing, knot, doomed)),
    (ending) => sheetOf(ending, knot) + ending.state.activation?.thralls,
  );
}
