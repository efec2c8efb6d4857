import type { Prompt } from '../../display/previews';
import type { Line } from '../../display/text';
import type { Choice } from '../../engine/choices';
import { lookUp } from '../../engine/lists';
import type { SideId } from '../../engine/sides';

/** The words for each topic. A topic without a `detail` of its own shows how far the turn has got. */
type QuestionWording = Readonly<Record<string, readonly [heading: string, template: string, detail?: string]>>;

interface Situation {
  /** Whose turn it is, in the phases that have turns. */
  inTurn: SideId | undefined;
  /** "One action left" */
  progress?: string;
  write(template: string): Line;
}

export function promptFrom(
  questions: QuestionWording,
  choice: Choice,
  { inTurn, progress = '', write }: Situation,
): Prompt {
  const interrupts = inTurn !== undefined && choice.side !== inTurn;
  const [heading, template, detail] = lookUp(questions, choice.topic) ?? ['Decision', ''];
  return { heading, detail: detail ?? (interrupts ? 'Out of turn' : progress), question: write(template), interrupts };
}
