// Files and links that arrive from outside: dropped on the page, or pasted into it.

import { isArmyCode, isOwn, unfenced } from '../files/parsing/detect-format';
import { useBattle } from '../store/battle/battle';
import { openFile, openLink } from '../store/imports/opening';
import { holdsLiveLink } from '../store/live/entrances';
import { notify } from '../store/notices';
import { listings } from '../store/storage/collections';

/** A link, the text of a file, or cells from a spreadsheet. In a battle, a stray paste is passed over. */
function isWorthOpening(text: string): boolean {
  return (
    isOwn(text) ||
    holdsLiveLink(text) ||
    (!useBattle.getState().battle && (/^[{<]|[\t\n]/.test(unfenced(text)) || isArmyCode(unfenced(text))))
  );
}

/** Whether there was anything to open. */
function take(data: DataTransfer | null, target: EventTarget | null): boolean {
  const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const text = data?.getData('text') ?? '';
  const [file, ...others] = data?.files ?? [];
  // Afterwards, since opening the file may lead to another screen.
  const tellOfOthers = (): void => {
    if (others.length > 0)
      notify({ subject: 'several', tone: 'plain', text: `One file at a time: only "${file?.name}" was read.` });
  };
  // Spreadsheets copy a picture of their cells along with the text.
  if (file && !(file.type.startsWith('image/') && text)) void openFile(file).then(tellOfOthers);
  else if (!isTyping && isWorthOpening(text)) void openLink(text).then(tellOfOthers);
  else return false;
  return true;
}

/** Asks only while something is not safely stored. */
function onLeave(event: BeforeUnloadEvent): void {
  if (listings().some(({ pending }) => pending.length > 0)) event.preventDefault();
}

export function watchForArrivals(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => take(event.dataTransfer, event.target) && event.preventDefault());
  addEventListener('paste', (event) => take(event.clipboardData, event.target) && event.preventDefault());
  addEventListener('beforeunload', onLeave);
}
