import type { Choice } from '../../../engine/choices';
import { questionsOf } from '../../../kit/questions';
import type { Topic } from '../display/wording';

export type Question = Choice & { topic: Topic };

export const { ask, choose } = questionsOf<Question>();
