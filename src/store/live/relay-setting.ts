import * as z from 'zod';
import { storedPreference } from '../remembering';

/** As typed. While it is empty, the site's relays are used. */
export const useRelaySetting = storedPreference('parapet.relays', z.object({ relays: z.string().catch('') }));
