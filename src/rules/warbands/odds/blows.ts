// What many attacks do to a few models. Dice are added one at a time, and sets of blows that must come to the
// same are merged, so the work grows with the number of attacks and not with the ways in which they can fall.
import { uniq } from 'es-toolkit';
import { batchesOf } from '../../../engine/lists';
import type { Attack, Blow, Hooks, PendingDamage } from '../abilities/hooks';
import { rollAttacks } from '../procedures/combat/attacks';
import { hits } from '../procedures/combat/hits';
import { settle } from '../procedures/combat/settle';
import { has } from '../queries/abilities';
import { D10 } from '../queries/checks';
import { blowOf, checkOf } from '../queries/combat/attacks';
import { abilitiesBehind, defencesPassed, pendingOn, pointsOf, reductionLeft } from '../queries/combat/damage';
import { isOnTable, modelOf, tracksLeft } from '../queries/models';
import { noted, notesOn } from '../queries/notes';
import type { View } from '../state';
import { certain, followed, mapped, merged, type Odds } from './outcomes';
import { combatKey, type Ending, type Reckoning, withModelsFrom } from './reckoning';

/** Models whose results are worked out together, because they hang on one another. Most are one model. */
export type LinkedModels = readonly string[];

/** A blow, and all about it that bears on what follows. */
interface KeyedBlow {
  blow: Blow;
  sort: string;
}
type BlowSet = readonly KeyedBlow[];

const AFTER_HIT: readonly (keyof Hooks)[] = ['onHit', 'onDamage', 'onWound', 'repeatDamage'];
/** In melee, with one of these it matters who struck the blow. */
const PERSONAL: readonly (keyof Hooks)[] = ['onHit', 'denies', 'drain', 'feed'];
/** No rule tells a model's third blow on a target from its fourth. */
const LAST_COUNTED = 3;

export function hasAny(view: View, id: string, ...hooks: (keyof Hooks)[]): boolean {
  return hooks.some((hook) => has(view, modelOf(view, id), hook));
}

function keyedBlow(view: View, blow: Blow): KeyedBlow[] {
  const { by, on, hit, kind, spell, defensive, carrier } = blow;
  const points = pointsOf(view, blow);
  if (!hit && points === 0) return [];
  const abilities = AFTER_HIT.flatMap((hook) => abilitiesBehind(view, blow, hook).map(({ ability }) => ability.id));
  const denied = abilitiesBehind(view, blow, 'denies').flatMap((b) => b.ability.denies(b, blow, points));
  const isPersonal = kind === 'melee' && hasAny(view, by, ...PERSONAL);
  const past = [...notesOn(view, on).filter(({ about }) => about === by), noted(view, by, 'hits', on)];
  const maker = [isPersonal ? by : modelOf(view, by).side, abilities, denied, defencesPassed(view, blow)];
  return [{ blow, sort: JSON.stringify([on, hit, points, kind, spell, defensive, !carrier, maker, past]) }];
}

/** Leaves out a blow when enough of its sort have landed to fell the target whatever it does. */
function joined(view: View, blowSet: BlowSet, more: BlowSet): BlowSet {
  const all = [...blowSet];
  for (const each of more) {
    const { on } = each.blow;
    const enough = hasAny(view, on, 'soften')
      ? Number.POSITIVE_INFINITY
      : tracksLeft(view, modelOf(view, on)) + (reductionLeft(view, on)?.value ?? 0) + Number(hasAny(view, on, 'evade'));
    if (all.filter(({ sort }) => sort === each.sort).length < enough) all.push(each);
  }
  return all;
}

function keyOf(view: View, blowSet: BlowSet): string {
  const keys = blowSet.map(({ blow: { by, on }, sort }, index) => {
    if (!hasAny(view, on, 'soften') && !hasAny(view, by, 'repeatDamage')) return sort;
    const nth = blowSet.slice(0, index + 1).filter(({ blow }) => blow.by === by && blow.on === on).length;
    return `${sort}${Math.min(nth, LAST_COUNTED)}`;
  });
  // The first of equal blows is the one that is evaded or absorbed.
  const isOrdered = blowSet.some(({ blow }) => hasAny(view, blow.on, 'evade', 'absorbs'));
  return (isOrdered ? keys : keys.toSorted()).join();
}

/** The sum of independent sets. */
export function combined(reckoning: Reckoning, view: View, parts: readonly Odds<BlowSet>[]): Odds<BlowSet> {
  return parts
    .filter((part) => part.some(({ value }) => value.length > 0))
    .reduce((sum, part) => {
      reckoning.spend((sum.length * part.length) / 4);
      const all = followed(sum, (blowSet) => mapped(part, (more) => joined(view, blowSet, more)));
      return merged(all, (blowSet) => keyOf(view, blowSet));
    }, certain<BlowSet>([]));
}

function oneDie(reckoning: Reckoning, view: View, attack: Attack): Odds<BlowSet> {
  const check = checkOf(view, attack);
  const faces = Array.from({ length: D10 }, (_, index) => ({
    value: blowOf(attack, check, index + 1),
    chance: 1 / D10,
  }));
  reckoning.spend(2);
  return mapped(
    merged(faces, (blow) => `${blow.hit} ${pointsOf(view, blow)}`),
    (blow) => keyedBlow(view, blow),
  );
}

/** Whether one of a model's dice can bring on another. */
function isLinked(view: View, { by, kind }: Attack): boolean {
  const maker = modelOf(view, by);
  return has(view, maker, 'reroll', kind) || has(view, maker, 'carries', kind);
}

function linkedDice(reckoning: Reckoning, view: View, attacks: readonly Attack[], linked: LinkedModels): Odds<BlowSet> {
  let odds = certain<Ending<BlowSet>>({ view, result: [] });
  for (const attack of attacks) {
    const rolled = followed(odds, (before) =>
      mapped(
        reckoning.play(before.view, (game) => rollAttacks(game, [attack], 'action-fight')),
        ({ view: after, result }) => {
          const more = result.filter(({ on }) => linked.includes(on)).flatMap((blow) => keyedBlow(view, blow));
          return { view: after, result: joined(view, before.result, more) };
        },
      ),
    );
    odds = merged(rolled, (ending) => combatKey(ending.view, [attack.by]) + keyOf(view, ending.result));
  }
  return mapped(odds, ({ result }) => result);
}

/** The blows that some attacks land on a linked group. */
export function blowsOn(
  reckoning: Reckoning,
  view: View,
  attacks: readonly Attack[],
  linked: LinkedModels,
): Odds<BlowSet> {
  const live = attacks.filter(({ on }) => isOnTable(modelOf(view, on)));
  const parts = batchesOf(live, ({ by }) => by).flatMap((own) => {
    const aimed = own.filter(({ on }) => linked.includes(on));
    if (aimed.length === 0 && !own.some(({ by }) => hasAny(view, by, 'carries'))) return [];
    if (own.some((attack) => isLinked(view, attack))) return [linkedDice(reckoning, view, own, linked)];
    const dice = aimed.map((attack, index) => {
      const { by, on } = attack;
      const repeat = !!noted(view, by, 'action-fight', on) || aimed.slice(0, index).some((each) => each.on === on);
      return oneDie(reckoning, view, { ...attack, repeat });
    });
    return [combined(reckoning, view, dice)];
  });
  return combined(reckoning, view, parts);
}

/** Every model that some attacks can reach: alone, or with those whose dice are linked to its own. */
export function linksIn(reckoning: Reckoning, view: View, attacks: readonly Attack[]): LinkedModels[] {
  return batchesOf(attacks, ({ by }) => by).flatMap((own) => {
    if (!own.some((attack) => isLinked(view, attack))) return own.map(({ on }) => [on]);
    const blows = own.flatMap((attack) =>
      reckoning.play(view, (game) => rollAttacks(game, [attack], 'action-fight')).flatMap(({ value }) => value.result),
    );
    return [uniq(blows.map(({ on }) => on))];
  });
}

/** Some models, with all that are linked to them however indirectly. */
export function linkedTo(ids: LinkedModels, links: readonly LinkedModels[]): LinkedModels {
  const all = new Set([...ids, ...links.filter((link) => link.some((id) => ids.includes(id))).flat()]);
  return all.size === new Set(ids).size ? [...all].toSorted() : linkedTo([...all], links);
}

export function linkedGroups(ids: LinkedModels, links: readonly LinkedModels[]): LinkedModels[] {
  const groups = ids.map((id) => linkedTo([id], links));
  return [...new Map(groups.map((linked) => [linked.join(), linked])).values()];
}

/** Only the linked group's own models are changed, so the answer serves wherever they are as they are here. */
function landedAtOnce(
  reckoning: Reckoning,
  view: View,
  blowSet: BlowSet,
  linked: LinkedModels,
): Odds<Ending<PendingDamage[]>> {
  if (blowSet.length === 0) return certain({ view, result: [] });
  const blows = blowSet.map(({ blow }) => blow);
  const endings = reckoning.once(`hits ${combatKey(view, linked)} ${keyOf(view, blowSet)}`, () =>
    reckoning.play(view, (game) => hits(game, blows)),
  );
  return mapped(endings, (ending) => ({ ...ending, view: withModelsFrom(view, ending.view, linked) }));
}

/** HITS for one linked group. A roll to soften each maker's plain blows is independent of the next maker's. */
export function landed(
  reckoning: Reckoning,
  view: View,
  blowSet: BlowSet,
  linked: LinkedModels,
): Odds<Ending<PendingDamage[]>> {
  const isApart = ({ blow, blow: { by, on } }: KeyedBlow): boolean =>
    hasAny(view, on, 'soften') &&
    defencesPassed(view, blow).length === 0 &&
    !hasAny(view, on, 'evade', 'absorbs', 'whenHit') &&
    !hasAny(view, by, ...AFTER_HIT, ...PERSONAL);
  const rest = blowSet.filter((each) => !isApart(each));
  const plain = batchesOf(blowSet.filter(isApart), ({ blow }) => blow.by).reduce((sum, own) => {
    const more = landedAtOnce(reckoning, view, own, linked);
    const all = followed(sum, (harms) => mapped(more, ({ result }) => [...harms, ...result]));
    return merged(all, (harms) => `${linked.map((id) => pendingOn(harms, id))}`);
  }, certain<PendingDamage[]>([]));
  return followed(landedAtOnce(reckoning, view, rest, linked), (ending) =>
    mapped(plain, (harms) => ({ ...ending, result: [...ending.result, ...harms] })),
  );
}

/** SETTLE for one linked group. */
export function settled(
  reckoning: Reckoning,
  { view, result: harms }: Ending<readonly PendingDamage[]>,
  linked: LinkedModels,
  doomed: ReadonlyMap<string, string> = new Map(),
): Odds<View> {
  const own = new Map([...doomed].filter(([id]) => linked.includes(id)));
  if (harms.length + own.size === 0) return certain(view);
  const sorts = harms.map(({ points, blow }) => `${points}${blow && keyedBlow(view, blow)[0]?.sort}`);
  const endings = reckoning.once(`settle ${combatKey(view, linked)} ${own.size} ${sorts.toSorted()}`, () =>
    reckoning.advance(certain(view), linked, (game) => settle(game, harms, own)),
  );
  return mapped(endings, (ending) => withModelsFrom(view, ending, linked));
}

/** What becomes of a linked group when some blows land and are settled at once. */
export function struck(
  reckoning: Reckoning,
  view: View,
  blows: Odds<BlowSet>,
  linked: LinkedModels,
  doomed?: ReadonlyMap<string, string>,
): Odds<View> {
  const landings = followed(blows, (blowSet) => landed(reckoning, view, blowSet, linked));
  return merged(
    followed(landings, (landing) => settled(reckoning, landing, linked, doomed)),
    (ending) => combatKey(ending, linked) + ending.state.activation?.thralls,
  );
}
