// Set positions with one sensible answer.
import { describe, expect, it } from 'vitest';
import { cubeName } from '../../../battlefield/geometry/grid';
import { adviceFrom } from '../../../bots/testing/advice';

import { cubes } from '..';
import {
  barrier,
  battlefieldWith,
  blade,
  crew,
  floor,
  grenade,
  gun,
  ladder,
  mortar,
  ramp,
  rubble,
  scene,
  tank,
  trooper,
  wall,
} from '../testing';
import { strategy } from '.';

const COLUMNS = [1, 2, 3, 4, 5, 6, 7, 8];
const UNARMED = { weapons: [], overwatch: [], shoot: null };
const MORTAR = { weapons: [mortar('rapid-fire')] };

const priced = (side) => Object.fromEntries(Object.entries(side).map(([id, entry]) => [id, { cost: 5, ...entry }]));
const position = (a, b, options) => scene({ alone: true, a: priced(a), b: priced(b), ...options });
const adviceFor = adviceFrom(cubes, strategy);

/** 'shoot bob', 'sprint C4 level 2' and so on. */
const worded = ({ offer, target, cube }) => [offer, target ?? (cube && cubeName(cube))].filter(Boolean).join(' ');
const choiceIn = (game) => worded(adviceFor(game.match).answer);

/** Lets the computer move side a for so many Rounds against an idle enemy, and lists its `orders`. Every die is a 1. */
function playOn(game, rounds) {
  const last = game.state.round + rounds;
  const orders = [];
  while (game.state.round < last && !game.state.result) {
    const { choice, actors } = game.match.decision;
    const answer =
      choice.side === 'b' && actors.length > 0 ? { actor: actors[0], offer: 'end' } : adviceFor(game.match).answer;
    if (choice.side === 'a') orders.push(worded(answer));
    game.dice.faces.push(...Array(40).fill(1));
    expect(game.match.answer(answer)).toBeUndefined();
  }
  return Object.assign(game, { orders });
}

describe('Vehicles', () => {
  const ROOF = [floor([2, 4, 2]), floor([3, 4, 2]), floor([4, 4, 2])];
  const hold = (kind, way) =>
    position(
      { rig: kind([2, 3]) },
      { bob: trooper([8, 8], UNARMED) },
      { battlefield: { ...battlefieldWith([...ROOF, way]), objectives: [[2, 4]] }, missions: { a: 'hold' } },
    );

  it('drives round to a ramp and up it, for an objective on a roof', () => {
    expect(
      playOn(
        hold((cube) => tank(cube, UNARMED), ramp([4, 3], 'N')),
        3,
      ).cube('rig'),
    ).toEqual([2, 4, 2]);
  });

  it('drives up a ramp for a shot over a wall', () => {
    const terrain = [ramp([2, 2], 'N'), floor([2, 3, 2]), ...COLUMNS.map((col) => wall([col, 3], 'N'))];
    const game = playOn(position({ rig: tank([2, 1]) }, { bob: trooper([2, 7], UNARMED) }, { terrain }), 1);
    expect(game.cube('rig')).toEqual([2, 3, 2]);
    expect(playOn(game, 1).orders).toContain('shoot bob');
  });

  it('leaves the ladder to a trooper', () => {
    const way = ladder([2, 3], 'N');
    expect(choiceIn(hold((cube) => trooper(cube, UNARMED), way))).toBe('climb B4 level 2');
    expect(
      playOn(
        hold((cube) => tank(cube, UNARMED), way),
        1,
      ).model('rig').cube.level,
    ).toBe(1);
  });
});

describe('Indirect fire', () => {
  const SCREEN = COLUMNS.map((col) => wall([col, 5], 'N'));
  const shelling = (cube, b, terrain = []) =>
    position({ ann: crew(cube, MORTAR) }, b, { terrain: [...SCREEN, ...terrain] });

  it('shells an enemy that it cannot see, and says so', () => {
    const game = shelling([2, 1], { bob: trooper([2, 6]) });
    expect(cubes.aids.sighting(game.match, 'ann', 'bob').isSeen).toBe(false);
    expect(choiceIn(game)).toBe('indirect B6');
    expect(adviceFor(game.match).reason).toBe('It shells bob, who is out of sight.');
  });

  it('picks the cube that holds two over the cube that holds one', () => {
    const three = (col) => ({ bob: trooper([2, 6]), cal: trooper([6, 6]), dan: trooper([col, 6]) });
    expect([2, 6].map((col) => choiceIn(shelling([4, 1], three(col))))).toEqual(['indirect B6', 'indirect F6']);
  });

  it('passes over an enemy under a roof, and a Vehicle', () => {
    const b = { bob: trooper([1, 6]), rig: tank([4, 6]), cal: trooper([7, 6], { armour: 1 }) };
    expect(choiceIn(shelling([4, 1], b, [floor([1, 6, 2])]))).toBe('indirect G6');
  });

  it('backs off from a target that is too near to shell', () => {
    const game = shelling([2, 4], { bob: trooper([2, 7]) });
    expect(choiceIn(game)).toMatch(/^move [ABC]3$/);
  });
});

describe('weapon crews', () => {
  const far = { bob: trooper([8, 8], UNARMED) };

  it('brings a parted crew together', () => {
    const game = playOn(position({ ann: crew([2, 1], { ...MORTAR, loader: { cube: [5, 1] } }) }, far), 1);
    expect(game.cube('ann-loader')).toEqual(game.cube('ann'));
  });

  it('reloads a weapon that has a target', () => {
    const weapons = [mortar('rapid-fire', 'long-reload')];
    const game = playOn(position({ ann: crew([2, 1], { weapons }) }, { bob: trooper([2, 6], UNARMED) }), 1);
    expect(game.model('ann').weapons.gun.firedIn).toBe(1);
    expect(playOn(game, 1).orders).toContain('reload');
  });
});

describe('blasts', () => {
  it('shells the enemy who has none of its friends beside him', () => {
    const beside = (col) =>
      position(
        { ann: crew([4, 1], MORTAR), amy: trooper([col, 5], { activated: true }) },
        { bob: trooper([1, 6]), cal: trooper([7, 6]) },
      );
    expect([1, 7].map((col) => choiceIn(beside(col)))).toEqual(['indirect G6', 'indirect A6']);
  });

  it('keeps its grenade while friends stand by the target', () => {
    const thrower = (friends) =>
      position(
        { ann: trooper([2, 1], { weapons: [grenade('frag')], fight: null }), ...friends },
        { bob: trooper([2, 4]) },
      );
    const friends = { amy: trooper([2, 4], { activated: true }), ada: trooper([2, 5], { activated: true }) };
    const throws = (game) => playOn(game, 1).model('ann').weapons.bomb.gone;
    expect([throws(thrower({})), throws(thrower(friends))]).toEqual([true, false]);
  });
});

describe('cover and height', () => {
  it.each([1, 3])('steps into the rubble in column %i before it trades shots', (col) => {
    const game = position({ ann: trooper([2, 1]) }, { bob: trooper([2, 6]) }, { terrain: [rubble([col, 2])] });
    expect(playOn(game, 1).cube('ann')).toEqual([col, 2]);
  });

  it('climbs to a roof to fire down on an enemy behind a wall', () => {
    const terrain = [floor([2, 3, 2]), ladder([2, 2], 'N'), ...COLUMNS.map((col) => wall([col, 3], 'N'))];
    const game = position({ ann: trooper([2, 2]) }, { bob: trooper([2, 7], UNARMED) }, { terrain });
    expect(choiceIn(game)).toBe('climb B3 level 2');
    expect(adviceFor(game.match).reason).toContain('takes the high ground');
  });

  it('goes by the door in a wall', () => {
    const terrain = COLUMNS.map((col) => barrier(col === 6 ? 'door' : 'wall', [col, 3], 'N'));
    const game = position(
      { ann: trooper([2, 3], { weapons: [{ ...blade(), ap: 1 }] }) },
      { bob: trooper([2, 8], UNARMED) },
      { terrain },
    );
    expect(playOn(game, 3).model('ann').cube.row).toBeGreaterThan(3);
  });
});

describe('attacks', () => {
  it.each([
    ['Armour', { armour: 2 }, []],
    ['cover', {}, [rubble([1, 5])]],
  ])('shoots at the enemy without %s', (_, bob, terrain) => {
    const game = position({ ann: trooper([2, 1]) }, { bob: trooper([1, 5], bob), cal: trooper([3, 5]) }, { terrain });
    expect(choiceIn(game)).toBe('shoot cal');
  });

  it('takes the weapon that pierces a Vehicle', () => {
    const weapons = [gun(), { ...gun(), id: 'lance', ap: 3 }];
    const game = position({ ann: trooper([2, 1], { weapons }) }, { rig: tank([2, 5], { armour: 3 }) });
    expect(adviceFor(game.match).answer).toMatchObject({ offer: 'shoot', rows: { weapon: 'lance' } });
  });

  it('charges with a blade, but not a far better fighter', () => {
    const facing = (bob) =>
      position(
        { ann: trooper([2, 2], { weapons: [{ ...blade(), ap: 1 }] }) },
        { bob: trooper([2, 4], { ...UNARMED, ...bob }) },
      );
    expect(choiceIn(facing({ fight: 6 }))).toBe('sprint B4');
    expect(choiceIn(facing({ fight: 2, armour: 3, abilities: ['brawler', 'really-tough'] }))).not.toBe('sprint B4');
  });

  it('does not count on a Climb for a charge after it has moved', () => {
    const ann = trooper([2, 2], { weapons: [{ ...blade(), ap: 1 }], abilities: ['fast'] });
    const terrain = [floor([2, 4, 2]), ladder([2, 3], 'N')];
    const game = position({ ann }, { bob: trooper([2, 4, 2], { ...UNARMED, fight: 6 }) }, { terrain });
    expect(adviceFor(game.match).reason).not.toContain('can then charge');
  });
});

describe('missions', () => {
  const far = { bob: trooper([8, 8], UNARMED) };

  it('sends a model to each objective, and stays there', () => {
    const a = { ann: trooper([2, 2], UNARMED), amy: trooper([3, 2], UNARMED) };
    const game = playOn(position(a, far, { missions: { a: 'hold' } }), 3);
    expect(game.scores).toEqual([4, 0]);
  });

  it('leaves by the enemy’s edge on a Breakthrough', () => {
    const game = playOn(position({ ann: trooper([2, 5], UNARMED) }, far, { missions: { a: 'breakthrough' } }), 2);
    expect(game.state.result.winner).toBe('a');
  });

  it('keeps its last model on the table while leaving would lose the game', () => {
    const behind = (score) =>
      position({ ann: trooper([2, 8], UNARMED) }, far, {
        missions: { a: 'breakthrough' },
        state: { sides: { b: { score } } },
      });
    expect([2, 4].map((score) => playOn(behind(score), 1).model('ann').status)).toEqual(['escaped', 'on-table']);
  });
});
