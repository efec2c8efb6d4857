import { describe, expect, it } from 'vitest';
import { randomBot } from '../bots/random';
import { selfPlay } from '../bots/self-play';
import { headlineOf } from '../display/previews';
import { isOpen } from '../engine/choices';
import { RULE_SETS } from './registry';

const SEEDS = import.meta.env.MODE === 'soak' ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] : [2];
/** These pick an enemy, and roll nothing against it. A Warbands Charge is a move, and the Fight comes after it. */
const HARMLESS = { cubes: ['distract'], orders: ['close'], warbands: ['charge'] };

/** The answer given, and one at an enemy for each offer of its actor that can pick one. */
function answersBeside(decision, given, enemies) {
  const { actor, group } = given;
  const aimed = decision.offers(actor, group).flatMap(({ id, targets = [] }) => {
    const target = targets.find((each) => isOpen(each) && enemies.has(each.model));
    return target ? { offer: id, actor, group, target: target.model, cube: target.cube } : [];
  });
  return [given, ...aimed.flatMap((answer) => decision.judge(answer).answer ?? [])];
}

function attacksIn(rules, seed) {
  const attacks = [];
  const watchful = (decision, dice) => {
    const { view, choice } = decision;
    const given = randomBot(decision, dice);
    const enemies = new Set(rules.pieces(view).flatMap(({ id, side }) => (side === choice.side ? [] : id)));
    for (const answer of choice.offers ? [] : answersBeside(decision, given, enemies)) {
      const preview = rules.preview(view, choice, answer);
      const isAimed = enemies.has(answer.target) && !HARMLESS[rules.id]?.includes(answer.offer);
      const isLaunched =
        preview?.verb && [preview.flights, preview.templates, preview.burst].some((each) => each?.length);
      if (isAimed || isLaunched || preview?.tests?.length || decision.offerOf(answer).isAttack)
        attacks.push({ offer: answer.offer, isAimed, preview, headline: preview && headlineOf(preview) });
    }
    return given;
  };
  for (const _ of selfPlay(rules, seed, { a: watchful, b: watchful }, { size: rules.catalogue.sizes[0].id }));
  return attacks;
}

describe.each(await Promise.all(RULE_SETS.map(({ load }) => load())))('attacks of $id', (rules) => {
  it('each lead with a chance, and one aimed at an enemy with a gain', { timeout: 300_000 }, () => {
    const attacks = SEEDS.flatMap((seed) => attacksIn(rules, seed));
    expect(attacks.length).toBeGreaterThan(10);
    const isSound = ({ headline, isAimed }) =>
      headline?.label && headline.chance >= 0 && headline.chance <= 1 + 1e-9 && !(isAimed && headline.tone);
    const faulty = attacks.filter((attack) => !isSound(attack));
    expect(faulty.map(({ offer, preview, headline }) => `${offer}, ${preview?.title}: ${headline?.label}`)).toEqual([]);
  });
});
