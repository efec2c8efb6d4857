// The inviting browser's end of a live game.
import type { Point } from '../battlefield/geometry/grid';
import { newDiceKey } from '../dice/key';
import type { Game } from '../engine/game';
import { opponentOf, type SideId } from '../engine/sides';
import { nameFor, writeGame } from '../files/games/game-file';
import { Refusal } from '../files/refusal';
import type { Message, Rejection, Update } from '../host/protocol';
import { type Caller, Callers } from './callers';
import { FrameWriter, withPlainGround } from './frames';
import { commitmentTo, hashOf, sealOf } from './hashes';
import { LiveHost } from './live-host';
import { type Favour, type FromGuest, type FromHost, fromGuest, MOST_CHAT_LINES, type Request } from './messages';
import type { Party, Standing, Surroundings, Table } from './party';
import type { HostRecord } from './records';
import { gameJoined } from './seating';
import type { Letter } from './wire/envelope';

const TAKEN = 'Somebody has already taken this seat. If that was you, come back in the browser that you used then.';

function tell(caller: Caller | undefined, message: FromHost): void {
  caller?.channel.send(message);
}

export class Room implements Party {
  private readonly callers: Callers;
  private host: LiveHost | undefined;
  private request: Request | undefined;
  private check: Standing['check'];
  private rematch: Standing['rematch'];
  /** What the guest and the record have been told, so that neither is told twice. */
  private told: { request?: Request; sealed?: unknown; isRevealed?: boolean } = {};
  private isChanged = true;

  constructor(
    readonly record: HostRecord,
    private proposed: Game,
    private readonly surroundings: Surroundings,
  ) {
    record.visit = Math.max(record.visit + 1, surroundings.now());
    this.callers = new Callers(record, surroundings, {
      onStart: (caller) => this.greet(caller),
      onMessage: (caller, value) => {
        const message = fromGuest.safeParse(value).data;
        if (message?.type === 'join') this.admit(caller, message);
        else if (message && caller === this.callers.guest) this.hear(message);
      },
    });
  }

  /** Puts a game that had begun back on the table. */
  open(): void {
    if (this.record.base) this.begin(this.proposed);
    this.tick();
  }

  /** With both sides' secrets, for storing. */
  get game(): Game {
    return this.host?.current ?? this.proposed;
  }

  get boxes(): string[] {
    return this.callers.boxes;
  }

  get standing(): Standing {
    const { callers, request, check, rematch, record } = this;
    const players = callers.guest ? [callers.guest] : callers.all.filter(({ isWatcher }) => !isWatcher);
    return {
      side: this.side,
      isConnected: callers.guest?.channel.isConnected ?? false,
      watchers: callers.watchers.filter(({ channel }) => channel.isConnected).length,
      otherVersion: players.find(({ channel }) => channel.otherVersion)?.channel.otherVersion,
      chat: record.chat,
      ...{ request, check, rematch },
    };
  }

  receive(letter: Letter): void {
    this.callers.receive(letter);
    this.tick();
  }

  tick(): void {
    if (this.request && this.request.step !== this.host?.step) this.request = undefined;
    if (this.isChanged) this.surroundings.onRecord();
    this.isChanged = false;
    this.updateGuest();
    this.callers.tick();
  }

  hurry(): void {
    for (const { channel } of this.callers.all) channel.hurry();
    this.tick();
  }

  leave(): void {
    for (const { channel } of this.callers.all) channel.leave();
  }

  reply(isAllowed: boolean): void {
    this.settle(this.side, isAllowed);
    this.tick();
  }

  say(text: string): void {
    this.addChat(this.side, text);
    this.tick();
  }

  point(at: Point): void {
    this.showPoint(this.side, at);
    this.tick();
  }

  askRematch(): void {
    this.wantRematch('asked');
    this.tick();
  }

  private get side(): SideId {
    return opponentOf(this.record.side);
  }

  // Taking seats.

  /** Sends a caller all that it needs, from nothing. */
  private greet(caller: Caller): void {
    const { record, host } = this;
    const { game, side, guest, secret, chat } = record;
    if (!caller.isWatcher && guest && guest !== caller.publicKey) {
      tell(caller, { type: 'turned-away', text: TAKEN });
      return;
    }
    if (!caller.isWatcher) this.told = {};
    if (!caller.isWatcher)
      tell(caller, { type: 'offer', game, side, commitment: commitmentTo(secret), isSeated: !!host });
    if (!host) return;
    caller.frames = new FrameWriter();
    this.show(caller, host.updateFor(caller.isWatcher ? 'onlooker' : side, 0, false));
    if (caller.isWatcher) return;
    tell(caller, { type: 'chat', chat });
    if (this.rematch === 'asked') tell(caller, { type: 'rematch' });
  }

  private admit(caller: Caller, join: Extract<FromGuest, { type: 'join' }>): void {
    const { record } = this;
    if (this.host || join.game !== record.game || (record.guest ?? caller.publicKey) !== caller.publicKey) return;
    let game: Game;
    try {
      game = gameJoined(this.proposed, record, join);
    } catch (error) {
      const why = error instanceof Refusal ? error.message.slice(0, 900) : '';
      tell(caller, { type: 'turned-away', text: `That force cannot play this battle. ${why}` });
      return;
    }
    const { redo: _redo, computers: _computers, ...history } = game.history();
    record.guest = caller.publicKey;
    record.base = writeGame(nameFor(game.setup), { ...history, setup: withPlainGround(game.setup) });
    this.begin(game);
    for (const each of this.callers.all) this.greet(each);
  }

  private begin(game: Game): void {
    const { record, callers, surroundings } = this;
    const host = new LiveHost(game, record, { onFault: surroundings.onFault });
    let watched: number | undefined;
    // The first update of each is the whole game, which callers get when they are greeted.
    host.join(record.side, (update) => {
      this.isChanged = true;
      if (this.host && callers.guest) this.show(callers.guest, update);
    });
    host.join('onlooker', (update) => {
      // An update with no lines would tell watchers when a player has changed a setting.
      const isNews = update.present.info.question !== watched;
      watched = update.present.info.question;
      if (this.host && isNews) for (const watcher of callers.watchers) this.show(watcher, update);
    });
    this.host = host;
    surroundings.onTable(game.rules, this.tableOf(host));
  }

  private tableOf(host: LiveHost): Table {
    return {
      join: (_seat, receive) => host.join('screen', receive),
      send: (_seat, message) => {
        const rejection = host === this.host ? this.act(host, message) : undefined;
        this.tick();
        return rejection;
      },
      viewFor: () => host.viewFor('screen'),
      uncovered: () => host.uncovered(),
      factAt: (line) => host.factAt(line),
      history: () => (host.isOver ? { ...host.history(), computers: undefined } : undefined),
      botSeed: 0,
    };
  }

  private wantRematch(how: 'asked' | 'offered'): void {
    const { record, callers, host } = this;
    if (!host?.isOver || !this.check) return;
    if (how === 'asked') tell(callers.guest, { type: 'rematch' });
    this.rematch ??= how;
    if (this.rematch === how) return;
    this.proposed = host.current;
    [this.host, this.check, this.rematch, this.isChanged] = [undefined, undefined, undefined, true];
    Object.assign(record, { game: record.game + 1, secret: newDiceKey(), base: undefined, steps: [], standing: {} });
    if (callers.guest) this.greet(callers.guest);
  }

  // Playing.

  private act(host: LiveHost, message: Message): Rejection | undefined {
    const { side } = this;
    let text: string | undefined;
    if (message.type === 'answer') {
      text = host.refusalOf(side, this.record.sealed ? -1 : (message.question - 1) / 2, message.answer);
      if (text === undefined) host.seal(message.answer);
    } else if (message.type === 'concede' && message.side === side) host.concede(side);
    else if (message.type === 'standing-answer' && message.side === side) host.setStanding(message);
    else if (message.type === 'undo') text = this.ask(host, side, { undo: true });
    else if (message.type === 'umpire') text = this.ask(host, side, { ruling: message.edit });
    else if (message.type !== 'seal') text = 'That cannot be done in a game with a distant friend.';
    return text === undefined ? undefined : { cause: 'rules', text };
  }

  private hear(message: Exclude<FromGuest, { type: 'join' }>): void {
    const { host, record, callers } = this;
    const { side } = record;
    if (!host) return;
    switch (message.type) {
      case 'answer': {
        const { step, answer, share } = message;
        const text = host.refusalOf(side, step, answer);
        if (text === undefined) host.roll({ answer }, share);
        if (host.step === step || text !== undefined)
          tell(callers.guest, { type: 'refused', step, text: text ?? 'A rule failed. Try another answer.' });
        break;
      }
      case 'share':
        if (record.sealed && message.step === host.step) host.roll(record.sealed, message.share);
        break;
      case 'concede':
        host.concede(side);
        break;
      case 'standing-answer':
        host.setStanding({ ...message, side });
        break;
      case 'ask': {
        const text = message.step === host.step ? this.ask(host, side, message.favour) : 'The game has moved on.';
        if (text) tell(callers.guest, { type: 'notice', text });
        break;
      }
      case 'reply':
        if (hashOf(message.request) === hashOf(this.request)) this.settle(side, message.isAllowed);
        break;
      case 'chat':
        this.addChat(side, message.text);
        break;
      case 'point':
        this.showPoint(side, message.at);
        break;
      case 'checked':
        if (host.isOver) [this.check, this.isChanged] = [{ holds: message.holds }, true];
        break;
      case 'rematch':
        this.wantRematch('offered');
    }
  }

  private ask(host: LiveHost, by: SideId, favour: Favour): string | undefined {
    const objection = this.request ? 'A request is already waiting for an answer.' : host.objectionTo(favour);
    if (!objection) this.request = { by, step: host.step, favour };
    return objection;
  }

  private settle(by: SideId, isAllowed: boolean): void {
    const { request, host } = this;
    if (!request || !host || (by === request.by && isAllowed)) return;
    this.request = undefined;
    if (by === request.by) return;
    // An answer that was sealed meanwhile may have had its share, and must not be escaped.
    if (isAllowed && request.step === host.step && !this.record.sealed) {
      host.grant(request.favour);
      return;
    }
    const text = `${this.game.setup.players[by].name} would rather play on.`;
    if (request.by === this.side) this.surroundings.onNotice(text);
    else tell(this.callers.guest, { type: 'notice', text });
  }

  private addChat(by: SideId, text: string): void {
    this.record.chat = [...this.record.chat, { by, text }].slice(-MOST_CHAT_LINES);
    this.isChanged = true;
    tell(this.callers.guest, { type: 'chat', chat: this.record.chat });
  }

  private showPoint(by: SideId, at: Point): void {
    const { guest, watchers } = this.callers;
    this.surroundings.onPoint(by, at);
    for (const caller of by === this.side ? [guest, ...watchers] : watchers) tell(caller, { type: 'point', by, at });
  }

  // Telling the callers.

  private show(caller: Caller, update: Update): void {
    tell(caller, { type: 'frame', step: this.record.steps.length, frame: caller.frames.write(update) });
  }

  private updateGuest(): void {
    const { host, request, told, callers } = this;
    const { secret, sealed, base = '', steps } = this.record;
    if (!host) return;
    if (request !== told.request) tell(callers.guest, { type: 'request', request });
    if (sealed && sealed !== told.sealed)
      tell(callers.guest, { type: 'sealed', step: host.step, seal: sealOf(secret, host.step, sealed) });
    if (host.isOver && !told.isRevealed) tell(callers.guest, { type: 'reveal', secret, base, steps });
    this.told = { request, sealed, isRevealed: host.isOver };
  }
}
