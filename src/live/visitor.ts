// A guest's or a watcher's end of a live game.
import type { Point } from '../battlefield/geometry/grid';
import { Decision } from '../engine/decision';
import { opponentOf } from '../engine/sides';
import type { Message, Rejection } from '../host/protocol';
import { checkGame, sightOf } from './check';
import { type Frame, FrameReader } from './frames';
import { hashOf, OPENING, shareOf } from './hashes';
import { MOST_HOST_CHARACTERS } from './limits';
import { type Favour, type FromGuest, type FromHost, fromHost, type Reveal } from './messages';
import type { Party, Standing, Surroundings } from './party';
import type { Ledger, VisitorRecord } from './records';
import { RemoteTable } from './remote-table';
import { Channel } from './wire/channel';
import { Envelopes, type Letter, mailboxOf, publicKeyOf } from './wire/envelope';

const NOT_HERE: Rejection = { cause: 'seat', text: 'That cannot be done in a game with a distant friend.' };

export class Visitor implements Party {
  readonly boxes: string[];
  table: RemoteTable | undefined;
  reader: FrameReader | undefined;
  /** Settles when all that has come has been dealt with. Reading a game fetches its rules, so messages queue. */
  settled = Promise.resolve();
  private readonly channel: Channel;
  private told: Pick<Standing, 'turnedAway' | 'request' | 'chat' | 'check' | 'rematch'> = { chat: [] };
  private step = 0;
  /** An answer that the host has not yet played. */
  private given: Extract<FromGuest, { type: 'answer' }> | undefined;
  private isChanged = true;

  /** Throws if the invitation's key is none. */
  constructor(
    readonly record: VisitorRecord,
    private readonly surroundings: Surroundings,
  ) {
    const { key, host } = record.invitation;
    record.visit = Math.max(record.visit + 1, surroundings.now());
    this.boxes = [mailboxOf(key, publicKeyOf(record.secretKey))];
    this.channel = new Channel({
      envelopes: new Envelopes(key, record.secretKey, host),
      visit: record.visit,
      longestMessage: MOST_HOST_CHARACTERS,
      version: surroundings.version,
      now: surroundings.now,
      post: (content) => surroundings.post({ box: mailboxOf(key, host), content }),
      onStart: () => {
        this.told.request = undefined;
        if (this.given) this.tell(this.given);
        if (record.ledger?.hasConceded) this.tell({ type: 'concede' });
      },
      onMessage: (value) => {
        const message = fromHost.safeParse(value).data;
        if (message)
          this.settled = this.settled.then(() => this.hear(message)).catch(surroundings.onFault ?? (() => undefined));
      },
    });
  }

  get standing(): Standing {
    const { isConnected, otherVersion } = this.channel;
    return { ...this.told, side: this.record.ledger?.side, isConnected, otherVersion, watchers: 0 };
  }

  receive({ box, sender, content }: Letter): void {
    if (box !== this.boxes[0] || sender !== this.record.invitation.host) return;
    this.channel.receive(content);
    this.settled = this.settled.then(() => this.tick());
  }

  tick(): void {
    if (this.isChanged) this.surroundings.onRecord();
    this.isChanged = false;
    this.channel.tick();
  }

  hurry(): void {
    this.channel.hurry();
    this.tick();
  }

  leave(): void {
    this.channel.leave();
  }

  reply(isAllowed: boolean): void {
    const { request } = this.told;
    if (!request) return;
    if (isAllowed) this.ledger()?.favours.push(hashOf(request.step, request.favour));
    this.told.request = undefined;
    this.tellNow({ type: 'reply', request, isAllowed });
  }

  say(text: string): void {
    this.tellNow({ type: 'chat', text });
  }

  point(at: Point): void {
    if (this.record.ledger) this.surroundings.onPoint(this.record.ledger.side, at);
    this.tellNow({ type: 'point', at });
  }

  askRematch(): void {
    this.told.rematch = 'asked';
    this.tellNow({ type: 'rematch' });
  }

  /** For writing in. */
  private ledger(): Ledger | undefined {
    this.isChanged = true;
    return this.record.ledger;
  }

  private share(step: number): string {
    return shareOf(this.record.secretKey, this.record.game, step);
  }

  private tell(message: FromGuest): void {
    this.channel.send(message);
  }

  private tellNow(message: FromGuest): undefined {
    this.tell(message);
    this.tick();
  }

  private async hear(message: FromHost): Promise<void> {
    switch (message.type) {
      case 'offer':
        return this.takeOffer(message);
      case 'frame':
        return this.show(message.step, message.frame);
      case 'sealed':
        return this.giveShare(message.step, message.seal);
      case 'reveal':
        return this.checkEnd(message);
      case 'refused':
        if (this.given?.step !== message.step) return;
        this.given = undefined;
        this.table?.setAsked(true);
        return this.surroundings.onNotice(message.text);
      case 'notice':
        return this.surroundings.onNotice(message.text);
      case 'point':
        return this.surroundings.onPoint(message.by, message.at);
      case 'turned-away':
        this.told.turnedAway = message.text;
        return;
      case 'request':
        this.told.request = message.request;
        return;
      case 'chat':
        this.told.chat = message.chat;
        return;
      case 'rematch':
        this.told.rematch ??= 'offered';
    }
  }

  /** Only the first promise of a secret counts, and only a game that has been checked gives way to another. */
  private takeOffer({ game, side, commitment, isSeated }: Extract<FromHost, { type: 'offer' }>): void {
    const { record, told } = this;
    if (game === record.game + 1 && told.check && told.rematch === 'asked') {
      Object.assign(record, { game, ledger: undefined });
      [this.table, this.told] = [undefined, { chat: told.chat }];
    }
    if (game !== record.game || record.invitation.role !== 'guest') return;
    record.ledger = this.ledger() ?? { commitment, side, seen: {}, seals: {}, answers: {}, favours: [], standing: [] };
    if (!isSeated)
      this.tell({ type: 'join', game, name: record.name, force: record.force, share: this.share(OPENING) });
  }

  private async show(step: number, frame: Frame): Promise<void> {
    const reader = frame.opening ? await FrameReader.open(frame) : this.reader;
    if (!reader) return;
    const ledger = this.ledger();
    const computers = ledger ? { friend: opponentOf(ledger.side) } : {};
    if (this.given?.step !== step) this.given = undefined;
    const waiting = this.given && { isAsked: false, question: 2 * step };
    const update = reader.read({ ...frame, ...waiting }, { computers, remote: 'live' });
    // A watcher is not told of a rematch, and finds another game in the place of one that had ended.
    if (frame.opening && this.table?.present.info.isOver && !update.present.info.isOver) this.table = undefined;
    [this.reader, this.step] = [reader, step];
    if (this.table) this.table.update(update);
    else {
      this.table = new RemoteTable(update, (message) => this.act(message));
      this.surroundings.onTable(reader.rules, this.table);
    }
    if (!ledger) return;
    ledger.setup ??= hashOf(reader.setup);
    ledger.seen[step] ??= sightOf(update.present.view.state, this.table.log);
  }

  /** Only the first seal of a step counts. This side's own answer, if one is on its way, goes before a standing one. */
  private giveShare(step: number, seal: string): void {
    const ledger = this.ledger();
    if (!ledger || step !== this.step || this.given) return;
    ledger.seals[step] ??= seal;
    this.tell({ type: 'share', step, share: this.share(step) });
  }

  private async checkEnd(reveal: Reveal): Promise<void> {
    const { table } = this;
    if (!table?.present.info.isOver) return;
    const game =
      table.whole ?? (await checkGame(this.record, reveal).catch(() => 'The game that was sent is damaged.'));
    if (typeof game !== 'string') table.whole = game;
    this.told.check = typeof game === 'string' ? { holds: false, fault: game } : { holds: true };
    this.isChanged = true;
    this.tell({ type: 'checked', holds: this.told.check.holds });
  }

  private act(message: Message): Rejection | undefined {
    const { table, reader, step } = this;
    const ledger = message.type === 'seal' ? undefined : this.ledger();
    if (!ledger || !table || !reader) return NOT_HERE;
    const ask = (favour: Favour): undefined => {
      ledger.favours.push(hashOf(step, favour));
      return this.tellNow({ type: 'ask', step, favour });
    };
    switch (message.type) {
      case 'answer': {
        const { view, choice, isAsked, info } = table.present;
        const { answer, question } = message;
        if (!isAsked || !choice || question !== info.question)
          return { cause: 'seat', text: 'That question is no longer open.' };
        const { refusal } = new Decision(reader.rules, view, choice).judge(answer);
        if (refusal !== undefined) return { cause: 'rules', text: refusal };
        ledger.answers[step] = hashOf(answer);
        this.given = { type: 'answer', step, answer, share: this.share(step) };
        this.tellNow(this.given);
        table.setAsked(false);
        return undefined;
      }
      case 'concede':
        if (message.side !== ledger.side) return NOT_HERE;
        ledger.hasConceded = true;
        return this.tellNow({ type: 'concede' });
      case 'standing-answer':
        ledger.standing.push({ topic: message.topic, answer: message.answer });
        return this.tellNow(message);
      case 'undo':
        return ask({ undo: true });
      case 'umpire':
        return ask({ ruling: message.edit });
      default:
        return NOT_HERE;
    }
  }
}
