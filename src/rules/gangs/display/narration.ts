import { lookUp } from '../../../engine/lists';
import { fieldOf, narrator } from '../../../kit/narration/facts';
import { lineWriter, modelSlot } from '../../../kit/narration/lines';
import { ruleName } from '../queries/rules';
import { inchesText } from '../queries/table';
import type { View } from '../state';
import { rollsOf, rollWords } from './rolls';
import { staging } from './staging';
import { WORDING } from './wording';

export const lines = lineWriter<View>((view, id) => modelSlot(lookUp(view.state.fighters, id)), {
  thing: (fact) => (fact.roll ? rollWords(fact, fact.roll) : fact.thing),
  inches: ({ detail }) => inchesText(Number(fieldOf(detail, 'inches') ?? 0)),
  rule: ({ rule = '' }) => ruleName(rule),
});

export const tell = narrator({ wording: WORDING, lines, rollsOf, staging });
