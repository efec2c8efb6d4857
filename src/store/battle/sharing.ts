// What leaves this browser of the open game. This is fetched with the dialogs.
import { withoutDiceToCome } from '../../engine/fresh-dice';
import type { History } from '../../engine/history';
import { writeGame } from '../../files/games/game-file';
import { download } from '../download';
import { gameName } from './autosave';
import { useBattle } from './battle';
import { currentSession } from './session';

/** With both sides' secrets, but no dice to come and no seat for a friend. */
export function historyToShare(): History | undefined {
  const rules = useBattle.getState().battle?.rules;
  const history = currentSession()?.host.history();
  if (!rules || !history) return undefined;
  const computers = history.computers && { ...history.computers, friend: undefined };
  return withoutDiceToCome(rules, { ...history, computers });
}

export function exportGame(): void {
  const name = gameName();
  const study = useBattle.getState().battle?.study && currentSession()?.host.save?.(name);
  const history = study ? undefined : historyToShare();
  const text = history ? writeGame(name, history) : study?.text;
  if (text) download(name, text);
}

export function isWithheld(): boolean {
  return currentSession()?.host.history() === undefined;
}
