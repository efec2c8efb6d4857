// Every way into and out of a battle. One that fails leaves the game on the table as it is.
import { Game } from '../engine/game';
import { branchOf, withoutLesson } from '../engine/history';
import { beginLesson } from '../engine/lessons';
import type { RuleSet, Setup } from '../engine/rule-set';
import { nameFor } from '../files/game-file';
import { textOf } from '../files/json';
import { holdsLink } from '../files/links';
import { type Opened, openBytes, openText } from '../files/open';
import { Refusal } from '../files/refusal';
import { lackNote } from '../files/sharing';
import { checkArrival, HEAD_BYTES, isOwn } from '../files/signs';
import { putInAddress, storedIdInAddress } from './address';
import { forgetAnswers } from './answering';
import { autosave, gameName, newSlot, type Slot, savesDone, takeSlot, useAutosave } from './autosave';
import { clearTable, showGame, useBattle } from './battle';
import { Cancelled, importFile } from './importing';
import { unsaved } from './journal';
import { showScreen, useLobby } from './lobby';
import { dismiss, messageOf, notify } from './notices';
import { takeDown } from './shelf';
import { type Standings, useStandings } from './standings';
import { receive } from './workshop';

let battlesStarted = 0;

/** `?seed=N` in the address makes a visit's dice repeatable. */
function nextSeed(): number {
  const asked = new URLSearchParams(location.search).get('seed') ?? '';
  return /^\d{1,9}$/.test(asked)
    ? Number(asked) + battlesStarted++
    : (crypto.getRandomValues(new Int32Array(1))[0] ?? 0);
}

/** A game that could not be stored exists nowhere else. */
function mayLeave(): boolean {
  return (
    !useAutosave.getState().trouble ||
    !useBattle.getState().battle ||
    confirm('This game is not saved. Leave it anyway?')
  );
}

function sitDown(game: Game, slot: Slot, standings: Standings = {}): boolean {
  if (!mayLeave()) return false;
  for (const subject of ['opening', 'left out', 'fault', 'copy', 'computer']) dismiss(subject);
  forgetAnswers();
  useStandings.setState(standings, true);
  showScreen('home');
  takeSlot(slot);
  showGame(game);
  if (slot.revision === 0 || unsaved(slot.id)) autosave(game);
  return true;
}

export function leaveBattle(): void {
  if (!mayLeave()) return;
  takeSlot(undefined);
  clearTable();
}

export function play(rules: RuleSet, setup: Setup, computers = useLobby.getState().computers): void {
  const game = Game.begin(rules, withoutLesson(setup), nextSeed());
  game.computers = computers;
  sitDown(game, newSlot(nameFor(setup)));
}

export function learn(rules: RuleSet): void {
  const game = rules.aids && beginLesson(rules, rules.aids.lesson);
  if (game) sitDown(game, newSlot(`Lesson: ${nameFor(game.setup)}`));
}

/** A new game from the activation that the replay is at. */
export function branchHere(): void {
  const { game, log = [], replayAt = 0 } = useBattle.getState().battle ?? {};
  if (!game) return;
  const entry = log[replayAt];
  // An action's line belongs to the activation that it is part of, and a heading to the one that follows it.
  const history = branchOf(
    game.history(),
    (entry?.fact ?? 0) + (entry?.telling.rank === 'heading' ? 1 : 0),
    nextSeed(),
  );
  if (!sitDown(Game.resume(game.rules, history).game, newSlot(`${gameName()} (branch)`))) return;
  notify({
    subject: 'opening',
    tone: 'plain',
    text: 'This is a new game with fresh dice. The one that it branched from is kept.',
  });
}

interface Opening {
  opened: Opened;
  /** Where it is stored already. What comes from outside gets a slot of its own, so it overwrites no game. */
  slot?: Slot;
  standings?: Standings;
}

function admit({ opened, slot, standings }: Opening): void {
  if (opened.kind === 'game') {
    if (!sitDown(opened.game, slot ?? newSlot(opened.name), standings)) return;
    const text = [...opened.warnings, slot ? '' : lackNote(opened.game.setup.battlefield)].join(' ').trim();
    if (text) notify({ subject: 'opening', tone: 'plain', text });
    return;
  }
  const { unread = '', ...work } = opened;
  dismiss('opening');
  receive(work);
  const text = `${work.kind === 'battlefield' ? lackNote(work.battlefield) : ''} ${unread}`.trim();
  if (text) notify({ subject: 'left out', tone: 'plain', text });
}

/** `open` gives nothing for an import, which now waits in its dialog. */
async function tryOpening(open: () => Promise<Opening | undefined>): Promise<void> {
  try {
    const opening = await open();
    if (opening) admit(opening);
    else dismiss('opening');
  } catch (error) {
    const text = error instanceof Refusal ? error.message : `That could not be opened: ${messageOf(error)}`;
    if (!(error instanceof Cancelled)) notify({ subject: 'opening', tone: 'bad', text });
  }
  putInAddress(useAutosave.getState().slot?.id);
}

/** The one door for files of any kind. */
export function openFile(file: File): Promise<void> {
  return tryOpening(async () => {
    const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
    checkArrival(file.size, head);
    if (!isOwn(textOf(head)) && (await importFile(file))) return undefined;
    return { opened: await openBytes(new Uint8Array(await file.arrayBuffer())) };
  });
}

/** Takes a link, or the text of any file. */
export function openLink(text: string): Promise<void> {
  return isOwn(text) ? tryOpening(async () => ({ opened: await openText(text) })) : openFile(new File([text], ''));
}

export function openStored(id: string): Promise<void> {
  return tryOpening(async () => {
    await savesDone();
    const waiting = unsaved(id);
    if (waiting) {
      const { save, ...slot } = waiting;
      const shelved = await takeDown(id).catch(() => undefined);
      // The write may have landed just as the page went, with no time to say so.
      const revision = shelved?.save === save ? shelved.label.revision : slot.revision;
      return { opened: await openText(save), slot: { ...slot, revision }, standings: shelved?.label.standings };
    }
    const stored = await takeDown(id);
    if (!stored)
      throw new Refusal(
        'That game is not stored in this browser. To send a game to a friend, use Share and not the address bar.',
      );
    const { name, revision, standings } = stored.label;
    return { opened: await openText(stored.save), slot: { id, name, revision }, standings };
  });
}

/** Opens the link or the stored game that the address names, if any. */
export async function openAddress(): Promise<void> {
  const id = storedIdInAddress();
  if (holdsLink(location.hash)) await openLink(location.hash);
  else if (id && id !== useAutosave.getState().slot?.id) await openStored(id);
}
