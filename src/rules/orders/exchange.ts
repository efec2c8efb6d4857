// Rolling everything that was declared, and comparing it pair by pair.
import type { Detail } from '../../engine/facts';
import { cite } from '../../engine/modifiers';
import { type Procedure, rollDice } from '../../engine/procedure';
import { type Strike, takeHits } from './damage';
import { capped, countOf, D20, type Hits, hitsOf, isCritical, NO_HITS, rankOf, successValue, type Test } from './dice';
import { asFelt, type Effort, exchangesOf, type Pair, pairsOf, withoutStrayPenalty } from './efforts';
import { findModel, modelOf, nameOf } from './models';
import { record } from './record';
import { isActive } from './sight';
import { actionOf, effortsOf, listedAs } from './skills';
import type { Declaration, View } from './state';

/** What came of an Order, for its Conclusion. */
export interface Aftermath {
  pairs: Pair[];
  strikes: Strike[];
}

class Rolls {
  readonly faces = new Map<Effort, number[]>();

  /** Below 1 no die is rolled for the test, although one may have been for another use of the same effort. */
  facesOf(effort: Effort | undefined, test: Test | undefined): number[] {
    return effort && test && successValue(withoutStrayPenalty(test)) >= 1 ? (this.faces.get(effort) ?? []) : [];
  }

  ranksOf(effort: Effort | undefined, test: Test | undefined): number[] {
    return test ? this.facesOf(effort, test).map((face) => rankOf(face, successValue(test))) : [];
  }

  hitsIn(pair: Pair): Hits {
    const replies = this.ranksOf(pair.reply, pair.replyTest);
    if (!pair.attackTest)
      return countOf(hitsOf(replies)) > 0 ? NO_HITS : { ordinary: pair.attack.certainHits ?? 1, critical: 0 };
    return asFelt(pair, hitsOf(this.ranksOf(pair.attack, pair.attackTest), pair.isFaceToFace ? replies : []));
  }

  /** The dice that an effort has left when it has met everything that it was rolled against. */
  leftOf(effort: Effort, pairs: readonly Pair[]): Hits {
    const met = pairs.filter(({ reply }) => reply === effort);
    const alone = hitsOf(this.ranksOf(effort, effort.test));
    if (effort.kind === 'smoke') return met.some((pair) => countOf(this.hitsIn(pair)) > 0) ? NO_HITS : alone;
    const against = (pair: Pair): number[] => (pair.isFaceToFace ? this.ranksOf(pair.attack, pair.attackTest) : []);
    const each = met.map((pair) => hitsOf(this.ranksOf(effort, pair.replyTest), against(pair)));
    return each.toSorted((a, b) => countOf(a) - countOf(b))[0] ?? alone;
  }
}

function testsOf(effort: Effort, pairs: readonly Pair[]): Test[] {
  const met = pairs.flatMap(
    (pair) => (pair.attack === effort ? pair.attackTest : pair.reply === effort ? pair.replyTest : undefined) ?? [],
  );
  return met.length > 0 || !effort.test ? met : [effort.test];
}

interface Thrown {
  effort: Effort;
  test: Test;
}

function* tellRolls(rolls: Rolls, thrown: readonly Thrown[], pair?: Pair): Procedure {
  const [first] = thrown;
  const lead = pair?.attack ?? first?.effort;
  if (!lead) return;
  const ranks = thrown.flatMap(({ effort, test }) => rolls.ranksOf(effort, test));
  const rules = [lead, ...thrown.map(({ effort }) => effort)].flatMap((effort) => [
    listedAs(effort.declaration.action)?.rule,
    ...(effort.rules ?? []),
  ]);
  const modifiers = cite([
    ...rules,
    ...thrown.flatMap(({ test }) => capped(test.modifiers).map(({ rule }) => rule)),
    ranks.some(isCritical) && 'critical',
    pair?.reply?.kind === 'smoke' && 'dodge',
  ]);
  const shown = thrown.map(({ effort, test }) => ({
    model: effort.declaration.model,
    label: effort.label,
    attribute: test.attribute,
    base: test.base,
    modifiers: capped(test.modifiers).map(({ rule, value }) => ({ rule, value })),
    faces: rolls.facesOf(effort, test),
  }));
  const roll = first && {
    label: first.effort.label,
    faces: rolls.facesOf(first.effort, first.test),
    need: successValue(first.test),
  };
  const about = { model: lead.declaration.model, target: pair?.victim ?? lead.declaration.target, thing: lead.label };
  const path = lead.flight && !lead.template ? [lead.flight.from, lead.flight.to] : undefined;
  const detail = {
    rolls: shown,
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

function* tellExchange(rolls: Rolls, efforts: readonly Effort[], pairs: readonly Pair[]): Procedure {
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
  for (const effort of efforts)
    if (effort.test && !pairs.some(({ attack, reply }) => attack === effort || reply === effort))
      yield* tellRolls(rolls, [{ effort, test: effort.test }]);
}

/** Shots into a close combat that miss only because of the allies in it. */
function* strays(rolls: Rolls, { attack, attackTest }: Pair): Procedure<Strike[]> {
  const { bystanders = [], harm, declaration } = attack;
  if (!attackTest || !harm || bystanders.length === 0) return [];
  const [value, without] = [successValue(attackTest), successValue(withoutStrayPenalty(attackTest))];
  const strikes: Strike[] = [];
  for (const _ of rolls.facesOf(attack, attackTest).filter((face) => face > value && face <= without)) {
    const [pick = 1] = bystanders.length > 1 ? yield* rollDice(1, bystanders.length) : [];
    const victim = bystanders[pick - 1] ?? '';
    yield* record({ name: 'strayed', rule: 'shoot-into-cc', model: declaration.model, target: victim });
    strikes.push({ victim, by: declaration.model, harm, hits: { ordinary: 1, critical: 0 } });
  }
  return strikes;
}

/** An attack on a marker is lost unless something has revealed it by now. */
function liveEfforts(view: View, declaration: Declaration): Effort[] {
  const isLost = declaration.action === 'shoot' && findModel(view, declaration.target)?.marker;
  return isLost ? [] : effortsOf(view, declaration);
}

/** Mines come into play last, when everyone has finished moving. */
function* settleAll(
  game: View,
  declarations: readonly Declaration[],
  hitsLeft: (declaration: Declaration) => Hits,
): Procedure {
  const isLaying = ({ action }: Declaration): number => Number(action.startsWith('lay'));
  const found = new Set<string | undefined>();
  for (const declaration of declarations.toSorted((a, b) => isLaying(a) - isLaying(b))) {
    const [action, hits] = [actionOf(declaration.action), hitsLeft(declaration)];
    // However many Discover a marker at once, it loses one layer.
    const finds = action?.isEarly && countOf(hits) > 0;
    if (action?.settle && !(finds && found.has(declaration.target))) yield* action.settle(game, declaration, hits);
    if (finds) found.add(declaration.target);
  }
}

function* resolveTogether(game: View, declarations: readonly Declaration[]): Procedure<Aftermath> {
  const efforts = declarations.flatMap((declaration) => liveEfforts(game, declaration));
  const effortOf = (declaration: Declaration): Effort | undefined =>
    efforts.find((effort) => effort.declaration === declaration);
  const lapsed = declarations.filter(
    (each) => !effortOf(each) && (actionOf(each.action)?.efforts || each.action === 'assault'),
  );
  for (const { model, action } of lapsed)
    yield* record({ name: 'lapsed', rule: 'idle', model, thing: listedAs(action)?.label });
  const [pairs, rolls] = [pairsOf(game, efforts), new Rolls()];
  for (const effort of efforts) {
    const test = testsOf(effort, pairs).find((each) => successValue(withoutStrayPenalty(each)) >= 1);
    const purpose = `${nameOf(game, modelOf(game, effort.declaration.model))}: ${effort.label}`;
    if (test) rolls.faces.set(effort, yield* rollDice(test.dice, D20, purpose));
  }
  yield* tellExchange(rolls, efforts, pairs);
  const strikes: Strike[] = [];
  for (const pair of pairs) {
    const [{ harm, cover, kind, declaration }, hits] = [pair.attack, rolls.hitsIn(pair)];
    if (harm && countOf(hits) > 0)
      strikes.push({ victim: pair.victim, by: declaration.model, harm, hits, cover, isSignal: kind === 'signal' });
    strikes.push(...(yield* strays(rolls, pair)));
  }
  yield* takeHits(game, strikes);
  const hitsLeft = (declaration: Declaration): Hits => {
    const effort = effortOf(declaration);
    return effort ? rolls.leftOf(effort, pairs) : NO_HITS;
  };
  yield* settleAll(
    game,
    declarations.filter((each) => !lapsed.includes(each)),
    hitsLeft,
  );
  return { pairs, strikes };
}

/** Dice are rolled for the active side first, then in the order declared. */
export function* resolve(game: View, declarations: readonly Declaration[]): Procedure<Aftermath> {
  const rank = ({ model }: Declaration): number => Number(!isActive(game, modelOf(game, model)));
  const ordered = declarations.toSorted((a, b) => rank(a) - rank(b));
  const early = ordered.filter(({ action }) => actionOf(action)?.isEarly);
  yield* resolveTogether(
    game,
    early.filter(({ target }) => modelOf(game, target).marker),
  );
  return yield* resolveTogether(
    game,
    ordered.filter((declaration) => !early.includes(declaration)),
  );
}
