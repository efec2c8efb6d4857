// Having the computer test the open scenario, in a worker of its own.
import { proxy } from 'comlink';
import { create } from 'zustand';
import type { TestProgress, TestRequest } from '../../bots/scenario-test';
import { startThinker } from '../battle/advice';
import { messageOf } from '../notices';

interface Testing {
  request?: TestRequest;
  progress?: TestProgress;
  /** For as long as the test runs. */
  worker?: Worker;
  fault?: string;
}

export const useTesting = create<Testing>(() => ({}));

/** The games that have been played still count. */
export function cancelTest(): void {
  useTesting.getState().worker?.terminate();
  useTesting.setState({ worker: undefined });
}

export function forgetTest(): void {
  cancelTest();
  useTesting.setState({}, true);
}

export async function startTest(request: TestRequest): Promise<void> {
  cancelTest();
  const { worker, adviser, broken } = startThinker();
  useTesting.setState({ request, worker }, true);
  const update = (change: Testing): void => {
    if (useTesting.getState().worker === worker) useTesting.setState(change);
  };
  const report = proxy((progress: TestProgress) => update({ progress }));
  try {
    const progress = await Promise.race([adviser.then((remote) => remote.test(request, report)), broken]);
    update({ progress, worker: undefined });
  } catch (error) {
    update({ fault: messageOf(error), worker: undefined });
  }
  worker.terminate();
}
