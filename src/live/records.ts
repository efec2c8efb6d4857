// What each browser stores of a live game, to come back to it.
import * as z from 'zod';
import { KEY_PATTERN, newDiceKey } from '../dice/key';
import { STANDING_ANSWERS } from '../engine/rule-set';
import { sideSchema } from '../engine/schemas';
import type { Invitation } from './invitation';
import { chatSchema, givenSchema, hash, stepsSchema } from './messages';

const invitation: z.ZodType<Invitation> = z.object({
  role: z.enum(['guest', 'watcher']),
  rules: z.string(),
  from: z.string(),
  isUnderWay: z.boolean(),
  relays: z.array(z.string()),
  key: hash,
  host: hash,
});

const common = { invitation, secretKey: z.string().regex(KEY_PATTERN), visit: z.int(), game: z.int() };

const hostRecord = z.object({
  ...common,
  role: z.literal('host'),
  /** The guest's side. */
  side: sideSchema,
  /** The public key of the first to join. */
  guest: hash.optional(),
  secret: hash,
  /** The game's file as it was before the first step, once the guest has joined. */
  base: z.string().optional(),
  steps: stepsSchema,
  /** An answer that waits for the guest's share of its dice. */
  sealed: givenSchema.optional(),
  standing: z.record(z.string(), z.object({ standing: z.enum(STANDING_ANSWERS), round: z.number() })),
  chat: chatSchema,
});

const byStep = z.record(z.string(), hash);

/** All that the guest was shown and agreed to, as hashes. */
const ledger = z.object({
  commitment: hash,
  side: sideSchema,
  setup: hash.optional(),
  seen: byStep,
  seals: byStep,
  answers: byStep,
  favours: z.array(hash),
  standing: z.array(z.object({ topic: z.string(), answer: z.enum(STANDING_ANSWERS) })),
  hasConceded: z.boolean().optional(),
});

const visitorRecord = z.object({
  ...common,
  role: z.literal('visitor'),
  name: z.string(),
  force: z.unknown().optional(),
  ledger: ledger.optional(),
});

export const recordSchema = z.discriminatedUnion('role', [hostRecord, visitorRecord]);
export type HostRecord = z.output<typeof hostRecord>;
export type VisitorRecord = z.output<typeof visitorRecord>;
export type Ledger = z.output<typeof ledger>;

export function newVisitorRecord(invitation: Invitation, name: string, force?: unknown): VisitorRecord {
  return { role: 'visitor', invitation, secretKey: newDiceKey(), visit: 0, game: 0, name, force };
}
