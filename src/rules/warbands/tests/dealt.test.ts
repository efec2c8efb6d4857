import { expect, it } from 'vitest';
import { randomBot } from '../../../bots/random';
import { SeededDice } from '../../../dice/generator';
import { rulesOf } from '../../../engine/facts';
import { Match } from '../../../engine/match';
import { warbands } from '..';
import { ABILITIES, SPELLS } from '../abilities';
import { barriers, belt, position } from '../testing';

const GAMES = Number(process.env.WARBANDS_DEALS ?? 14);
const MOST_ANSWERS = 2000;
const TERRAIN = {
  size: [6, 6, 2],
  ...{
    areas: belt('woods', 1).areas.slice(0, 3),
    floors: [{ at: [6, 6, 2], kind: 'full' }],
    ladders: [{ at: [6, 5, 1], edge: 'N' }],
  },
  barriers: [...barriers('low-wall', 3, [1]), ...barriers('wall', 3, [5]), ...barriers('door', 3, [6])],
};
const ENTRIES = ABILITIES.all().flatMap((ability) => ability.groups.map((group) => ({ ...ability, group })));

function entryOf({ id, group, takes }, dice) {
  const spells = SPELLS.all()
    .filter(({ attack }) => attack || takes === 'spell')
    .map((spell) => spell.id.slice('spell-'.length));
  const x =
    {
      number: dice.roll(4),
      name: dice.pick(['human', 'soldier', dice.pick(ENTRIES).id]),
      rule: dice.pick(['melee', 'ranged', 'burning', dice.pick(ENTRIES).id]),
    }[takes] ?? dice.pick(spells);
  return `${group}:${id}${takes ? `/${x}` : ''}`;
}

/** Six models that can all fight, shoot and cast, each with up to twelve abilities and close to the enemy. */
function deal(side, y, dice) {
  return Object.fromEntries(
    [...'uvwxyz'].map((letter, nth) => {
      const abilities = dice
        .shuffle(ENTRIES.length)
        .slice(0, dice.roll(12))
        .map((index) => entryOf(ENTRIES[index], dice));
      const card = `tracks${dice.roll(4)} ma${dice.roll(3)}/1 mav4 special8 ${dice.pick(['', '', 'ra1 rav4 rng12', 'cp7 sp9 tomes:ruin,grace'])}`;
      const shooter =
        abilities.some((entry) => entry.startsWith('ranged:')) && dice.roll(2) === 1 ? 'ra2 rav4 rng12' : '';
      const base = dice.pick(['standard', 'standard', 'standard', 'cavalry', 'large', 'giant']);
      const rank =
        nth % 3 === 0 ? `${dice.pick(['captain', 'sergeant'])} takes0/9/9` : dice.pick(['soldier', 'soldier', 'elite']);
      const waits = nth % 3 > 0 && abilities.some((entry) => entry.includes(':summoned')) ? 'status:held-back' : '';
      return [
        `${side}-${letter}`,
        {
          at: [3 + 2.2 * nth, y],
          has: `troop:t${Math.floor(nth / 3)} base:${base} rank:${rank} ${card} ${shooter} ${waits} ${abilities.join(' ')}`,
        },
      ];
    }),
  );
}

it('plays to the end, whatever abilities are dealt onto the models', () => {
  const fired = new Set();
  for (let seed = 1; seed <= GAMES; seed++) {
    const botDice = new SeededDice(~seed);
    const options = { alone: true, terrain: TERRAIN, state: { phase: 'pre-battle', turn: 0, activation: null } };
    const { setup, state } = position(deal('a', 7, botDice), deal('b', 11, botDice), options);
    const match = new Match(warbands, setup, new SeededDice(seed), state);
    for (let answers = 0; match.decision; answers++) {
      const { view, choice } = match.decision;
      const answer = randomBot(match.decision, botDice);
      warbands.preview(view, choice, answer);
      const faults = [
        match.answer(answer) ?? [],
        warbands.brokenInvariants(match),
        answers > MOST_ANSWERS ? 'hangs' : [],
      ].flat();
      if (faults.length > 0) expect.fail(`Seed ${seed}, after ${JSON.stringify(answer)}: ${faults}`);
    }
    expect(warbands.formats.state.safeParse(match.state).error).toBeUndefined();
    for (const rule of match.facts.flatMap(rulesOf)) fired.add(rule);
  }
  expect([...fired].filter((id) => !warbands.rulebook.some((rule) => rule.id === id))).toEqual([]);
  // The deals must really bring abilities into play.
  expect(ABILITIES.all().filter(({ id }) => fired.has(id)).length).toBeGreaterThan(50);
});
