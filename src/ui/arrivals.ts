// Games that arrive from outside: in the address, dropped on the page, or pasted into it.
import { holdsLink } from '../files/links';
import { useAutosave } from '../store/autosave';
import { useLobby } from '../store/lobby';
import { openAddress, openFile, openLink } from '../store/opening';

function onDrop(event: DragEvent): void {
  const [file] = event.dataTransfer?.files ?? [];
  const text = event.dataTransfer?.getData('text') ?? '';
  if (!file && !holdsLink(text)) return;
  event.preventDefault();
  void (file ? openFile(file) : openLink(text));
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? '';
  if (holdsLink(text) && !(event.target instanceof HTMLInputElement)) void openLink(text);
}

/** Asks only while the open game is not safely stored. */
function onLeave(event: BeforeUnloadEvent): void {
  const { slot, trouble, saving } = useAutosave.getState();
  if (slot && (trouble || saving > 0)) event.preventDefault();
}

export function watchForArrivals(): void {
  addEventListener('hashchange', openAddress);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', onDrop);
  addEventListener('paste', onPaste);
  addEventListener('beforeunload', onLeave);
  void openAddress().then(() => useLobby.setState({ isOpening: false }));
}
