// Two games that differ only in one of side b's secrets are played with the same answers and dice.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SeededDice } from '../../../dice/generator';
import { narrationOf } from '../../../display/narration';
import { isOpen } from '../../../engine/choices';
import { coveredDecision } from '../../../engine/covering';
import { factSeenBy } from '../../../engine/facts';
import { Match } from '../../../engine/match';
import { setupFrom } from '../../../kit/set-up/setups';
import { orders } from '..';
import { across, duel, position, setupOf, TestGame } from '../testing';

const STEPS = 30;
const [LEFT, RIGHT] = [
  { x: 7, y: 24, z: 0 },
  { x: 15, y: 25, z: 0 },
];

const [setup, START] = position({
  secrets: 'hidden',
  hiding: 'on',
  state: { turn: { pool: 3 } },
  terrain: { barriers: [...across('low-wall', 7, 2, 3), ...across('wall', 5, 5, 6)] },
  a: {
    ann: { at: [9, 9], items: 'rifle flamer grenade quiet' },
    amy: { at: [13, 10], items: 'deck mines smoke designator', skills: 'stealth' },
    ada: { at: [5, 11], skills: 'camouflage visor-1' },
  },
  b: {
    bob: { at: [11, 27] },
    cat: { at: [7, 24], skills: 'ambush-camouflage', items: 'rifle picket', mine: [11, 23], decoy: [15, 25] },
    dan: {
      at: [19, 22],
      skills: 'camouflage sixth-sense-2 visor-2',
      items: 'deck torch',
      training: 'irregular',
      arm: 5,
      w: 2,
      cost: 40,
    },
    eve: { at: [3, 20], skills: 'to-camouflage', status: 'hidden' },
  },
});

const changed = (models) => ({ ...START, models: { ...START.models, ...models } });

/** Two markers trade everything but their ids and places. */
function swapped(first, second) {
  const renamed = (id) => (id === first ? second : id === second ? first : id);
  const models = Object.values(START.models).map(({ id, at }) => {
    const model = START.models[renamed(id)];
    return [id, { ...model, id, at, owner: renamed(model.owner) }];
  });
  return changed(Object.fromEntries(models));
}

const LED_BY = (lieutenant) => ({ ...START, sides: { ...START.sides, b: { ...START.sides.b, lieutenant } } });
const HIDDEN_AT = (at) => changed({ eve: { ...START.models.eve, at } });
const MARKERS = ['cat', 'dan', 'cat-decoy', 'cat-mine'];

const anyTwin = fc.oneof(
  fc.shuffledSubarray(MARKERS, { minLength: 2, maxLength: 2 }).map((pair) => swapped(...pair)),
  fc.constantFrom('bob', 'cat', 'dan').map(LED_BY),
  fc.constantFrom({ ...LEFT, y: 15 }, { ...RIGHT, x: 60, y: 60 }).map(HIDDEN_AT),
);

/** Answers worth trying, legal or not: every target, and some points. */
function triesOf(decision, actor, botDice) {
  const point = () => ({ x: 2 + botDice.roll(160) / 10, y: 6 + botDice.roll(120) / 10, z: 0 });
  return decision.offers(actor).flatMap(({ id: offer, picks }) => {
    const targets = picks ? Object.keys(START.models).map((target) => ({ offer, actor, target })) : [{ offer, actor }];
    return [...targets, ...(picks === 'point' ? [point(), point()].map((at) => ({ offer, actor, at })) : [])];
  });
}

/** All that side a's player can see or find out by trying, with the other player not peeking. */
function shownToA(match, seed, since) {
  const { decision } = match;
  const view = match.viewFor('a');
  const { choice } = decision;
  const table = [
    view.state,
    orders.pieces(view),
    orders.status(view),
    Object.keys(view.state.models).map((id) => orders.card(view, id)),
  ];
  const facts = match.facts.slice(since);
  const log = [facts.map((fact) => factSeenBy(fact, 'a')), facts.map((fact) => narrationOf(orders, match, fact))];
  const common = { table, log, choice, prompt: orders.prompt(decision.view, choice) };
  if (choice.side === 'b') {
    const rows = choice.topic === 'react' ? decision.rows(choice.suggested).filter(({ secret }) => !secret) : [];
    const shown = choice.topic === 'react' ? orders.preview(decision.view, choice, choice.suggested) : undefined;
    return {
      ...common,
      shown,
      rows: rows.map((row) => ({ ...row, options: row.options.filter(({ secret }) => !secret) })),
    };
  }
  const botDice = new SeededDice(seed);
  const actor = botDice.pick(decision.actors);
  const tried = triesOf(decision, actor, botDice).map((answer) => {
    const verdict = decision.judge(answer);
    return [verdict, verdict.answer && [decision.rows(answer), orders.preview(decision.view, choice, answer)]];
  });
  return { ...common, offers: decision.offers(actor), tried };
}

/** Side b takes its defaults, and gives Orders only to its one figure. Side a does anything legal. */
function answerFor({ decision }, shown, botDice) {
  if (decision.choice.side === 'b') {
    const tries = [
      { actor: 'bob', offer: 'shoot', target: 'ann' },
      { actor: 'bob', offer: 'move', at: { x: 9 + botDice.roll(4), y: 26, z: 0 } },
    ];
    return (
      decision.choice.suggested ??
      botDice.pick(tries.filter((answer) => !decision.judge(answer).refusal)) ?? { offer: 'end-turn' }
    );
  }
  const legal = shown.tried.flatMap(([{ answer }]) => answer ?? []);
  const offer = botDice.pick([...new Set(legal.map((answer) => answer.offer))]);
  return botDice.pick(legal.filter((answer) => answer.offer === offer)) ?? { offer: decision.offers().find(isOpen).id };
}

/** The rules' own ways of telling: a marker that is no longer one, a lost Lieutenant, or the end. */
function isRevealed({ state }, twin) {
  const differs = (id) => JSON.stringify(START.models[id]) !== JSON.stringify(twin.models[id]);
  const isShown = Object.keys(START.models).some((id) => differs(id) && state.models[id].marker === null);
  return isShown || state.result !== null || (state.turn.side === 'b' && state.turn.isLeaderless);
}

it('hidden-information: a secret changes nothing that the other side sees, until it is revealed', () => {
  let compared = 0;
  fc.assert(
    fc.property(anyTwin, fc.nat(9999), (twin, seed) => {
      const matches = [START, twin].map((start) => new Match(orders, setup, new SeededDice(seed), start));
      const botDice = new SeededDice(seed + 1);
      for (
        let step = 0, since = 0;
        step < STEPS && !matches.some((match) => isRevealed(match, twin));
        step++, compared++
      ) {
        const [shown, other] = matches.map((match) => shownToA(match, seed + step, since));
        expect(JSON.stringify(other)).toBe(JSON.stringify(shown));
        const answer = answerFor(matches[0], shown, botDice);
        since = matches[0].facts.length;
        for (const match of matches) expect(match.answer(answer)).toBeUndefined();
      }
    }),
    { seed: 5, numRuns: 16, endOnFailure: true },
  );
  expect(compared).toBeGreaterThan(200);
}, 120_000);

it('hidden-information: an open table and the end of the game show everything', () => {
  const unitSeen = (game) => game.match.viewFor('a').state.models.bob.unit;
  const game = (secrets) => duel({}, { skills: 'camouflage' }, { secrets });
  expect([unitSeen(game('hidden')), unitSeen(game('open')), unitSeen(game('hidden').endTurn(6))]).toEqual([
    null,
    'bob',
    'bob',
  ]);
});

it('hidden-information: a marker’s id says nothing of its place in the list', () => {
  const secret = setupFrom(orders, { secrets: 'hidden' });
  const kinds = [1, 2, 3, 4, 5, 6].map((seed) => {
    const match = new Match(orders, secret, new SeededDice(seed));
    match.answer(match.decision.choice.suggested);
    return match.state.models.b9.name;
  });
  expect(new Set(kinds).size).toBeGreaterThan(2);
});

it('hidden-information: a found decoy names no owner, the roster no hidden trooper, and a decoy has a trooper’s buttons', () => {
  const b = { eve: { at: [30, 30], skills: 'to-camouflage', status: 'hidden' } };
  const game = duel({}, { skills: 'ambush-camouflage', decoy: [14, 21] }, { secrets: 'hidden', b });
  game.endTurn();
  const covered = coveredDecision(orders, game.match.viewFor(undefined), game.match.decision.choice);
  const buttons = (id) => covered.offers(id).flatMap(({ label, refusal }) => (refusal ? [] : label));
  expect(buttons('bob-decoy')).toEqual(buttons('bob'));
  expect(buttons('bob')).toContain('Move');
  expect(game.verdict('bob-decoy', 'idle')).toBe('A mine or decoy takes no Orders.');
  const view = game.endTurn().play(['ann', 'discover', 'bob-decoy'], [1]).match.viewFor('a');
  expect(view.state.models['bob-decoy']).toMatchObject({ owner: null, unit: 'decoy' });
  expect(orders.status(view).sides.b.roster.map(({ model }) => model)).toEqual(['bob', 'chief-b']);
});

it('hidden-information: the stop after a Silent attack comes whether or not anyone is hidden near', () => {
  const game = duel({ items: 'quiet' }, { facing: 0 }, { secrets: 'hidden', hiding: 'on' }).roll(20);
  expect(game.act('ann', 'shoot', 'bob').react().act('ann', 'idle').react().state.order.window).toBe('late');
});

it('hidden-information: markers are numbered with no gap for a hidden trooper, and keep their numbers', () => {
  const { eve, dan, ...others } = START.models;
  const twins = [
    START.models,
    { ...others, dan: { ...eve, id: 'dan' }, eve: { ...dan, id: 'eve' } },
    { ...others, dan },
  ];
  const turn = { ...START.turn, number: 0 };
  const games = twins.map((models) => new TestGame(setup, { ...START, phase: 'deployment', turn, models }));
  const names = ({ match }) =>
    Object.fromEntries(
      orders
        .pieces(match.viewFor(undefined))
        .flatMap(({ name, body }) => (name.startsWith('Marker') ? [[name, body.at.x]] : [])),
    );
  const deployed = { 'Marker 1': 5, 'Marker 2': 7, 'Marker 3': 11, 'Marker 4': 15, 'Marker 5': 19 };
  expect(games.map(names)).toEqual([deployed, deployed, deployed]);
  expect(names(games[0].endTurn().act('eve', 'idle'))).toEqual({ ...deployed, 'Marker 6': 3 });
});

it.each(['automatic', 'by-hand'])(
  'hidden-information: whom the table hides says nothing of the Lieutenant: %s',
  (deployment) => {
    const TO = { skills: 'to-camouflage' };
    const deployed = (a, lieutenant) => {
      const match = new Match(
        orders,
        setupOf({ a, b: { bob: {} }, secrets: 'hidden', hiding: 'on', deployment }),
        new SeededDice(1),
      );
      const { offers } = match.decision.choice;
      expect(match.answer({ offer: offers.find(({ label }) => label === lieutenant).id })).toBeUndefined();
      while (match.state.phase !== 'orders') match.answer(match.decision.choice.suggested);
      const hidden = Object.values(match.state.models).flatMap(({ status, name }) => (status === 'hidden' ? name : []));
      return { candidates: offers.map(({ label }) => label).sort(), hidden };
    };
    for (const lieutenant of ['amy', 'ann']) {
      expect(deployed({ ann: {}, amy: {}, ada: TO }, lieutenant)).toEqual({
        candidates: ['amy', 'ann'],
        hidden: ['ada'],
      });
      expect(deployed({ ann: TO, amy: TO }, lieutenant)).toEqual({ candidates: ['amy', 'ann'], hidden: [] });
    }
  },
);
