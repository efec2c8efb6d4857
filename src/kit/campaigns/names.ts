import { LONGEST_FORCE_NAME } from '../../forces/force-file';

/** The name, or else the name with the first number that makes it new. */
export function unusedName(wanted: string, taken: readonly string[]): string {
  let name = wanted.slice(0, LONGEST_FORCE_NAME);
  for (let number = 2; taken.includes(name); number++) name = `${wanted.slice(0, LONGEST_FORCE_NAME - 5)} ${number}`;
  return name;
}
