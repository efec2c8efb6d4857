// The rolls that an Order is heading for, with their exact chances.

import { uniqBy } from 'es-toolkit';
import { chanceOf, type Distribution } from '../../../../dice/distribution';
import type { Chance, Preview } from '../../../../display/previews';
import { modelOf } from '../../../../kit/models';
import { type HitChances, stateChance, together, woundChances } from '../../odds/wounds';
import {
  type Attempt,
  chanceOfDie,
  exchangesOf,
  hitChancesOf,
  isAlone,
  type Matchup,
  matchupsOf,
  testsIn,
  withoutStrayPenalty,
} from '../../queries/combat/attempts';
import { chanceToWin, poolOf } from '../../queries/combat/dice';
import { fatalTo, type Harm, type Protection, protectionOf, savesAgainst } from '../../queries/combat/saves';
import { activeFirst, modelName, unitOf } from '../../queries/models';
import { ruleName } from '../../queries/rules';
import { declaredAttempts } from '../../queries/turns/actions';
import type { Model, View } from '../../state';
import { testDisplay } from '../rolls';
import { replyChances, taskChances } from './tasks';
import { uncountedIn } from './uncounted';

function anyOf(chances: readonly number[]): number {
  return 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
}

interface Threat {
  harm: Harm;
  hits: HitChances;
  protection: Protection;
}

/** Wounded, down and dead, as far as each can happen. */
function lossChances(view: View, victim: Model, attacks: readonly Threat[]): Chance[] {
  const name = modelName(view, victim);
  const lossesTo = (some: readonly Threat[]): Distribution =>
    some.map(({ hits, harm, protection }) => woundChances(hits, harm, protection)).reduce(together, [1]);
  const shocks = attacks.filter(
    ({ harm, protection }) =>
      unitOf(view, victim).w === 1 && savesAgainst(harm, protection, 'ordinary').some((save) => save.shocks),
  );
  const lives =
    (lossesTo(shocks)[0] ?? 1) *
    chanceOf(lossesTo(attacks.filter((each) => !shocks.includes(each))), (lost) => lost < fatalTo(victim));
  const atLeast = (count: number): number => chanceOf(lossesTo(attacks), (lost) => lost >= count);
  return [
    ...(victim.wounds > 1 ? [{ label: `${name} wounded`, chance: atLeast(1) }] : []),
    ...(victim.wounds > 0 && victim.kind === 'trooper'
      ? [{ label: `${name} down`, chance: atLeast(victim.wounds) }]
      : []),
    { label: `${name} dead`, chance: 1 - lives },
  ].filter(({ chance }, at) => at === 0 || chance > 1e-12);
}

/** A marker's armour is secret, so only the hit is given. */
function chancesFor(view: View, id: string, matchups: readonly Matchup[]): Chance[] {
  const victim = modelOf(view, id);
  const name = modelName(view, victim);
  const attacks = matchups.flatMap((matchup) => {
    const { harm } = matchup.attack;
    return harm && matchup.victim === id
      ? [{ harm, hits: hitChancesOf(matchup), protection: protectionOf(view, victim, matchup.attack) }]
      : [];
  });

  const hit = anyOf(attacks.map(({ hits }) => hits.reduce((sum, { chance }) => sum + chance, 0)));
  if (victim.marker && view.setup.secrets === 'hidden') return [{ label: `${name} hit`, chance: hit }];
  const saves = attacks.flatMap(({ harm, protection }) => savesAgainst(harm, protection, 'ordinary'));

  // Each attack is counted towards the first state that it can cause.
  const stateOf = ({ harm, protection }: Threat): string | undefined =>
    savesAgainst(harm, protection, 'ordinary').find(({ inflicts }) => inflicts)?.inflicts;
  const states = new Set(attacks.flatMap((attack) => stateOf(attack) ?? []));
  return [
    ...(saves.some(({ wounds }) => wounds) ? lossChances(view, victim, attacks) : []),
    ...[...states].map((state) => ({
      label: `${name} ${ruleName(state)}`,
      chance: anyOf(
        attacks
          .filter((attack) => stateOf(attack) === state)
          .map(({ hits, harm, protection }) => stateChance(hits, harm, protection)),
      ),
    })),
  ];
}

/**
 * Attacks on one victim are rolled apart, so their losses add up exactly, unless they all meet the same dice of its own.
 * Those are given attack by attack.
 */
function victimChances(view: View, id: string, matchups: readonly Matchup[]): Chance[] {
  const own = matchups.filter(({ victim }) => victim === id);
  const replies = own.flatMap(({ reply }) => reply ?? []);
  if (new Set(replies).size === replies.length) return chancesFor(view, id, own);
  return own.flatMap((matchup) => {
    const { declaration, victims = [] } = matchup.attack;
    const isSplit = own.some((other) => other !== matchup && other.attack.declaration === declaration);
    const by = isSplit
      ? `the Template on ${modelName(view, modelOf(view, victims[0]))}`
      : modelName(view, modelOf(view, declaration.model));
    return chancesFor(view, id, [matchup]).map(({ label, chance }) => ({ label: `${label} by ${by}`, chance }));
  });
}

/** What the attacks declared so far may do to a trooper, the least harm first. */
export function dangerTo(view: View, id: string): Chance[] {
  const matchups = matchupsOf(view, declaredAttempts(view));
  return matchups.some(({ victim }) => victim === id) ? victimChances(view, id, matchups) : [];
}

/** A shot at a marker is lost unless a Discover succeeds first. */
function chanceOfShot(view: View, id: string, matchups: readonly Matchup[], attempts: readonly Attempt[]): number {
  const attacks = matchups.flatMap(({ victim, attack }) => (victim === id ? attack.declaration : []));
  if (!attacks.every(({ action, target }) => action === 'shoot' && modelOf(view, target).marker)) return 1;
  const discovers = attempts.filter(
    ({ declaration }) => declaration.action === 'discover' && declaration.target === attacks[0]?.target,
  );
  return anyOf(discovers.map(({ test }) => chanceToWin(poolOf(test))));
}

function strayChances(view: View, { attack, attackTest }: Matchup): Chance[] {
  const { bystanders = [] } = attack;
  if (!attackTest) return [];
  const nearMiss = chanceOfDie(withoutStrayPenalty(attackTest)) - chanceOfDie(attackTest);
  const chance = 1 - (1 - nearMiss / bystanders.length) ** attackTest.dice;
  return bystanders.map((id) => ({ label: `${modelName(view, modelOf(view, id))} hit by mistake`, chance }));
}

export function marksOfAttempts(attempts: readonly Attempt[]): Pick<Preview, 'templates' | 'flights'> {
  return {
    templates: attempts.flatMap(({ template }) => template ?? []),
    flights: attempts.flatMap(({ flight, template }) => (flight && (!template || flight.lobbed) ? flight : [])),
  };
}

export function forecast(
  view: View,
  attempts: readonly Attempt[],
): Pick<Preview, 'tests' | 'chances' | 'uncounted' | 'templates' | 'flights' | 'hits'> {
  const matchups = matchupsOf(
    view,
    activeFirst(view, attempts, ({ declaration }) => declaration.model),
  );
  const alone = attempts.filter((attempt) => isAlone(attempt, matchups));
  const taken = [
    ...exchangesOf(matchups).flatMap(testsIn),
    ...alone.flatMap((attempt) => (attempt.test ? { attempt, test: attempt.test } : [])),
  ];
  const tests = taken.map(({ attempt, test }) =>
    testDisplay(view, { model: attempt.declaration.model, label: attempt.label }, test),
  );
  const victims = [...new Set(matchups.map(({ victim }) => victim))];
  const succeeding = attempts.flatMap((attempt) =>
    alone.includes(attempt) ? taskChances(view, attempt) : replyChances(view, attempt, matchups),
  );
  const distinct = <T>(items: T[]): T[] => uniqBy(items, (item) => JSON.stringify(item));
  return {
    tests: distinct(tests),
    chances: distinct([
      ...victims.flatMap((id) =>
        victimChances(view, id, matchups).map(({ label, chance }) => ({
          label,
          chance: chance * chanceOfShot(view, id, matchups, attempts),
        })),
      ),
      ...matchups.flatMap((matchup) => strayChances(view, matchup)),
      ...succeeding,
    ]).map(({ label, chance }) => ({ label, chance: Math.min(1, Math.max(0, chance)) })),
    uncounted: uncountedIn(view, matchups),
    ...marksOfAttempts(attempts),
    hits: [...new Set(attempts.flatMap(({ template, victims: under = [] }) => (template ? under : [])))],
  };
}
