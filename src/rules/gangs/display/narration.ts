import type { Point } from '../../../battlefield/geometry/grid';
import { middleOf } from '../../../battlefield/sight/silhouettes';
import type { Cue } from '../../../display/log';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { pointSchema } from '../../../engine/schemas';
import { calloutAt, fieldOf, narrator } from '../../../kit/narration/facts';
import { lineWriter, modelSlot } from '../../../kit/narration/lines';
import { flameOf } from '../queries/combat/templates';
import { bodyOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import { eyeOfFighter } from '../queries/sight';
import { inchesText, raisedBy } from '../queries/table';
import type { View } from '../state';
import { rollsOf, rollWords } from './rolls';
import { CALLOUTS, WORDING } from './wording';

export const lines = lineWriter<View>((view, id) => modelSlot(lookUp(view.state.fighters, id)), {
  thing: (fact) => (fact.roll ? rollWords(fact, fact.roll) : fact.thing),
  inches: ({ detail }) => inchesText(Number(fieldOf(detail, 'inches') ?? 0)),
  rule: ({ rule = '' }) => ruleName(rule),
});

function placeCue({ name, detail }: Fact, at: Point): Cue | undefined {
  const radius = Number(fieldOf(detail, 'radius') ?? 0);
  const from = pointSchema.safeParse(fieldOf(detail, 'from')).data;
  if (from) return { kind: 'scatter', from, to: at, radius };
  if (name === 'explodes') return { kind: 'template', template: { kind: 'sphere', centre: at, radius } };
  if (name === 'door-breaks') return { kind: 'burst', at: raisedBy(at, 1) };
  return calloutAt(raisedBy(at, 1), lookUp(CALLOUTS, name));
}

function cueOf(view: View, fact: Fact): Cue | undefined {
  const { name, path, at } = fact;
  const [actor, target] = [fact.model, fact.target].map((id) => lookUp(view.state.fighters, id));
  if (path) return { kind: 'move', path };
  if (!actor) return at && placeCue(fact, at);
  const eye = eyeOfFighter(view, actor);
  const aim = target ? middleOf(bodyOf(view, target)) : at && raisedBy(at, 0.3);
  const flight = fieldOf(fact.detail, 'flight');
  if (aim && (flight === 'shot' || flight === 'volley' || flight === 'lob'))
    return { kind: flight, from: eye, to: aim };
  if (name === 'engulfs' && at) return { kind: 'template', template: flameOf(view, { shooter: actor, at }) };
  if (aim && ['fights', 'strikes-back', 'finishes-off'].includes(name)) return { kind: 'clash', at: aim };
  return calloutAt(eye, lookUp(CALLOUTS, name));
}

export const tell = narrator({ wording: WORDING, lines, rollsOf, cueOf });
