import { describe, expect, it } from 'vitest';
import { A, B, CampaignDriver } from '../../../kit/testing/campaigns';
import { campaigns } from '../campaign';

const [wardens] = campaigns.rules.catalogue.forces;
/** Each force is a Gate Captain and two Road Pickets, with 120 points left. A Picket has Shoot 5, Fight 6 and Survive 5. */
const [CAPTAIN, PICKET, OTHER] = ['soldier-1', 'soldier-2', 'soldier-3'];

function season() {
  const game = new CampaignDriver(
    campaigns,
    [0, 1].map(() => ({ force: wardens, way: 'empty' })),
  );
  for (const force of [A, B])
    for (const id of ['gate-captain', 'road-picket', 'road-picket']) game.take(force, undefined, `recruit-${id}`);
  return game;
}

const soldier = (game, id = PICKET) => game.roster().soldiers.find(({ unit }) => unit.id === id);
const fate = (id, of = PICKET, by = undefined) => ({ fighters: { [of]: { fate: id, by } } });
const ownUnit = (game, battle) =>
  Object.values(game.campaign.setupOf(battle).players)
    .find(({ force }) => force.id === A)
    .force.units.find(({ id }) => id === PICKET);

describe('a strike force', () => {
  it('is bought with 140 points and three clearances, which Troopers and ammunition do not need', () => {
    const game = season().take(A, undefined, 'buy-ammo');
    expect(game.roster()).toMatchObject({ points: 119, clearances: 2 });
    for (const offer of ['recruit-tollgate-tank', 'buy-medi-pack', 'recruit-tollgate-tank'])
      game.take(A, undefined, offer);
    expect(game.offer(A, undefined, 'recruit-wallhopper').refusal).toBe('It needs a clearance. Buy one first.');
    game.take(A, undefined, 'buy-clearance').take(A, undefined, 'recruit-wallhopper');
    expect(game.roster()).toMatchObject({ points: 119 - 32 - 2 - 5 - 8, clearances: 0 });
  });

  it.each(campaigns.rules.catalogue.forces)('$name, ready-made, spends its 140 and fields a lawful team', (force) => {
    const game = new CampaignDriver(campaigns, [{ force }, { force }]);
    const battle = game.begin();
    const team = game.campaign.setupOf(battle).players.a.force;
    expect(game.campaign.forcePage(A).rating).toBeGreaterThan(130);
    expect(campaigns.rules.catalogue.muster(team, 'full', 'a').cost).toBeGreaterThan(62);
    expect(campaigns.rules.breachesOf(team, 'full')).toEqual([]);
  });

  it('fields 70 points with one Leader, for the missions that were drawn first', () => {
    const game = season().set(A, OTHER, { cost: 56 });
    const { id, missions } = game.campaign.file.fixtures[0];
    const { campaign } = game.step({ kind: 'begin', battle: id });
    const refusalOf = (...picks) => campaign.give({ kind: 'answer', question: campaign.question.id, picks }).refusal;
    expect([refusalOf(CAPTAIN, PICKET, OTHER), refusalOf(PICKET), refusalOf(CAPTAIN, OTHER)]).toEqual([
      'That comes to 71 points, and the limit is 70.',
      'A team has exactly one Leader.',
      undefined,
    ]);
    const { scenario, players } = game.settle([]).campaign.setupOf(id);
    expect([players.a.mission, players.b.mission, scenario.scoreToWin]).toEqual([missions.a, missions.b, 10]);
  });
});

describe('reputation', () => {
  it.each([
    [{ score: 4 }, null, 4],
    [{ score: 13 }, null, 10],
    [{ score: 10, counts: { mission: 1 } }, A, 14],
    [{ score: 3 }, A, 5],
  ])('for %j with the winner %s is %i, and as many points with 10 of supply', (own, winner, reputation) => {
    expect(
      season()
        .fight({ winner, [A]: own })
        .roster(),
    ).toMatchObject({ reputation, points: 130 + reputation });
  });

  it('is 3 less for using a mercenary, who is in the battle and gains nothing', () => {
    const game = season();
    const battle = game.begin(undefined, ['Pick the team', [CAPTAIN, PICKET, 'mercenary-1']]);
    expect(game.campaign.setupOf(battle).players.a.force.lists.full).toContain('mercenary-1');
    expect(
      game.report(battle, { [A]: { score: 5 }, [B]: fate('killed', PICKET, 'mercenary-1') }).roster().reputation,
    ).toBe(2);
  });

  it('ranks the forces', () => {
    expect(
      season()
        .fight({ winner: A, [B]: { score: 3 } })
        .campaign.overview().standings[0].force,
    ).toBe(B);
  });
});

it('the store hands items to the team, and takes back what is carried off the table', () => {
  const game = season().set(A, undefined, { store: ['ammo', 'ammo'] });
  const battle = game.begin(undefined, ['Who carries Ammo', [PICKET]]);
  expect(campaigns.rules.begin(game.campaign.setupOf(battle)).models.a2.item).toBe('ammo');
  expect(game.report(battle, { [A]: { items: ['medi-pack'] } }).roster().store).toEqual(['ammo', 'medi-pack']);
});

describe('ranks', () => {
  const rising = (values, ...script) =>
    season()
      .set(A, PICKET, values)
      .fight({}, ...script);

  it('experience is 1 for taking part and 1 for each kill', () => {
    const game = season().fight({
      [A]: fate('injured'),
      [B]: { fighters: { [CAPTAIN]: { fate: 'killed', by: PICKET }, [OTHER]: { fate: 'killed', by: PICKET } } },
    });
    expect([soldier(game), soldier(game, OTHER)]).toMatchObject([
      { xp: 3, rank: 1 },
      { xp: 1, rank: 1 },
    ]);
  });

  it.each([
    [{ xp: 1 }, 2, 0],
    [{ rank: 2, xp: 1 }, 2, 2],
    [{ rank: 2, xp: 2 }, 3, 0],
    [{ rank: 3, xp: 2 }, 3, 3],
    [{ rank: 3, xp: 7 }, 4, 0],
    [{ rank: 5, xp: 20 }, 5, 21],
  ])('%j and one more battle make rank %i with %i XP', (values, rank, xp) => {
    expect(soldier(rising(values))).toMatchObject({ rank, xp });
  });

  it('a model that was killed does not rise', () => {
    expect(
      soldier(
        season()
          .set(A, PICKET, { xp: 5 })
          .fight({ [A]: fate('killed') }),
      ).rank,
    ).toBe(1);
  });

  const ABILITIES = ['marksman', 'brawler', 'agile', 'medic'];
  const STATS = ['shoot', 'survive', 'fight'];

  it.each([
    [1, ABILITIES],
    [2, ABILITIES],
    [3, STATS],
    [5, STATS],
    [8, [...STATS, ...ABILITIES, 'veteran-die']],
  ])('a %i at rank 2 offers %j', (face, ids) => {
    expect(
      rising({ xp: 1 }, ['rank brings', face])
        .question('gain at rank')
        .options.map(({ id }) => id),
    ).toEqual(ids);
  });

  it.each([
    [1, 'marksman', { abilities: ['marksman'], cost: 7 }],
    [4, 'survive', { survive: 4, cost: 6 }],
    [6, undefined, { veteranDice: 1, cost: 6 }],
    [7, undefined, { veteranDice: 1, cost: 6 }],
  ])('a %i and %s take the field as %j', (face, pick, unit) => {
    const game = rising({ xp: 1 }, ['rank brings', face], ...(pick ? [['gain at rank', pick]] : []));
    expect(ownUnit(game, game.begin())).toMatchObject({ ...unit, history: ['Rank 2'] });
  });

  it('an ability is had once, at the price of its first column', () => {
    const game = rising({ rank: 2, xp: 2, abilities: ['marksman'] }, ['rank brings', 1], ['gain at rank', 'brawler']);
    expect(game.question('gain at rank').options.map(({ id }) => id)).toEqual([
      'brawler',
      'agile',
      'medic',
      'tough',
      'fast',
      'sentry',
      'tactician',
    ]);
    expect(soldier(game).unit.cost).toBe(6);
  });

  it('Command can improve', () => {
    const game = season().set(A, CAPTAIN, { xp: 1 }).fight({}, ['rank brings', 3], ['gain at rank', 'command']);
    expect(soldier(game, CAPTAIN).unit.command).toEqual([4, 2]);
  });
});

describe('death', () => {
  it.each([
    [1, 'dead', {}],
    [2, 'ready', { survive: 6, cost: 4 }],
    [3, 'ready', { fight: 7, cost: 4 }],
    [4, 'ready', { shoot: 6, cost: 4 }],
    [5, 'ready', { cost: 5 }],
    [6, 'absent', { cost: 5 }],
    [7, 'absent', { cost: 5 }],
    [8, 'ready', { shoot: 5, fight: 6, survive: 5, cost: 5 }],
  ])('resurrection costs a quarter, and a %i leaves the model %s with %j', (face, condition, unit) => {
    const game = season().fight({ [A]: fate('killed') }, ['resurrection', face]);
    expect([soldier(game), game.gained(A, 'points', 'resurrection')]).toMatchObject([
      { condition, unit, xp: face === 5 ? 0 : 1 },
      -2,
    ]);
  });

  it('a model that is not paid for is dead, and so is one that blew itself up', () => {
    const games = [
      season().fight({ [A]: fate('killed') }, ['bring back', []]),
      season().fight({ [A]: fate('blown-up') }),
    ];
    expect([...games.map((game) => soldier(game).condition), games[1].question('bring back')]).toEqual([
      'dead',
      'dead',
      undefined,
    ]);
  });

  it('an absent model misses one battle', () => {
    const game = season().fight({ [A]: fate('killed') }, ['resurrection', 6]);
    const battle = game.begin();
    expect(ownUnit(game, battle)).toBeUndefined();
    expect(soldier(game.report(battle, {})).condition).toBe('ready');
  });

  it('a force is given the points for a whole team', () => {
    expect(season().set(A, undefined, { points: 0 }).fight({}).roster().points).toBe(50);
  });
});
