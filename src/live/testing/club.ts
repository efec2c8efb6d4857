// A host, a guest and watchers in one process, with a clock and a relay that a test controls.
import { SeededDice } from '../../dice/generator';
import type { Answer } from '../../engine/choices';
import { Decision } from '../../engine/decision';
import type { Game } from '../../engine/game';
import type { RuleSet } from '../../engine/rule-set';
import { writeGame } from '../../files/games/game-file';
import { readGame } from '../../files/games/read';
import type { Message, Rejection } from '../../host/protocol';
import { forWatchers } from '../invitation';
import type { Party, Surroundings, Table } from '../party';
import { type HostRecord, newVisitorRecord, recordSchema, type VisitorRecord } from '../records';
import { Room } from '../room';
import { newHostRecord } from '../seating';
import { Visitor } from '../visitor';
import { type Letter, publicKeyOf } from '../wire/envelope';

export interface Weather {
  seed: number;
  /** In a hundred letters. */
  dropped: number;
  doubled: number;
  longestDelay: number;
  eventsPerMinute: number;
}

const CALM: Weather = { seed: 1, dropped: 0, doubled: 0, longestDelay: 0, eventsPerMinute: Number.POSITIVE_INFINITY };

export class Member<P extends Party = Party> {
  party!: P;
  rules?: RuleSet;
  table?: Table;
  /** What a reload would find. */
  stored = '';
  notices: string[] = [];
  posted: number[] = [];

  get decision(): Decision | undefined {
    const open = this.table?.uncovered();
    return open && this.rules && new Decision(this.rules, open.view, open.choice);
  }

  send(message: Message): Rejection | undefined {
    return this.table?.send('screen', message);
  }

  answer(answer: Answer): void {
    const rejection = this.send({ type: 'answer', question: this.table?.viewFor('screen').info.question ?? 0, answer });
    if (rejection) throw new Error(rejection.text);
  }
}

export class Club {
  time = 1_000_000;
  readonly host = new Member<Room>();
  readonly visitors: Member<Visitor>[] = [];
  /** Every letter that the relay took. */
  readonly letters: Letter[] = [];
  private underWay: { due: number; letter: Letter }[] = [];
  private readonly dice: SeededDice;
  private readonly weather: Weather;

  constructor(
    game: Game,
    record = newHostRecord(game, 'b', ['ws://127.0.0.1:1'], false),
    weather: Partial<Weather> = {},
  ) {
    this.weather = { ...CALM, ...weather };
    this.dice = new SeededDice(this.weather.seed);
    this.openRoom(record, game);
  }

  visit(role: 'guest' | 'watcher', own: Partial<VisitorRecord> = {}, version?: string): Member<Visitor> {
    const { invitation } = this.host.party.record;
    const record = { ...newVisitorRecord(role === 'guest' ? invitation : forWatchers(invitation), 'Bea'), ...own };
    const member = new Member<Visitor>();
    member.party = new Visitor(record, { ...this.surroundingsOf(member, record), version });
    this.visitors.push(member);
    return member;
  }

  async reloadHost(): Promise<void> {
    const { live, ...file } = JSON.parse(this.host.stored);
    this.openRoom(recordSchema.parse(live) as HostRecord, (await readGame(file)).game);
  }

  reload(member: Member<Visitor>): void {
    const record = recordSchema.parse(JSON.parse(member.stored).live) as VisitorRecord;
    member.table = undefined;
    member.party = new Visitor(record, this.surroundingsOf(member, record));
  }

  async deliver(letter: Letter): Promise<void> {
    for (const { party } of [this.host, ...this.visitors]) party.receive(letter);
    await Promise.all(this.visitors.map(({ party }) => party.settled));
  }

  /** Delivers all that is due, and lets time pass only while `isDone` says no. */
  async until(isDone: () => unknown = () => true): Promise<void> {
    for (let seconds = 0; seconds < 3600; seconds++) {
      for (const { party } of [this.host, ...this.visitors]) party.tick();
      for (let next = this.nextDue(); next; next = this.nextDue()) await this.deliver(next);
      if (isDone()) return;
      this.time += 1000;
    }
    throw new Error('Nothing came of it in an hour.');
  }

  /** Plays until the guest has checked the game, or for so many answers. */
  async play(pick: (decision: Decision) => Answer, most = Number.POSITIVE_INFINITY): Promise<void> {
    const members = [this.host, ...this.visitors];
    for (let given = 0; ; given++) {
      await this.until(() => this.host.party.standing.check ?? members.some(({ table }) => table?.uncovered()));
      const member = members.find(({ table }) => table?.uncovered());
      const decision = member?.decision;
      if (!decision || given >= most) return;
      member.answer(pick(decision));
    }
  }

  private nextDue(): Letter | undefined {
    this.underWay.sort((one, other) => one.due - other.due);
    return (this.underWay[0]?.due ?? Number.POSITIVE_INFINITY) <= this.time ? this.underWay.shift()?.letter : undefined;
  }

  private openRoom(record: HostRecord, game: Game): void {
    this.host.party = new Room(record, game, this.surroundingsOf(this.host, record));
    this.host.party.open();
  }

  private surroundingsOf(member: Member, record: HostRecord | VisitorRecord): Surroundings {
    const sender = publicKeyOf(record.secretKey);
    return {
      now: () => this.time,
      post: (letter) => this.carry(member, { ...letter, sender }),
      onTable: (rules, table) => Object.assign(member, { rules, table }),
      onRecord: () => {
        const file = member.party instanceof Room && JSON.parse(writeGame('Game', member.party.game.history()));
        member.stored = JSON.stringify({ ...file, live: record });
      },
      onNotice: (text) => member.notices.push(text),
      onPoint: (by) => member.notices.push(`${by} points`),
      onFault: (error) => {
        throw error;
      },
    };
  }

  private carry(member: Member, letter: Letter): void {
    const { dropped, doubled, longestDelay, eventsPerMinute } = this.weather;
    if (member.posted.filter((time) => time > this.time - 60_000).length >= eventsPerMinute) return;
    member.posted.push(this.time);
    this.letters.push(letter);
    const copies = Number(this.dice.roll(100) > dropped) + Number(this.dice.roll(100) <= doubled);
    for (let copy = 0; copy < copies; copy++)
      this.underWay.push({ due: this.time + this.dice.roll(longestDelay + 1) - 1, letter });
  }
}
