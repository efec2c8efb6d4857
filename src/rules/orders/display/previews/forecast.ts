// The rolls that an Order is heading for, with their exact chances.

import { clamp, uniq, uniqBy } from 'es-toolkit';
import type { Preview } from '../../../../display/previews';
import { type Attempt, exchangesOf, isAlone, matchupsOf, testsIn } from '../../queries/combat/attempts';
import { activeFirst, isSecret, modelName, modelOf } from '../../queries/models';
import { membersIn } from '../../queries/turns/intents';
import { silentAttackBy } from '../../queries/turns/notice';
import type { View } from '../../state';
import { testDisplay } from '../rolls';
import { replyChances, strayChances, taskChances, victimChances } from './chances';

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
  const victims = uniq(matchups.map(({ victim }) => victim));
  const succeeding = attempts.flatMap((attempt) =>
    alone.includes(attempt) ? taskChances(view, attempt) : replyChances(view, attempt, matchups),
  );
  const distinct = <T>(items: T[]): T[] => uniqBy(items, (item) => JSON.stringify(item));
  return {
    tests: distinct(tests),
    chances: distinct([
      ...victims.flatMap((id) => victimChances(view, id, matchups, attempts)),
      ...matchups.flatMap((matchup) => strayChances(view, matchup)),
      ...succeeding,
    ]).map(({ label, chance }) => ({ label, chance: clamp(chance, 0, 1) })),
    uncounted: uncountedIn(view, victims),
    ...marksOfAttempts(attempts),
    hits: uniq(attempts.flatMap(({ template, victims: under = [] }) => (template ? under : []))),
  };
}

function uncountedIn(view: View, victims: readonly string[]): string[] {
  const secret = victims.map((id) => modelOf(view, id)).filter((victim) => isSecret(view, victim));
  const isSilent = membersIn(view).some((member) => silentAttackBy(view, member));
  return [
    ...secret.map((victim) => `the saves of ${modelName(view, victim)}`),
    ...(isSilent ? ['late reactions to a Silent attack'] : []),
  ];
}
