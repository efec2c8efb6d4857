import { expect, it } from 'vitest';
import { randomBot } from '../../../bots/random';
import { SeededDice } from '../../../dice/generator';
import { rulesOf } from '../../../engine/facts';
import { Match } from '../../../engine/match';
import { gangs } from '..';
import { ALL_TRAITS } from '../abilities';
import { SKILLS, WARGEAR } from '../state/abilities';
import { blade, flamer, gun, north, pistol, scene } from '../testing';

const GAMES = Number(process.env.GANGS_DEALS ?? 4);
const MOST_ANSWERS = 1500;
const TERRAIN = {
  floors: [
    ...[3, 4].map((col) => ({ at: [col, 4, 2], kind: 'full' })),
    ...[5, 6].map((col) => ({ at: [col, 5, 1], kind: 'pitfall' })),
  ],
  barriers: [
    north('wall', 3, 4),
    north('wall', 4, 4),
    north('low-wall', 2, 5),
    north('low-wall', 7, 4),
    north('wall', 7, 7),
  ],
};
const TRAITS = ALL_TRAITS.filter(({ id, takes }) => !takes && !['melee', 'template', 'grenade', 'pistol'].includes(id));
const ON_GUNS = ['', 'unwieldy', 'rapid-fire:1', 'blast:3'];

const some = (records, most, dice) =>
  dice
    .shuffle(records.length)
    .slice(0, dice.roll(most))
    .map((index) => records[index].id);

/** Six fighters that can all fight and shoot, each with a fistful of skills and wargear, and close to the enemy. */
function deal(side, y, dice) {
  const traits = () => some(TRAITS, 3, dice).join(' ');
  const fighters = [...'uvwxyz'].map((letter, nth) => [
    `${side}-${letter}`,
    {
      at: side === 'a' && nth === 2 ? [8, 11.2, 3] : [5 + 2 * nth, y],
      ...{
        rank: ['ganger', 'champion', 'leader', 'champion'][nth % 4],
        w: dice.roll(2),
        armour: dice.pick(['none', 'light', 'mesh']),
      },
      ...{ skills: some(SKILLS.all(), 16, dice), wargear: some(WARGEAR.all(), 5, dice) },
      weapons: [
        gun(`${dice.pick(ON_GUNS)} ${traits()}`),
        blade(traits()),
        ...dice.pick([[], [flamer()], [pistol(), pistol()]]),
      ],
    },
  ]);
  return Object.fromEntries(fighters);
}

/** Those that do nothing in a battle, or only change a number or forbid something, and so are in no fact. */
const SILENT = ['mentor', 'connected', 'fixer', 'savvy-trader', 'iron-jaw', 'lie-low', 'filter-plugs'];

it('plays to the end, whatever skills and wargear are dealt', () => {
  const fired = new Set();
  for (let seed = 1; seed <= GAMES; seed++) {
    const botDice = new SeededDice(~seed);
    const { setup, state } = scene({
      a: deal('a', 10.5, botDice),
      b: deal('b', 16, botDice),
      alone: true,
      ...TERRAIN,
    }).match;
    const match = new Match(gangs, setup, new SeededDice(seed), { ...state, phase: 'priority', round: 0 });
    for (let answers = 0; match.decision; answers++) {
      const { view, choice } = match.decision;
      // Random ticks hardly ever fill a group, so the games of the long run open with a full one.
      const led = seed > 4 && answers === 0 && { offer: 'lead-group', actor: `${choice.side}-v` };
      const answer = led && !match.decision.judge(led).refusal ? led : randomBot(match.decision, botDice);
      if (answers % 4 === 0) gangs.preview(view, choice, answer);
      const faults = [
        match.answer(answer) ?? [],
        gangs.brokenInvariants(match),
        answers > MOST_ANSWERS ? 'hangs' : [],
      ].flat();
      if (faults.length > 0) expect.fail(`Seed ${seed}, after ${JSON.stringify(answer)}: ${faults}`);
    }
    expect(gangs.formats.state.safeParse(match.state).error).toBeUndefined();
    for (const fact of match.facts) gangs.tell(match, fact);
    for (const rule of match.facts.flatMap(rulesOf)) fired.add(rule);
  }
  expect([...fired].filter((id) => !gangs.rulebook.some((rule) => rule.id === id))).toEqual([]);
  const unfired = [...SKILLS.all(), ...WARGEAR.all()]
    .map(({ id }) => id)
    .filter((id) => !fired.has(id) && !SILENT.includes(id));
  // A few games bring half of them into play, and a long run every one.
  expect(unfired.length, String(unfired)).toBeLessThanOrEqual(GAMES >= 300 ? 0 : 28);
}, 600_000);
