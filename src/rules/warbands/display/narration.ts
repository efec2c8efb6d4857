import { sumBy } from 'es-toolkit';
import { planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { plural, type Slot } from '../../../display/wording';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { narrator } from '../../../kit/narration/facts';
import { lineWriter, modelSlot } from '../../../kit/narration/lines';
import { isSpell } from '../queries/abilities';
import { modelOf } from '../queries/models';
import { inchesText } from '../queries/movement/moves';
import { ruleName } from '../queries/rules';
import type { View } from '../state';
import { keyed } from '../state/record';
import { rollsOf } from './rolls';
import { staging } from './staging';
import { WORDING } from './wording';

const COUNTED = ['model', 'card', 'point', 'attack', 'strike', 'shot'];

function named(view: View, id: string | undefined): Slot {
  return id === undefined ? undefined : modelSlot(modelOf(view, id));
}

export const lines = lineWriter(named, {
  who: ({ model, count = 0 }, view) => {
    const first = named(view, model);
    return first && count > 1 ? { ...first, text: `${first.text} and ${plural(count - 1, 'other')}` } : first;
  },
  s: ({ count = 0 }) => (count > 1 ? '' : 's'),
  es: ({ count = 0 }) => (count > 1 ? '' : 'es'),
  ...keyed(COUNTED, (noun) => [`${noun}s`, ({ count = 0 }: Partial<Fact>) => plural(count, noun)]),
  thing: ({ thing = '' }) => ruleName(thing),
  name: ({ thing }) => thing,
  roll: ({ roll }) => roll && ruleName(roll.label),
});

/** By a fact's name and the rule that it rolled or acted for. */
const BY_RULE: Readonly<Record<string, string>> = {
  'hits counterspell': '{model}’s Counterspell works',
  'misses counterspell': '{model}’s Counterspell fails',
  'hits weaponmaster': '{model} hits {target} on the re-roll',
  'misses weaponmaster': '{model} misses {target} again',
  'passes disengage': '{model} Disengages',
  'passes resilient': '{model} is Resilient, and takes 1 less damage',
  'declares-count parry': '{model} gives up {strikes} to Parry',
  'declares-count frenzy': '{model} adds {attacks} in a Frenzy',
};

const PLAIN_ATTACKS = ['action-fight', 'action-shoot', 'defensive-strike', 'defensive-shot'];

function lengthOf(path: readonly Point[]): number {
  return sumBy(path, (point, nth) => planDistance(path[nth - 1] ?? point, point));
}

/** How far the movers went across the table. */
function distanceIn(paths: NonNullable<Fact['paths']>): string {
  const lengths = Object.values(paths).map(lengthOf);
  const [least, most] = [inchesText(Math.min(...lengths)), inchesText(Math.max(...lengths))];
  return least === most ? most : `${least} to ${most}`;
}

/** The abilities that added to an attack's damage. One that Immunity cancels is followed by its opposite. */
function bonusesIn({ modifiers = [] }: Fact): string[] {
  return modifiers.flatMap(({ rule, value }, nth) =>
    value > 0 && modifiers[nth + 1]?.value !== -value ? ruleName(rule) : [],
  );
}

/** The closer words come from the fact alone, so old games get them too. */
function rephrase(fact: Fact, usual: string): string {
  const { name, rule, roll, paths, count } = fact;
  const cause = roll?.label ?? rule;
  const own = lookUp(BY_RULE, `${name} ${cause}`);
  if (name === 'hits' || name === 'misses') {
    const words = own ?? (PLAIN_ATTACKS.includes(cause) ? usual : `{model}’s {roll} ${name} {target}`);
    return rule === 'natural-ten' ? `${words}, with a natural 10` : words;
  }
  if (own) return own;
  if (roll && isSpell(cause)) return `{model}’s {roll} ${name === 'passes' ? 'works' : 'fails'}`;
  if (paths && name !== 'is-grounded') return `${usual}${name === 'charges' ? ', going' : ''} ${distanceIn(paths)}`;
  if (name === 'takes-damage' && rule !== 'damage-track') return `${usual} from ${ruleName(rule)}`;
  if (name === 'is-destroyed' && rule !== 'destroyed') return `${usual} by ${ruleName(rule)}`;
  if (name === 'covers' && count === 0) return '{model}’s {thing} attacks nobody';
  return name === 'deals' && bonusesIn(fact).length > 0 ? `${usual}, with ${bonusesIn(fact).join(' and ')}` : usual;
}

export const tell = narrator({ wording: WORDING, lines, rephrase, rollsOf, staging });
