// The rolls that an Order is heading for, with their exact chances.
import type { Preview } from '../../../engine/display';
import { chanceToWin, poolOf } from '../dice';
import { type Effort, exchangesOf, hitChancesOf, type Pair, pairsOf, protectionOf } from '../efforts';
import { modelOf, nameOf, unitOf } from '../models';
import { stateChance, together, woundChances } from '../odds';
import { ruleName } from '../rulebook';
import { savesAgainst } from '../saves';
import type { View } from '../state';
import { testDisplay } from './rolls';

type Chance = NonNullable<Preview['chances']>[number];

const INFLICTED: Record<string, string> = { 'short-circuit': 'isolated', stuck: 'immobilized-2' };

/** A marker's armour is secret, so only the hit is given. */
function chancesFor(view: View, id: string, pairs: readonly Pair[]): Chance[] {
  const victim = modelOf(view, id);
  const name = nameOf(view, victim);
  const attacks = pairs.flatMap((pair) => {
    const { harm } = pair.attack;
    return harm && pair.victim === id
      ? [{ harm, hits: hitChancesOf(pair), protection: protectionOf(view, victim, pair.attack) }]
      : [];
  });
  const anyOf = (chances: number[]): number => 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
  const hit = anyOf(attacks.map(({ hits }) => hits.reduce((sum, { chance }) => sum + chance, 0)));
  if (victim.marker && view.setup.secrets === 'hidden') return [{ label: `${name} hit`, chance: hit }];
  const saves = attacks.flatMap(({ harm, protection }) => savesAgainst(harm, protection, 'ordinary'));
  const losses = attacks
    .map(({ hits, harm, protection }) => woundChances(hits, harm, protection))
    .reduce(together, [1]);
  const atLeast = (count: number): number => losses.slice(count).reduce((sum, chance) => sum + chance, 0);
  const state = saves.find(({ inflicts }) => inflicts)?.inflicts;
  const fate = victim.wounds === 0 ? 'killed' : unitOf(view, victim).str ? 'knocked out' : 'down';
  const wounded = [
    ...(victim.wounds > 1 ? [{ label: `${name} wounded`, chance: atLeast(1) }] : []),
    { label: `${name} ${fate}`, chance: atLeast(Math.max(1, victim.wounds)) },
  ];
  return [
    ...(saves.some(({ wounds }) => wounds) ? wounded : []),
    ...(state
      ? [
          {
            label: `${name} ${ruleName(INFLICTED[state] ?? state)}`,
            chance: anyOf(attacks.map(({ hits, harm, protection }) => stateChance(hits, harm, protection))),
          },
        ]
      : []),
  ];
}

/**
 * Attacks on one victim are rolled apart, so their losses add up exactly, unless they all meet the same dice of its own.
 * Those are given attack by attack.
 */
function victimChances(view: View, id: string, pairs: readonly Pair[]): Chance[] {
  const own = pairs.filter(({ victim }) => victim === id);
  const replies = own.flatMap(({ reply }) => reply ?? []);
  if (new Set(replies).size === replies.length) return chancesFor(view, id, own);
  return own.flatMap((pair) =>
    chancesFor(view, id, [pair]).map(({ label, chance }) => ({
      label: `${label} by ${nameOf(view, modelOf(view, pair.attack.declaration.model))}`,
      chance,
    })),
  );
}

export function forecast(
  view: View,
  efforts: readonly Effort[],
): Pick<Preview, 'tests' | 'chances' | 'templates' | 'flights' | 'hits'> {
  const pairs = pairsOf(view, efforts);
  const alone = efforts.filter((effort) => !pairs.some(({ attack, reply }) => attack === effort || reply === effort));
  const thrown = [
    ...exchangesOf(pairs).flatMap((pair) => [
      { effort: pair.attack, test: pair.attackTest },
      { effort: pair.reply, test: pair.replyTest },
    ]),
    ...alone.map((effort) => ({ effort, test: effort.test })),
  ];
  const tests = thrown.flatMap(({ effort, test }) =>
    effort && test ? testDisplay(view, { model: effort.declaration.model, label: effort.label }, test) : [],
  );
  const victims = [...new Set(pairs.map(({ victim }) => victim))];
  const succeeding = alone.flatMap(({ test, label }) =>
    test ? [{ label: `${label} succeeds`, chance: chanceToWin(poolOf(test)) }] : [],
  );
  const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
  return {
    tests: distinct(tests),
    chances: distinct([...victims.flatMap((id) => victimChances(view, id, pairs)), ...succeeding]).map(
      ({ label, chance }) => ({ label, chance: Math.min(1, Math.max(0, chance)) }),
    ),
    templates: efforts.flatMap(({ template }) => template ?? []),
    flights: efforts.flatMap(({ flight, template }) => (flight && (!template || flight.lobbed) ? flight : [])),
    hits: [...new Set(efforts.flatMap(({ template, victims: under = [] }) => (template ? under : [])))],
  };
}
