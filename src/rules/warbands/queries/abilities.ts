// Which abilities a model has, and what they exempt it from.
import { derivedFrom } from '../../../battlefield/memo';
import type { Modifier } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { ruleTable } from '../../../kit/rule-table';
import type { Ability, AttackKind, Bearer, Bonuses, Hooks, ListedAbility, Spell } from '../abilities/hooks';
import type { Model, View } from '../state';
import { ABILITY_GROUPS, type Unit } from '../state/force';
import { type OwnSpell, ownSpellName } from '../state/own-spells';
import { ruleName } from './rules';
import { unitOf } from './units';

/** All three are filled in abilities/index.ts. */
export const ABILITIES = ruleTable<Ability>('ability');
export const SPELLS = ruleTable<Spell>('spell');
export const SPELL_MAKERS = ruleTable<{ id: 'own'; make(spell: OwnSpell): Spell }>('spell maker');

export function ownSpellsOf({ spells = [] }: Unit): Spell[] {
  return spells.map((spell) => SPELL_MAKERS.get('own').make(spell));
}

/** One of ours, or one of this caster's own. */
export function spellOf(view: View, caster: string | undefined, id: string): Spell | undefined {
  const model = lookUp(view.state.models, caster);
  return SPELLS.find(id) ?? (model && ownSpellsOf(unitOf(view, model)).find((spell) => spell.id === id));
}

export function isSpell(id: string): boolean {
  return SPELLS.find(id) !== undefined || ownSpellName(id) !== undefined;
}

export const abilitiesOf = derivedFrom((unit: Unit): readonly ListedAbility[] =>
  ABILITY_GROUPS.flatMap((group) =>
    (unit.abilities?.[group] ?? []).flatMap((entry) => {
      const [id = '', x = ''] = entry.split('/');
      const ability = ABILITIES.find(id);
      return ability ? { ability, group, n: Number(x) || 0, x } : [];
    }),
  ),
);

const withLoans = derivedFrom((model: Model) =>
  derivedFrom((own: readonly ListedAbility[]): readonly ListedAbility[] => [
    ...own,
    ...ABILITIES.all()
      .filter((ability) => ability.lentTo?.(model))
      .map((ability) => ({ ability, group: ability.groups[0], n: 1, x: '1' }))
      .filter((lent) => !own.some(({ ability, group }) => ability === lent.ability && group === lent.group)),
  ]),
);

/** A card's abilities, and those that a fire or a spell lends. */
function currentAbilities(view: View, model: Model): readonly ListedAbility[] {
  const own = abilitiesOf(unitOf(view, model));
  return model.scorched || model.charms.length > 0 ? withLoans(model)(own) : own;
}

export type Having<Hook extends keyof Hooks> = Bearer & { ability: Required<Pick<Hooks, Hook>> };

/** A model's abilities that have this hook. With a `kind`, only those that touch that kind of attack. */
export function having<Hook extends keyof Hooks>(
  view: View,
  self: Model,
  hook: Hook,
  kind?: AttackKind,
): Having<Hook>[] {
  const bearers: Bearer[] = [];
  for (const { ability, group, n, x } of currentAbilities(view, self)) {
    const applies = kind === undefined || group === 'general' || group === kind;
    if (applies && ability[hook] !== undefined) bearers.push({ ability, group, n, x, view, self });
  }
  return bearers as Having<Hook>[];
}

export function has(view: View, model: Model, hook: keyof Hooks, kind?: AttackKind): boolean {
  return having(view, model, hook, kind).length > 0;
}

/** The id of a model's first ability with this hook, for a fact to name. */
export function ruleWith(view: View, model: Model, hook: keyof Hooks): string | undefined {
  return having(view, model, hook)[0]?.ability.id;
}

/** What a model's abilities add to one of its numbers. */
export function bonusesTo(view: View, model: Model, stat: keyof Bonuses): Modifier[] {
  return having(view, model, 'adds').flatMap((b) => {
    const value = b.ability.adds(b)[stat];
    return value === undefined ? [] : { rule: b.ability.id, value };
  });
}

/** Whether an ability exempts from whatever its card names. No exemption of this kind can itself be overcome. */
function isImmunity(ability: Ability): boolean {
  return ability.takes === 'rule';
}

/** The ability by which a rule does not apply to a model, if it has one. */
export function exemption(view: View, model: Model, rule: string, kind?: AttackKind): string | undefined {
  return having(view, model, 'ignores', kind).find((b) => b.ability.ignores(b).includes(rule))?.ability.id;
}

/** As `exemption`, in an attack on a model that may itself be immune to the exempting ability, such as Sharpshooter. */
export function exemptionAgainst(view: View, model: Model, rule: string, target: Model): string | undefined {
  return having(view, model, 'ignores').find(
    (b) => b.ability.ignores(b).includes(rule) && (isImmunity(b.ability) || !exemption(view, target, b.ability.id)),
  )?.ability.id;
}

/** Why a model cannot be attacked by means of these abilities, if it is immune to one. */
export function immuneRefusal(view: View, target: Model, rules: readonly (string | undefined)[]): string | undefined {
  const rule = rules.find((each) => each && exemption(view, target, each));
  return rule && `${target.name} is immune to ${ruleName(rule)}.`;
}

/** Those of some abilities that a model is not immune to. */
export function affecting<B extends Bearer>(model: Model, bearers: B[]): B[] {
  return bearers.filter(({ view, ability }) => !exemption(view, model, ability.id));
}

/** Modifiers, each followed by its opposite if the model is exempt from it, so that a sum shows why. */
export function waived(view: View, model: Model, modifiers: readonly Modifier[], target?: Model): Modifier[] {
  return modifiers.flatMap((modifier) => {
    if (modifier.value === 0) return modifier;
    const rule = target ? exemptionAgainst(view, model, modifier.rule, target) : exemption(view, model, modifier.rule);
    return rule ? [modifier, { rule, value: -modifier.value }] : modifier;
  });
}

/** What some abilities add, leaving out those that add nothing. */
export function modifiersFrom<B extends Bearer>(bearers: B[], value: (b: B) => number): Modifier[] {
  return bearers.map((b) => ({ rule: b.ability.id, value: value(b) })).filter((modifier) => modifier.value !== 0);
}

/** Whether a model that is held back can be called onto the table by this one. */
export function answersTo(view: View, model: Model, summoner: Model): boolean {
  return model.owner === summoner.side && having(view, model, 'waitsFor').some((b) => b.ability.waitsFor(b, summoner));
}
