// The host by itself, with seats that get only what could cross a network.
import { describe, expect, it, vi } from 'vitest';
import { cubeAt } from '../battlefield/geometry/grid';
import { randomBot } from '../bots/random';
import { SeededDice } from '../dice/generator';
import { Decision } from '../engine/decision';
import { Game } from '../engine/game';
import { opponentOf } from '../engine/sides';
import { openText } from '../files/open';
import { beginLesson } from '../kit/aids/lessons';
import { setupFrom } from '../kit/set-up/setups';
import { duel } from '../rules/cubes/testing';
import { RULE_SETS } from '../rules/registry';
import { Host } from './host';

const loaded = await Promise.all(RULE_SETS.map(({ load }) => load()));
const cubes = loaded.find(({ id }) => id === 'cubes');
const overWire = (value) => JSON.parse(JSON.stringify(value));
const SHOOT = { actor: 'ann', offer: 'shoot', target: 'bob' };

function sit(host, seat) {
  const own = { log: [], updates: [] };
  host.join(seat, (sent) => {
    const update = overWire(sent);
    own.updates.push(update);
    Object.assign(own, { choice: undefined, sealed: undefined }, update.present, {
      log: [...own.log.slice(0, update.kept), ...update.entries],
    });
  });
  own.send = (message) => host.send(seat, overWire(message));
  own.answer = (answer) => own.send({ type: 'answer', question: own.info.question, answer });
  return own;
}

/** Ann is to act, and can shoot Bob. */
function hostDuel({ cards = {}, hands = 'open', computers = {}, rules = cubes, ...options } = {}) {
  const { setup, state } = duel({}, { armour: 4 }, { cards, hands }).match;
  const game = Game.begin(rules, setup, 1, state);
  game.computers = computers;
  const host = new Host(game, options);
  return { host, game, screen: sit(host, 'screen') };
}

const handsIn = ({ sides }) => [sides.a.hand, sides.b.hand];
const SECRET_HANDS = { hands: 'hidden', cards: { a: ['steady'], b: ['duck'] } };

describe('what a seat sees', () => {
  it('a shared screen sees no hand until the decider peeks, and the peek ends with the other side’s question', () => {
    const { screen } = hostDuel(SECRET_HANDS);
    expect([screen.isCovered, handsIn(screen.view.state)]).toEqual([true, [[null], [null]]]);
    screen.send({ type: 'peek', isOn: true });
    expect([screen.isCovered, handsIn(screen.view.state)]).toEqual([false, [['steady'], [null]]]);
    screen.answer(SHOOT);
    expect([screen.choice.side, screen.isCovered, handsIn(screen.view.state)]).toEqual(['b', true, [[null], [null]]]);
    expect(screen.choice.offers.map(({ id }) => id)).toEqual(['no']);
  });

  it('a person and the computer each see their own hand, and no peek changes that', () => {
    const { host, screen } = hostDuel({ ...SECRET_HANDS, computers: { b: 'easy' } });
    const computer = sit(host, 'b');
    screen.answer(SHOOT);
    screen.send({ type: 'peek', isOn: true });
    expect(computer.send({ type: 'peek', isOn: true }).cause).toBe('seat');
    for (const [seat, hands] of [
      [screen, [['steady'], [null]]],
      [computer, [[null], ['duck']]],
    ])
      for (const state of [seat.view.state, seat.info.start, ...seat.log.map((entry) => entry.state)])
        expect(handsIn(state)).toEqual(hands);
    expect([screen, computer].map(({ choice }) => choice.offers.some(({ secret }) => secret))).toEqual([false, true]);
  });

  it('a person who rolls the computer’s real dice does not get its hand with them', () => {
    const { setup, state } = duel({}, {}, SECRET_HANDS).match;
    const game = Game.begin(cubes, { ...setup, hasRealDice: true }, 1, state);
    game.computers = { b: 'easy' };
    const host = new Host(game);
    const screen = sit(host, 'screen');
    screen.answer(SHOOT);
    sit(host, 'b').answer({ offer: 'no' });
    expect(screen).toMatchObject({ isAsked: true, choice: { side: 'b', topic: 'real-dice' } });
    expect(handsIn(screen.view.state)).toEqual([['steady'], [null]]);
  });

  it('a seat that changes hands takes its secrets out of the screen’s log too', () => {
    const { screen } = hostDuel({ ...SECRET_HANDS, computers: { b: 'easy' } });
    screen.answer(SHOOT);
    expect(JSON.stringify(screen.log.map(({ state }) => handsIn(state)))).toContain('steady');
    screen.send({ type: 'seat', side: 'b', level: undefined });
    expect(JSON.stringify(screen.log.map(({ state }) => handsIn(state)))).not.toMatch(/steady|duck/);
  });

  it.each(loaded)(
    'in $id, seats play on from their own updates, which hold no patch and no other’s secret',
    (rules) => {
      const game = Game.begin(rules, setupFrom(rules, { secrets: 'hidden' }), 3);
      game.computers = { a: 'easy', b: 'easy' };
      const host = new Host(game);
      const seats = { a: sit(host, 'a'), b: sit(host, 'b') };
      const screen = sit(host, 'screen');
      const dice = new SeededDice(1);
      for (let step = 0; step < 12; step++) {
        const { side } = game.decision.choice;
        const [asked, other] = [seats[side], seats[opponentOf(side)]];
        expect([asked.isAsked, other.isAsked, screen.isAsked]).toEqual([true, false, false]);
        expect(other.view.state).toEqual(overWire(rules.conceal(game, opponentOf(side))));
        expect(screen.view.state).toEqual(overWire(rules.conceal(game, undefined)));
        const decision = new Decision(rules, { setup: game.setup, state: asked.view.state }, asked.choice);
        expect(asked.answer(randomBot(decision, dice))).toBeUndefined();
      }
      expect(screen.log.length).toBeGreaterThan(5);
      expect(sit(new Host(game), 'screen').log).toEqual(screen.log);
      for (const [side, { log }] of Object.entries({ ...seats, screen }))
        expect(log.filter(({ fact }) => fact.patch || (fact.secret && fact.secret !== side && fact.thing))).toEqual([]);
    },
  );
});

describe('what a seat may send', () => {
  it('an answer from the wrong seat, to an old question or against the rules changes nothing', () => {
    const onChange = vi.fn();
    const { host, game, screen } = hostDuel({ cards: { b: ['duck'] }, computers: { b: 'easy' }, onChange });
    const computer = sit(host, 'b');
    const { question } = screen.info;
    expect([computer.answer(SHOOT).cause, screen.answer({ offer: 'win' }).cause]).toEqual(['seat', 'rules']);
    expect([game.inputs, onChange.mock.calls, screen.updates.length]).toEqual([[], [], 1]);
    screen.answer(SHOOT);
    expect(screen.answer({ offer: 'no' }).cause).toBe('seat');
    expect(computer.send({ type: 'answer', question, answer: { offer: 'no' } }).cause).toBe('seat');
    expect(computer.answer({ offer: 'no' })).toBeUndefined();
    expect(game.inputs).toEqual([{ answer: SHOOT }, { answer: { offer: 'no' }, automatic: true }]);
  });

  it('a side’s own seat concedes for itself alone, and neither undoes, umpires nor changes seats', () => {
    const { host, game, screen } = hostDuel({ computers: { b: 'easy' } });
    const computer = sit(host, 'b');
    for (const message of [
      { type: 'concede', side: 'a' },
      { type: 'undo' },
      { type: 'umpire', edit: { model: 'ann', at: { x: 1, y: 1, z: 0 }, facing: 0 } },
      { type: 'seat', side: 'a', level: 'easy' },
    ])
      expect(computer.send(message).cause).toBe('seat');
    expect(screen.send({ type: 'concede', side: 'b' }).cause).toBe('seat');
    computer.send({ type: 'concede', side: 'b' });
    expect([screen.info.isOver, screen.choice, game.state.result.winner]).toEqual([true, undefined, 'a']);
  });

  it('a covered screen cannot play a card that it does not show, unless a peek has sealed it', () => {
    const { game, screen } = hostDuel(SECRET_HANDS);
    const withCard = { ...SHOOT, rows: { card: 'steady' } };
    expect(screen.answer(withCard).cause).toBe('rules');
    screen.send({ type: 'seal', picks: withCard });
    screen.send({ type: 'leave-lesson' });
    expect(screen.sealed).toBeUndefined();
    screen.answer(SHOOT);
    expect(game.inputs[0].answer.rows.card).toBe('steady');
  });

  it('a lesson refuses another answer until it is left', () => {
    const screen = sit(new Host(beginLesson(cubes, cubes.aids.lesson)), 'screen');
    const { answer: taught } = cubes.aids.lesson.steps[screen.info.lessonStepsDone];
    const other = { ...taught, cube: cubeAt(6, 1, 1), spot: undefined };
    expect(screen.answer(other)).toMatchObject({ cause: 'lesson', text: expect.stringMatching(/^The lesson wants/) });
    screen.send({ type: 'leave-lesson' });
    expect([screen.info.lessonStepsDone, screen.answer(other)]).toEqual([undefined, undefined]);
  });
});

describe('going back', () => {
  it('an undo with no roll is free, and redo gives it back', () => {
    const { screen } = hostDuel({ cards: { b: ['duck'] } });
    const before = { log: screen.log, view: screen.view };
    screen.answer(SHOOT);
    const after = { log: screen.log, view: screen.view };
    screen.send({ type: 'undo' });
    expect(screen).toMatchObject({ ...before, choice: { side: 'a' }, info: { canUndo: false, canRedo: true } });
    screen.send({ type: 'redo' });
    expect(screen).toMatchObject({ ...after, choice: { side: 'b' }, info: { canUndo: true, canRedo: false } });
  });

  it('an undo past a roll waits for both sides, and the log says that it was allowed', () => {
    const { screen } = hostDuel();
    const { view } = screen;
    screen.answer(SHOOT);
    const { log } = screen;
    screen.send({ type: 'undo' });
    expect(screen.info.takeBackOf).toBe('a');
    screen.send({ type: 'take-back', isAllowed: false });
    screen.send({ type: 'take-back', isAllowed: true });
    expect([screen.info.takeBackOf, screen.log]).toEqual([undefined, log]);
    screen.send({ type: 'undo' });
    screen.send({ type: 'take-back', isAllowed: true });
    expect([screen.view, screen.log.at(-1).fact.name]).toEqual([view, 'took-back']);
  });

  it('a rule that throws leaves the last good decision, and gives the computer’s seat to a person', () => {
    const tell = (view, fact) => {
      if (fact.roll) throw new Error('Broken on purpose');
      return cubes.tell(view, fact);
    };
    const onFault = vi.fn();
    const { host, screen } = hostDuel({ rules: { ...cubes, tell }, computers: { a: 'easy' }, onFault });
    const { state } = screen.view;
    sit(host, 'a').answer(SHOOT);
    expect(onFault.mock.calls).toEqual([[new Error('Broken on purpose'), { answer: SHOOT }]]);
    expect([screen.isAsked, screen.choice.side, screen.view.state]).toEqual([true, 'a', state]);
  });
});

it('a standing answer takes the open question, and is saved with the game', async () => {
  const { host, game, screen } = hostDuel({ cards: { b: ['duck'] } });
  screen.answer(SHOOT);
  screen.send({ type: 'standing-answer', side: 'b', topic: 'duck', answer: 'always' });
  expect([screen.info.standingAnswers.b.duck, screen.view.state.sides.b.hand]).toEqual(['always', []]);
  const { text, standingAnswers } = host.save('Duel');
  expect(standingAnswers).toEqual({ 'b duck': { standing: 'always', round: 1 } });
  expect((await openText(text)).game.state).toEqual(game.state);
});
