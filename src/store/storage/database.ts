// One object store of an IndexedDB database, behind a connection that is opened again when it drops.
import { type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

export type ObjectStore<Mode extends IDBTransactionMode = IDBTransactionMode> = IDBPObjectStore<
  unknown,
  [string],
  string,
  Mode
>;

/** Why storage failed. */
export type Trouble = 'full' | 'refused';

export const TROUBLES: Record<Trouble, string> = {
  full: 'This browser’s storage is full.',
  refused: 'This browser refuses storage.',
};

export function troubleOf(error: unknown): Trouble {
  return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'refused';
}

export class Database {
  private connection?: IDBPDatabase;

  constructor(
    private readonly name: string,
    private readonly storeName: string,
  ) {}

  /** All of `work` is done or none of it, and no other tab comes between. It may be run twice. */
  async transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (store: ObjectStore<Mode>) => Promise<T>,
  ): Promise<T> {
    try {
      return await this.attempt(mode, work);
    } catch (error) {
      if (troubleOf(error) === 'full') throw error;
      // A browser may drop a connection without a word, as Safari does to a tab in the background.
      this.close();
      return this.attempt(mode, work);
    }
  }

  private async attempt<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: (store: ObjectStore<Mode>) => Promise<T>,
  ): Promise<T> {
    this.connection ??= await openDB(this.name, 1, {
      upgrade: (database) => void database.createObjectStore(this.storeName),
      blocking: () => this.close(),
    });
    const transaction = this.connection.transaction(this.storeName, mode);
    const working = work(transaction.store).catch((error: unknown) => {
      // A request that fails aborts its transaction, but an error thrown between requests would let half be written.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([working, transaction.done]))[0];
  }

  private close(): void {
    this.connection?.close();
    this.connection = undefined;
  }
}
