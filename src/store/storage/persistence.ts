// Unless it has agreed to keep them, a browser may erase a site's data when its disk runs low.
import * as z from 'zod';
import { create } from 'zustand';
import { storedPreference } from '../remembering';
import { DAY } from './collection';

const KEY = 'parapet.persistence';
/** Some browsers decide by how much a site is used, so a refusal is not final. */
const DAYS_BETWEEN_ASKING = 30;
const READING_MILLISECONDS = 12_000;

const askedSchema = z.object({ askedAt: z.number().catch(0) });

/** `isAsking` while the line that explains the request is on show. */
export const usePersistence = create<{ isAsking: boolean; isGranted?: boolean; hasChecked: boolean }>(() => ({
  isAsking: false,
  hasChecked: false,
}));

/** Undefined where a page cannot ask, as over plain HTTP. */
export async function checkPersistence(): Promise<boolean | undefined> {
  const isGranted = await navigator.storage?.persisted?.().catch(() => undefined);
  usePersistence.setState({ isGranted });
  return isGranted;
}

export async function askForPersistence(): Promise<void> {
  storedPreference(KEY, askedSchema).setState({ askedAt: Date.now() });
  usePersistence.setState({ isGranted: await navigator.storage.persist().catch(() => false) });
}

/** Call when there is something that a player would miss. Firefox puts the question to the player. */
export async function noteWorthKeeping(): Promise<void> {
  if (usePersistence.getState().hasChecked) return;
  usePersistence.setState({ hasChecked: true });
  const isDue = Date.now() - storedPreference(KEY, askedSchema).getState().askedAt > DAYS_BETWEEN_ASKING * DAY;
  if (!isDue || (await checkPersistence()) !== false) return;
  usePersistence.setState({ isAsking: true });
  await Promise.all([askForPersistence(), new Promise((done) => setTimeout(done, READING_MILLISECONDS))]);
  usePersistence.setState({ isAsking: false });
}
