// A seat's updates as they are sent. The first holds the set-up, and each state is given by how it differs from the last.
import * as z from 'zod';
import type { Narration } from '../display/log';
import type { Choice } from '../engine/choices';
import { isRecord } from '../engine/facts';
import type { AnyState, RuleSet, Setup } from '../engine/rule-set';
import { STANDING_ANSWERS } from '../engine/rule-set';
import { sideSchema } from '../engine/schemas';
import { readSetup } from '../files/games/read';
import { fact, gameSchema } from '../files/games/schema';
import { MOST_FACTS } from '../files/limits';
import { withoutPicture } from '../files/links/sharing';
import { checked } from '../files/refusal';
import type { Update } from '../host/protocol';
import { changeBetween, changed } from './wire/changes';

const change = z.unknown().optional();

export const frameSchema = z.object({
  opening: z.object({ setup: z.unknown(), start: z.unknown() }).optional(),
  kept: z.int().min(0).max(MOST_FACTS),
  entries: z
    .array(
      z.object({ fact, narration: z.custom<Narration>((told) => isRecord(told) && Array.isArray(told.line)), change }),
    )
    .max(MOST_FACTS),
  isLive: z.boolean(),
  change,
  question: z.int(),
  choice: z.custom<Choice>((choice) => isRecord(choice) && sideSchema.safeParse(choice.side).success).optional(),
  isAsked: z.boolean(),
  canUndo: z.boolean(),
  standingAnswers: z.partialRecord(sideSchema, z.record(z.string(), z.enum(STANDING_ANSWERS))),
});

export type Frame = z.output<typeof frameSchema>;

export function withPlainGround(setup: Setup): Setup {
  return { ...setup, battlefield: withoutPicture(setup.battlefield) };
}

export class FrameWriter {
  private last: AnyState | undefined;

  write({ kept, entries, isLive, present: { info, view, choice, isAsked } }: Update): Frame {
    const opening = this.last ? undefined : { setup: withPlainGround(view.setup), start: info.start };
    const changeTo = (state: AnyState): unknown => {
      const before = this.last ?? info.start;
      this.last = state;
      return changeBetween(before, state);
    };
    const { question, canUndo, standingAnswers } = info;
    const told = entries.map(({ fact, narration, state }) => ({ fact, narration, change: changeTo(state) }));
    const present = { change: changeTo(view.state), question, choice, isAsked, canUndo, standingAnswers };
    return { opening, kept, entries: told, isLive, ...present };
  }
}

export class FrameReader {
  private last: AnyState;

  private constructor(
    readonly rules: RuleSet,
    readonly setup: Setup,
    private readonly start: AnyState,
  ) {
    this.last = start;
  }

  static async open({ opening }: Frame): Promise<FrameReader> {
    const { rules, setup } = await readSetup(checked(gameSchema.shape.setup, opening?.setup, 'This game'));
    return new FrameReader(rules, setup, opening?.start as AnyState);
  }

  /** A concealed state has no schema, so it is tried: this throws, and changes nothing, if it cannot be drawn. */
  read(frame: Frame, seat: Pick<Update['present']['info'], 'computers' | 'remote'>): Update {
    const { rules, setup, start } = this;
    const { kept, isLive, question, choice, isAsked, canUndo, standingAnswers } = frame;
    let state = this.last;
    const entries = frame.entries.map(({ fact, narration, change }, index) => {
      state = changed(state, change) as AnyState;
      return { line: kept + index, fact, narration, state };
    });
    const view = { setup, state: changed(state, frame.change) as AnyState };
    for (const draw of [rules.pieces, rules.tokens, rules.status]) draw(view);
    this.last = view.state;
    const isOver = view.state.result !== null;
    const info = { ...seat, question, start, isOver, canUndo, canRedo: false, standingAnswers };
    return { kept, entries, isLive, present: { info, view, choice, isAsked, isCovered: false } };
  }
}
