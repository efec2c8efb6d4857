// A quick battle between a host and a guest in one process, through a real relay on loopback.
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { plainAdvice } from '../../src/bots/advice';
import { startRelay } from '../../src/cli/relay';
import { SeededDice } from '../../src/dice/generator';
import { Decision } from '../../src/engine/decision';
import { Game } from '../../src/engine/game';
import type { RuleSet } from '../../src/engine/rule-set';
import { writeGame } from '../../src/files/games/game-file';
import { setupFrom } from '../../src/kit/set-up/setups';
import type { Party, Surroundings, Table } from '../../src/live/party';
import { newVisitorRecord } from '../../src/live/records';
import { Room } from '../../src/live/room';
import { newHostRecord } from '../../src/live/seating';
import { Visitor } from '../../src/live/visitor';
import { Relays } from '../../src/live/wire/relays';
import type { Figures } from './targets';
import { percentile } from './timing';

/** Milliseconds. On a busy machine the clock also counts the waits for a core. */
interface Moment {
  clock: number;
  cpu: number;
}

function moment(): Moment {
  const { user, system } = process.cpuUsage();
  return { clock: performance.now(), cpu: (user + system) / 1000 };
}

interface End {
  party: Party;
  relays: Relays;
  table?: Table;
  /** When its screen was first sent each step. */
  reached: Map<number, Moment>;
  events: number;
}

function endAt(address: string, secretKey: string, partyIn: (surroundings: Surroundings) => Room | Visitor): End {
  const ignore = (): void => undefined;
  const party = partyIn({
    now: Date.now,
    post(letter) {
      end.events++;
      relays.post(letter);
    },
    onTable(_rules, table) {
      end.table = table;
      table.join('screen', ({ present }) => {
        const step = present.info.question >> 1;
        if (!end.reached.has(step)) end.reached.set(step, moment());
      });
    },
    onRecord: () =>
      (party instanceof Room ? writeGame('Live', party.game.history()) : '') + JSON.stringify(party.record),
    onNotice: ignore,
    onPoint: ignore,
  });
  const relays = new Relays({
    addresses: [address],
    secretKey,
    boxes: party.boxes,
    WebSocket: WebSocket as unknown as typeof globalThis.WebSocket,
    now: Date.now,
    onLetter: (letter) => party.receive(letter),
    onOpen: () => party.hurry(),
  });
  const end: End = { party, relays, reached: new Map(), events: 0 };
  return end;
}

export async function measureLive(rules: RuleSet): Promise<Figures> {
  const relay = await startRelay(0);
  const game = Game.begin(rules, setupFrom(rules, { secrets: 'hidden' }), 1);
  const hosting = { ...newHostRecord(game, 'b', [relay.address], false), secret: '33'.repeat(32) };
  const visiting = { ...newVisitorRecord(hosting.invitation, 'Guest'), secretKey: '11'.repeat(32) };
  const host = endAt(relay.address, hosting.secretKey, (page) => new Room(hosting, game, page));
  const guest = endAt(relay.address, visiting.secretKey, (page) => new Visitor(visiting, page));
  const ends = [host, guest];
  const dice = new SeededDice(1);
  const clicks: { step: number; time: Moment; friend: End }[] = [];
  while (!host.party.standing.check) {
    await setTimeout(1);
    for (const end of ends) {
      end.party.tick();
      const open = end.table?.uncovered();
      const friend = end === host ? guest : host;
      const { question = 0 } = (open && end.table?.viewFor('screen').info) ?? {};
      // A person does not answer before the friend has seen the question.
      if (!open || !friend.reached.has(question >> 1)) continue;
      const { answer } = plainAdvice(new Decision(rules, open.view, open.choice), dice);
      clicks.push({ step: (question >> 1) + 1, time: moment(), friend });
      end.table?.send('screen', { type: 'answer', question, answer });
    }
  }
  for (const { relays } of ends) relays.close();
  await relay.close();
  if (!host.party.standing.check.holds) throw new Error('The guest’s check failed.');
  const slowBy = (measure: keyof Moment): number =>
    percentile(
      clicks.map(({ step, time, friend }) => (friend.reached.get(step)?.[measure] ?? Number.NaN) - time[measure]),
      0.95,
    );
  return {
    liveP95Ms: slowBy('clock'),
    liveCpuP95Ms: slowBy('cpu'),
    liveAnswers: hosting.steps.length,
    liveEvents: host.events + guest.events,
  };
}
