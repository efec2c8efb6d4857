import { expect, it } from 'vitest';
import { blade, brawl, duel, floor, grenade, gun, ladder, mortar, trooper, wall } from '../testing';

const SHOT = ['ann', 'shoot', 'bob'];
const BLAZE = ['ann', 'blaze-away', [2, 4]];
const having = (...abilities) => ({ abilities });
const armed = (...traits) => ({ weapons: [gun(...traits)] });
const LEDGE = { terrain: [floor([3, 1, 2]), wall([2, 1], 'E')] };

it('construct: stays Alert, cannot Get Mean and cannot be Healed', () => {
  expect(
    duel({}, having('construct'))
      .act(...BLAZE, '551 111')
      .condition('bob'),
  ).toBe('alert');
  const game = duel({ ...having('construct'), injuries: 1 }, {}, { a: { doc: trooper([2, 1], having('medic')) } });
  expect(game.verdict('ann', 'get-mean')).toMatch(/always Alert/);
  expect(game.verdict('doc', 'heal')).toMatch(/Nobody/);
});

it('slow: may Move, but not Sprint or Climb', () => {
  const gaits = (ann) =>
    duel(ann, {}, LEDGE)
      .open('ann')
      .filter((id) => ['move', 'sprint', 'climb'].includes(id));
  expect(gaits({})).toEqual(['move', 'sprint', 'climb']);
  expect(gaits(having('slow'))).toEqual(['move']);
});

it('fast: Sprint is short, and Climb still long', () => {
  const game = duel(having('fast')).act('ann', 'sprint', [4, 3]);
  expect(game.verdict('ann', 'sprint', [4, 5])).toMatch(/again/);
  expect(game.act('ann', 'move', [4, 4]).cube('ann')).toEqual([4, 4]);
  expect(duel(having('fast'), {}, LEDGE).act('ann', 'climb', [3, 1, 2]).actors).not.toContain('ann');
});

it('agile: one Sprint or Climb is short, not both', () => {
  const game = duel(having('agile'), {}, LEDGE).act('ann', 'climb', [3, 1, 2]);
  expect(game.verdict('ann', 'move', [3, 2])).toBe('legal');
  expect(game.verdict('ann', 'sprint', [3, 2])).toMatch(/long action/);
  expect(
    duel(having('agile'))
      .act('ann', 'sprint', [4, 3])
      .verdict(...SHOT),
  ).toBe('legal');
});

it('jump-pack: climbs without a wall, and under open sky steps over a wall or a gap', () => {
  const jumps = (ann, terrain, ...order) =>
    [having('jump-pack'), {}].map(
      (more) => duel({ ...ann, ...more }, {}, { terrain }).verdict('ann', ...order) === 'legal',
    );
  const roofs = [floor([2, 1, 2]), floor([4, 1, 2])];
  expect(jumps({}, [floor([3, 1, 2])], 'climb', [3, 1, 2])).toEqual([true, false]);
  expect(jumps({}, [wall([2, 1], 'E')], 'move', [3, 1])).toEqual([true, false]);
  expect(jumps({}, [wall([2, 1], 'E'), floor([3, 1, 2])], 'move', [3, 1])).toEqual([false, false]);
  expect(jumps({ cube: [2, 1, 2] }, roofs, 'move', [4, 1, 2])).toEqual([true, false]);
  expect(jumps({ cube: [2, 1, 2] }, [...roofs, floor([3, 1, 3])], 'move', [4, 1, 2])).toEqual([false, false]);
  expect(jumps({}, [floor([2, 1, 2])], 'climb', [2, 1, 2])).toEqual([false, false]);
  expect(jumps({}, [floor([2, 1, 2]), ladder([2, 1], 'W')], 'climb', [2, 1, 2])).toEqual([true, true]);
});

it('tough: ignores one damage whatever the AP, and Really Tough two', () => {
  const after = (ability, faces) =>
    duel({ weapons: [{ ...gun(), ap: 2 }] }, having(ability))
      .act(...SHOT, faces)
      .condition('bob');
  expect(after('tough', '55111 111')).toBe('injured pinned');
  expect(after('really-tough', '55111 111')).toBe('pinned');
  expect(after('really-tough', '55511 111')).toBe('injured pinned');
});

it('vulnerable: one damage kills, but Armour still counts', () => {
  expect(
    duel({}, having('vulnerable'))
      .act(...SHOT, '51111 111')
      .condition('bob'),
  ).toBe('dead');
  expect(
    duel({}, { ...having('vulnerable'), armour: 1 })
      .act(...SHOT, '51111 111')
      .condition('bob'),
  ).toBe('alert');
});

it('marksman-sniper: one and two dice to Shoot, none to Blaze Away', () => {
  const pools = (game) => [game.pools(...SHOT)[0], game.pools(...BLAZE)[0]];
  expect(pools(duel(having('marksman')))).toEqual([6, 3]);
  expect(pools(duel(having('sniper')))).toEqual([7, 3]);
});

it('brawler-support: a die more or fewer to Fight, and no change to Survive', () => {
  const game = brawl(having('brawler'), having('support'));
  expect(game.pools('ann', 'fight', 'bob')).toEqual([4, 2]);
  expect(game.act('ann', 'fight', 'bob').reply('survive', '1111 111').condition('bob')).toBe('alert');
});

it('solid: an explosion neither pins nor throws it, but Frag still hurts', () => {
  const game = duel({ weapons: [grenade('frag')] }, having('solid')).act(
    'ann',
    'throw-grenade',
    [2, 4],
    '511 5111 111',
  );
  expect([game.condition('bob'), game.cube('bob')]).toEqual(['injured alert', [2, 4]]);
});

it('medic: Heal is a long action that cures a model in its own cube, with no enemy there', () => {
  const patients = { pal: trooper([2, 1], { injuries: 1 }), far: trooper([3, 1], { injuries: 1 }) };
  const game = duel(having('medic'), {}, { a: patients });
  expect(game.verdict('ann', 'heal', undefined, { patient: 'far' })).toMatch(/no option/);
  expect(game.verdict('pal', 'heal')).toMatch(/not on offer/);
  expect(game.act('ann', 'heal').condition('pal')).toBe('alert');
  expect(game.actors).not.toContain('ann');
  expect(duel(having('medic'), { cube: [2, 1] }, { a: patients }).verdict('ann', 'heal')).toMatch(/engaged/);
});

it('non-combatant-no-weapons: no ranged attack, no Fight and no step into an enemy’s cube', () => {
  const ann = { ...having('non-combatant'), weapons: [mortar(), grenade('frag'), blade()] };
  const game = duel(ann, { cube: [2, 2] });
  expect(game.open('ann')).toEqual(['move', 'sprint', 'overwatch', 'get-mean', 'end']);
  expect(game.verdict('ann', 'move', [2, 2])).toMatch(/cannot Fight/);
  expect(brawl(ann).open('ann')).toEqual(['break-away', 'get-mean', 'end']);
});

it('non-combatant-must-survive: it is not asked, deals nothing when it wins, and opposes no Break Away', () => {
  for (const bob of [having('non-combatant'), { fight: null }]) {
    expect(brawl({}, bob).act('ann', 'fight', 'bob', '111 511').condition('ann')).toBe('alert');
    expect(brawl({}, bob).act('ann', 'break-away', [2, 3]).cube('ann')).toEqual([2, 3]);
  }
});

it('single-shot: may Shoot, not Blaze Away', () => {
  const game = duel(armed('single-shot'));
  expect(game.verdict(...SHOT)).toBe('legal');
  expect(game.verdict(...BLAZE)).toMatch(/Single Shot/);
});

it('rapid-fire: may Blaze Away or fire Indirect, not Shoot', () => {
  const game = duel({ weapons: [mortar('rapid-fire')] });
  expect([game.verdict(...BLAZE), game.verdict('ann', 'indirect', [2, 5])]).toEqual(['legal', 'legal']);
  expect(game.verdict(...SHOT)).toMatch(/Rapid Fire/);
});

it('weight-of-fire: one die to Blaze Away and Firestorm two, none to Shoot', () => {
  const pools = (game) => [game.pools(...BLAZE)[0], game.pools(...SHOT)[0]];
  expect(pools(duel(armed('weight-of-fire')))).toEqual([4, 5]);
  expect(pools(duel(armed('firestorm')))).toEqual([5, 5]);
});

it('deliberate: firing takes the whole activation', () => {
  expect(duel(armed('deliberate')).act(...SHOT, '11111 111').actors).not.toContain('ann');
  expect(
    duel(armed('deliberate'))
      .act('ann', 'aim')
      .verdict(...SHOT),
  ).toMatch(/long action/);
  expect(duel(armed('deliberate')).verdict(...SHOT, { aim: 'yes' })).toMatch(/no "aim"/);
});

it('limited-range: nothing beyond Range', () => {
  const at = (row) => duel(armed('limited-range'), { cube: [2, row] }).verdict(...SHOT);
  expect(at(7)).toBe('legal');
  expect(at(8)).toMatch(/Out of range/);
});

it('knockback: a target that does not double is thrown directly away and drops a step', () => {
  const after = (faces, cube = [2, 4]) => {
    const game = duel(armed('knockback'), { cube }).act(...SHOT, faces);
    return [game.cube('bob'), game.condition('bob')];
  };
  expect(after('55111 555')).toEqual([[2, 5], 'pinned']);
  expect(after('11111 111', [5, 5])).toEqual([[6, 6], 'pinned']);
  expect(after('11111 551')).toEqual([[2, 4], 'alert']);
});

it('knockback: takes the whole cube with Blaze Away, and the scatter die in a Fight', () => {
  const raked = duel(armed('knockback'), {}, { b: { cal: trooper([2, 4]) } }).act(...BLAZE, '511 511');
  expect([raked.cube('bob'), raked.cube('cal')]).toEqual([
    [2, 5],
    [2, 5],
  ]);
  const game = brawl({ weapons: [blade('knockback')] })
    .act('ann', 'fight', 'bob')
    .reply('fight', '511 111 3');
  expect([game.cube('bob'), game.condition('bob')]).toEqual([[3, 4], 'injured pinned']);
});

it('long-reload: a shot, hit or miss, places a counter that blocks that weapon alone', () => {
  const game = duel({ weapons: [mortar('long-reload'), { ...gun(), id: 'pistol' }] });
  game
    .act(...SHOT, { weapon: 'gun' }, '11111 111')
    .nextRound()
    .nextRound();
  expect(game.verdict(...SHOT, { weapon: 'gun' })).toMatch(/reloaded/);
  expect(game.verdict(...BLAZE, { weapon: 'gun' })).toMatch(/reloaded/);
  expect(game.verdict('ann', 'indirect', [2, 7])).toMatch(/reloaded/);
  expect(game.verdict(...SHOT, { weapon: 'pistol' })).toBe('legal');
});

it('long-reload: Indirect fire and a reaction place the counter too', () => {
  const lobbed = duel({ weapons: [mortar('long-reload')] }).act('ann', 'indirect', [2, 7], '511');
  expect(lobbed.model('ann').weapons.gun.reloadCounter).toBe(true);
  const game = duel({}, { ...armed('long-reload'), overwatch: true });
  game.act('ann', 'aim').reply('bob', '551').act('bob', 'shoot', 'ann', '11111 111');
  expect(game.model('bob').weapons.gun.reloadCounter).toBe(true);
});

it('long-reload-action: Reload is a long action, for an unengaged model, that removes the counter', () => {
  const empty = { state: { models: { ann: { weapons: { gun: { reloadCounter: true } } } } } };
  expect(duel(armed('long-reload')).verdict('ann', 'reload')).toMatch(/already loaded/);
  expect(brawl(armed('long-reload'), {}, empty).verdict('ann', 'reload')).toMatch(/engaged/);
  expect(duel(armed('long-reload'), {}, empty).act('ann', 'aim').verdict('ann', 'reload')).toMatch(/long action/);
  const game = duel(armed('long-reload'), {}, empty).act('ann', 'reload');
  expect(game.actors).not.toContain('ann');
  expect(game.nextRound().verdict(...SHOT)).toBe('legal');
});

it('long-reload-every-other-round: fired by Command and reloaded in Round 1, it still waits for Round 3', () => {
  const boss = trooper([4, 1], { ...having('tactician'), command: [1, 1] });
  const game = duel(armed('long-reload'), {}, { a: { boss } });
  game
    .act('boss', 'command', '55 111')
    .act(...SHOT, '11111 111')
    .act('boss', 'end')
    .act('ann', 'reload');
  expect(game.nextRound().verdict(...SHOT)).toMatch(/until Round 3/);
  expect(game.nextRound().verdict(...SHOT)).toBe('legal');
});
