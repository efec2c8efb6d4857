// What many attacks do to a few models. Dice are added one at a time, and sets of blows that must come to the
// same are merged, so the work grows with the number of attacks and not with the ways in which they can fall.

import { uniq } from 'es-toolkit';
import { certain, followed, mapped, merged, type Odds, oneDie } from '../../../dice/odds';
import { batchesOf } from '../../../engine/lists';
import type { Procedure } from '../../../engine/procedure';
import type { Calculation, Ending } from '../../../kit/odds/calculation';
import type { Attack, Hooks, PendingDamage, RolledAttack } from '../abilities/hooks';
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
import { keyed } from '../state/record';

/** Models whose results are worked out together, because they hang on one another. Most are one model. */
export type LinkedModels = readonly string[];

/** A blow, with all about it that bears on what follows as a key. */
interface KeyedBlow {
  blow: RolledAttack;
  key: string;
}
type BlowSet = readonly KeyedBlow[];

const AFTER_HIT: readonly (keyof Hooks)[] = ['onHit', 'onDamage', 'onWound', 'repeatDamage'];
/** In melee, with one of these it matters who struck the blow. */
const PERSONAL: readonly (keyof Hooks)[] = ['onHit', 'denies', 'drain', 'feed'];
/** No rule tells a model's third blow on a target from its fourth. */
const LAST_COUNTED = 3;

/** All that combat can change about some models, as a key. */
export function combatKey(view: View, ids: readonly string[]): string {
  return JSON.stringify(
    ids.map((id) => {
      const { status, damage, states, layer, mirrors } = modelOf(view, id);
      return [id, status, damage, states, layer, mirrors, status === 'destroyed' || notesOn(view, id)];
    }),
  );
}

/** A game with some models as they are in another. */
export function withModelsFrom({ setup, state }: View, from: View, ids: readonly string[]): View {
  const models = { ...state.models, ...keyed(ids, (id) => [id, modelOf(from, id)]) };
  const activation = state.activation && {
    ...state.activation,
    notes: { ...state.activation.notes, ...keyed(ids, (id) => [id, [...notesOn(from, id)]]) },
    thralls: from.state.activation?.thralls ?? [],
  };
  return { setup, state: { ...state, models, activation } };
}

/** Plays a procedure on from each of some games, and merges those that leave these models alike. */
export function advance(
  calculation: Calculation<View>,
  games: Odds<View>,
  ids: LinkedModels,
  procedure: (game: View) => Procedure<unknown>,
): Odds<View> {
  return calculation.advance(games, procedure, (game) => combatKey(game, ids));
}

export function hasAny(view: View, id: string, ...hooks: (keyof Hooks)[]): boolean {
  return hooks.some((hook) => has(view, modelOf(view, id), hook));
}

function keyedBlow(view: View, blow: RolledAttack): KeyedBlow[] {
  const { by, on, hit, kind, spell, defensive, carrier } = blow;
  const points = pointsOf(view, blow);
  if (!hit && points === 0) return [];
  const abilities = AFTER_HIT.flatMap((hook) => abilitiesBehind(view, blow, hook).map(({ ability }) => ability.id));
  const denied = abilitiesBehind(view, blow, 'denies').flatMap((b) => b.ability.denies(b, blow, points));
  const isPersonal = kind === 'melee' && hasAny(view, by, ...PERSONAL);
  const past = [...notesOn(view, on).filter(({ about }) => about === by), noted(view, by, 'hits', on)];
  const maker = [isPersonal ? by : modelOf(view, by).side, abilities, denied, defencesPassed(view, blow)];
  return [{ blow, key: JSON.stringify([on, hit, points, kind, spell, defensive, !carrier, maker, past]) }];
}

/** Leaves out a blow when enough like it have landed to fell the target whatever it does. */
function joined(view: View, blowSet: BlowSet, more: BlowSet): BlowSet {
  const all = [...blowSet];
  for (const each of more) {
    const { on } = each.blow;
    const enough = hasAny(view, on, 'soften')
      ? Number.POSITIVE_INFINITY
      : tracksLeft(view, modelOf(view, on)) + (reductionLeft(view, on)?.value ?? 0) + Number(hasAny(view, on, 'evade'));
    if (all.filter(({ key }) => key === each.key).length < enough) all.push(each);
  }
  return all;
}

function keyOf(view: View, blowSet: BlowSet): string {
  const keys = blowSet.map(({ blow: { by, on }, key }, index) => {
    if (!hasAny(view, on, 'soften') && !hasAny(view, by, 'repeatDamage')) return key;
    const nth = blowSet.slice(0, index + 1).filter(({ blow }) => blow.by === by && blow.on === on).length;
    return `${key}${Math.min(nth, LAST_COUNTED)}`;
  });
  // The first of equal blows is the one that is evaded or absorbed.
  const isOrdered = blowSet.some(({ blow }) => hasAny(view, blow.on, 'evade', 'absorbs'));
  return (isOrdered ? keys : keys.toSorted()).join();
}

/** The sum of independent sets. */
export function combined(calculation: Calculation<View>, view: View, parts: readonly Odds<BlowSet>[]): Odds<BlowSet> {
  return parts
    .filter((part) => part.some(({ value }) => value.length > 0))
    .reduce((sum, part) => {
      calculation.spend((sum.length * part.length) / 4);
      const all = followed(sum, (blowSet) => mapped(part, (more) => joined(view, blowSet, more)));
      return merged(all, (blowSet) => keyOf(view, blowSet));
    }, certain<BlowSet>([]));
}

function blowsOfOneDie(calculation: Calculation<View>, view: View, attack: Attack): Odds<BlowSet> {
  const check = checkOf(view, attack);
  const faces = mapped(oneDie(D10), (face) => blowOf(attack, check, face));
  const distinct = merged(faces, (blow) => `${blow.hit} ${pointsOf(view, blow)}`);
  calculation.spend(2);
  return mapped(distinct, (blow) => keyedBlow(view, blow));
}

/** Whether one of a model's dice can bring on another. */
function isLinked(view: View, { by, kind }: Attack): boolean {
  const maker = modelOf(view, by);
  return has(view, maker, 'reroll', kind) || has(view, maker, 'carries', kind);
}

function linkedDice(
  calculation: Calculation<View>,
  view: View,
  attacks: readonly Attack[],
  linked: LinkedModels,
): Odds<BlowSet> {
  let odds = certain<Ending<View, BlowSet>>({ view, result: [] });
  for (const attack of attacks) {
    const rolled = followed(odds, (before) =>
      mapped(
        calculation.play(before.view, (game) => rollAttacks(game, [attack], 'action-fight')),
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
  calculation: Calculation<View>,
  view: View,
  attacks: readonly Attack[],
  linked: LinkedModels,
): Odds<BlowSet> {
  const live = attacks.filter(({ on }) => isOnTable(modelOf(view, on)));
  const parts = batchesOf(live, ({ by }) => by).flatMap((own) => {
    const aimed = own.filter(({ on }) => linked.includes(on));
    if (aimed.length === 0 && !own.some(({ by }) => hasAny(view, by, 'carries'))) return [];
    if (own.some((attack) => isLinked(view, attack))) return [linkedDice(calculation, view, own, linked)];
    const dice = aimed.map((attack, index) => {
      const { by, on } = attack;
      const repeat = !!noted(view, by, 'action-fight', on) || aimed.slice(0, index).some((each) => each.on === on);
      return blowsOfOneDie(calculation, view, { ...attack, repeat });
    });
    return [combined(calculation, view, dice)];
  });
  return combined(calculation, view, parts);
}

/** Every model that some attacks can reach: alone, or with those whose dice are linked to its own. */
export function linksIn(calculation: Calculation<View>, view: View, attacks: readonly Attack[]): LinkedModels[] {
  return batchesOf(attacks, ({ by }) => by).flatMap((own) => {
    if (!own.some((attack) => isLinked(view, attack))) return own.map(({ on }) => [on]);
    const blows = own.flatMap((attack) =>
      calculation
        .play(view, (game) => rollAttacks(game, [attack], 'action-fight'))
        .flatMap(({ value }) => value.result),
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
  calculation: Calculation<View>,
  view: View,
  blowSet: BlowSet,
  linked: LinkedModels,
): Odds<Ending<View, PendingDamage[]>> {
  if (blowSet.length === 0) return certain({ view, result: [] });
  const blows = blowSet.map(({ blow }) => blow);
  const endings = calculation.once(`hits ${combatKey(view, linked)} ${keyOf(view, blowSet)}`, () =>
    calculation.play(view, (game) => hits(game, blows)),
  );
  return mapped(endings, (ending) => ({ ...ending, view: withModelsFrom(view, ending.view, linked) }));
}

/** HITS for one linked group. A roll to soften each maker's plain blows is independent of the next maker's. */
export function landed(
  calculation: Calculation<View>,
  view: View,
  blowSet: BlowSet,
  linked: LinkedModels,
): Odds<Ending<View, PendingDamage[]>> {
  const isApart = ({ blow, blow: { by, on } }: KeyedBlow): boolean =>
    hasAny(view, on, 'soften') &&
    defencesPassed(view, blow).length === 0 &&
    !hasAny(view, on, 'evade', 'absorbs', 'whenHit') &&
    !hasAny(view, by, ...AFTER_HIT, ...PERSONAL);
  const rest = blowSet.filter((each) => !isApart(each));
  const plain = batchesOf(blowSet.filter(isApart), ({ blow }) => blow.by).reduce((sum, own) => {
    const more = landedAtOnce(calculation, view, own, linked);
    const all = followed(sum, (harms) => mapped(more, ({ result }) => [...harms, ...result]));
    return merged(all, (harms) => `${linked.map((id) => pendingOn(harms, id))}`);
  }, certain<PendingDamage[]>([]));
  return followed(landedAtOnce(calculation, view, rest, linked), (ending) =>
    mapped(plain, (harms) => ({ ...ending, result: [...ending.result, ...harms] })),
  );
}

/** SETTLE for one linked group. */
export function settled(
  calculation: Calculation<View>,
  { view, result: harms }: Ending<View, readonly PendingDamage[]>,
  linked: LinkedModels,
  doomed: ReadonlyMap<string, string> = new Map(),
): Odds<View> {
  const own = new Map([...doomed].filter(([id]) => linked.includes(id)));
  if (harms.length + own.size === 0) return certain(view);
  const keys = harms.map(({ points, blow }) => `${points}${blow && keyedBlow(view, blow)[0]?.key}`);
  const endings = calculation.once(`settle ${combatKey(view, linked)} ${own.size} ${keys.toSorted()}`, () =>
    advance(calculation, certain(view), linked, (game) => settle(game, harms, own)),
  );
  return mapped(endings, (ending) => withModelsFrom(view, ending, linked));
}

/** What becomes of a linked group when some blows land and are settled at once. */
export function struck(
  calculation: Calculation<View>,
  view: View,
  blows: Odds<BlowSet>,
  linked: LinkedModels,
): Odds<View> {
  const landings = followed(blows, (blowSet) => landed(calculation, view, blowSet, linked));
  return merged(
    followed(landings, (landing) => settled(calculation, landing, linked)),
    (ending) => combatKey(ending, linked) + ending.state.activation?.thralls,
  );
}
