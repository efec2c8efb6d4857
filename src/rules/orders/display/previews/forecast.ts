// The rolls that an Order is heading for, with their exact chances.

import { clamp, uniq, uniqBy } from 'es-toolkit';
import { asRisks, type Chance, type Preview } from '../../../../display/previews';
import type { SideId } from '../../../../engine/sides';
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

/** `side` is the one that decides, to which its own harm is a risk. */
export function forecast(
  view: View,
  attempts: readonly Attempt[],
  side: SideId,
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
  const isOwn = (id: string): boolean => modelOf(view, id).side === side;
  const succeeding = attempts.flatMap((attempt) => {
    const chances = alone.includes(attempt) ? taskChances(view, attempt) : replyChances(view, attempt, matchups);
    // An enemy's success is already counted in the harm that is done.
    return isOwn(attempt.declaration.model) ? chances : chances.map((each): Chance => ({ ...each, tone: 'plain' }));
  });
  const harming = (isRisk: boolean, chances: Chance[]): Chance[] => (isRisk ? asRisks(chances) : chances);
  const distinct = <T>(items: T[]): T[] => uniqBy(items, (item) => JSON.stringify(item));
  return {
    tests: distinct(tests),
    chances: distinct([
      ...victims.flatMap((id) => harming(isOwn(id), victimChances(view, id, matchups, attempts))),
      ...matchups.flatMap((matchup) => harming(isOwn(matchup.attack.declaration.model), strayChances(view, matchup))),
      ...succeeding,
    ]).map((each) => ({ ...each, chance: clamp(each.chance, 0, 1) })),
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
