import type { Answer, Choice } from '../../../engine/choices';
import type { Procedure } from '../../../engine/procedure';
import { questionsOf } from '../../../kit/questions';
import type { Topic } from '../display/wording';
import type { Model } from '../state';

export type Question = Choice & { topic: Topic };

export const { ask, choose, confirm } = questionsOf<Question>();

/** Asks a fighter's owner for one of these replies. The first is preselected unless the question says otherwise. */
export function askFighter(
  { id, side }: Model,
  question: Partial<Question> & { topic: Topic },
  only: [string, ...string[]],
): Procedure<Answer> {
  return ask({ side, model: id, actors: [id], only, suggested: { offer: only[0], actor: id }, ...question });
}
