import { ArrowLeft, Download, Play, Redo2, Share2, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { pictureNote, workLink } from '../../files/links/sharing';
import {
  battlefieldIn,
  contentOf,
  KIND_NAMES,
  LONGEST_NAMES,
  relabelled,
  type Work,
  writeWork,
} from '../../files/works';
import { pageAddress } from '../../store/address';
import { download } from '../../store/download';
import { propose } from '../../store/lobby/custom-battle';
import type { CollectionState } from '../../store/storage/collection';
import { type SavedWork, saveWork, useSavedWorks } from '../../store/storage/saved-works';
import { amend, openWorkshop, redoWork, undoWork, useWorkshop } from '../../store/workshop/workshop';
import { IconButton } from '../parts/IconButton';
import { LinkRow } from '../parts/LinkRow';
import { Modal } from '../parts/Modal';

/** A name that is being retyped may be empty for a while, which its file may not. */
function NameField({ work }: { work: Work }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const onType = (text: string): void => {
    setTyped(text);
    if (text.trim()) amend(relabelled(work, { name: text.trim() }), 'name');
  };
  return (
    <input
      aria-label={`${KIND_NAMES[work.kind]} name`}
      value={typed ?? contentOf(work).name}
      maxLength={LONGEST_NAMES[work.kind]}
      onChange={(event) => onType(event.target.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function ShareWork({ work }: { work: Work }): ReactElement {
  const link = useMemo(() => workLink(pageAddress(), work), [work]);
  const battlefield = battlefieldIn(work);
  const picture = battlefield ? pictureNote(battlefield) : '';
  const gets = work.kind === 'scenario' ? 'can play it at once, and gets' : 'gets';
  return (
    <div className="share">
      <LinkRow
        title="Link"
        note={`A friend who opens it ${gets} a copy in their own workshop. ${picture}`}
        link={link}
      />
    </div>
  );
}

function isListed({ entries }: CollectionState<SavedWork>, work: Work): boolean {
  return entries.some(({ id }) => id === contentOf(work).id);
}

function SaveStatus({ work }: { work: Work }): ReactElement {
  const listing = useSavedWorks();
  if (isListed(listing, work))
    return <p className="note">{listing.writeTrouble ? '' : 'Every change is kept in this browser.'}</p>;
  return (
    <p className="note bad" role="alert">
      This was deleted in another tab.{' '}
      <button type="button" className="plain" onClick={() => saveWork(work)}>
        Restore it
      </button>
    </p>
  );
}

function onKey(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof Element && event.target.closest('input:not([type="checkbox"]), textarea, [role="dialog"]');
  const command = { z: event.shiftKey ? redoWork : undoWork, y: redoWork }[event.key.toLowerCase()];
  if (!command || isTyping || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  command();
}

export function WorkBar({ work }: { work: Work }): ReactElement {
  const { past, future } = useWorkshop();
  const [isSharing, setSharing] = useState(false);
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const play = (): void => {
    if (!isListed(useSavedWorks.getState(), work)) saveWork(work);
    void propose(work);
  };
  return (
    <header className="work-bar">
      <button type="button" className="tool" aria-label="Back to the workshop" onClick={() => openWorkshop()}>
        <ArrowLeft size={18} />
      </button>
      <NameField work={work} />
      <IconButton label="Undo (Ctrl+Z)" repeats isDisabled={past.length === 0} onClick={undoWork}>
        <Undo2 size={16} />
      </IconButton>
      <IconButton label="Redo (Ctrl+Shift+Z)" repeats isDisabled={future.length === 0} onClick={redoWork}>
        <Redo2 size={16} />
      </IconButton>
      <SaveStatus work={work} />
      <button type="button" className="secondary" onClick={() => setSharing(true)}>
        <Share2 size={16} aria-hidden /> Share
      </button>
      <button type="button" className="secondary" onClick={() => download(contentOf(work).name, writeWork(work))}>
        <Download size={16} aria-hidden /> Export
      </button>
      <button type="button" className="primary" onClick={play}>
        <Play size={15} fill="currentColor" aria-hidden /> Play
      </button>
      {isSharing && (
        <Modal title="Share" onClose={() => setSharing(false)}>
          <ShareWork work={work} />
        </Modal>
      )}
    </header>
  );
}
