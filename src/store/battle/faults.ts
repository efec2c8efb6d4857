import type { Input } from '../../engine/history';
import type { FaultReport } from '../../files/games/game-file';
import { messageOf, notify } from '../notices';
import { gameExporter } from './autosave';

export function faultOf(error: unknown, input?: Input): FaultReport {
  return { message: messageOf(error), stack: error instanceof Error ? error.stack : undefined, input };
}

/** Tells the players that a rule threw, and offers the save that shows it. */
export function reportFault(error: unknown, input?: Input): void {
  console.error(error);
  const fault = faultOf(error, input);
  notify({
    subject: 'fault',
    tone: 'bad',
    text: `A rule failed (${fault.message}). The game stands at the last good decision: try another answer.`,
    action: { label: 'Save for a bug report', run: gameExporter(fault) },
  });
}
