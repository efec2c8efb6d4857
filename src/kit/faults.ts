/** Each is what is wrong, as the rest of a sentence, or else is false: `[wounds < 0 && 'has negative Wounds']`. */
export type Faults = readonly (string | false | undefined)[];

/** Those that hold, each said of the subject. */
export function saidOf(subject: string, faults: Faults, end = ''): string[] {
  return faults.flatMap((fault) => (fault ? `${subject} ${fault}${end}` : []));
}
