// Rule sets remember answers from one state to the next. A copy of the state has none, and must agree.
import { expect, it } from 'vitest';
import { Decision } from '../../engine/decision';
import { RULE_SETS } from '../../rules/registry';
import { randomBot } from '../random';
import { selfPlay } from '../self-play';

function answersIn(rules, view, choice) {
  const decision = new Decision(rules, view, choice);
  const models = rules.pieces(view).filter(({ id, selects }) => id === selects);
  const enemiesOf = (model) => models.filter(({ side }) => side !== model.side);
  return {
    sight: models.flatMap((model) => enemiesOf(model).map(({ id }) => rules.aids.sighting(view, model.id, id))),
    offers: decision.offers(decision.actors[0]),
    rows: choice.suggested && decision.rows(choice.suggested),
  };
}

it.each(await Promise.all(RULE_SETS.map(({ load }) => load())))('$id answers as a fresh copy of it does', (rules) => {
  const notes = new Set();
  let actions = 0;
  for (const { decision } of selfPlay(rules, 3, { a: randomBot, b: randomBot }, { size: 'quick' })) {
    if (!decision || actions > 120) break;
    if (actions++ % 3 !== 0) continue;
    const { view, choice } = decision;
    const remembered = answersIn(rules, view, choice);
    expect(remembered).toEqual(answersIn(rules, { setup: view.setup, state: structuredClone(view.state) }, choice));
    for (const { isSeen } of remembered.sight) notes.add(isSeen);
  }
  expect([...notes].sort()).toEqual([false, true]);
});
