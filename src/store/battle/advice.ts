// Asks the computer, which thinks in a worker so that the table stays smooth.
import type { Remote } from 'comlink';
import type { Advice } from '../../bots/advice';
import type { Adviser } from '../../bots/adviser';
import type { Decision } from '../../engine/decision';
import type { Setup } from '../../engine/rule-set';
import type { Level } from '../../engine/seats';

/** No decision takes nearly this long, so a worker that does has hung. */
const PATIENCE_MILLISECONDS = 30_000;

interface Thinker {
  worker: Worker;
  adviser: Promise<Remote<Adviser>>;
  /** Rejects if the worker cannot be loaded, of which no call would ever hear. */
  broken: Promise<never>;
  setup?: Setup;
}

export function startThinker(): Thinker {
  const worker = new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' });
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'it could not be loaded'))),
  );
  return { worker, adviser: import('comlink').then(({ wrap }) => wrap<Adviser>(worker)), broken };
}

export class AdviserWorker {
  private thinker: Thinker | undefined;

  /** Rejects if the computer fails, hangs or gives an illegal answer. The next question then gets a fresh worker. */
  async ask(decision: Decision, level: Level, seed: number): Promise<Advice> {
    this.thinker ??= startThinker();
    const asked = this.thinker;
    const { view, choice } = decision;
    const setup = asked.setup === view.setup ? undefined : view.setup;
    asked.setup = view.setup;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hung = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('it took too long')), PATIENCE_MILLISECONDS);
    });
    try {
      const thought = asked.adviser.then((adviser) =>
        adviser.answer({ setup, state: view.state, choice, level, seed }),
      );
      const advice = await Promise.race([thought, asked.broken, hung]);
      const { refusal } = decision.judge(advice.answer);
      if (refusal !== undefined) throw new Error(refusal);
      return advice;
    } catch (error) {
      if (this.thinker === asked) this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): void {
    this.thinker?.worker.terminate();
    this.thinker = undefined;
  }
}
