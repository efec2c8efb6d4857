import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { randomBot } from '../bots/random';
import { SeededDice } from '../dice/generator';
import { Game } from '../engine/game';
import { positionOf } from '../engine/history';
import { standingOf } from '../kit/scenarios/briefing';
import { reviewScenario } from '../kit/scenarios/checks';
import { scenarioFromPosition } from '../kit/scenarios/starts';
import { breachesIn, setupFrom } from '../kit/set-up/setups';
import { areaOf, battlefieldOf, inCubes } from '../kit/testing/scenes';
import { RULE_SETS } from '../rules/registry';
import { writeGame } from './games/game-file';
import { openText } from './open';
import { Refusal } from './refusal';

const text = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const SAMPLE = text('samples/scenario-1.json');
const GAMES = await Promise.all(RULE_SETS.map(({ load }) => load()));
const gangs = GAMES.find(({ id }) => id === 'gangs');

function edited(change) {
  const scenario = JSON.parse(SAMPLE);
  change(scenario);
  return scenario;
}

it('a version 1 scenario opens whole', async () => {
  expect(await openText(SAMPLE)).toEqual({ kind: 'scenario', rules: gangs, scenario: JSON.parse(SAMPLE) });
});

it('the manual’s example opens, and has nothing wrong with it', async () => {
  const { scenario, warning } = await openText(/```json(.*?)```/s.exec(text('../../docs/scenarios.md'))[1]);
  expect([warning, reviewScenario(gangs, scenario)]).toEqual([undefined, { faults: [], warnings: [] }]);
});

it('a misspelt key is named', async () => {
  const { warning } = await openText(JSON.stringify(edited((each) => Object.assign(each.objectives[1], { hitz: 2 }))));
  expect(warning).toMatch(/objectives\.1\.hitz/);
});

it.each([
  ['a newer format', (each) => Object.assign(each, { version: 2 }), /newer Parapet/],
  ['too many rounds', (each) => Object.assign(each, { rounds: 21 }), /at rounds: it must be at most 20, not 21/],
  [
    'too many objectives',
    (each) => Object.assign(each, { objectives: Array(25).fill(each.objectives[0]) }),
    /limit of 24 objectives/,
  ],
  [
    'an unknown kind',
    (each) => Object.assign(each.objectives[0], { kind: 'dance' }),
    /objectives\.0\.kind: .*kill, hold/,
  ],
  ['a place off the table', (each) => each.objectives[1].places.push({ kind: 'spot', at: [2, 0] }), /at most 1, not 2/],
  ['two of one id', (each) => Object.assign(each.objectives[1], { id: 'kills' }), /two objectives with the id "kills"/],
  [
    'an id that every object has',
    (each) => Object.assign(each.objectives[1], { id: 'constructor' }),
    /cannot be an id/,
  ],
  [
    'another game’s model',
    (each) => Object.assign(each.objectives[0], { bounties: { vehicle: 2 } }),
    /"vehicle", and there is none/,
  ],
  ['a thing with no place', (each) => Object.assign(each.objectives[1], { places: [] }), /"Pump" has no place/],
  [
    'reinforcements after the end',
    (each) => Object.assign(each, { rounds: 2 }),
    /Defender has reinforcements in round 3 of 2/,
  ],
  [
    'a zone that depends on itself',
    (each) => each.sides.a.zone.push({ kind: 'zone', of: 'own' }),
    /measured from a deployment zone/,
  ],
  ['a damaged battlefield', (each) => Object.assign(each, { battlefield: { version: 1 } }), /battlefield is damaged/],
  ['a damaged force', (each) => Object.assign(each, { forces: { a: 7 } }), /force is damaged/],
  ['a damaged position', (each) => Object.assign(each, { start: {} }), /starting position is damaged/],
])('refuses %s, naming the cause', async (_, change, cause) => {
  const refusal = await openText(JSON.stringify(edited(change))).catch((error) => error);
  expect([refusal instanceof Refusal, refusal.message]).toEqual([true, expect.stringMatching(cause)]);
});

describe('a review', () => {
  const review = (change) => {
    const table = battlefieldOf([12, 24, 2], 2, { floors: [{ at: [6, 6, 2], kind: 'full' }] });
    const { faults, warnings } = reviewScenario(gangs, edited(change), table);
    return [...faults, ...warnings].join('\n');
  };
  const pump = (changes) => (each) => Object.assign(each.objectives[1], changes);

  it.each([
    [(each) => Object.assign(each.sides.b, { zone: each.sides.a.zone }), /zones overlap/],
    [(each) => Object.assign(each.sides.a, { zone: areaOf([40, 40]) }), /no room to deploy/],
    [(each) => Object.assign(each.sides.a, { points: 1 }), /no models within the scenario’s limit/],
    [pump({ places: inCubes([6, 6, 2]) }), /"Pump" cannot be reached on foot by the Attacker/],
    [pump({ places: inCubes([20, 20]) }), /"Pump" has no place on Scene/],
    [pump({ places: inCubes([12, 24]) }), /too far for the Attacker to reach in 5 rounds/],
    [pump({ wins: 2 }), /wins at 2, and the Attacker can get only 1/],
    [(each) => Object.assign(each, { scoreToWin: 99 }), /at most 11 .* short of the 99/],
    [(each) => Object.assign(each, { objectives: [] }), /Defender can score nothing/],
    [(each) => Object.assign(each.sides.b.reinforcements[0], { count: 9 }), /only 5 of its 9 reinforcements/],
  ])('finds what cannot be played, won or reached: %#', (change, finding) => {
    expect(review(change)).toMatch(finding);
  });
});

describe.each(GAMES)('$id', (rules) => {
  const folder = new URL(`../../assets/scenarios/${rules.id}/`, import.meta.url);
  const { scenarios } = rules.catalogue;

  it('ships six scenarios or more, two with an attacker, each a file that opens as it is', async () => {
    const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
    for (const { scenario, warning } of await Promise.all(files.map(openText)))
      expect([scenario, warning]).toEqual([scenarios.find(({ id }) => id === scenario.id), undefined]);
    expect(files.length).toBeGreaterThanOrEqual(6);
    expect(scenarios.filter(({ sides }) => sides?.a?.role === 'Attacker').length).toBeGreaterThanOrEqual(2);
  });

  it('plays a version 1 game on to its end, under the mission that it had', async () => {
    const { game } = await openText(text(`samples/game-${rules.id}-link-1.txt`));
    const missions = Object.values(game.setup.players).map(({ mission }) => mission);
    const names = ['a', 'b'].map((side) => standingOf(rules.scenarios, game, side).name);
    expect(names).toEqual(missions.map((mission) => scenarios.find(({ id }) => id === mission).name));
    for (const dice = new SeededDice(1); game.decision; )
      expect(game.give({ answer: randomBot(game.decision, dice) })).toBeUndefined();
    expect(rules.brokenInvariants(game)).toEqual([]);
  });

  it('gives a game that names only its missions the scenario that they make', async () => {
    for (const [a, b] of [
      [0, 0],
      [1, 2],
      [2, 0],
    ]) {
      const setup = setupFrom(rules, { players: { a: { mission: scenarios[a].id }, b: { mission: scenarios[b].id } } });
      const history = {
        setup,
        start: rules.begin(setup),
        facts: [],
        checkpoints: [{ facts: 0, dice: [1, 0], inputs: [] }],
        digest: 0,
      };
      const save = { ...JSON.parse(writeGame('Old', history)), version: 1 };
      save.setup.scenario = undefined;
      expect((await openText(JSON.stringify(save))).game.setup).toEqual(setup);
    }
  });

  it('keeps a position as a scenario, which starts there', async () => {
    const game = Game.begin(rules, setupFrom(rules, { players: { a: { mission: scenarios[1].id } } }), 1);
    for (const dice = new SeededDice(1); game.inputs.length < 6; )
      game.give({ answer: randomBot(game.decision, dice) });
    const { setup, start } = positionOf(game.history());
    const { scenario } = await openText(
      JSON.stringify(scenarioFromPosition({ setup, state: start }, { id: 'mine', name: 'Mine' })),
    );
    const again = Game.begin(rules, setupFrom(rules, { scenario }), 2);
    expect([again.start, rules.faultsOf(again.setup)]).toEqual([start, []]);
    expect((await openText(writeGame('Again', again.history()))).game.state).toEqual(again.state);
  });

  it('fields a crew within a limit that differs by side, or the one that is picked', () => {
    const { muster, crews, forces } = rules.catalogue;
    const points = Math.floor(muster(forces[0], 'quick', 'a').cost * 0.7);
    const scenario = { ...scenarios[0], mixes: false, sides: { a: { points }, b: { crew: 5 } } };
    const fielded = (picks) => {
      const setup = setupFrom(rules, { scenario, ...picks });
      return [...['a', 'b'].map((side) => muster(setup.players[side].force, 'quick', side)), breachesIn(rules, setup)];
    };
    const [a, b, breaches] = fielded({});
    expect([a.cost > 0 && a.cost <= points, b.models.length > 0 && b.models.length <= 5, breaches]).toEqual([
      true,
      true,
      [],
    ]);
    const pool = crews.poolOf(forces[0], 'quick');
    expect(fielded({ players: { a: { crew: [1] } } })[0].cost).toBe(pool[1].cost);
    expect(fielded({ players: { a: { crew: [...pool.keys()] } } })[2]).toEqual([
      expect.stringMatching(`over the limit of ${points}`),
    ]);
  });
});

it.each(GAMES)('every shipped force of $id can be cut to a crew at either size', (rules) => {
  const { forces, sizes, muster } = rules.catalogue;
  for (const force of forces)
    for (const { id: size } of sizes) {
      const { cost } = muster(force, size, 'a');
      const { players } = setupFrom(rules, { size, points: cost - 1, players: { a: { force: force.id } } });
      expect(muster(players.a.force, size, 'a').cost).toSatisfy((cut) => cut > cost / 2 && cut < cost);
    }
});

it('a crew that is drawn follows its seed, and cannot be picked', () => {
  const scenario = edited((each) => Object.assign(each.sides.a, { drawsCrew: true }));
  const crewFor = (crewSeed) =>
    setupFrom(gangs, { scenario, crewSeed, players: { a: { crew: [0] } } }).players.a.force.lists.quick;
  expect([crewFor(1), crewFor(1).length]).toEqual([crewFor(1), 4]);
  expect(new Set([1, 2, 3, 4].map((seed) => crewFor(seed).join())).size).toBeGreaterThan(1);
});
