// The file of a stored game. Fetched when one is exported.
import { withoutDiceToCome } from '../../engine/fresh-dice';
import { writeGame } from '../../files/games/game-file';
import { openText } from '../../files/open';

/** Without its dice to come. A study, or a save that no longer opens and may yet be mended, is given as it is. */
export async function fileOfGame(save: string): Promise<string> {
  const opened = await openText(save).catch(() => undefined);
  if (opened?.kind !== 'game' || opened.study || opened.game.state.result) return save;
  const { game, name } = opened;
  game.computers = { ...game.computers, friend: undefined };
  return writeGame(name, withoutDiceToCome(game.rules, game.history()));
}
