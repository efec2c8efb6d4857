// A note that begins "When it shoots:" has a moment, at which the table reminds the players of it.

export const MOMENTS = {
  activates: 'When it activates',
  shoots: 'When it shoots',
  'is-hit': 'When it is hit',
} as const;

export type Moment = keyof typeof MOMENTS;

export interface Note {
  text: string;
  moment?: Moment;
}

/** A moment that has come, or is about to, for one model. */
export interface Occasion {
  model: string;
  moment: Moment;
}

const TIMED = /^when (?:it (?:is )?)?(activate[sd]|shoots|shooting|hit) *: *(\S.*)$/is;

export function readNote(line: string): Note {
  const [, word, text] = TIMED.exec(line) ?? [];
  if (!word || !text) return { text: line };
  return { text, moment: /^a/i.test(word) ? 'activates' : /^s/i.test(word) ? 'shoots' : 'is-hit' };
}

export function writeNote({ text, moment }: Note): string {
  return moment ? `${MOMENTS[moment]}: ${text}` : text;
}

/** Whether any text in a force is a note with a moment. */
export function hasMoments(value: unknown): boolean {
  return typeof value === 'string'
    ? TIMED.test(value)
    : value instanceof Object && Object.values(value).some(hasMoments);
}
