// The facts that tell an Order’s rolls.

import type { Detail } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { cite } from '../../../kit/modifiers';
import { declarableOf } from '../queries/abilities';
import { type Attempt, exchangesOf, isAlone, type Matchup, type TestTaken, testsIn } from '../queries/combat/attempts';
import { capped, countOf, hitsOf, isCritical, successValue } from '../queries/combat/dice';
import type { Rolls } from '../queries/combat/rolls';
import { record } from '../state/record';

function rulesBehind(lead: Attempt, thrown: readonly TestTaken[]): (string | false | undefined)[] {
  const attempts = [lead, ...thrown.map(({ attempt }) => attempt)];
  return [
    ...attempts.flatMap((attempt) => [declarableOf(attempt.declaration.action)?.rule, ...(attempt.rules ?? [])]),
    ...thrown.flatMap(({ test }) => capped(test.modifiers).map(({ rule }) => rule)),
  ];
}

/** A roll as its fact keeps it, for the log to show. */
function detailOf(rolls: Rolls, { attempt, test }: TestTaken): Detail {
  return {
    model: attempt.declaration.model,
    label: attempt.label,
    attribute: test.attribute,
    base: test.base,
    modifiers: capped(test.modifiers).map(({ rule, value }) => ({ rule, value })),
    faces: rolls.facesOf(attempt, test),
  };
}

function* tellRolls(rolls: Rolls, thrown: readonly TestTaken[], matchup?: Matchup): Procedure {
  const [first] = thrown;
  const lead = matchup?.attack ?? first?.attempt;
  if (!lead) return;
  const ranks = thrown.flatMap(({ attempt, test }) => rolls.ranksOf(attempt, test));
  const modifiers = cite([
    ...rulesBehind(lead, thrown),
    ranks.some(isCritical) && 'critical',
    matchup?.reply?.screensBy,
  ]);

  const roll = first && {
    label: first.attempt.label,
    faces: rolls.facesOf(first.attempt, first.test),
    need: successValue(first.test),
  };
  const about = {
    model: lead.declaration.model,
    target: matchup?.victim ?? lead.declaration.target,
    thing: lead.label,
  };
  const path = lead.flight && !lead.template ? [lead.flight.from, lead.flight.to] : undefined;
  const detail = {
    rolls: thrown.map((each) => detailOf(rolls, each)),
    ...(lead.kind === 'blow' && { isMelee: true }),
    ...(lead.flight?.lobbed && { isLobbed: true }),
  };
  const name = !matchup ? 'rolled' : matchup.isFaceToFace ? 'faced' : matchup.attackTest ? 'attacked' : 'engulfed';
  const count = matchup ? countOf(rolls.hitsIn(matchup)) : countOf(hitsOf(ranks));
  yield* record({
    name,
    rule: matchup?.isFaceToFace ? 'face-to-face' : 'normal-roll',
    ...about,
    count,
    roll,
    path,
    modifiers,
    detail,
  });
}

export function* tellExchange(rolls: Rolls, attempts: readonly Attempt[], matchups: readonly Matchup[]): Procedure {
  for (const { template, declaration, label } of attempts)
    if (template)
      yield* record({
        name: 'placed-template',
        rule: 'template',
        model: declaration.model,
        thing: label,
        detail: { ...template } as unknown as Detail,
      });
  for (const matchup of exchangesOf(matchups)) yield* tellRolls(rolls, testsIn(matchup), matchup);
  for (const matchup of matchups) {
    const [lost, { declaration, label }] = [
      countOf(rolls.hitsIn({ ...matchup, further: [] })) - countOf(rolls.hitsIn(matchup)),
      matchup.attack,
    ];
    if (lost > 0)
      yield* record({
        name: 'outdone',
        rule: 'face-to-face',
        model: declaration.model,
        target: matchup.victim,
        thing: label,
      });
  }
  for (const attempt of attempts) {
    const { test, victims, declaration, label } = attempt;
    if (test && isAlone(attempt, matchups)) yield* tellRolls(rolls, [{ attempt, test }]);
    if (victims?.length === 0)
      yield* record({ name: 'caught-nobody', rule: 'template', model: declaration.model, thing: label });
  }
}
