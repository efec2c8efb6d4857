import { sumBy } from 'es-toolkit';
import { pointDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { plural, type Slot, sideSlot } from '../../../display/wording';
import type { Fact } from '../../../engine/facts';
import { lookUp } from '../../../engine/lists';
import { narrator } from '../../../kit/narration/facts';
import { lineWriter } from '../../../kit/narration/lines';
import { findModel, modelName, unitOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import type { View } from '../state';
import { SKILL_TABLE } from '../state/abilities';
import { hitWords, resultWords, rollsIn, rollsOf, verdictOf } from './rolls';
import { staging } from './staging';
import { WORDING } from './wording';

const ORDERS: Record<string, string> = {
  'order-pool': 'spends an Order',
  irregular: 'spends its Irregular Order',
  lieutenant: 'spends the Lieutenant Order',
  'coordinated-order': 'leads a Coordinated Order',
  'fireteam-order': 'leads its Fireteam',
};
const MOVE_VERBS: Record<string, string> = {
  prone: 'crawls',
  'cautious-movement': 'moves Cautiously',
  climb: 'climbs',
  jump: 'jumps',
  assault: 'Assaults',
};

/** Within this, a length and a cost differ only by rounding. */
const ROUNDING = 0.15;

/** How far a move went, which on difficult ground is less than it cost. `cost` leaves out a vault, which is free. */
function inchesAlong(path: readonly Point[], cost: number): number {
  const length = sumBy(path, (to, at) => pointDistance(path[at - 1] ?? to, to));
  return length > cost - ROUNDING ? cost : Math.round(length * 10) / 10;
}

/** The fact's `count` is the most MOV that any of its movers spent. */
function distanceWords({ model, count = 0, path, paths }: Partial<Fact>, view: View): string {
  const inches = path ? inchesAlong(path, count) : count;
  if (!paths) return inches < count ? `${inches}″, at a cost of ${count}″` : `${inches}″`;
  if (view.state.order?.isTeam) return `${inches}″ with its Fireteam`;
  const others = Object.entries(paths).flatMap(([id, own]) => {
    const other = id === model ? undefined : findModel(view, id);
    return other ? `${modelName(view, other)} ${inchesAlong(own, count)}″` : [];
  });
  return [`${inches}″`, ...others].join(', ');
}

function saveWords({ count = 0, roll, rule }: Partial<Fact>): string {
  const rolled = roll?.faces.length ?? 0;
  // A skill that is no immunity is what forced the roll.
  const skill = SKILL_TABLE.find(rule ?? '');
  const saves = `${roll?.label} Roll${rolled > 1 ? 's' : ''}${skill && !skill.resists ? ` against ${skill.name}` : ''}`;
  if (count === 0) return `passes its ${saves}`;
  return count === rolled ? `fails its ${saves}` : `fails ${count} of ${rolled} ${saves}`;
}

function named(view: View, id: string | undefined): Slot {
  const model = findModel(view, id);
  return model && { text: modelName(view, model), side: model.side };
}

export const lines = lineWriter(named, {
  thing: ({ model, thing }, view) => (findModel(view, model)?.kind === 'mine' ? 'blast' : thing),
  found: ({ model }, view) => (findModel(view, model)?.kind === 'mine' ? 'a mine' : named(view, model)),
  rule: ({ rule = '' }) => ruleName(rule),
  order: ({ rule }) => lookUp(ORDERS, rule) ?? 'acts',
  unspent: ({ count = 0 }) => plural(count, 'Order'),
  went: ({ rule }) => lookUp(MOVE_VERBS, rule) ?? 'moves',
  distance: distanceWords,
  upon: ({ target }, view) => named(view, target) && ' on ',
  outcome: ({ detail }, view) => verdictOf(view, rollsIn(detail).rolls),
  hits: hitWords,
  result: resultWords,
  saver: ({ model, thing }, view) => named(view, model) ?? `The ${thing}`,
  saves: saveWords,
  skipped: ({ count = 0 }) => (count > 1 ? `${count} saves` : 'a save'),
  criticals: ({ count = 0 }) => (count > 1 ? `${count} Criticals` : 'the Critical'),
  losses: ({ model, count = 0 }, view) => {
    const victim = findModel(view, model);
    return victim && unitOf(view, victim).str ? `${count} STR` : plural(count, 'Wound');
  },
  victor: ({ side }, view) => (side ? `${sideSlot(view, side)?.text} wins` : 'a draw'),
});

export const tell = narrator({ wording: WORDING, lines, rollsOf, staging });
