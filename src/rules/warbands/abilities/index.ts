import { derivedFrom } from '../../../battlefield/memo';
import type { Modifier } from '../../../engine/facts';
import { is, isCharmed, unitOf } from '../queries/models';
import { CONDITIONS, type Model, type View } from '../state';
import type { Unit } from '../state/force';
import { BLOWS } from './blows';
import { COMMAND } from './command';
import { DEFENCES } from './defences';
import { FIGHTING } from './fighting';
import type { Ability, Bearer, Group, Held, Hooks, Kind } from './hooks';
import { KILLING } from './killing';
import { MOVEMENT } from './movement';
import { NATURES } from './natures';
import { SHOOTING } from './shooting';
import { spellNamed } from './spells';

// Abilities call the rules that call them, so the table is gathered on first use, once every module has loaded.
let byId: ReadonlyMap<string, Ability> | undefined;

export function abilityNamed(id: string): Ability | undefined {
  byId ??= new Map(allAbilities().map((ability) => [ability.id, ability]));
  return byId.get(id);
}

export function allAbilities(): Ability[] {
  return [...NATURES, ...COMMAND, ...MOVEMENT, ...DEFENCES, ...FIGHTING, ...BLOWS, ...KILLING, ...SHOOTING];
}

/** What is wrong with an entry of a card, if anything. */
export function entryFault(entry: string, group: Group): string | undefined {
  const [id = '', value, ...rest] = entry.split('/');
  const ability = abilityNamed(id);
  if (!ability) return `there is no ability "${id}"`;
  const { name, groups, takes } = ability;
  if (!groups.includes(group)) return `${name} belongs under ${groups.map((each) => `"${each}"`).join(' or ')}`;
  if (!takes) return value === undefined ? undefined : `${name} takes nothing after a slash`;
  const x = rest.length === 0 ? (value ?? '') : '';
  if (takes === 'number') return /^1?\d$/.test(x) ? undefined : `${name} needs a number up to 19, as in "${id}/2"`;
  if (takes === 'name') return /^[a-z][a-z0-9-]*$/.test(x) ? undefined : `${name} needs a name, as in "${id}/undead"`;
  const spell = spellNamed(`spell-${x}`);
  const isRule = spell || abilityNamed(x) || [...CONDITIONS, 'melee', 'ranged', 'magic'].includes(x);
  if (takes === 'rule')
    return isRule ? undefined : `${name} needs an ability, state, spell or kind of attack, as in "${id}/burning"`;
  if (takes === 'spell') return spell ? undefined : `${name} needs a spell, as in "${id}/bolt"`;
  return spell?.attack ? undefined : `${name} needs an Attack spell, as in "${id}/bolt"`;
}

function parsed(entry: string, group: Group): Held[] {
  const [id = '', x = ''] = entry.split('/');
  const ability = abilityNamed(id);
  return ability ? [{ ability, group, n: Number(x) || 0, x }] : [];
}

export const heldBy = derivedFrom((unit: Unit): readonly Held[] => {
  const groups: Group[] = ['general', 'magic', 'melee', 'ranged'];
  return groups.flatMap((group) => unit.abilities?.[group]?.flatMap((entry) => parsed(entry, group)) ?? []);
});

/** A card's abilities, and those that a fire or a spell lends. */
function abilitiesOf(view: View, model: Model): readonly Held[] {
  const own = heldBy(unitOf(view, model));
  if (!model.scorched && model.charms.length === 0) return own;
  const lent = [
    ...(model.scorched && is(model, 'burning') ? parsed('flame-attack', 'melee') : []),
    ...(isCharmed(model, 'spell-stoneskin') ? parsed('damage-reduction/1', 'general') : []),
  ];
  return [
    ...own,
    ...lent.filter((each) => !own.some((held) => held.ability === each.ability && held.group === each.group)),
  ];
}

export type Having<Hook extends keyof Hooks> = Bearer & { ability: Required<Pick<Hooks, Hook>> };

/** A model's abilities that have this hook. With a `kind`, only those that touch that kind of attack. */
export function having<Hook extends keyof Hooks>(view: View, self: Model, hook: Hook, kind?: Kind): Having<Hook>[] {
  const bearers: Bearer[] = [];
  for (const { ability, group, n, x } of abilitiesOf(view, self)) {
    const applies = kind === undefined || group === 'general' || group === kind;
    if (applies && ability[hook] !== undefined) bearers.push({ ability, group, n, x, view, self });
  }
  return bearers as Having<Hook>[];
}

/** The ability by which a rule does not apply to a model, if it has one. */
export function exemption(view: View, model: Model, rule: string, kind?: Kind): string | undefined {
  return having(view, model, 'ignores', kind).find((b) => b.ability.ignores(b).includes(rule))?.ability.id;
}

/** As `exemption`, in an attack on a model that may itself be immune to the exempting ability, such as Sharpshooter. */
export function exemptionAgainst(view: View, model: Model, rule: string, target: Model): string | undefined {
  return having(view, model, 'ignores').find(
    (b) =>
      b.ability.ignores(b).includes(rule) && (b.ability.id === 'immunity' || !exemption(view, target, b.ability.id)),
  )?.ability.id;
}

/** Those of some abilities that a model is not immune to. */
export function feltBy<B extends Bearer>(model: Model, bearers: B[]): B[] {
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
