// What the host and its visitors say to each other. Whatever does not fit is dropped.
import * as z from 'zod';
import { KEY_PATTERN } from '../dice/key';
import { STANDING_ANSWERS } from '../engine/rule-set';
import { idSchema, pointSchema, sideSchema } from '../engine/schemas';
import { answer, ruling } from '../files/games/schema';
import { MOST_FACTS } from '../files/limits';
import { frameSchema } from './frames';

export const LONGEST_CHAT = 300;
export const MOST_CHAT_LINES = 40;

export const hash = z.string().regex(KEY_PATTERN);
/** A step's number is how many came before it. */
const step = z.int().min(0).max(MOST_FACTS);
const words = z.string().max(1000);

/** What needs both players' consent. */
const favour = z.union([z.object({ undo: z.literal(true) }), z.object({ ruling })]);
export type Favour = z.output<typeof favour>;

const request = z.object({ by: sideSchema, step, favour });
export type Request = z.output<typeof request>;

export const givenSchema = z.object({ answer, automatic: z.boolean().optional() });
export type Given = z.output<typeof givenSchema>;

export const stepsSchema = z.array(z.union([givenSchema, z.object({ concedes: sideSchema }), favour])).max(MOST_FACTS);
export type Step = z.output<typeof stepsSchema>[number];

const chatText = z.string().min(1).max(LONGEST_CHAT);
export const chatSchema = z.array(z.object({ by: sideSchema, text: chatText })).max(MOST_CHAT_LINES);
export type Chat = z.output<typeof chatSchema>;

const reveal = z.object({ type: z.literal('reveal'), secret: hash, base: z.string(), steps: stepsSchema });
export type Reveal = z.output<typeof reveal>;

export const fromHost = z.discriminatedUnion('type', [
  /** `game` counts the rematches, and `side` is the guest's. */
  z.object({ type: z.literal('offer'), game: step, side: sideSchema, commitment: hash, isSeated: z.boolean() }),
  z.object({ type: z.literal('turned-away'), text: words }),
  z.object({ type: z.literal('frame'), step, frame: frameSchema }),
  z.object({ type: z.literal('sealed'), step, seal: hash }),
  z.object({ type: z.literal('refused'), step, text: words }),
  z.object({ type: z.literal('request'), request: request.optional() }),
  z.object({ type: z.literal('notice'), text: words }),
  z.object({ type: z.literal('chat'), chat: chatSchema }),
  z.object({ type: z.literal('point'), by: sideSchema, at: pointSchema }),
  z.object({ type: z.literal('rematch') }),
  reveal,
]);
export type FromHost = z.output<typeof fromHost>;

export const fromGuest = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('join'),
    game: step,
    name: z.string().max(50),
    force: z.unknown().optional(),
    share: hash,
  }),
  z.object({ type: z.literal('answer'), step, answer, share: hash }),
  z.object({ type: z.literal('share'), step, share: hash }),
  z.object({ type: z.literal('concede') }),
  z.object({ type: z.literal('standing-answer'), topic: idSchema, answer: z.enum(STANDING_ANSWERS) }),
  z.object({ type: z.literal('ask'), step, favour }),
  z.object({ type: z.literal('reply'), request, isAllowed: z.boolean() }),
  z.object({ type: z.literal('chat'), text: chatText }),
  z.object({ type: z.literal('point'), at: pointSchema }),
  z.object({ type: z.literal('checked'), holds: z.boolean() }),
  z.object({ type: z.literal('rematch') }),
]);
export type FromGuest = z.output<typeof fromGuest>;
