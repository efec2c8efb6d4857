// The force or battlefield that is being worked on. Every change is stored at once, and can be undone.
import { create } from 'zustand';
import { contentOf, relabelled, type Work } from '../../files/works';
import { useBattle } from '../battle/battle';
import { pickGame, showScreen } from '../lobby/lobby';
import { notify } from '../notices';
import type { Saved } from '../storage/collection';
import { noteWorthKeeping } from '../storage/persistence';
import { addWork, type SavedWork, savedWorks, saveWork } from '../storage/saved-works';

const MOST_UNDOS = 200;

interface Workshop {
  bench?: Work;
  past: Work[];
  future: Work[];
  /** What the last change was to, if the next one to the same thing is to be undone with it. */
  topic?: string;
}

export const useWorkshop = create<Workshop>(() => ({ past: [], future: [] }));

/** The works that have been on the bench in this visit, by id, so that undo survives leaving one and coming back. */
const putAside = new Map<string, Workshop>();

/** Shows the workshop: a stored work, or else the list of them. */
export function openWorkshop(bench?: Work): void {
  const left = useWorkshop.getState();
  if (left.bench) putAside.set(contentOf(left.bench).id, { ...left, topic: undefined });
  useWorkshop.setState((bench && putAside.get(contentOf(bench).id)) ?? { bench, past: [], future: [] }, true);
  followSavedWorks();
  showScreen('workshop');
  if (bench?.kind === 'force') pickGame(bench.rules.id);
}

/** Keeps a work that is new or comes from outside, and opens it unless that would end a battle. */
export function receive(work: Work): void {
  const added = addWork(work);
  if (!useBattle.getState().battle) openWorkshop(added);
  else notify({ subject: 'opening', tone: 'plain', text: `"${contentOf(work).name}" is now in your workshop.` });
}

/** The work must be valid by its file's schema. Changes with one `topic`, such as typing a name, are undone together. */
export function amend(work: Work, topic?: string): void {
  const { bench, past, topic: last } = useWorkshop.getState();
  if (!bench) return;
  const goesOn = topic !== undefined && topic === last;
  useWorkshop.setState({ bench: work, past: goesOn ? past : [...past, bench].slice(-MOST_UNDOS), future: [], topic });
  saveWork(work);
  void noteWorthKeeping();
}

export function undoWork(): void {
  const { bench, past, future } = useWorkshop.getState();
  const before = past.at(-1);
  if (!bench || !before) return;
  useWorkshop.setState({ bench: before, past: past.slice(0, -1), future: [bench, ...future] }, true);
  saveWork(before);
}

export function redoWork(): void {
  const { bench, past, future } = useWorkshop.getState();
  const [after, ...later] = future;
  if (!bench || !after) return;
  useWorkshop.setState({ bench: after, past: [...past, bench], future: later }, true);
  saveWork(after);
}

/** What another tab has made of the work takes its place, so that the next change here builds on it. */
export function followSavedWorks(): void {
  const { bench, past } = useWorkshop.getState();
  const stored = bench && savedWorks.find(contentOf(bench).id)?.work;
  if (stored && stored !== bench)
    useWorkshop.setState({ bench: stored, past: [...past, bench].slice(-MOST_UNDOS), future: [] }, true);
}

/** If two tabs change one work at the same moment, the later one moves to a copy. */
export function followWorkSave({ id, entry, outcome }: Saved<SavedWork>): void {
  if (outcome === 'revived') notify({ subject: 'copy', tone: 'plain', text: `"${entry.name}" is back from the bin.` });
  if (outcome !== 'copied') return;
  const { bench, past, future } = useWorkshop.getState();
  const moved = (work: Work): Work => relabelled(work, { id: entry.id, name: entry.name });
  if (bench && contentOf(bench).id === id)
    useWorkshop.setState({ bench: entry.work, past: past.map(moved), future: future.map(moved) });
  const text = `Another tab changed this too. Both versions are kept, and this one is now "${entry.name}".`;
  notify({ subject: 'copy', tone: 'plain', text });
}
