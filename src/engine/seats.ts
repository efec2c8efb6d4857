// Who plays each side: a person, unless a level of the computer is named.
import * as z from 'zod';
import type { Choice } from './choices';
import { SIDES, type SideId } from './sides';

export const LEVELS = ['easy', 'normal'] as const;
export type Level = (typeof LEVELS)[number];

export interface Computers extends Partial<Record<SideId, Level>> {
  /** The side of a person who plays it in another browser. */
  friend?: SideId;
}

const level = z.enum(LEVELS).optional();
export const computersSchema: z.ZodType<Computers> = z.object({ a: level, b: level, friend: z.enum(SIDES).optional() });

export function hasComputer({ a, b }: Computers): boolean {
  return (a ?? b) !== undefined;
}

/** The side of a person who plays against the computer or a distant friend, and so has the screen alone. */
export function soloistOf(computers: Computers): SideId | undefined {
  const [person, another] = SIDES.filter((side) => !computers[side] && side !== computers.friend);
  return another ? undefined : person;
}

/** The level that answers a choice, if no person does. A person at the desk rolls the real dice of both sides. */
export function levelFor(computers: Computers, { side, dice }: Choice): Level | undefined {
  return dice && soloistOf(computers) ? undefined : computers[side];
}
