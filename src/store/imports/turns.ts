// A link for playing by turns continues the game that its receiver has stored.
import type { Game } from '../../engine/game';
import { digestOf } from '../../engine/history';
import type { OpenedGame } from '../../files/games/read';
import { openText } from '../../files/open';
import type { StandingAnswers } from '../../host/standing-answers';
import type { SaveSlot } from '../battle/autosave';
import { savedGames } from '../storage/saved-games';

interface Turn {
  opened: OpenedGame;
  slot?: SaveSlot;
  standingAnswers?: StandingAnswers;
  notes?: string[];
}

const answersInHand = (game: Game): number => game.history().checkpoints.at(-1)?.inputs.length ?? 0;

/** Whether `later` has been through all that `earlier` has. */
function follows(later: Game, earlier: Game): boolean {
  const [long, short] = [later.facts, earlier.facts];
  const isAsFar =
    long.length === short.length ? answersInHand(later) >= answersInHand(earlier) : long.length > short.length;
  return isAsFar && digestOf(long.slice(0, short.length)) === digestOf(short);
}

/** Nothing that is stored is ever lost: an old link opens the stored game, and one that parts from it makes another. */
export async function turnFrom(opened: OpenedGame, id: string): Promise<Turn> {
  const stored = await savedGames.load(id).catch(() => undefined);
  if (!stored) return { opened, slot: { id, name: opened.name, revision: 0 } };
  const { name, revision, standings, room } = stored.entry;
  const own = room ? undefined : await openText(stored.text).catch(() => undefined);
  const place = { slot: { id, name, revision }, standingAnswers: standings };
  if (own?.kind === 'game' && own.game.computers.friend === opened.game.computers.friend) {
    if (follows(own.game, opened.game)) return { opened: own, ...place, notes: ['You have had that link already.'] };
    if (follows(opened.game, own.game)) return { opened, ...place };
  }
  return { opened, notes: ['This link does not follow from the game that you have stored, so both are kept.'] };
}
