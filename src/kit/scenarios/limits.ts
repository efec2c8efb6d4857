// Apart from the schema, which is fetched only when a file is read.
export const SCENARIO_FORMAT = 'parapet-scenario';
export const SCENARIO_VERSION = 1;

/** In characters. */
export const LONGEST_SCENARIO_ID = 40;
export const LONGEST_SCENARIO_NAME = 40;
export const LONGEST_BRIEFING = 2000;

export const MOST_ROUNDS = 20;
/** For one deed, such as holding one place for a round. */
export const MOST_POINTS = 1000;
export const MOST_FORCE_POINTS = 100_000;
export const MOST_OBJECTIVES = 24;
export const MOST_MISSIONS = 8;
export const MOST_WAVES = 6;
/** Of one objective. */
export const MOST_PLACES = 12;
/** Of one area. */
export const MOST_SHAPES = 8;
export const MOST_PAINTED_CUBES = 1024;
/** Things to work, carry or destroy, in all. */
export const MOST_THINGS = 60;

export const LOOKS = ['flag', 'stone', 'console', 'casket', 'crate', 'stockpile'] as const;
