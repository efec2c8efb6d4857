// Battles that the computer fights on both sides, one at a time in a worker. They go on while a person fights another.
import { proxy, wrap } from 'comlink';
import { create } from 'zustand';
import type { History } from '../../engine/history';
import type { Campaign } from '../../kit/campaigns/campaign';
import { messageOf } from '../notices';
import { savedCampaigns } from '../storage/saved-campaigns';
import { afterInput, change, type OpenCampaign, useCampaign } from './open-campaign';
import type { Fight } from './rivals.worker';

export interface Bout {
  campaign: string;
  battle: string;
  /** From 0 to 1, by its rounds. */
  share: number;
  /** The result waits here while a person is reading or answering. */
  history?: History;
  worker?: Worker;
}

interface Rivals {
  bout?: Bout;
  /** People's battles that they have left to the computer, and those that it has failed at, by `keyOf`. */
  delegated: string[];
  failures: Record<string, string>;
}

export const useRivals = create<Rivals>(() => ({ delegated: [], failures: {} }));

export const keyOf = (campaign: string, battle: string): string => `${campaign} ${battle}`;

const isIdle = ({ campaign, entry }: OpenCampaign): boolean => !campaign.question && !entry.sequence;
const fixtureOf = (campaign: Campaign, battle: string) => campaign.file.fixtures.find(({ id }) => id === battle);

function endBout(failure?: string): void {
  const { bout, failures } = useRivals.getState();
  if (!bout) return;
  bout.worker?.terminate();
  const failed = failure ? { [keyOf(bout.campaign, bout.battle)]: failure } : {};
  useRivals.setState({ bout: undefined, failures: { ...failures, ...failed } });
}

async function fight(campaign: Campaign, battle: string): Promise<void> {
  const setup = campaign.setupOf(battle);
  const worker = new Worker(new URL('./rivals.worker.ts', import.meta.url), { type: 'module' });
  const isCurrent = (): boolean => useRivals.getState().bout?.worker === worker;
  const note = (news: Partial<Bout>): void =>
    useRivals.setState(({ bout }) => (bout && isCurrent() ? { bout: { ...bout, ...news } } : {}));
  useRivals.setState({ bout: { campaign: campaign.file.id, battle, share: 0, worker } });
  const broken = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message || 'it could not be loaded'))),
  );
  try {
    if (!setup) throw new Error('it has no set-up');
    const onRound = proxy((round: number, last: number) => note({ share: round / (last + 1) }));
    const history = await Promise.race([wrap<Fight>(worker)(setup, campaign.seedOf(battle), onRound), broken]);
    note({ share: 1, history });
  } catch (error) {
    if (isCurrent()) endBout(messageOf(error));
  }
  void carryOn();
}

/** Another tab may have got there first, or a person may have begun to answer something. */
async function report({ campaign: id, battle }: Bout, history: History): Promise<void> {
  let failure: string | undefined = 'its result could not be entered';
  await change(id, (open) => {
    if (!isIdle(open) || !fixtureOf(open.campaign, battle)) {
      failure = undefined;
      return undefined;
    }
    const made = afterInput(open, { kind: 'report', battle, report: open.campaign.reportOf(history) });
    failure = typeof made === 'string' ? made : undefined;
    const isOwn = useRivals.getState().delegated.includes(keyOf(id, battle));
    return typeof made === 'string' || isOwn || made.campaign?.question ? made : { campaign: made.campaign };
  });
  if (failure) endBout(failure);
}

async function begin(id: string, battle: string): Promise<void> {
  let failure: string | undefined = 'it could not be begun';
  await change(id, (open) => {
    const fixture = fixtureOf(open.campaign, battle);
    const outcome =
      isIdle(open) && fixture && !fixture.crews ? open.campaign.give({ kind: 'begin', battle }) : undefined;
    failure = outcome?.refusal;
    return outcome?.campaign && { campaign: outcome.campaign };
  });
  const text = failure;
  if (text) useRivals.setState(({ failures }) => ({ failures: { ...failures, [keyOf(id, battle)]: text } }));
}

/** Does the next thing that is due. Gives whether there was one. */
async function step(): Promise<boolean> {
  const { open: last } = useCampaign.getState();
  const open = last && !savedCampaigns.find(last.entry.id)?.deletedAt ? last : undefined;
  const { bout, delegated, failures } = useRivals.getState();
  if (bout && (open?.entry.id !== bout.campaign || !fixtureOf(open.campaign, bout.battle))) {
    endBout();
    return true;
  }
  if (!open || !isIdle(open)) return false;
  if (bout) {
    if (bout.history) await report(bout, bout.history);
    return bout.history !== undefined;
  }
  const { campaign, entry } = open;
  const next = campaign.overview().fixtures.find(({ id, isUnattended, refusal }) => {
    const key = keyOf(entry.id, id);
    return (isUnattended || delegated.includes(key)) && !refusal && !failures[key];
  });
  if (next?.hasBegun) void fight(campaign, next.id);
  else if (next) await begin(entry.id, next.id);
  return next !== undefined;
}

let isStepping = false;

async function carryOn(): Promise<void> {
  if (isStepping) return;
  isStepping = true;
  try {
    while (await step());
  } finally {
    isStepping = false;
  }
}

let isFollowing = false;

/** From the first call on, whichever campaign is open has its rivals' battles fought. */
export function startRivals(): void {
  if (!isFollowing) useCampaign.subscribe(() => void carryOn());
  isFollowing = true;
  void carryOn();
}

/** Also tries again one that has failed. */
export function leaveToComputer(campaign: string, battle: string, isDelegated: boolean): void {
  const key = keyOf(campaign, battle);
  useRivals.setState(({ delegated, failures: { [key]: _, ...failures } }) => ({
    delegated: isDelegated ? [...delegated, key] : delegated,
    failures,
  }));
  startRivals();
}
