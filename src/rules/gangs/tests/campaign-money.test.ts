import { describe, expect, it } from 'vitest';
import { A, B, CHAMPION, GANGER, JUVE, LEADER, war } from '../testing/campaign';

const both = (game, what, rule) => [A, B].map((force) => game.gained(force, what, rule));
const credits = (game) => both(game, 'credits', 'reward');
const reputation = (game) => [A, B].map((force) => game.roster(force).reputation - 10);
/** With Reputation to lose. */
const known = (founding) => war(founding).set(A, undefined, { reputation: 10 }).set(B, undefined, { reputation: 10 });

describe('income', () => {
  it('is Turf × 10, after a gang’s first battle of a cycle only', () => {
    const game = war().set(A, undefined, { turf: 4 }).fight({ scenario: 'vault' });
    expect(game.gained(A, 'credits', 'income')).toBe(40);
    expect(game.fight({}).gained(A, 'credits', 'income')).toBe(40);
    expect(game.fight({}).gained(A, 'credits', 'income')).toBe(80);
  });

  it('working the turf earns D6 × 10', () => {
    const game = war().fight({}, ['Mother Clinker: works', 5], ['Bellows: works', 1]);
    expect(game.gained(A, 'credits', 'work-turf')).toBe(60);
  });

  it('skill-fixer: earns D3 × 10 even after a battle that it missed, but not in recovery', () => {
    const game = war()
      .set(A, GANGER, { skills: ['fixer'] })
      .set(A, JUVE, { skills: ['fixer'], condition: 'recovering' });
    game.report(game.begin(undefined, ['Who fights for Furnace', [LEADER]]), {}, ['Dross: Fixer', 3]);
    expect(game.gained(A, 'credits', 'fixer')).toBe(30);
  });
});

describe('territories', () => {
  const holding = (id, ...script) =>
    known()
      .set(A, undefined, { territories: [id] })
      .fight({}, ...script);

  it.each([
    ['chem-pit', [['Dross: the chem-pit', [3, 5]]], 80, 'ready'],
    [
      'chem-pit',
      [
        ['Dross: the chem-pit', [4, 4]],
        ['Dross: lasting', [3, 3]],
      ],
      0,
      'recovering',
    ],
    ['spore-cave', [['Dross: the spore cave', 3]], 60, 'ready'],
    ['spore-cave', [['Dross: the spore cave', 1]], 0, 'sick'],
    [
      'mine-workings',
      [
        ['Pig Iron: the mine', 6],
        ['Dross: the mine', 1],
        ['Tongs: the mine', 3],
      ],
      90,
      'recovering',
    ],
    ['settlement', [['settlement give', 'credits']], 10, 'ready'],
    ['drinking-hole', [], 80, 'ready'],
    [
      'gambling-den',
      [
        ['How many dice', '5'],
        ['The gambling den', [1, 4, 5, 6, 3]],
      ],
      80,
      'ready',
    ],
  ])('%s with %j earns %i, and leaves Dross %s', (id, script, earned, condition) => {
    const game = holding(id, ...script);
    expect([game.gained(A, 'credits', id), game.fighter(GANGER).condition, game.roster().territories]).toEqual([
      earned,
      condition,
      [id],
    ]);
  });

  it('the drinking hole earns Reputation × 10 below its limit', () => {
    const game = war()
      .set(A, undefined, { territories: ['drinking-hole'], reputation: 3 })
      .fight({});
    expect(game.gained(A, 'credits', 'drinking-hole')).toBe(30);
  });

  it('three dropped dice lose the gambling den', () => {
    const game = holding('gambling-den', ['How many dice', '4'], ['The gambling den', [5, 5, 6, 2]]);
    expect([game.gained(A, 'credits', 'gambling-den'), game.roster().territories]).toEqual([20, []]);
  });

  it('the settlement gives a free Juve', () => {
    expect(holding('settlement', ['settlement give', 'juve']).fighter('fighter-9').unit).toMatchObject({
      rank: 'juve',
      cost: 25,
    });
  });

  it('spore sickness ends only on 4+', () => {
    const game = war().set(A, GANGER, { condition: 'sick' });
    expect([3, 4].map((face) => game.fight({}, ['shake off', face]).fighter(GANGER).condition)).toEqual([
      'sick',
      'ready',
    ]);
  });

  it.each(['tunnels', 'vents'])('%s let two fighters Infiltrate, for that battle', (id) => {
    const game = war().set(A, undefined, { territories: [id] });
    const battle = game.begin(undefined, ['Who Infiltrates', [GANGER, JUVE]]);
    const { fighters } = game.campaign.setupOf(battle).players.a.force;
    expect(game.question('Who Infiltrates').most).toBe(2);
    expect(fighters.filter(({ skills }) => skills.includes('infiltrate')).map(({ name }) => name)).toEqual([
      'Dross',
      'Sprue',
    ]);
    expect(game.report(battle, {}).campaign.fighterPage(A, GANGER).card.rules).not.toContain('infiltrate');
  });

  it.each([
    [4, []],
    [5, ['settlement']],
  ])('the winner of a stand-off has Turf 2, and on %i gains %j', (face, territories) => {
    const script = [['special territory', face], ...(territories.length > 0 ? [['Which territory', [3, 4]]] : [])];
    expect(
      war()
        .fight({ winner: A }, ...script)
        .roster(),
    ).toMatchObject({ turf: 2, territories });
  });
});

describe('rewards', () => {
  const stand = (battlefield, winner, ...script) =>
    known().fight({ scenario: 'turf-fight', battlefield, winner }, ...script);

  it('of a stand-off: D6 × 10 on levels or 2D6 × 10 in tunnels, and D3 × 5 to the loser', () => {
    const games = [
      stand('rust-spires', A, ['for winning', 4], ['scraped', 3]),
      stand('sump-tunnels', A, ['for winning', [4, 5]], ['scraped', 1]),
    ];
    expect(games.map(credits)).toEqual([
      [40, 15],
      [90, 5],
    ]);
    expect([reputation(games[0]), games[0].fighter(LEADER).xp, games[0].fighter(LEADER, B).xp]).toEqual([[3, 1], 2, 1]);
  });

  it('of a drawn stand-off: D6 × 5 on levels, and D6 × 10 in tunnels', () => {
    const games = ['rust-spires', 'sump-tunnels'].map((table) => stand(table, null, ['the draw', 3], ['the draw', 6]));
    expect(games.map(credits)).toEqual([
      [15, 30],
      [30, 60],
    ]);
  });

  it('bottling costs 1, only the first meeting gives 1, and gains come before losses', () => {
    const bottled = { scenario: 'vault', [B]: { counts: { bottled: 1 } } };
    expect(reputation(known().fight(bottled).fight(bottled))).toEqual([1, -1]);
    expect(war().fight(bottled).roster(B).reputation).toBe(1);
  });

  it('of looting: D3 × 10 a casket out of the defender’s stash, and Reputation by caskets', () => {
    const raid = (stash, taken, kept, ...script) =>
      known()
        .set(B, undefined, { credits: stash })
        .fight(
          { scenario: 'salvage', [A]: { counts: { caskets: taken } }, [B]: { counts: { caskets: kept } } },
          ...script,
        );
    const games = [raid(200, 2, 0, ['the loot', [3, 2]]), raid(5, 1, 3, ['the loot', 3]), raid(200, 0, 1)];
    // The defender's income of 10 comes first.
    expect(games.map(credits)).toEqual([
      [50, -50],
      [15, -15],
      [0, 0],
    ]);
    expect(games.map(reputation)).toEqual([
      [2, -2],
      [1, 3],
      [-2, 1],
    ]);
    expect(games.map((game) => game.fighter(LEADER).xp)).toEqual([2, 1, 1]);
  });

  it('of sabotage: D6 × 10 to whoever succeeds, +3 and -1 for a wreck, and XP for hits', () => {
    const fighters = { [GANGER]: { fate: 'fought', counts: { hits: 2, destroyed: 1 } } };
    const wrecked = known().fight({ scenario: 'still-smashing', winner: A, [A]: { fighters } }, ['the sabotage', 5]);
    const held = known().fight({ scenario: 'still-smashing', winner: B, [A]: { counts: { bottled: 1 } } }, [
      'guarding',
      3,
    ]);
    expect([wrecked, held].map((game) => [credits(game), reputation(game)])).toEqual([
      [
        [50, 0],
        [3, -1],
      ],
      [
        [0, 30],
        [-1, 0],
      ],
    ]);
    expect([GANGER, LEADER].map((id) => wrecked.fighter(id).xp)).toEqual([4, 2]);
  });

  it('of an ambush: no credits, +1 to a winning attacker or +2 to a defender, and XP for escapes', () => {
    const trapped = known().fight({ scenario: 'bushwhack', winner: A });
    const away = known().fight({
      scenario: 'bushwhack',
      winner: B,
      [B]: { fighters: { [JUVE]: { fate: 'escaped' } } },
    });
    expect(
      [trapped, away].map((game) => [
        credits(game),
        reputation(game),
        game.fighter(LEADER).xp,
        game.fighter(JUVE, B).xp,
      ]),
    ).toEqual([
      [[0, 0], [1, 0], 2, 1],
      [[0, 0], [0, 2], 1, 2],
    ]);
  });
});

describe('the end of a war', () => {
  it('in the last cycle the loser gives up Turf, and a lesser winner takes Reputation', () => {
    const game = war({ rounds: 1 }).set(B, undefined, { reputation: 5, turf: 3 });
    game.give({ kind: 'arrange', forces: { a: A, b: B }, scenario: 'bushwhack' });
    expect(game.campaign.file.fixtures).toHaveLength(2);
    const battle = game.begin('battle-2');
    expect(game.campaign.setupOf(battle).terms).toEqual({ underdog: 'a' });
    game.report(battle, { winner: A });
    expect([game.roster(A), game.roster(B)]).toMatchObject([
      { reputation: 3, turf: 1 },
      { reputation: 4, turf: 2 },
    ]);
    expect(war({ rounds: 1 }).fight({ winner: A }).roster(B).turf).toBe(1);
  });

  it('before the showdown both take income and actions, nobody recovers, and its winner is Overlord', () => {
    const game = war({ rounds: 1 }).set(A, undefined, { reputation: 20 }).set(B, GANGER, { condition: 'recovering' });
    game.give({ kind: 'cancel', battle: 'battle-1' }, ['Henbane: works', 6]);
    expect(game.campaign.overview().stage).toBe('The showdown');
    expect([both(game, 'credits', 'income'), game.fighter(GANGER, B).condition]).toEqual([[10, 10], 'recovering']);
    const { isOver, standings } = game.fight({ winner: B }).campaign.overview();
    expect([isOver, standings[0].force, standings[0].holdings[0].label]).toEqual([true, B, 'Overlord of war 1']);
  });

  it('downtime ends recovery, sends captives home for half their cost, promotes a Juve, and gives 250 credits', () => {
    const game = war({ rounds: 1 }).fight({}).fight({}).set(A, JUVE, { xp: 15 });
    for (let count = 0; count < 5; count++) game.take(A, JUVE, 'raise-wil');
    game.set(A, GANGER, { condition: B }).set(A, CHAMPION, { condition: 'recovering' }).give({ kind: 'new-season' });
    expect(both(game, 'credits', 'downtime')).toEqual([250, 290]);
    expect([game.fighter(GANGER).condition, game.fighter(CHAMPION).condition, game.fighter(JUVE).unit.rank]).toEqual([
      'ready',
      'ready',
      'champion',
    ]);
    expect(game.campaign.overview().stage).toBe('War 2 · Cycle 1 of 1');
  });
});

describe('the trading post', () => {
  const TRADES = [
    ['Mother Clinker do', 'trade'],
    ['Bellows do', 'work'],
  ];
  const settled = (values = {}) =>
    war()
      .fight({})
      .set(A, undefined, { credits: 500, ...values });

  const PRICES = `stub-gun 5,autopistol 10,laspistol 10,needle-pistol 30 9,bolt-pistol 50 8,plasma-pistol 50 9,hand-flamer 75 8,web-pistol 90 9
autogun 15,lasgun 15,sawn-off-shotgun 15,shotgun 30,boltgun 55 8,combat-shotgun 70 7
long-las 20,needle-rifle 40 9,grenade-launcher 65 8,plasma-gun 100 9,grav-gun 120 11,web-gun 125 9,meltagun 135 11
heavy-stubber 130 7,plasma-cannon 130 11,lascannon 155 10,heavy-bolter 160 10,missile-launcher 165 10,multi-melta 180 11,heavy-flamer 195 10
fighting-knife 15,flail 20,sword 20 6,chainsword 25 8,power-axe 35 8,power-sword 50 9,thunder-hammer 70 11
smoke-grenades 15,photon-flash-grenades 15 9,frag-grenades 30,krak-grenades 45 8,choke-gas-grenades 50 9,melta-bombs 60 11
light-armour 10,mesh-armour 15,heavy-armour 80 10,heavy-carapace 100 11`;

  it.each(PRICES.split('\n'))('sells at these prices and rarities: %s', (line) => {
    const { offers } = settled().campaign.forcePage(A);
    const found = line.split(',').map((entry) => {
      const [id] = entry.split(' ');
      const { price, refusal } = offers.find((offer) => offer.id === `buy-${id}`);
      return [id, Number.parseInt(price, 10), ...(refusal?.match(/\d+/) ?? [])].join(' ');
    });
    expect(found.join()).toBe(line);
  });

  it('finds rare goods on 2D6, +2 for the Leader, +1 for a Champion and +1 for each full 10 Reputation, until the next battle', () => {
    const game = settled({ reputation: 25 });
    game.fight(
      { scenario: 'vault' },
      ['Mother Clinker do', 'trade'],
      ['Bellows do', 'trade'],
      ['Rare goods, +5', [1, 2]],
    );
    game.take(A, undefined, 'buy-boltgun').take(A, undefined, 'buy-boltgun');
    expect(game.offer(A, undefined, 'buy-plasma-gun').refusal).toMatch(/^Rarity 9/);
    expect(
      game.fight({}, ['Mother Clinker do', 'work'], ['Bellows do', 'work']).offer(A, undefined, 'buy-boltgun').refusal,
    ).toMatch(/^Rarity 8/);
  });

  it('skill-connected: looks for rare goods as well as taking its action', () => {
    const game = war()
      .set(A, CHAMPION, { skills: ['connected'] })
      .fight({}, ['Bellows: works', 3], ['Rare goods, +1', [4, 4]]);
    expect(game.roster().market.rarity).toBe(9);
  });

  it('skill-savvy-trader: +1 to the search, and 20 off one item, down to 10', () => {
    const game = settled()
      .set(A, LEADER, { skills: ['savvy-trader'] })
      .fight({ scenario: 'vault' }, ...TRADES, ['Rare goods, +3', [2, 3]]);
    const prices = () =>
      ['boltgun', 'flail', 'stub-gun'].map((id) => game.offer(A, undefined, `buy-${id}`).price).join();
    expect(prices()).toBe('35 credits,10 credits,5 credits');
    game.take(A, undefined, 'buy-boltgun');
    expect([prices(), game.gained(A, 'credits', 'buy')]).toEqual(['55 credits,20 credits,5 credits', -35]);
  });

  it('a workshop makes one item that is 2 rarer', () => {
    const game = settled({ territories: ['workshop'] }).fight({ scenario: 'vault' }, ...TRADES, ['Rare goods', [2, 3]]);
    expect(game.offer(A, undefined, 'buy-lascannon').refusal).toMatch(/^Rarity 10/);
    expect(game.take(A, undefined, 'buy-plasma-gun').offer(A, undefined, 'buy-boltgun').refusal).toMatch(/^Rarity 8/);
  });

  it.each([
    [2, 35],
    [6, 5],
  ])('buys back a boltgun on %i for %i', (face, price) => {
    const game = settled({ stash: ['stock-boltgun'] });
    game.take(A, undefined, `sell-${game.roster().stash[0]}`, ['off its price', face]);
    expect([game.roster().credits, game.roster().stash]).toEqual([500 + price, []]);
  });

  it('gives a fighter three slots, of which a heavy weapon takes two and a grenade none', () => {
    const game = settled({ rarity: 7 }).take(A, GANGER, 'buy-heavy-stubber').take(A, GANGER, 'buy-frag-grenades');
    expect(game.offer(A, GANGER, 'buy-stub-gun').refusal).toMatch(/no room/);
    expect(game.offer(A, JUVE, 'buy-heavy-stubber').refusal).toMatch(/no room/);
    expect(game.fighter(GANGER).unit.cost).toBe(80 + 130 + 30);
  });

  it('puts what is bought on the card: a gun, its ammunition, a sight, and armour in place of the old', () => {
    const game = settled({ rarity: 11 }).take(A, GANGER, 'buy-boltgun').take(A, GANGER, 'buy-heavy-carapace');
    const gun = () => game.fighter(GANGER).unit.weapons.at(-1);
    game.take(A, GANGER, `buy-${gun()}-telescopic-sight`).take(A, GANGER, `buy-${gun()}-load-2`);
    const { weapons, rules, notes } = game.campaign.fighterPage(A, GANGER).card;
    expect(weapons.filter((weapon) => weapon.rules.includes('telescopic-sight'))).toHaveLength(2);
    expect([rules, notes[0], game.roster().stash]).toEqual([
      ['armoured-undersuit'],
      'Heavy armour: save 4+',
      ['plate-armour'],
    ]);
    expect(game.roster().credits).toBe(500 - 55 - 100 - 25 - 15);
  });

  it('refuses what the gang cannot pay for', () => {
    expect(war().offer(A, undefined, 'buy-lasgun').refusal).toBe('The gang has 5 credits.');
  });
});
