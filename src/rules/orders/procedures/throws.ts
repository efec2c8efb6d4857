// The facts that tell an Order’s rolls.

import type { Detail } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import { cite } from '../../../kit/modifiers';
import { listedAs } from '../queries/abilities';
import { capped, countOf, hitsOf, isCritical, successValue, type Test } from '../queries/dice';
import { type Effort, exchangesOf, type Pair } from '../queries/efforts';
import type { Rolls } from '../queries/rolls';
import { record } from '../state/record';

interface Thrown {
  effort: Effort;
  test: Test;
}

function rulesBehind(lead: Effort, thrown: readonly Thrown[]): (string | false | undefined)[] {
  const efforts = [lead, ...thrown.map(({ effort }) => effort)];
  return [
    ...efforts.flatMap((effort) => [listedAs(effort.declaration.action)?.rule, ...(effort.rules ?? [])]),
    ...thrown.flatMap(({ test }) => capped(test.modifiers).map(({ rule }) => rule)),
  ];
}

/** A roll as its fact keeps it, for the log to show. */
function detailOf(rolls: Rolls, { effort, test }: Thrown): Detail {
  return {
    model: effort.declaration.model,
    label: effort.label,
    attribute: test.attribute,
    base: test.base,
    modifiers: capped(test.modifiers).map(({ rule, value }) => ({ rule, value })),
    faces: rolls.facesOf(effort, test),
  };
}

function* tellRolls(rolls: Rolls, thrown: readonly Thrown[], pair?: Pair): Procedure {
  const [first] = thrown;
  const lead = pair?.attack ?? first?.effort;
  if (!lead) return;
  const ranks = thrown.flatMap(({ effort, test }) => rolls.ranksOf(effort, test));
  const modifiers = cite([...rulesBehind(lead, thrown), ranks.some(isCritical) && 'critical', pair?.reply?.screensBy]);

  const roll = first && {
    label: first.effort.label,
    faces: rolls.facesOf(first.effort, first.test),
    need: successValue(first.test),
  };
  const about = { model: lead.declaration.model, target: pair?.victim ?? lead.declaration.target, thing: lead.label };
  const path = lead.flight && !lead.template ? [lead.flight.from, lead.flight.to] : undefined;
  const detail = {
    rolls: thrown.map((each) => detailOf(rolls, each)),
    ...(lead.kind === 'blow' && { isMelee: true }),
    ...(lead.flight?.lobbed && { isLobbed: true }),
  };
  const name = !pair ? 'rolled' : pair.isFaceToFace ? 'faced' : pair.attackTest ? 'attacked' : 'engulfed';
  const count = pair ? countOf(rolls.hitsIn(pair)) : countOf(hitsOf(ranks));
  yield* record({
    name,
    rule: pair?.isFaceToFace ? 'face-to-face' : 'normal-roll',
    ...about,
    count,
    roll,
    path,
    modifiers,
    detail,
  });
}

export function* tellExchange(rolls: Rolls, efforts: readonly Effort[], pairs: readonly Pair[]): Procedure {
  for (const { template, declaration, label } of efforts)
    if (template)
      yield* record({
        name: 'placed-template',
        rule: 'template',
        model: declaration.model,
        thing: label,
        detail: { ...template } as unknown as Detail,
      });
  for (const pair of exchangesOf(pairs)) {
    const thrown = [
      { effort: pair.attack, test: pair.attackTest },
      { effort: pair.reply, test: pair.replyTest },
    ];
    yield* tellRolls(
      rolls,
      thrown.flatMap(({ effort, test }) => (effort && test ? [{ effort, test }] : [])),
      pair,
    );
  }
  for (const pair of pairs) {
    const [lost, { declaration, label }] = [
      countOf(rolls.hitsIn({ ...pair, further: [] })) - countOf(rolls.hitsIn(pair)),
      pair.attack,
    ];
    if (lost > 0)
      yield* record({
        name: 'outdone',
        rule: 'face-to-face',
        model: declaration.model,
        target: pair.victim,
        thing: label,
      });
  }
  for (const effort of efforts) {
    const { test, victims, declaration, label } = effort;
    if (test && !pairs.some(({ attack, reply }) => attack === effort || reply === effort))
      yield* tellRolls(rolls, [{ effort, test }]);
    if (victims?.length === 0)
      yield* record({ name: 'caught-nobody', rule: 'template', model: declaration.model, thing: label });
  }
}
