import { describe, expect, it } from 'vitest';
import { cubeAt, floorCentre } from '../battlefield/geometry/grid';
import { battlefieldSchema } from '../battlefield/terrain/format';
import { SeededDice } from '../dice/generator';
import { isOpen } from '../engine/choices';
import { Match } from '../engine/match';
import { setupFrom } from '../kit/set-up/setups';
import { RULE_SETS } from './registry';

const GAMES = await Promise.all(RULE_SETS.map(({ load }) => load()));
const SIZE = 12;
const ROOM = 3;

/** Rooms of 3 by 3 cubes in both west corners, each with this in the middle of its east wall. */
function tableWith(gap) {
  const barriers = [1, SIZE - ROOM + 1].flatMap((first) =>
    [0, 1, 2].flatMap((nth) => [
      { at: [ROOM, first + nth, 1], edge: 'E', ...(nth === 1 ? gap : { kind: 'wall' }) },
      { at: [1 + nth, first === 1 ? ROOM : first, 1], edge: first === 1 ? 'N' : 'S', kind: 'wall' },
    ]),
  );
  const zones = ['S', 'N'].map((edge) => ({ edge, depth: 2 }));
  const heading = { format: 'parapet-battlefield', version: 1, id: 'rooms', name: 'Rooms' };
  return battlefieldSchema.parse({ ...heading, size: [SIZE, SIZE, 2], zones, barriers });
}

/** The preview of placing the first model on the own edge's cube of this column. */
function placing(rules, gap, col) {
  const setup = { ...setupFrom(rules, { deployment: 'by-hand' }), battlefield: tableWith(gap) };
  const match = new Match(rules, setup, new SeededDice(1));
  while (match.decision.choice.topic !== 'deploy') match.answer(match.decision.choice.suggested);
  const { decision } = match;
  const [actor] = decision.actors;
  const offer = decision.offers(actor).find(({ direct }) => direct?.includes('floor'));
  const answer = [1, SIZE]
    .map((row) => cubeAt(col, row, 1))
    .map((cube) => ({ actor, offer: offer.id, ...(offer.picks === 'point' ? { at: floorCentre(cube) } : { cube }) }))
    .find((each) => isOpen(decision.judge(each)));
  return rules.preview(decision.view, decision.choice, answer);
}

describe.each(GAMES)('deploying by hand in $id', (rules) => {
  const isWarned = (gap) => placing(rules, gap, 2).warnings !== undefined;

  it('warns of a walled pocket, and waits for a second click', () => {
    expect(placing(rules, { kind: 'wall' }, 2)).toMatchObject({
      verb: 'Place anyway',
      warnings: [expect.stringMatching(/^Walled in/)],
    });
    const outside = placing(rules, { kind: 'wall' }, 8);
    expect([outside.verb, outside.warnings]).toEqual([undefined, undefined]);
  });

  it('counts as a way out whatever this game lets the model through', () => {
    const gaps = {
      door: { kind: 'door' },
      window: { kind: 'window' },
      locked: { kind: 'door', door: 'locked' },
      ductway: { kind: 'ductway' },
    };
    const barring = { cubes: ['ductway'], gangs: [], orders: ['locked'], warbands: ['locked', 'ductway'] };
    expect(Object.keys(gaps).filter((name) => isWarned(gaps[name]))).toEqual(barring[rules.id]);
  });
});
