// A host in another browser, as far as its updates have come.

import type { Game } from '../engine/game';
import type { History } from '../engine/history';
import { factAtLine, linesOf } from '../host/log';
import type { LogEntry, Message, Rejection, Seat, SeatView, Update } from '../host/protocol';
import type { Table } from './party';

export class RemoteTable implements Table {
  readonly botSeed = 0;
  log: readonly LogEntry[];
  present: SeatView;
  /** Once it has ended and been checked. */
  whole: Game | undefined;
  private screen: ((update: Update) => void) | undefined;

  constructor(
    first: Update,
    private readonly act: (message: Message) => Rejection | undefined,
  ) {
    [this.log, this.present] = [first.entries, first.present];
  }

  update(update: Update): void {
    this.log = [...this.log.slice(0, update.kept), ...update.entries];
    this.present = update.present;
    this.screen?.(update);
  }

  /** Closes the open question while an answer to it is on its way, or opens it again. */
  setAsked(isAsked: boolean): void {
    const { info } = this.present;
    const question = info.question - (info.question % 2) + Number(isAsked);
    const present = { ...this.present, isAsked, info: { ...info, question } };
    this.update({ kept: this.log.length, entries: [], isLive: false, present });
  }

  join(_seat: Seat, receive: (update: Update) => void): void {
    this.screen = receive;
    receive({ kept: 0, entries: [...this.log], isLive: false, present: this.present });
  }

  send(_seat: Seat, message: Message): Rejection | undefined {
    return this.act(message);
  }

  viewFor(): SeatView {
    return this.present;
  }

  uncovered(): ReturnType<Table['uncovered']> {
    const { view, choice, isAsked } = this.present;
    return isAsked && choice ? { view, choice } : undefined;
  }

  history(): History | undefined {
    return this.whole?.history();
  }

  factAt(line: number): number {
    const { whole } = this;
    return whole ? factAtLine(linesOf(whole, 0, whole.start), line) : 0;
  }
}
