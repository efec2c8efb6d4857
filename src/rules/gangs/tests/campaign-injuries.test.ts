import { describe, expect, it } from 'vitest';
import { A, B, CHAMPION, GANGER, JUVE, LEADER, out, routed, war } from '../testing/campaign';

// Dross: M4 WS4 BS4 S4 T4 W1 I5 A1 Ld8 Cl6 Wil9 Int9, 80 credits, a slag thrower and plate armour.
const DROSS = { m: 4, ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 5, a: 1, ld: 8, cl: 6, wil: 9, int: 9 };
const injured = (faces, ...script) => war().fight({ [A]: out(GANGER, JUVE) }, ['Dross: lasting', faces], ...script);

describe('the table of lasting injuries', () => {
  it.each([
    [[1, 2], 'ready', {}],
    [[2, 6], 'ready', {}],
    [[3, 1], 'recovering', {}],
    [[4, 5], 'recovering', {}],
    [[4, 6], 'recovering', { ld: 9, cl: 7 }],
    [[5, 1], 'recovering', { int: 10, wil: 10 }],
    [[5, 2], 'recovering', { bs: 5 }],
    [[5, 3], 'recovering', { ws: 5 }],
    [[5, 4], 'recovering', { m: 3 }],
    [[5, 5], 'recovering', { s: 3 }],
    [[5, 6], 'recovering', { t: 3 }],
    [[6, 1], 'dead', {}],
    [[6, 5], 'dead', {}],
    [[6, 6], 'dead', {}],
  ])('%j leaves a fighter %s with %j, at the same cost', (faces, condition, stats) => {
    const game = war().fight(
      { [A]: out(GANGER) },
      ['Dross: lasting', faces],
      ['Mother Clinker do', 'work'],
      ['Bellows do', 'work'],
    );
    expect(game.fighter(GANGER)).toMatchObject({ condition, unit: { stats: { ...DROSS, ...stats }, cost: 80 } });
  });

  it('11 is a recovery and D3 XP', () => {
    expect(injured([1, 1], ['XP for the lesson', 3]).fighter(GANGER)).toMatchObject({ condition: 'recovering', xp: 4 });
  });

  it.each([
    [[5, 2], 'bs', 6],
    [[5, 6], 't', 1],
    [[4, 6], 'ld', 12],
  ])('%j takes %s no further than %i', (faces, stat, worst) => {
    const game = war().set(A, GANGER, { [stat]: worst });
    expect(game.fight({ [A]: out(GANGER) }, ['Dross: lasting', faces]).fighter(GANGER).unit.stats[stat]).toBe(worst);
  });

  it.each([
    [2, 'recovering'],
    [3, 'ready'],
  ])('a Seriously Injured fighter who rolls %i ends up %s', (face, condition) => {
    const script = [['Seriously Injured', face], ...(face < 3 ? [['Dross: lasting', [3, 3]]] : [])];
    const game = war().fight({ [A]: { fighters: { [GANGER]: { fate: 'seriously-injured' } } } }, ...script);
    expect(game.fighter(GANGER).condition).toBe(condition);
  });
});

it('a fighter in recovery misses one battle, and fights the next with its injury on its card', () => {
  const game = injured([5, 2]);
  const fielded = (battle) =>
    Object.values(game.campaign.setupOf(battle).players).find(({ name }) => name === 'Furnace Kin').force;
  const second = game.begin();
  expect(fielded(second).lists.full).not.toContain(GANGER);
  const third = game.report(second, {}).begin();
  expect(fielded(third).fighters.find(({ id }) => id === GANGER)).toMatchObject({
    stats: { bs: 5 },
    injuries: ['Eye Injury'],
  });
  expect(game.campaign.fighterPage(A, GANGER).card.stats).toContainEqual({ label: 'BS', value: '5+' });
  expect(game.campaign.fighterPage(A, GANGER).card.notes).toContain('Lasting injuries: Eye Injury');
});

it('a Champion in recovery takes no action', () => {
  const game = war().fight({ [A]: out(CHAMPION) }, ['Bellows: lasting', [3, 3]]);
  expect([game.question('Bellows do'), game.question('Mother Clinker do')?.force]).toEqual([undefined, A]);
});

describe('the doctor', () => {
  const treated = (values, ...script) =>
    war()
      .set(A, undefined, { credits: 100, ...values })
      .fight({ [A]: out(GANGER) }, ['Dross: lasting', [6, 3]], ['doctor’s fee', [3, 4]], ...script);

  it.each([
    [1, 'dead', []],
    [2, 'recovering', ['hobbled']],
    [5, 'recovering', ['hobbled']],
    [6, 'recovering', []],
  ])('takes 2D6 × 10, and on %i the patient is %s with %j', (face, condition, injuries) => {
    const game = treated({}, ['the operation', face], ...(injuries.length > 0 ? [['operation leaves', 4]] : []));
    expect([game.fighter(GANGER), game.gained(A, 'credits', 'doctor')]).toMatchObject([{ condition, injuries }, -70]);
  });

  it('is 10 cheaper with a friendly doc', () => {
    expect(treated({ territories: ['friendly-doc'] }).gained(A, 'credits', 'doctor')).toBe(-60);
  });

  it('lets a patient die who is not paid for', () => {
    const game = treated({}, ['The doctor wants 70', 'refuse']);
    expect([game.fighter(GANGER).condition, game.gained(A, 'credits', 'doctor')]).toEqual(['dead', 0]);
  });
});

describe('death', () => {
  const stash = (game) => game.campaign.forcePage(A).stash.map(({ label }) => label);

  it('sends all but the armour to the stash, and takes the fighter out of the rating', () => {
    const game = injured([6, 6]);
    expect([stash(game), game.campaign.forcePage(A).rating]).toEqual([['Slag thrower'], 995 - 80]);
  });

  it('loses the kit when no friend is left on the table', () => {
    expect(stash(war().fight({ [A]: routed(GANGER) }, ['Dross: lasting', [6, 6]]))).toEqual([]);
  });

  it('gives the killer 1 more XP, and another for a Memorable Death', () => {
    const slowly = injured([6, 1], ['Mother Clinker do', 'work'], ['Bellows do', 'work']);
    expect([slowly, injured([6, 6])].map((game) => game.fighter(JUVE, B).xp)).toEqual([3, 4]);
  });

  it('passes the lead to a Champion, else a Specialist, else the best Leadership', () => {
    const heirOf = (game) => {
      game.fight({ [A]: out(LEADER) }, ['Mother Clinker: lasting', [6, 6]]);
      return game.campaign
        .forcePage(A)
        .fighters.find(({ role, condition }) => role === 'Leader' && condition !== 'dead').name;
    };
    const leaderless = () => war().set(A, CHAMPION, { condition: 'dead' }).set(A, JUVE, { ld: 4 });
    expect([war(), leaderless().set(A, GANGER, { rank: 'specialist' }), leaderless()].map(heirOf)).toEqual([
      'Bellows',
      'Dross',
      'Sprue',
    ]);
  });

  it('never leaves a gang with fewer than three', () => {
    const game = war().fight({});
    for (let number = 1; number <= 8; number++) game.set(A, `fighter-${number}`, { condition: 'dead' });
    const left = game.campaign.forcePage(A).fighters.filter(({ condition }) => condition === 'ready');
    expect(left.map(({ role }) => role).sort()).toEqual(['Juve', 'Juve', 'Leader']);
  });
});

describe('capture', () => {
  const seize = (game, ...script) =>
    game.fight({ winner: B, [A]: routed(GANGER) }, ['to take a captive', [6, 6]], ...script);
  const left = (game, ...script) => seize(game, ['is a captive', 'leave'], ...script);

  it('needs 13 on 2D6 plus the enemies Out of Action, from a gang that alone holds the table', () => {
    const missed = war().fight({ [A]: routed(GANGER) }, ['to take a captive', [6, 5]]);
    const contested = war().fight({ [A]: out(GANGER) });
    const taken = left(war(), ['Cantor Vesper do', 'work'], ['Henbane do', 'work']);
    expect([missed.fighter(GANGER).condition, contested.question('captive')]).toEqual(['ready', undefined]);
    expect(taken.fighter(GANGER)).toMatchObject({ condition: 'captive', captor: B });
  });

  it('spares the critically injured', () => {
    expect(
      war()
        .fight({ [A]: routed(GANGER) }, ['Dross: lasting', [6, 2]])
        .question('captive'),
    ).toBeUndefined();
  });

  it.each([
    [2, 'ready'],
    [1, 'gone'],
  ])('escape-artist: on %i it ends up %s', (face, condition) => {
    const script = [['Escape Artist', face], ...(face === 1 ? [['is a captive', 'leave']] : [])];
    expect(seize(war().set(A, GANGER, { skills: ['escape-artist'] }), ...script).fighter(GANGER).condition).toBe(
      condition,
    );
  });

  it('sells a captive for half its cost rounded up to 5, or for all of it with a contact', () => {
    const prices = [[], ['slaver-contact']].map((territories) => {
      const game = war().set(A, GANGER, { cost: 85 });
      if (territories.length > 0) game.set(B, undefined, { territories });
      return left(game).gained(B, 'credits', 'sell-captive');
    });
    expect(prices).toEqual([45, 85]);
  });

  it.each([
    [4, 'ready'],
    [3, 'gone'],
  ])('a sold fighter whose gang has a contact rolls %i, and is %s', (face, condition) => {
    const game = left(war().set(A, undefined, { territories: ['slaver-contact'] }), ['to come back', face]);
    expect(game.fighter(GANGER).condition).toBe(condition);
  });

  it('moves a ransom from one stash to the other', () => {
    const game = seize(war().set(A, undefined, { credits: 50 }), ['is a captive', 'ransom']);
    expect([A, B].map((force) => game.gained(force, 'credits', 'ransom'))).toEqual([-40, 40]);
    expect(game.fighter(GANGER).condition).toBe('ready');
  });

  it.each([
    [A, 'ready'],
    [B, 'gone'],
  ])('holds off the sale until the rescue, and if %s wins that the captive is %s', (winner, condition) => {
    const game = seize(war(), ['is a captive', 'rescue']);
    expect([game.fighter(GANGER).condition, game.campaign.overview().stage]).toEqual(['captive', 'Cycle 1 of 5']);
    expect(game.fight({ winner }).fighter(GANGER).condition).toBe(condition);
  });
});
