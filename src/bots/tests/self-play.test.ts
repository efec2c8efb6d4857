import { beforeAll, describe, expect, it } from 'vitest';
import { plainText } from '../../display/text';
import { applyPatch, factSeenBy, rulesOf } from '../../engine/facts';
import { RULE_SETS } from '../../rules/registry';
import { randomBot } from '../random';
import { playSeries, selfPlay } from '../self-play';

const SEEDS = import.meta.env.MODE === 'soak' ? [1, 2, 3, 4, 5, 6, 7, 8] : [1, 2];

function play(rules, seed, bot = randomBot) {
  return [...selfPlay(rules, seed, { a: bot, b: bot })].at(-1);
}

/** Each fact with the game just after it, from the facts alone as a saved file would hold them. */
function* replay({ setup, start, facts }) {
  let state = JSON.parse(JSON.stringify(start));
  for (const fact of JSON.parse(JSON.stringify(facts))) {
    state = applyPatch(state, fact.patch);
    yield [fact, { setup, state }];
  }
}

describe.each(await Promise.all(RULE_SETS.map(({ load }) => load())))('self-play of $id', (rules) => {
  const known = new Set(rules.rulebook.map(({ id }) => id));
  const matches = [];
  beforeAll(() => {
    matches.push(...SEEDS.map((seed) => play(rules, seed)));
  }, 120_000);

  it('gives the same facts for the same seed, and others for another', () => {
    expect(play(rules, SEEDS[0]).facts).toEqual(matches[0].facts);
    expect(matches[1].facts).not.toEqual(matches[0].facts);
  });

  it('rebuilds the end state from the facts alone', () => {
    for (const match of matches) {
      expect(match.state.result).not.toBeNull();
      expect([...replay(match)].at(-1)[1].state).toEqual(match.state);
    }
  });

  it('cites only rules of the rulebook, whose ids are all different', () => {
    expect(known.size).toBe(rules.rulebook.length);
    expect(matches.flatMap(({ facts }) => facts.flatMap(rulesOf)).filter((id) => !known.has(id))).toEqual([]);
  });

  it('tells every fact and draws every moment, for a player and for an onlooker', () => {
    const lines = [];
    for (const match of matches) {
      for (const [index, [fact, game]] of [...replay(match)].entries()) {
        const viewer = ['a', 'b', undefined][index % 3];
        const view = { ...game, state: rules.conceal(game, viewer) };
        lines.push(plainText(rules.tell(view, factSeenBy(fact, viewer))?.line ?? []));
        if (!fact.patch) continue;
        const roster = Object.values(rules.status(view).sides).flatMap((side) => side.roster);
        const cards = roster.map(({ model }) => rules.card(view, model));
        const marks = [...rules.pieces(view), ...cards].flatMap((each) => each.marks.map(({ rule }) => rule));
        expect([...marks, ...cards.flatMap((card) => card.rules)].filter((id) => !known.has(id))).toEqual([]);
        lines.push(...rules.tokens(view).map(({ label }) => label));
      }
    }
    expect(lines.filter((line) => /undefined|NaN|[{}]/.test(line))).toEqual([]);
  });

  it('prompts for every decision and previews every answer, without changing the game', () => {
    const watchful = (decision, dice) => {
      const { view, choice } = decision;
      const answer = randomBot(decision, dice);
      expect(plainText(rules.prompt(view, choice).question)).toMatch(/^(?!.*undefined)\S/);
      for (const { chance } of rules.preview(view, choice, answer)?.chances ?? [])
        expect(chance >= 0 && chance <= 1 + 1e-9).toBe(true);
      return answer;
    };
    for (const [index, seed] of SEEDS.entries())
      expect(play(rules, seed, watchful).state).toEqual(matches[index].state);
  });

  it('reports a bot’s illegal answer as a failure, with its seed', () => {
    const wayward = () => ({ offer: 'nonsense' });
    const tally = playSeries(rules, { games: 1, seed: 9, bots: [wayward, wayward] });
    expect(tally).toMatchObject({ finished: 0, failures: [{ seed: 9, message: expect.stringMatching(/refused/) }] });
  });
});
