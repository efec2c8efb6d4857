import { describe, expect, it } from 'vitest';
import { hasMoments, readNote, writeNote } from '../../display/reminders';
import { applyPatch } from '../../engine/facts';
import { Game } from '../../engine/game';
import { entriesSeenBy, linesOf } from '../../host/log';
import { setupFrom } from '../../kit/set-up/setups';
import { RULE_SETS } from '../../rules/registry';
import { tableOf } from './playback';
import { remindersAt } from './reminders';

const NOTES = ['When it activates: Wake', 'When it shoots: Fire', 'When it is hit: Ouch', 'Just a hat'];
const noted = (force) => {
  const key = force.fighters ? 'fighters' : 'units';
  return { ...force, [key]: force[key].map((unit) => ({ ...unit, notes: NOTES })) };
};
const tableFor = (rules, view, log = []) => ({ rules, view, log, ...tableOf(rules, view) });
const said = (reminders) => reminders.map(({ side, text }) => `${side} ${text}`);

it('reads a note’s moment as it is written or typed, and leaves other notes alone', () => {
  expect(NOTES.map((line) => writeNote(readNote(line)))).toEqual(NOTES);
  expect(readNote('when hit :Roll a die')).toEqual({ moment: 'is-hit', text: 'Roll a die' });
  expect(readNote('When it rains: stay in')).toEqual({ text: 'When it rains: stay in' });
});

describe.each(RULE_SETS)('reminders in $id', async (listing) => {
  const rules = await listing.load();
  const forces = rules.catalogue.forces.slice(0, 2).map(noted);

  it('are wanted by no shipped force', () => {
    expect([hasMoments(rules.catalogue.forces), hasMoments(forces)]).toEqual([false, true]);
  });

  it('come before the dice for the attack in hand, and after them from the log', () => {
    const lesson = rules.aids.lesson;
    const plain = setupFrom(rules, lesson.picks);
    const players = {
      a: { ...plain.players.a, force: noted(plain.players.a.force) },
      b: { ...plain.players.b, force: noted(plain.players.b.force) },
    };
    const setup = { ...plain, players };
    const start = lesson.start({ setup, state: rules.begin(setup) });
    const game = Game.begin(rules, setup, lesson.seed, start);
    const ahead = [];
    for (const step of lesson.steps) {
      const { answer } = game.decision.judge(step.answer);
      const { view, choice } = game.decision;
      const draft = { answer, preview: choice.offers ? undefined : rules.preview(view, choice, answer) };
      ahead.push(
        remindersAt(tableFor(rules, view), { actor: answer.actor, draft }, 0)
          .map(({ text }) => text)
          .join(),
      );
      expect(game.give({ answer })).toBeUndefined();
    }
    expect(ahead).toEqual(expect.arrayContaining(['Wake', 'Wake,Fire,Ouch']));
    const log = entriesSeenBy(game, linesOf(game, 0, start), 0, undefined);
    const table = tableFor(rules, game, log);
    expect(said(remindersAt(table, {}, 0))).toEqual(expect.arrayContaining(['a Wake', 'a Fire', 'b Ouch']));
    expect(remindersAt(table, {}, log.length)).toEqual([]);
  });
});

it('tells nothing of an Orders marker to whoever may not know what it is', async () => {
  const rules = await RULE_SETS.find(({ id }) => id === 'orders').load();
  const plain = setupFrom(rules, rules.aids.lesson.picks);
  const a = { ...plain.players.a, force: noted(plain.players.a.force) };
  const setup = { ...plain, secrets: 'hidden', players: { ...plain.players, a } };
  const start = rules.aids.lesson.start({ setup, state: rules.begin(setup) });
  const { id } = rules.pieces({ setup, state: start }).find(({ side }) => side === 'a');
  const state = applyPatch(start, { models: { [id]: { marker: 'camouflage' } } });
  const seenBy = (side) =>
    said(remindersAt(tableFor(rules, { setup, state: rules.conceal({ setup, state }, side) }), { actor: id }, 0));
  expect([seenBy('a'), seenBy('b'), seenBy(undefined)]).toEqual([['a Wake'], [], []]);
});
