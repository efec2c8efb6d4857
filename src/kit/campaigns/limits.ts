// Apart from the schema, so that telling a campaign's file from another loads nothing more.
export const CAMPAIGN_FORMAT = 'parapet-campaign';
export const CAMPAIGN_VERSION = 1;

export const FEWEST_FORCES = 2;
export const MOST_FORCES = 8;
/** In one season. */
export const MOST_ROUNDS = 100;
export const MOST_BATTLES = 500;
/** Battles that are arranged and have no result. */
export const MOST_FIXTURES = 32;
export const MOST_ENTRIES = 100_000;
export const LONGEST_CAMPAIGN_NAME = 80;
export const LONGEST_REASON = 200;
export const LONGEST_LINE = 600;
