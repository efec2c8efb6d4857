// Opening a file, a link or a stored game. One that fails leaves the game on the table as it is.

import { type Opened, openDraft, openText } from '../../files/open';
import { isBackup, isOwn } from '../../files/parsing/detect-format';
import { Refusal } from '../../files/refusal';
import { battlefieldIn, lackNote } from '../../files/works';
import type { StandingAnswers } from '../../host/standing-answers';
import { newSlot, type SaveSlot } from '../battle/autosave';
import { startBattle } from '../battle/starting';
import { enterLive, holdsLiveLink } from '../live/entrances';
import { useLobby } from '../lobby/lobby';
import { dismiss, messageOf, notify } from '../notices';
import { savedGames } from '../storage/saved-games';
import { receive } from '../workshop/workshop';
import { Cancelled, importFile } from './importing';
import { warnOnOpening } from './warnings';

interface OpenedFile {
  opened: Opened;
  /** Where it is stored already. What comes from outside gets a slot of its own, so it overwrites no game. */
  slot?: SaveSlot;
  standingAnswers?: StandingAnswers;
  /** How the file's text was read. */
  notes?: string[];
}

async function admit({ opened, slot, standingAnswers, notes = [] }: OpenedFile): Promise<void> {
  if (opened.kind === 'game') {
    const { game, study, name } = opened;
    const hostOf = study && (await (await import('../practice/opening')).hostMakerFor(game.rules, study));
    startBattle(game, slot ?? newSlot(name), standingAnswers, hostOf);
    warnOnOpening(game, [...notes, ...opened.warnings, slot ? '' : lackNote(game.setup.battlefield)]);
    return;
  }
  if (opened.kind === 'campaign')
    return (await import('../campaigns/receive')).receiveCampaign(opened.campaign, [...notes, opened.warning]);
  const { warning = '', ...work } = opened;
  dismiss('opening');
  if (work.kind === 'scenario') await (await import('../workshop/receive-scenario')).receiveScenario(work);
  else receive(work);
  const battlefield = battlefieldIn(work);
  const text = [...notes, battlefield && lackNote(battlefield), warning].filter(Boolean).join(' ');
  if (text) notify({ subject: 'left out', tone: 'plain', text });
}

function countOpening(change: 1 | -1): void {
  useLobby.setState(({ openings }) => ({ openings: openings + change }));
}

/** `open` gives nothing for an import, which now waits in its dialog, or for a backup. */
async function tryOpening(open: () => Promise<OpenedFile | undefined>): Promise<void> {
  countOpening(1);
  try {
    const file = await open();
    if (file) await admit(file);
    else dismiss('opening');
  } catch (error) {
    const text = error instanceof Refusal ? error.message : `That could not be opened: ${messageOf(error)}`;
    if (!(error instanceof Cancelled)) notify({ subject: 'opening', tone: 'bad', text });
  }
  countOpening(-1);
}

async function openOwn(text: string, notes?: string[]): Promise<OpenedFile | undefined> {
  if (!isBackup(text)) {
    const opened = await openDraft(text);
    if (opened.kind === 'game' && opened.turnOf) return (await import('./turns')).turnFrom(opened, opened.turnOf);
    return { opened, notes };
  }
  await (await import('../storage/backup')).restoreBackup(text, notes);
  return undefined;
}

/** The one door for files of any kind. */
export function openFile(file: File): Promise<void> {
  return tryOpening(async () => {
    const own = await importFile(file);
    return own && openOwn(own.text, own.notes);
  });
}

/** Takes a link, or the text of any file. */
export function openLink(text: string): Promise<void> {
  if (holdsLiveLink(text))
    return tryOpening(async () => {
      const id = await (await enterLive()).openLiveLink(text);
      return id === undefined ? undefined : loadStored(id);
    });
  return isOwn(text) ? tryOpening(() => openOwn(text)) : openFile(new File([text], ''));
}

async function loadStored(id: string): Promise<OpenedFile | undefined> {
  const stored = await savedGames.load(id);
  if (!stored)
    throw new Refusal(
      'That game is not stored in this browser. To send a game to a friend, use Share and not the address bar.',
    );
  const { name, revision, standings, room } = stored.entry;
  const slot = { id, name, revision };
  if (!room) return { opened: await openText(stored.text), slot, standingAnswers: standings };
  await (await enterLive()).resume(slot, stored.text);
  return undefined;
}

export function openStored(id: string): Promise<void> {
  return tryOpening(() => loadStored(id));
}
