// A BattleScribe roster: which game it is for, and its models with their costs.
import { range, sumBy, uniq } from 'es-toolkit';
import { type ArmyList, type Entry, statIn } from '../../forces/roster';
import { excerptOf, Refusal } from '../refusal';
import { checkGear, MOST_CURRENCIES, MOST_SELECTIONS } from './limits';
import { isModelProfile, isWeaponProfile, loadoutOf } from './loadout';
import { modelsAmong, type RosterModel } from './models';
import {
  attribute,
  costsIn,
  type Element,
  listed,
  type RosterSelection,
  selectionOf,
  subtree,
  totalOf,
} from './selections';

function forcesIn(parent: Element): Element[] {
  return listed(parent, 'forces', 'force').flatMap((force) => [force, ...forcesIn(force)]);
}

/** Stats tell the game better than its name, which two editions share and players' own data files change. */
function rulesFor(system: string, models: readonly RosterModel[]): string {
  const have = (...keys: string[]): boolean =>
    models.some(({ profile }) => profile && keys.every((key) => statIn(profile.values, key) !== undefined));
  if (have('ws', 'cl', 'wil')) return 'gangs';
  if (/necromunda/i.test(system) && have('ws'))
    throw new Refusal(
      'This roster is for the Necromunda of 1995, whose fighters have nine stats. Gang Fight follows the game of 2017, with twelve.',
    );
  if (/necromunda/i.test(system)) return 'gangs';
  if (/deadzone/i.test(system) || have('ra', 'fi', 'sv', 'sz') || have('shoot', 'fight', 'survive')) return 'cubes';
  throw new Refusal(
    `This roster is for ${system ? `"${excerptOf(system)}"` : 'a game that it does not name'}. Parapet reads BattleScribe rosters for Necromunda (2017) and Deadzone.`,
  );
}

/** Whole shares that add up, the first ones taking what is left over. */
function shareOf(total: number, among: number, at: number): number {
  const whole = Math.round(total);
  return Math.floor(whole / among) + (at < ((whole % among) + among) % among ? 1 : 0);
}

function weaponsBelow({ children }: RosterSelection): RosterSelection[] {
  return children.flatMap((child) => (child.profiles.some(isWeaponProfile) ? child : weaponsBelow(child)));
}

/** The weapons that like models cannot share evenly, which go to the first of them. */
function dealtOut(model: RosterModel, warnings: string[]): RosterSelection[] {
  const { name, count } = model;
  const uneven = weaponsBelow(model).filter((weapon) => weapon.count % count !== 0);
  const below = model.children.flatMap(subtree);
  // Some programs count for one model, and then nothing is listed more than once.
  if (below.every((each) => each.count === 1)) {
    const names = uneven.map((each) => each.name).join(', ');
    if (names) warnings.push(`${count} of ${name} list only one of ${names}, which is taken as one each.`);
    return [];
  }
  for (const each of below.filter((it) => uneven.includes(it) || (it.count > 1 && it.count % count !== 0)))
    warnings.push(`${count} of ${name} cannot share ${each.count} of ${each.name} evenly. Check their cards.`);
  for (const weapon of uneven) checkGear(weapon.count / count);
  return uneven;
}

function entriesOf(model: RosterModel, [currency = '', ...others]: readonly string[], warnings: string[]): Entry[] {
  const { name, customName, count, profile, categories } = model;
  if (!profile) warnings.push(`${customName || name} has no stats in this roster, and gets ordinary ones.`);
  const dealt = dealtOut(model, warnings);
  const otherProfiles = model.profiles.filter((each) => isModelProfile(each) && each.name !== profile?.name);
  const whole = { ...model, profiles: uniq([...model.profiles, ...(profile ? [profile] : [])]) };
  return Array.from({ length: count }, (_, at) => {
    const held = (selection: RosterSelection): number =>
      dealt.includes(selection)
        ? shareOf(selection.count, count, at)
        : Math.max(1, Math.round(selection.count / count));
    const loadout = loadoutOf(whole, held);
    const priceOf = (weapon: RosterSelection, of: string): number =>
      sumBy(range(weapon.count), (nth) => (nth % count === at ? shareOf(totalOf([weapon], of), weapon.count, nth) : 0));
    const share = (of: string): number =>
      shareOf(totalOf([model], of) - totalOf(dealt, of), count, at) + sumBy(dealt, (weapon) => priceOf(weapon, of));
    return {
      name: customName || name,
      title: customName ? name : profile?.name || name,
      cost: share(currency),
      stats: profile?.values ?? [],
      categories,
      ...loadout,
      notes: [
        ...otherProfiles.map((each) => `Second profile: ${each.name}`),
        ...subtree(model).map(({ customNotes }) => customNotes),
        ...others
          .filter((other) => share(other) !== 0 && !/\bslots?$/i.test(other))
          .map((other) => `${share(other)} ${other}`),
      ],
    };
  });
}

/** The one that lists are bought with comes first. */
function currenciesOf(root: Element, selections: readonly RosterSelection[]): string[] {
  const names = [costsIn(root), ...selections.flatMap(subtree).map(({ costs }) => costs)].flatMap((each) => [
    ...each.keys(),
  ]);
  const main = names.find((name) => /^(pts?|points?|credits?|creds?|cr)\.?$/i.test(name));
  const all = uniq([...(main === undefined ? [] : [main]), ...names]);
  if (all.length > MOST_CURRENCIES)
    throw new Refusal(`This roster has more than the limit of ${MOST_CURRENCIES} kinds of cost.`);
  return all;
}

export function readBattleScribe(root: Element): ArmyList {
  const forces = forcesIn(root);
  const selections = forces.flatMap((force) => listed(force, 'selections', 'selection')).map(selectionOf);
  if (selections.flatMap(subtree).length > MOST_SELECTIONS)
    throw new Refusal(`This roster has more than the limit of ${MOST_SELECTIONS} selections.`);
  const { models, loose, warnings } = modelsAmong(selections);
  const system = attribute(root, 'gameSystemName');
  const rules = rulesFor(system, models);
  const currencies = currenciesOf(root, selections);
  const entries = models.flatMap((model) => entriesOf(model, currencies, warnings));

  const [currency = ''] = currencies;
  const looseNames = loose.flatMap(subtree).map(({ name }) => name);
  if (loose.length > 0) warnings.push(`Left out, since no model has it: ${looseNames.join(', ')}.`);
  const stated = costsIn(root).get(currency);
  const counted = sumBy(entries, ({ cost }) => cost);
  if (stated !== undefined && stated !== counted)
    warnings.push(`The roster gives its total as ${stated} ${currency}, but its models add up to ${counted}.`);

  const limits = costsIn(root, 'costLimits');
  const totals = [...costsIn(root)].map(
    ([name, value]) => `${value} ${name}${(limits.get(name) ?? 0) > 0 ? ` (limit ${limits.get(name)})` : ''}`,
  );
  const factions = uniq(forces.map((force) => attribute(force, 'catalogueName')));
  const description = [...factions, system, ...totals].filter(Boolean).join(', ');
  return {
    kind: 'roster',
    rules,
    name: attribute(root, 'customName') || attribute(root, 'name'),
    description: `${description}. From BattleScribe.`,
    entries,
    warnings,
  };
}
