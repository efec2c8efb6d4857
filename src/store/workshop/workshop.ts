// The force, battlefield or scenario that is being worked on. Every change is stored at once, and can be undone.
import { create } from 'zustand';
import { contentOf, relabelled, type Work } from '../../files/works';
import { useBattle } from '../battle/battle';
import { pickGame, showScreen, useLobby } from '../lobby/lobby';
import { notify } from '../notices';
import type { Saved } from '../storage/collection';
import { noteWorthKeeping } from '../storage/persistence';
import { addWork, type SavedWork, savedWorks, saveWork } from '../storage/saved-works';

const MOST_UNDOS = 200;

interface Workshop {
  openWork?: Work;
  past: Work[];
  future: Work[];
  /** What the last change was to, if the next one to the same thing is to be undone with it. */
  topic?: string;
}

export const useWorkshop = create<Workshop>(() => ({ past: [], future: [] }));

/** The works that have been open in this visit, by id, so that undo survives leaving one and coming back. */
const usePutAside = create<Record<string, Workshop>>(() => ({}));

/** Shows the workshop: a stored work, or else the list of them. */
export function openWorkshop(openWork?: Work): void {
  const left = useWorkshop.getState();
  if (left.openWork) usePutAside.setState({ [contentOf(left.openWork).id]: { ...left, topic: undefined } });
  useWorkshop.setState(
    (openWork && usePutAside.getState()[contentOf(openWork).id]) ?? { openWork, past: [], future: [] },
    true,
  );
  followSavedWorks();
  showScreen('workshop', openWork && contentOf(openWork).id);
  if (openWork && openWork.kind !== 'battlefield') pickGame(openWork.rules.id);
}

/** Shows the work that an address names, or else the list. */
export async function openStoredWork(id: string | undefined): Promise<void> {
  if (id && !savedWorks.find(id)) await savedWorks.sync();
  const work = id ? savedWorks.find(id)?.work : undefined;
  openWorkshop(work);
  const text = 'That is not stored in this browser. To send a work to a friend, use Share and not the address bar.';
  if (id && !work) notify({ subject: 'opening', tone: 'bad', text });
}

/** Keeps a work that is new or comes from outside, and opens it unless that would end a battle. */
export function receive(work: Work): void {
  const added = addWork(work);
  if (!useBattle.getState().battle) openWorkshop(added);
  else notify({ subject: 'opening', tone: 'plain', text: `"${contentOf(work).name}" is now in your workshop.` });
}

/** The work must be valid by its file's schema. Changes with one `topic`, such as typing a name, are undone together. */
export function amend(work: Work, topic?: string): void {
  const { openWork, past, topic: last } = useWorkshop.getState();
  if (!openWork) return;
  const goesOn = topic !== undefined && topic === last;
  useWorkshop.setState({
    openWork: work,
    past: goesOn ? past : [...past, openWork].slice(-MOST_UNDOS),
    future: [],
    topic,
  });
  saveWork(work);
  void noteWorthKeeping();
}

export function undoWork(): void {
  const { openWork, past, future } = useWorkshop.getState();
  const before = past.at(-1);
  if (!openWork || !before) return;
  useWorkshop.setState({ openWork: before, past: past.slice(0, -1), future: [openWork, ...future] }, true);
  saveWork(before);
}

export function redoWork(): void {
  const { openWork, past, future } = useWorkshop.getState();
  const [after, ...later] = future;
  if (!openWork || !after) return;
  useWorkshop.setState({ openWork: after, past: [...past, openWork], future: later }, true);
  saveWork(after);
}

/** What another tab has made of the work takes its place, so that the next change here builds on it. */
export function followSavedWorks(): void {
  const { openWork, past } = useWorkshop.getState();
  const stored = openWork && savedWorks.find(contentOf(openWork).id)?.work;
  if (stored && stored !== openWork)
    useWorkshop.setState({ openWork: stored, past: [...past, openWork].slice(-MOST_UNDOS), future: [] }, true);
}

/** If two tabs change one work at the same moment, the later one moves to a copy. */
export function followWorkSave({ id, entry, outcome }: Saved<SavedWork>): void {
  if (outcome === 'revived') notify({ subject: 'copy', tone: 'plain', text: `"${entry.name}" is back from the bin.` });
  if (outcome !== 'copied') return;
  const { openWork, past, future } = useWorkshop.getState();
  const moved = (work: Work): Work => relabelled(work, { id: entry.id, name: entry.name });
  if (openWork && contentOf(openWork).id === id)
    useWorkshop.setState({ openWork: entry.work, past: past.map(moved), future: future.map(moved) });
  if (useLobby.getState().subject === id) useLobby.setState({ subject: entry.id });
  const text = `Another tab changed this too. Both versions are kept, and this one is now "${entry.name}".`;
  notify({ subject: 'copy', tone: 'plain', text });
}
