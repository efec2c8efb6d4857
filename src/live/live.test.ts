import { describe, expect, it } from 'vitest';
import { plainAdvice } from '../bots/advice';
import { SeededDice } from '../dice/generator';
import { Game } from '../engine/game';
import { Host } from '../host/host';
import { setupFrom } from '../kit/set-up/setups';
import { listingOf, RULE_SETS } from '../rules/registry';
import { OPENING, seedOf, shareOf } from './hashes';
import { forWatchers, invitationLink, readInvitation } from './invitation';
import { newHostRecord } from './seating';
import { onlookerLink, openOnlookerLink } from './snapshot';
import { Club } from './testing/club';
import { Envelopes, mailboxOf, publicKeyOf } from './wire/envelope';

const isSoak = import.meta.env.MODE === 'soak';
const [GUEST, WATCHER, SECRET] = ['11', '22', '33'].map((byte) => byte.repeat(32));
const cubes = await listingOf('cubes').load();

function botOf(seed) {
  const dice = new SeededDice(seed);
  return (decision) => plainAdvice(decision, dice).answer;
}

const proposal = (rules = cubes) => Game.begin(rules, setupFrom(rules, { secrets: 'hidden' }), 7);

async function seated({ game = proposal(), weather, isUnderWay = false } = {}) {
  const club = new Club(game, { ...newHostRecord(game, 'b', [], isUnderWay), secret: SECRET }, weather);
  const guest = club.visit('guest', { secretKey: GUEST });
  await club.until(() => guest.table);
  return { club, guest, host: club.host };
}

async function conceded({ club, guest, host }) {
  host.send({ type: 'concede', side: 'a' });
  await club.until(() => host.party.standing.check);
  return guest.party.standing.check;
}

const stateAt = (member) => member.table.viewFor('screen').view.state;

/** All that the host sent one visitor, decrypted. */
function sentTo(club, { party: { record, boxes } }) {
  const envelopes = new Envelopes(record.invitation.key, record.secretKey, record.invitation.host);
  return club.letters.filter(({ box }) => box === boxes[0]).map(({ content }) => envelopes.open(content));
}

describe('secrets', () => {
  it('twin games that differ in the host’s cards send the guest and a watcher the same, until the reveal', async () => {
    const twins = [];
    for (const isSwapped of [false, true]) {
      const { setup, state } = proposal();
      const { hand, deck } = state.sides.a;
      const cards = [...hand, ...deck];
      const dealt = isSwapped ? cards.toReversed() : cards;
      const a = { ...state.sides.a, hand: dealt.slice(0, hand.length), deck: dealt.slice(hand.length) };
      const game = Game.begin(cubes, setup, 7, { ...state, sides: { ...state.sides, a } });
      const table = await seated({ game, isUnderWay: true });
      const { club, guest, host } = table;
      const watcher = club.visit('watcher', { secretKey: WATCHER });
      await club.until(() => watcher.table);
      const bot = botOf(3);
      // The host's answers must not rest on its cards, or the games would differ in the open.
      await club.play((decision) => {
        const [actor] = decision.actors;
        const offer =
          decision.choice.side === 'a' &&
          [actor, undefined].flatMap((each) =>
            decision
              .offers(each)
              .filter(({ declines, refusal }) => declines && !refusal)
              .map(({ id }) => ({ offer: id, actor: each })),
          )[0];
        return offer || bot(decision);
      }, 10);
      const before = structuredClone([sentTo(club, guest), sentTo(club, watcher)]);
      expect(stateAt(host).sides.b.hand.every((card) => card === null)).toBe(true);
      expect(host.table.history()).toBeUndefined();
      const hands = stateAt(host).sides.a.hand;
      expect(await conceded(table)).toEqual({ holds: true });
      twins.push({ before, hands, after: sentTo(club, guest) });
    }
    const [one, other] = twins;
    expect(one.hands).not.toEqual(other.hands);
    expect(one.before.flat().filter(({ data }) => data.includes('"frame"')).length).toBeGreaterThan(15);
    expect(one.before).toEqual(other.before);
    expect(one.after).not.toEqual(other.after);
  });

  it('an onlooker’s link shows the table and nobody’s cards', async () => {
    const game = proposal();
    const { table } = await openOnlookerLink(onlookerLink('', new Host(game).updateFor('onlooker', 0, false)));
    const { state } = table.present.view;
    expect(state.models).toEqual(game.state.models);
    expect(new Set(Object.values(state.sides).flatMap(({ hand, deck }) => [...hand, ...deck]))).toEqual(
      new Set([null]),
    );
  });

  it('the host’s screen cannot take the guest’s seat, peek, or concede for the guest', async () => {
    const { host } = await seated();
    for (const message of [
      { type: 'seat', side: 'a', level: 'easy' },
      { type: 'seat-friend', side: 'a' },
      { type: 'peek', isOn: true },
      { type: 'concede', side: 'b' },
    ])
      expect(host.send(message)).toBeDefined();
    expect(host.table.viewFor('b').view.state.sides.b.hand).not.toContainEqual(expect.any(String));
  });
});

describe('the guest’s check', () => {
  it('catches a host that alters one die', async () => {
    const table = await seated();
    const { club, host } = table;
    const bot = botOf(3);
    const { match } = host.party.game;
    const { roll } = match;
    let isAltered = false;
    match.roll = (dice) => {
      const faces = roll.call(match, dice);
      if (isAltered || faces.length === 0) return faces;
      isAltered = true;
      return faces.with(0, (faces[0] % dice.sides) + 1);
    };
    while (!isAltered) await club.play(bot, 1);
    expect(await conceded(table)).toEqual({ holds: false, fault: expect.stringContaining('not what the rules give') });
    expect(host.party.standing.check).toEqual({ holds: false });
  });

  it('catches a host that changes its answer once it knows the dice', async () => {
    const table = await seated();
    const { club, host } = table;
    const bot = botOf(3);
    while (!host.decision || host.decision.choice.offers) await club.play(bot, 1);
    const { decision } = host;
    const first = bot(decision);
    let second = first;
    while (JSON.stringify(second) === JSON.stringify(first))
      second = (await import('../bots/random')).randomBot(decision, new SeededDice(club.time++));
    host.answer(first);
    host.party.record.sealed.answer = second;
    await club.until();
    expect((await conceded(table)).fault).toContain('changed after its dice were known');
  });
});

describe('consent', () => {
  it('a take-back or a ruling waits for the other player, and the check allows for those agreed', async () => {
    const table = await seated();
    const { club, host, guest } = table;
    const start = stateAt(guest);
    await club.play(botOf(3), 1);
    const played = stateAt(guest);
    expect(played).not.toEqual(start);

    host.send({ type: 'undo' });
    host.party.reply(true);
    await club.until();
    expect(stateAt(guest)).toEqual(played);
    guest.party.reply(false);
    await club.until();
    expect([stateAt(guest), host.notices]).toEqual([played, ['Bea would rather play on.']]);

    guest.send({ type: 'undo' });
    await club.until();
    expect(stateAt(guest)).toEqual(played);
    host.party.reply(true);
    await club.until();
    expect(stateAt(guest)).toEqual(start);

    const { id, at } = Object.values(start.models)[0];
    expect(host.send({ type: 'umpire', edit: { model: id, at, facing: 123 } })).toBeUndefined();
    await club.until();
    expect(stateAt(host).models[id].facing).not.toBe(123);
    guest.party.reply(true);
    await club.until();
    expect(stateAt(guest).models[id].facing).toBe(123);
    expect(await conceded(table)).toEqual({ holds: true });

    guest.party.askRematch();
    await club.until();
    expect(host.party.standing.rematch).toBe('offered');
    host.party.askRematch();
    await club.until();
    expect([stateAt(guest).result, stateAt(host).result]).toEqual([null, null]);
    expect(await conceded(table)).toEqual({ holds: true });
  });
});

describe.each(isSoak ? RULE_SETS : RULE_SETS.slice(0, 1))('a bad relay, in $id', (listing) => {
  it('that drops, delays, doubles and reorders, at ten events a minute, leads to the end of hot-seat play', async () => {
    const rules = await listing.load();
    const weather = { seed: 9, dropped: 20, doubled: 20, longestDelay: 7000, eventsPerMinute: 10 };
    const { club, host, guest } = await seated({ game: proposal(rules), weather });
    const bot = botOf(4);
    await club.play(bot, 5);
    await club.reloadHost();
    await club.play(bot, 5);
    club.reload(guest);
    await club.play(bot);
    expect(guest.party.standing.check).toEqual({ holds: true });

    const diceAt = (step) => seedOf(SECRET, step, shareOf(GUEST, 0, step));
    const hotSeat = Game.begin(rules, host.party.game.setup, diceAt(OPENING));
    const sameBot = botOf(4);
    for (const [index, step] of host.party.record.steps.entries())
      hotSeat.give({ ...step, answer: step.automatic ? step.answer : sameBot(hotSeat.decision), dice: diceAt(index) });
    expect(hotSeat.state.result).not.toBeNull();
    expect(host.party.game.state).toEqual(hotSeat.state);
    expect(guest.party.table.whole.state).toEqual(hotSeat.state);
  }, 600_000);
});

describe('strays', () => {
  it('old, oversized and malformed letters, and those of a third party, change nothing', async () => {
    const table = await seated();
    const { club, host, guest } = table;
    await club.play(botOf(3), 3);
    const before = [stateAt(host), stateAt(guest), host.party.record.steps.length];
    const { invitation } = host.party.record;
    const stranger = club.visit('guest');
    const watcher = club.visit('watcher');
    await club.until();
    expect([stranger.table, stranger.party.standing.turnedAway]).toEqual([undefined, expect.stringContaining('taken')]);
    for (const { party } of [stranger, watcher]) party.channel.send({ type: 'concede' });
    for (const junk of [null, { type: 'answer' }, { type: 'chat', text: 'x'.repeat(301) }, 'x'.repeat(600_000)])
      guest.party.channel.send(junk);
    const forged = new Envelopes(invitation.key, WATCHER, invitation.host).seal({ version: 'x' });
    for (const letter of [...club.letters]) await club.deliver(letter);
    for (const content of ['', '!', 'A'.repeat(100_000), forged])
      for (const sender of [publicKeyOf(GUEST), 'nobody'])
        await club.deliver({ box: mailboxOf(invitation.key, invitation.host), sender, content });
    guest.party.say('<b>Still here</b>');
    await club.until();
    expect([stateAt(host), stateAt(guest), host.party.record.steps.length]).toEqual(before);
    expect(host.party.standing).toMatchObject({
      chat: [{ by: 'b', text: '<b>Still here</b>' }],
      otherVersion: undefined,
    });
    expect(await conceded(table)).toEqual({ holds: true });
  });

  it('each end is told of the other’s version, and no game begins', async () => {
    const club = new Club(proposal());
    const guest = club.visit('guest', {}, '9.9.9/1');
    await club.until();
    expect([club.host.party.standing.otherVersion, guest.table]).toEqual(['9.9.9/1', undefined]);
    expect(guest.party.standing.otherVersion).toMatch(/^\d+\.\d+\.\d+\/1$/);
  });
});

describe('an invitation', () => {
  const relays = ['wss://one.relay.example', 'wss://two.relay.example', 'ws://127.0.0.1:7447'];
  const { invitation } = newHostRecord(proposal(), 'b', relays, false);
  const page = 'https://club.example/games/parapet/';

  it('is under 300 characters whatever the name, and is read from the midst of a message', () => {
    for (const each of [invitation, forWatchers(invitation)])
      expect(readInvitation(`Play? (${invitationLink(page, each)}).`)).toEqual(each);
    expect(invitationLink(page, { ...invitation, from: '龍'.repeat(60) }).length).toBeLessThan(300);
  });

  it('says when it is cut off, or names something that is no relay', () => {
    expect(() => readInvitation(invitationLink(page, invitation).slice(0, -1))).toThrow('cut off');
    expect(() => readInvitation(invitationLink(page, { ...invitation, relays: ['http://a.example'] }))).toThrow(
      'damaged',
    );
  });
});
