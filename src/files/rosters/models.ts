// Which of BattleScribe's selections are models. Data files disagree on `type`, so profiles count for more.
import { sumBy, uniq } from 'es-toolkit';
import { keyOf } from '../../forces/roster';
import { checkModels } from './limits';
import { isModelProfile, isWeaponProfile } from './loadout';
import { type RosterProfile, type RosterSelection, subtree } from './selections';

/** A model's selection, with no other model below it. */
export interface RosterModel extends RosterSelection {
  profile: RosterProfile | undefined;
}

export interface SortedSelections {
  models: RosterModel[];
  /** What belongs to no model. */
  loose: RosterSelection[];
  warnings: string[];
}

function profileFor(
  { name, profiles }: RosterSelection,
  inherited: readonly RosterProfile[] = [],
): RosterProfile | undefined {
  const own = profiles.filter(isModelProfile);
  const candidates = own.length > 0 ? own : inherited;
  return candidates.find((each) => keyOf(each.name) === keyOf(name)) ?? candidates[0];
}

function holdsModel(selection: RosterSelection): boolean {
  return subtree(selection).some((each) => each.type === 'model' || profileFor(each));
}

/** A pet has a profile of its own. A weapon that repeats its bearer's, or is typed as a model, is still a weapon. */
function isCompanion(child: RosterSelection, owner: RosterProfile | undefined): boolean {
  const profile = profileFor(child);
  if (!profile) return child.type === 'model' && child.children.length > 0 && !child.profiles.some(isWeaponProfile);
  const isLikeOwner = keyOf(profile.name) === keyOf(owner?.name ?? '');
  return !isLikeOwner || (child.type === 'model' && keyOf(child.name) === keyOf(profile.name));
}

function takeModel(selection: RosterSelection, inherited: readonly RosterProfile[], sorting: SortedSelections): void {
  const below = selection.children.flatMap(subtree).filter(({ type }) => type !== 'model');
  const profile = profileFor(selection, inherited) ?? below.map((each) => profileFor(each)).find(Boolean);
  const companions: RosterSelection[] = [];
  const pruned = (parent: RosterSelection): RosterSelection => {
    const leaving = parent.children.filter((child) => isCompanion(child, profile));
    companions.push(...leaving);
    return { ...parent, children: parent.children.filter((child) => !leaving.includes(child)).map(pruned) };
  };
  sorting.models.push({ ...pruned(selection), profile });
  checkModels(sumBy(sorting.models, ({ count }) => count));
  for (const companion of companions) takeModel(companion, [], sorting);
}

/** What a unit holds beside its models goes to the first of them, and so does its own cost. */
function takeUnit(unit: RosterSelection, inherited: readonly RosterProfile[], sorting: SortedSelections): void {
  const own = unit.profiles.filter(isModelProfile);
  const start = sorting.models.length;
  for (const child of unit.children.filter(holdsModel)) take(child, own.length > 0 ? own : inherited, sorting);
  const shared = unit.children.filter((child) => !holdsModel(child));
  const members = sorting.models.slice(start);
  const heads = sumBy(members, ({ count }) => count);
  for (const [at, member] of members.entries()) {
    member.categories = uniq([...unit.categories, ...member.categories]);
    member.rules = [...member.rules, ...unit.rules];
    member.profiles = [...member.profiles, ...unit.profiles.filter((each) => !isModelProfile(each))];
    member.customName ||= heads === 1 ? unit.customName : '';
    member.customNotes ||= unit.customNotes;
    if (at > 0) continue;
    member.costs = new Map(member.costs);
    for (const [name, value] of unit.costs) member.costs.set(name, (member.costs.get(name) ?? 0) + value);
    member.children = [...member.children, ...shared];
    if (heads > 1 && shared.length > 0)
      sorting.warnings.push(
        `${unit.name} lists ${shared.map(({ name }) => name).join(', ')} for no model of its own, so ${member.name} gets that.`,
      );
  }
}

function take(selection: RosterSelection, inherited: readonly RosterProfile[], sorting: SortedSelections): void {
  const { type, profiles, children } = selection;
  // A unit's profile is its members' if they have no other. Beside a pet, it is the unit's own.
  const isMember = (child: RosterSelection): boolean => {
    const profile = profileFor(child);
    const fits = profile ? profiles.some(({ name }) => name === profile.name) : !child.profiles.some(isWeaponProfile);
    return child.type === 'model' && fits;
  };
  const isOneModel =
    type === 'model' ||
    (profileFor(selection) !== undefined && !(type === 'unit' && children.flatMap(subtree).some(isMember)));
  if (isOneModel) takeModel(selection, inherited, sorting);
  else if (children.some(holdsModel)) takeUnit(selection, inherited, sorting);
  else if (type === 'unit') takeModel(selection, inherited, sorting);
  else sorting.loose.push(selection);
}

export function modelsAmong(selections: readonly RosterSelection[]): SortedSelections {
  const sorting: SortedSelections = { models: [], loose: [], warnings: [] };
  for (const selection of selections) take(selection, [], sorting);
  return sorting;
}
