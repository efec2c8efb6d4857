// Closer words for the facts that several rules share. They come from the fact alone, so old games get them too.
import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { type Fact, isRecord } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { spellNamed } from '../abilities/spells';
import { inchesText } from '../queries/movement/moves';
import { nameOf } from '../rulebook';

/** By a fact's name and the rule that it rolled or acted for. */
const BY_RULE: Readonly<Record<string, string>> = {
  'hits counterspell': '{model}’s Counterspell works',
  'misses counterspell': '{model}’s Counterspell fails',
  'hits weaponmaster': '{model} hits {target} at the second try',
  'misses weaponmaster': '{model} misses {target} again',
  'passes disengage': '{model} breaks away',
  'passes resilient': '{model} is Resilient, and takes 1 less damage',
  'declares-count parry': '{model} gives up {strikes} to Parry',
  'declares-count frenzy': '{model} adds {attacks} in a Frenzy',
};

const PLAIN_ATTACKS = ['action-fight', 'action-shoot', 'defensive-strike', 'defensive-shot'];

function lengthOf(path: readonly Point[]): number {
  return path.reduce((sum, point, nth) => sum + planDistance(path[nth - 1] ?? point, point), 0);
}

/** How far the movers went across the table. */
function distanceIn(paths: NonNullable<Fact['paths']>): string {
  const lengths = Object.values(paths).map(lengthOf);
  const [least, most] = [inchesText(Math.min(...lengths)), inchesText(Math.max(...lengths))];
  return least === most ? most : `${least} to ${most}`;
}

/** The abilities that added to an attack's damage. One that Immunity cancels is followed by its opposite. */
function boonsIn({ modifiers = [] }: Fact): string[] {
  return modifiers.flatMap(({ rule, value }, nth) =>
    value > 0 && modifiers[nth + 1]?.value !== -value ? nameOf(rule) : [],
  );
}

export function phrased(fact: Fact, usual: string): string {
  const { name, rule, roll, paths, count } = fact;
  const cause = roll?.label ?? rule;
  const own = lookUp(BY_RULE, `${name} ${cause}`);
  if (name === 'hits' || name === 'misses') {
    const words = own ?? (PLAIN_ATTACKS.includes(cause) ? usual : `{model}’s {roll} ${name} {target}`);
    return rule === 'natural-ten' ? `${words}, with a natural 10` : words;
  }
  if (own) return own;
  if (roll && spellNamed(cause)) return `{model}’s {roll} ${name === 'passes' ? 'works' : 'fails'}`;
  if (paths && name !== 'is-grounded') return `${usual}${name === 'charges' ? ', going' : ''} ${distanceIn(paths)}`;
  if (name === 'takes-damage' && rule !== 'damage-track') return `${usual} from ${nameOf(rule)}`;
  if (name === 'is-destroyed' && rule !== 'destroyed') return `${usual} by ${nameOf(rule)}`;
  if (name === 'covers' && count === 0) return '{model}’s {thing} attacks nobody';
  return name === 'deals' && boonsIn(fact).length > 0 ? `${usual}, with ${boonsIn(fact).join(' and ')}` : usual;
}

/** What a fact's modifiers are added to. */
export function baseOf({ detail, paths }: Fact): string {
  const sum = isRecord(detail) && typeof detail.sum === 'string' ? detail.sum : 'd10 against 10';
  return paths ? `Allowance: ${sum}` : sum;
}
