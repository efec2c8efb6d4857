export const MOST_WATCHERS = 8;
/** In one message. A guest's longest holds its force, and a host's the whole game. */
export const MOST_VISITOR_CHARACTERS = 500_000;
export const MOST_HOST_CHARACTERS = 20_000_000;

/** Our own, in the range that relays pass on and do not keep. */
export const EVENT_KIND = 24_387;
