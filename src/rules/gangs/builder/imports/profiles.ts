// A weapon's profile, from the way that a roster spells it.
import { type Guesswork, NOT_ENFORCED, type Reading } from '../../../../forces/guesswork';
import { isBlank, itemsIn, keyOf, numberIn, type StatLine, statIn, termIn } from '../../../../forces/roster';
import { ALL_TRAITS } from '../../abilities';
import { improvised, isFlame } from '../../queries/weapons';
import { traitFault } from '../../state/abilities';
import { MOST_TRAITS, type Profile } from '../../state/force';

const ALIASES = new Map([
  ['pulverize', 'pulverise'],
  ['sidearm', 'pistol'],
  ['toxic', 'toxin'],
  ['energyshield', 'shield'],
  ['assaultshield', 'shield'],
]);
const KNOWN = ['rngs', 'rngl', 'accs', 'accl', 'str', 's', 'ap', 'd', 'ammo', 'am', 'traits'];

function traitNamed(text: string): string | undefined {
  const { key, value } = termIn(text);
  const id = ALIASES.get(key) ?? ALL_TRAITS.find((trait) => keyOf(trait.id) === key)?.id;
  const spelt = value === undefined ? id : `${id}:${value}`;
  return id && spelt && !traitFault(spelt) ? spelt : undefined;
}

/** Where a comma is missing, a bracket ends a trait. So does a space, but only between two that we know. */
function traitsIn(item: string): string[] {
  const words = item.split(' ');
  for (let at = 1; at < words.length && !traitNamed(item); at++) {
    const [head, tail] = [words.slice(0, at).join(' '), words.slice(at).join(' ')];
    if (head.endsWith(')') || (traitNamed(head) && traitNamed(tail))) return [head, ...traitsIn(tail)];
  }
  return [item];
}

const TRAIT_READINGS: readonly Reading[] = [
  NOT_ENFORCED,
  ...ALL_TRAITS.flatMap(
    ({ id, name, text: detail, takes }) =>
      takes?.usual.map((value) => ({ id: `${id}:${value}`, label: `${name} (${value})`, detail })) ?? {
        id,
        label: name,
        detail,
      },
  ),
];

/** A trait that lacks its number is taken with the most usual one. */
function likelyTrait(subject: string): string {
  const trait = ALL_TRAITS.find(({ id }) => keyOf(id) === keyOf(subject));
  return trait?.takes ? `${trait.id}:${trait.takes.usual[0]}` : NOT_ENFORCED.id;
}

function readTraits(model: string, text: string, guesswork: Guesswork): { traits: string[]; unknown: string[] } {
  const traits: string[] = [];
  const unknown: string[] = [];
  for (const subject of itemsIn(text).flatMap(traitsIn)) {
    const trait =
      traitNamed(subject) ??
      guesswork.pick(model, {
        topic: 'Weapon traits',
        subject,
        readings: TRAIT_READINGS,
        guessed: likelyTrait(subject),
      });
    if (trait === NOT_ENFORCED.id || traits.length >= MOST_TRAITS - 1) unknown.push(subject);
    else traits.push(trait);
  }
  return { traits, unknown };
}

function readStrength(what: string, text: string, guesswork: Guesswork): Profile['strength'] {
  if (isBlank(text)) return null;
  const [counted, base, bonus = ''] = /^(s|5(?=\+\d)|user|)([+-][1-9])?$/i.exec(text.replaceAll(' ', '')) ?? [];
  if (!counted) return guesswork.number(what, text, { least: 1, most: 20, otherwise: 3 });
  if (base === '5') guesswork.warn(`${what} is "${text}", and is taken as S${bonus}.`);
  return `S${bonus}`;
}

/** The profile, and whatever of it no rule stands for. */
export function readProfile(
  model: string,
  { name, values }: StatLine,
  guesswork: Guesswork,
): { profile: Profile; unenforced: string[] } {
  // A star points to a rule of the weapon's own.
  const given = (...keys: string[]): string => (statIn(values, ...keys) ?? '').replace(/^\*$/, '');
  const number = (label: string, text: string, least: number, most: number): number =>
    isBlank(text)
      ? 0
      : guesswork.number(`${label} of ${name}`, text, { least, most, otherwise: label === 'D' ? 1 : 0 });
  const reach = (text: string): Profile['range'][number] => {
    const times = /^S ?[x×] ?([1-9])$/i.exec(text)?.[1];
    return times ? `Sx${times}` : /^[ET]$/i.test(text) ? 0 : number('The range', text, 0, 120);
  };

  const [short, long] = [given('rngs'), given('rngl')];
  const { traits, unknown } = readTraits(model, given('traits'), guesswork);
  const kinds = [short, long].flatMap((text) => (/^E$/i.test(text) ? 'melee' : /^T$/i.test(text) ? 'template' : []));
  const profile: Profile = {
    range: /^S/i.test(short) && isBlank(long) ? [0, reach(short)] : [reach(short), reach(long)],
    accuracy: [number('Acc', given('accs'), -5, 5), number('Acc', given('accl'), -5, 5)],
    strength: readStrength(`Str of ${name}`, given('str', 's'), guesswork),
    ap: number('AP', given('ap'), -6, 1),
    damage: statIn(values, 'd') === '*' ? 1 : number('D', given('d'), 0, 10),
    ammo: number('Ammo', given('ammo', 'am'), 1, 7) || undefined,
    traits: [...new Set([...traits, ...kinds.slice(0, 1)])],
    notEnforced: [],
  };
  const weapon = improvised(name, profile);
  if (weapon.long === 0 && !isFlame(weapon) && weapon.closeCombat !== 'strikes')
    guesswork.warn(`${name} has no range and is not a Melee or Template weapon, so it cannot be used.`);
  const spare = values.filter(([label, text]) => text === '*' || (!KNOWN.includes(keyOf(label)) && !isBlank(text)));
  return { profile, unenforced: [...unknown, ...spare.map((pair) => pair.join(' '))] };
}

/** The number that a save needs. Of "6+ / 5+", it is the first. */
export function saveIn(text: string): number | undefined {
  return numberIn(text.split('/')[0]?.trim() ?? '');
}
