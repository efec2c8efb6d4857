import { uniq } from 'es-toolkit';
import { plural } from '../../../display/wording';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { fieldOf, narrator } from '../../../kit/narration/facts';
import { lineWriter, modelSlot } from '../../../kit/narration/lines';
import { standingDoors } from '../queries/doors';
import { bodyOf, modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import { inchesText, isShut, isWithin } from '../queries/table';
import { weaponsOf } from '../queries/weapons';
import type { View } from '../state';
import { rollsOf, rollWords } from './rolls';
import { staging } from './staging';
import { WORDING } from './wording';

/** The fact names no door, so only one that is alone within reach can be told to open or to close. */
function doorVerb({ model }: Partial<Fact>, view: View): string {
  const body = bodyOf(view, modelOf(view, model));
  const near = standingDoors(view).filter((door) => isWithin(view, body, door, 1));
  const [verb, another] = uniq(near.map(({ id }) => (isShut(view, id) ? 'opens' : 'closes')));
  return verb && !another ? verb : 'operates';
}

function attackVerb({ model, thing }: Partial<Fact>, view: View): string {
  return weaponsOf(view, modelOf(view, model)).find(({ name }) => name === thing)?.isThrown ? 'throws' : 'fires';
}

export const lines = lineWriter<View>((view, id) => modelSlot(lookUp(view.state.fighters, id)), {
  thing: (fact) => (fact.roll ? rollWords(fact, fact.roll) : fact.thing),
  inches: ({ detail }) => inchesText(Number(fieldOf(detail, 'inches') ?? 0)),
  wounds: ({ count = 0 }) => plural(count, 'Wound'),
  operates: doorVerb,
  fires: attackVerb,
  rule: ({ rule = '' }) => ruleName(rule),
});

export const tell = narrator({ wording: WORDING, lines, rollsOf, staging });
