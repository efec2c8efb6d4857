// Scenarios that nobody wrote, with every kind of objective, zone and timing.
import fc from 'fast-check';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const upTo = (max, min = 1) => fc.integer({ min, max });
const share = upTo(10, 0).map((tenths) => tenths / 10);
const at = fc.tuple(share, share);
const ofKind = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const few = (arbitrary) => fc.array(arbitrary, { minLength: 1, maxLength: 2 });

const place = fc.oneof(ofKind('spot', { at }), ofKind('roof', { at }), ofKind('objectives'));
const square = ofKind('square', { at, size: upTo(15, 6) });
const roof = ofKind('roof', { at, cubes: upTo(8, 4) });
const edge = (...edges) => ofKind('edge', { edge: fc.constantFrom(...edges), depth: maybe(upTo(9, 4)) });
const area = few(
  fc.oneof(
    square,
    roof,
    edge('N', 'W', 'own', 'enemy'),
    ofKind('zone', { of: fc.constantFrom('own', 'enemy') }),
    ofKind('heights'),
    ofKind('objectives'),
  ),
);

function objectiveFor({ tags, means = {}, opensCaskets }) {
  const tag = fc.constantFrom(...Object.keys(tags));
  const common = {
    points: upTo(3, 0),
    side: maybe(fc.constantFrom('a', 'b')),
    mission: maybe(fc.constantFrom('one', 'two')),
  };
  const contested = { ...common, wins: maybe(upTo(3, 2)), denied: maybe(upTo(2)) };
  const when = fc.constantFrom('now', 'round', 'end');
  const later = fc.constantFrom('round', 'end');
  const [places, fromRound] = [few(place), maybe(fc.constant(2))];
  return fc.oneof(
    ofKind('kill', {
      ...common,
      byCost: fc.boolean(),
      bounties: maybe(fc.dictionary(tag, upTo(3))),
      with: fc.constantFrom(undefined, ...Object.keys(means)),
    }),
    ofKind('hold', {
      ...contested,
      places,
      range: maybe(upTo(6)),
      by: fc.constantFrom('models', 'alone'),
      when: later,
      fromRound,
    }),
    ofKind('hold', { ...contested, areas: few(area), by: fc.constantFrom('models', 'cost'), only: maybe(tag) }),
    ofKind('work', { ...contested, places, when, fromRound }),
    ofKind('carry', { ...contested, places, to: area, when }),
    ofKind('carry', {
      ...contested,
      places,
      to: maybe(area),
      when: later,
      opened: opensCaskets ? maybe(upTo(1, 0)) : fc.constant(undefined),
    }),
    ofKind('destroy', { ...contested, places, hits: upTo(2) }),
    ofKind('escape', { ...contested, to: area, fromRound }),
    ofKind('escort', { ...contested, to: area, wins: maybe(fc.constant(1)) }),
    ofKind('hunt', { ...contested, when, wins: maybe(fc.constant(1)) }),
  );
}

function sideAt(end, crew) {
  return fc.record({
    crew: fc.constant(crew),
    drawsCrew: fc.boolean(),
    marks: fc.constantFrom('leader', 'costliest', 'cheapest'),
    zone: maybe(few(fc.oneof(square, roof, edge(end)))),
    reinforcements: maybe(few(fc.record({ round: fc.constant(2), count: upTo(2), zone: maybe(area) }))),
  });
}

/** Each is well formed, though its zones may overlap or be too small. `crew` keeps its games short. */
export function oddScenarios(rules, crew) {
  const parts = fc.record({
    rounds: upTo(3, 2),
    scoreToWin: maybe(upTo(9, 3)),
    sides: fc.record({ a: sideAt('S', crew), b: sideAt('N', crew) }),
    objectives: fc.array(objectiveFor(rules.scenarios), { minLength: 3, maxLength: 6 }),
    hasMissions: fc.boolean(),
  });
  return parts.map(({ objectives, hasMissions, ...rest }) => ({
    ...{ format: 'parapet-scenario', version: 1, rules: rules.id, id: 'odd', name: 'Odd', briefing: '', ...rest },
    missions: hasMissions ? ['one', 'two'].map((id) => ({ id, name: id, briefing: '' })) : undefined,
    objectives: objectives.map((each, index) => ({
      ...each,
      id: `o${index}`,
      name: each.kind,
      mission: hasMissions ? each.mission : undefined,
    })),
  }));
}
