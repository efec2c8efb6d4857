// The campaign on show. Every change is made to what is stored at that moment, and tabs take turns at it,
// so a result or a purchase counts once however many tabs are open.
import { isEqual, Mutex } from 'es-toolkit';
import { create } from 'zustand';
import type { Level } from '../../engine/seats';
import { writeCampaign } from '../../files/campaigns/write';
import { openText } from '../../files/open';
import type { Campaign, Input } from '../../kit/campaigns/campaign';
import { listingOf } from '../../rules/registry';
import { dismiss, messageOf, notify } from '../notices';
import { restoreFromBin } from '../storage/collections';
import type { StoredItem } from '../storage/kind';
import { noteWorthKeeping } from '../storage/persistence';
import { type SavedCampaign, savedCampaigns } from '../storage/saved-campaigns';

export interface OpenCampaign extends StoredItem<SavedCampaign> {
  campaign: Campaign;
}

export const useCampaign = create<{ open?: OpenCampaign; failure?: { id: string; text: string } }>(() => ({}));

const NOT_STORED = 'That campaign is not stored in this browser. To move one, export it and open the file.';

const turns = new Mutex();

async function inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
  await turns.acquire();
  try {
    return await (navigator.locks?.request(`parapet.campaign.${id}`, work) ?? work());
  } finally {
    turns.release();
  }
}

async function latest(id: string): Promise<OpenCampaign> {
  const { open } = useCampaign.getState();
  const known = open?.entry.id === id ? open : undefined;
  // With storage refused, play goes on in this tab, under the warning that nothing is saved.
  const stored = await savedCampaigns.load(id).catch((error: unknown) => known ?? Promise.reject(error));
  if (!stored) throw new Error(NOT_STORED);
  if (stored.entry.deletedAt) throw new Error(`"${stored.entry.name}" is in the bin.`);
  if (known?.text === stored.text) return { ...stored, campaign: known.campaign };
  const opened = await openText(stored.text);
  if (opened.kind !== 'campaign') throw new Error('This is not a campaign.');
  return { ...stored, campaign: opened.campaign };
}

/** Puts the stored campaign on show, or else the reason why not. */
export function loadCampaign(id: string): Promise<void> {
  return inTurn(id, () =>
    latest(id).then(
      (open) => useCampaign.setState({ open }, true),
      (error: unknown) => useCampaign.setState({ failure: { id, text: messageOf(error) } }, true),
    ),
  );
}

function itemOf(campaign: Campaign, kept: Pick<SavedCampaign, 'revision' | 'level' | 'sequence'>): OpenCampaign {
  const { id, name, rules } = campaign.file;
  const { stage, isOver, standings } = campaign.overview();
  const first = campaign.battles.length > 0 && standings[0] ? ` · First: ${standings[0].name}` : '';
  const summary = `${listingOf(rules)?.name} · ${stage}${first}`;
  const entry = { ...kept, id, name, rules, summary, isOver, savedAt: Date.now() };
  return { entry, text: writeCampaign(campaign.file), campaign };
}

async function store(open: OpenCampaign): Promise<void> {
  savedCampaigns.save({ entry: open.entry, text: open.text });
  useCampaign.setState({ open }, true);
  await savedCampaigns.sync();
}

/** Keeps a campaign that is new or comes from a file. It overwrites none, and gives the entry under which it is kept. */
export async function keepCampaign(campaign: Campaign, level: Level = 'normal'): Promise<SavedCampaign> {
  const given = itemOf(campaign, { revision: 0, level });
  const here = await savedCampaigns.load(given.entry.id).catch(() => undefined);
  const isSame = here && isEqual(JSON.parse(here.text), JSON.parse(given.text));
  void noteWorthKeeping();
  if (here && isSame) {
    if (here.entry.deletedAt) await restoreFromBin(savedCampaigns, here.entry);
    return here.entry;
  }
  const { entry, text } = here ? savedCampaigns.kind.copy(given, ' (opened)') : given;
  savedCampaigns.save({ entry, text });
  return entry;
}

interface Change extends Partial<Pick<SavedCampaign, 'level' | 'sequence'>> {
  campaign?: Campaign;
}

/** `make` gives what is to change, or nothing, or why not. Gives the campaign if it has changed. */
export function change(
  id: string,
  make: (open: OpenCampaign) => Change | string | undefined,
): Promise<Campaign | undefined> {
  const refuse = (text: string): undefined => void notify({ subject: 'campaign', tone: 'bad', text });
  return inTurn(id, async () => {
    const open = await latest(id);
    const made = make(open);
    if (typeof made !== 'object') {
      useCampaign.setState({ open }, true);
      return made === undefined ? made : refuse(made);
    }
    const { campaign = open.campaign, ...kept } = made;
    await store(itemOf(campaign, { ...open.entry, ...kept }));
    return campaign;
  }).catch((error: unknown) => refuse(`Nothing was changed. ${messageOf(error)}`));
}

/** The sequence stays on show while there is something to answer, or a battle's end or a roll to read. */
export function afterInput({ campaign: before, entry }: OpenCampaign, input: Input): Change | string {
  const { campaign, refusal } = before.give(input);
  if (!campaign) return refusal;
  const going = entry.sequence ?? { from: before.log.length - (before.question ? before.sequence.length : 0) };
  const sequence = input.kind === 'report' ? { from: before.log.length, battle: input.battle } : going;
  const fresh = campaign.log.slice(sequence.from);
  const isWorthReading = input.kind === 'spend' || (input.kind !== 'begin' && fresh.some(({ roll }) => roll));
  const isShown = campaign.question || sequence.battle || isWorthReading;
  return { campaign, sequence: isShown ? sequence : undefined };
}

/** A person's input. What it did is told in the sequence, or else in a notice. */
export function give(id: string, input: Input): Promise<Campaign | undefined> {
  return change(id, (open) => {
    const made = afterInput(open, input);
    if (typeof made === 'string') return made;
    const from = open.entry.sequence?.from ?? open.campaign.log.length;
    const last = made.sequence ? undefined : made.campaign?.log.slice(from).at(-1);
    if (last && last.rule !== 'battle-begins') notify({ subject: 'campaign', tone: 'plain', text: last.text });
    else dismiss('campaign');
    return made;
  });
}

export function closeSequence(id: string): Promise<unknown> {
  return change(id, ({ campaign }) => (campaign.question ? undefined : { sequence: undefined }));
}

export async function renameCampaign({ id, rules }: SavedCampaign, name: string): Promise<void> {
  const campaigns = await listingOf(rules)?.campaigns();
  await change(id, ({ campaign }) => ({ campaign: campaigns?.open({ ...campaign.file, name }) }));
}
