// The ways to the practice board. Its own code is fetched only when one is taken.
import type { RuleSet, Setup } from '../../engine/rule-set';
import type { Battle } from '../battle/battle';
import { messageOf, notify } from '../notices';

async function enter(open: (board: typeof import('./opening')) => Promise<void>): Promise<void> {
  try {
    await open(await import('./opening'));
  } catch (error) {
    notify({ subject: 'opening', tone: 'bad', text: `The practice board could not be opened: ${messageOf(error)}` });
  }
}

export function openEmptyBoard(rules: RuleSet, setup: Setup): Promise<void> {
  return enter((board) => board.openEmptyBoard(rules, setup));
}

/** The board shows everything, so it must not be a way to see what a game hides. */
function practiceRefusal({ view, isOver }: Battle): string | undefined {
  return view.setup.secrets === 'hidden' && !isOver ? 'This game has secrets, so it has to end first.' : undefined;
}

export async function practiseHere(battle: Battle): Promise<void> {
  const text = practiceRefusal(battle);
  if (text) notify({ subject: 'opening', tone: 'plain', text });
  else await enter((board) => board.practiseHere());
}
