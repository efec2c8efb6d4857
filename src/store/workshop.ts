// The force or battlefield that is being worked on. Every change is stored at once, and can be undone.
import { create } from 'zustand';
import { contentOf, type Work } from '../files/works';
import { useBattle } from './battle';
import { adopt, keep, keptAs, refreshCollection, useCollection } from './collection';
import { pickGame, showScreen } from './lobby';
import { notify } from './notices';

const MOST_UNDOS = 200;

interface Workshop {
  bench?: Work;
  past: Work[];
  future: Work[];
  /** What the last change was to, if the next one to the same thing is to be undone with it. */
  topic?: string;
}

export const useWorkshop = create<Workshop>(() => ({ past: [], future: [] }));

/** Shows the workshop: a stored work, or else the list of them. */
export function openWorkshop(bench?: Work): void {
  if (!bench) void refreshCollection();
  useWorkshop.setState({ bench, past: [], future: [] }, true);
  showScreen('workshop');
  if (bench?.kind === 'force') pickGame(bench.rules.id);
}

/** Keeps a work that is new or comes from outside, and opens it unless that would end a battle. */
export function receive(work: Work): void {
  const adopted = adopt(work);
  if (!useBattle.getState().battle) openWorkshop(adopted);
  else notify({ subject: 'opening', tone: 'plain', text: `"${contentOf(work).name}" is now in your workshop.` });
}

/** The work must be valid by its file's schema. Changes with one `topic`, such as typing a name, are undone together. */
export function amend(work: Work, topic?: string): void {
  const { bench, past, topic: last } = useWorkshop.getState();
  if (!bench) return;
  const goesOn = topic !== undefined && topic === last;
  useWorkshop.setState({ bench: work, past: goesOn ? past : [...past, bench].slice(-MOST_UNDOS), future: [], topic });
  keep(work);
}

export function undoWork(): void {
  const { bench, past, future } = useWorkshop.getState();
  const before = past.at(-1);
  if (!bench || !before) return;
  useWorkshop.setState({ bench: before, past: past.slice(0, -1), future: [bench, ...future] }, true);
  keep(before);
}

export function redoWork(): void {
  const { bench, past, future } = useWorkshop.getState();
  const [after, ...later] = future;
  if (!bench || !after) return;
  useWorkshop.setState({ bench: after, past: [...past, bench], future: later }, true);
  keep(after);
}

// What another tab has made of the work takes its place, or the next change here would overwrite it.
useCollection.subscribe(() => {
  const { bench, past } = useWorkshop.getState();
  const stored = bench && keptAs(contentOf(bench).id)?.work;
  if (stored && stored !== bench) useWorkshop.setState({ bench: stored, past: [...past, bench], future: [] }, true);
});
