import { describe, expect, it } from 'vitest';
import { CampaignDriver } from '../../../kit/testing/campaigns';
import { campaigns } from '../campaign';
import { A, B, CHAMPION, GANGER, JUVE, LEADER, shipped, war } from '../testing/campaign';

describe('experience', () => {
  it('is 1 for taking part, 1 for each enemy put out, 1 more for a Leader or Champion, and 1 for rallying', () => {
    const down = (by) => ({ fate: 'out-of-action', by });
    const game = war().fight({
      [A]: { fighters: { [JUVE]: { fate: 'fled', counts: { rallied: 2 } }, 'fighter-8': { fate: 'absent' } } },
      [B]: { fighters: { [LEADER]: down(GANGER), [JUVE]: down(GANGER), [GANGER]: down(CHAMPION) } },
    });
    expect([GANGER, CHAMPION, JUVE, LEADER, 'fighter-8'].map((id) => game.fighter(id).xp)).toEqual([4, 2, 3, 1, 0]);
    expect(game.campaign.fighterPage(A, GANGER)).toMatchObject({
      kills: 2,
      battles: [{ against: 'Nightshade Choir', victims: ['Cantor Vesper', 'Little Sorrel'] }],
    });
  });

  it('skill-mentor: each deed near it earns 1 more on its Leadership check', () => {
    const game = war().set(A, LEADER, { skills: ['mentor'] });
    const fighters = { [JUVE]: { fate: 'fought', counts: { rallied: 2, mentored: 2 } } };
    game.fight({ [A]: { fighters } }, ['Mentor, 5+', [2, 3]], ['Mentor, 5+', [2, 2]]);
    expect(game.fighter(JUVE).xp).toBe(4);
  });

  it('gives a gang that is 200 behind 1 more each, and 10 credits for each 50', () => {
    const game = war().set(B, LEADER, { cost: 450 }).fight({});
    expect([game.fighter(JUVE).xp, game.fighter(JUVE, B).xp, game.gained(A, 'credits', 'underdog')]).toEqual([
      2, 1, 50,
    ]);
  });
});

describe('chosen advancements', () => {
  const rich = (id = CHAMPION) => war().set(A, id, { xp: 50 });

  // Bellows: M4 WS3 BS4 S4 T4 W2 I4 A2 Ld6 Cl5 Wil8 Int8, 230 credits.
  it.each([
    ['wil', 3, 5, 7],
    ['int', 3, 5, 7],
    ['ld', 4, 10, 5],
    ['cl', 4, 10, 4],
    ['i', 5, 10, 3],
    ['m', 5, 10, 5],
    ['ws', 6, 20, 2],
    ['bs', 6, 20, 3],
    ['s', 8, 30, 5],
    ['t', 8, 30, 5],
    ['w', 12, 45, 3],
    ['a', 12, 45, 3],
  ])('%s takes %i XP, adds %i to the cost, and becomes %i', (stat, xp, cost, value) => {
    const game = rich().take(A, CHAMPION, `raise-${stat}`);
    expect(game.fighter(CHAMPION)).toMatchObject({ xp: 50 - xp, unit: { cost: 230 + cost, stats: { [stat]: value } } });
  });

  it.each([
    [
      'random-primary',
      6,
      20,
      [
        ['Which set', 'Brawn'],
        ['Brawn skill', 4],
      ],
      'headbutt',
    ],
    ['chosen-primary', 9, 20, [['Which skill', 'berserker']], 'berserker'],
    [
      'random-secondary',
      9,
      35,
      [
        ['Which set', 'Shooting'],
        ['Shooting skill', 1],
      ],
      'fast-shot',
    ],
    [
      'random-any',
      15,
      50,
      [
        ['Which set', 'Savant'],
        ['Savant skill', 3],
      ],
      'fixer',
    ],
  ])('%s takes %i XP and adds %i', (offer, xp, cost, script, skill) => {
    const game = rich().take(A, CHAMPION, offer, ...script);
    expect(game.fighter(CHAMPION)).toMatchObject({
      xp: 50 - xp,
      unit: { cost: 230 + cost, skills: ['true-grit', skill] },
    });
  });

  it.each([
    ['Agility', 'Catfall,Clamber,Dodge,Mighty Leap,Spring Up,Sprint'],
    ['Brawn', 'Bull Charge,Bulging Biceps,Crushing Blow,Headbutt,Hurl,Iron Jaw'],
    ['Combat', 'Combat Master,Counter-Attack,Disarm,Parry,Rain of Blows,Step Aside'],
    ['Cunning', 'Backstab,Escape Artist,Evade,Infiltrate,Lie Low,Overwatch'],
    ['Ferocity', 'Berserker,Fearsome,Impetuous,Nerves of Steel,True Grit,Unstoppable'],
    ['Leadership', 'Commanding Presence,Inspirational,Iron Will,Mentor,Overseer,Regroup'],
    ['Savant', 'Ballistics Expert,Connected,Fixer,Medicae,Munitioneer,Savvy Trader'],
    ['Shooting', 'Fast Shot,Gunfighter,Hip Shooting,Marksman,Precision Shot,Trick Shot'],
  ])('the D6 of %s gives its six skills in order', (set, names) => {
    const game = war().set(A, JUVE, { xp: 90 });
    for (const face of [1, 2, 3, 4, 5, 6]) game.take(A, JUVE, 'random-any', ['Which set', set], [`${set} skill`, face]);
    expect(game.fighter(JUVE).advancements.map(({ label }) => label.replace(/ \(.*/, ''))).toEqual(names.split(','));
  });

  it('rolls again for a skill that is held', () => {
    const game = rich().take(
      A,
      CHAMPION,
      'random-primary',
      ['Which set', 'Ferocity'],
      ['Ferocity skill', 5],
      ['Ferocity skill', 1],
    );
    expect(game.fighter(CHAMPION).unit.skills).toEqual(['true-grit', 'berserker']);
  });

  it('charges 2 more each time for the same stat, but not to a Juve', () => {
    const prices = [CHAMPION, JUVE].map((id) => {
      const game = rich(id).take(A, id, 'raise-wil').take(A, id, 'raise-wil');
      return ['wil', 'int'].map((stat) => game.offer(A, id, `raise-${stat}`).price).join();
    });
    expect(prices).toEqual(['7 XP,3 XP', '3 XP,3 XP']);
  });

  it.each([
    ['ws', 2],
    ['bs', 2],
    ['i', 2],
    ['cl', 3],
    ['m', 6],
    ['s', 6],
    ['t', 6],
    ['w', 3],
    ['a', 3],
  ])('stops %s at %i', (stat, cap) => {
    const game = rich();
    while (!game.offer(A, CHAMPION, `raise-${stat}`).refusal) game.take(A, CHAMPION, `raise-${stat}`);
    expect([game.fighter(CHAMPION).unit.stats[stat], game.offer(A, CHAMPION, `raise-${stat}`).refusal]).toEqual([
      cap,
      'It can go no higher.',
    ]);
  });

  it('makes a Specialist a Champion for 12 XP and 40 credits, with a random primary skill', () => {
    const game = rich(GANGER)
      .set(A, GANGER, { rank: 'specialist' })
      .take(A, GANGER, 'champion', ['Which set', 'Brawn'], ['Brawn skill', 6]);
    expect(game.fighter(GANGER)).toMatchObject({ xp: 38, unit: { rank: 'champion', cost: 120, skills: ['iron-jaw'] } });
  });

  it('is refused without the XP', () => {
    expect(war().campaign.give({ kind: 'take', force: A, fighter: CHAMPION, offer: 'raise-wil' }).refusal).toBe(
      'Bellows has 0 XP.',
    );
  });
});

describe('a Ganger’s roll, for 6 XP', () => {
  it.each([
    [[1, 2], 'ws,bs', 20],
    [[2, 2], 'ws,bs', 20],
    [[2, 3], 's,t', 30],
    [[3, 3], 's,t', 30],
    [[3, 4], 'm,i', 10],
    [[4, 4], 'wil,int', 5],
    [[4, 5], 'wil,int', 5],
    [[5, 5], 'ld,cl', 10],
    [[5, 6], 'ld,cl', 10],
    [[1, 1], undefined, 0],
    [[6, 6], undefined, 0],
  ])('%j offers %s, and adds %i', (faces, stats, cost) => {
    const game = war().set(A, GANGER, { xp: 7 }).take(A, GANGER, 'advance', ['Dross: advancement', faces]);
    expect(
      game
        .question('Dross advances')
        ?.options.map(({ id }) => id)
        .join(),
    ).toBe(stats);
    expect(game.fighter(GANGER)).toMatchObject({ xp: 1, isSpecialist: !stats, unit: { cost: 80 + cost } });
  });

  it('counts as 12 when it would pass a cap', () => {
    const game = war()
      .set(A, GANGER, { xp: 6, ws: 2, bs: 2 })
      .take(A, GANGER, 'advance', ['Dross: advancement', [1, 2]]);
    expect(game.fighter(GANGER).isSpecialist).toBe(true);
  });

  it('is made after the battle that earns it, and holds in the next', () => {
    const game = war()
      .set(A, GANGER, { xp: 5 })
      .fight({}, ['Dross: advancement', [1, 2]], ['Dross advances', 'bs']);
    const battle = game.begin();
    const { force } = game.campaign.setupOf(battle).players.b;
    expect(force.fighters.find(({ name }) => name === 'Dross').stats.bs).toBe(3);
  });
});

describe('houses', () => {
  it.each([
    ['nightshade-choir', 'leader', 120, 'Agility or Combat or Leadership', 'Cunning or Ferocity'],
    ['nightshade-choir', 'champion', 95, 'Agility or Combat', 'Cunning or Ferocity or Leadership'],
    ['nightshade-choir', 'juve', 20, 'Agility', 'Combat or Cunning'],
    ['nightshade-choir', 'ganger', 50],
    ['furnace-kin', 'leader', 145, 'Brawn or Ferocity or Leadership', 'Combat or Shooting'],
    ['furnace-kin', 'champion', 110, 'Brawn or Ferocity', 'Combat or Leadership or Shooting'],
    ['furnace-kin', 'juve', 25, 'Ferocity', 'Agility or Brawn'],
    ['furnace-kin', 'ganger', 60],
  ])('a %s %s costs %i, and learns %s, then %s', (id, rank, price, primary = undefined, secondary = undefined) => {
    const game = war({}, { force: shipped(id), way: 'empty' }).take(A, undefined, `hire-${rank}`);
    const sets = ['random-primary', 'random-secondary'].map(
      (offer) => game.offer(A, 'fighter-1', offer)?.label.split(': ')[1],
    );
    expect([game.roster().credits, ...sets]).toEqual([1000 - price, primary, secondary]);
    expect(game.fighter('fighter-1').unit.skills).toHaveLength(rank === 'leader' || rank === 'champion' ? 1 : 0);
  });
});

describe('founding', () => {
  const refusalFor = (force) =>
    campaigns.found({ id: 'x', name: '', seed: 1, entrants: [{ force }, { force }] }).refusal;

  it('starts with Reputation 1, Turf 1, and what is left of 1000 credits', () => {
    expect(war().roster()).toMatchObject({ credits: 5, reputation: 1, turf: 1 });
    expect(war().campaign.forcePage(A).rating).toBe(995);
  });

  it('refuses a list over 1000 credits, or without a Leader, or short of Gangers', () => {
    const kin = shipped('furnace-kin');
    const listing = (...picks) => ({ ...kin, lists: { quick: [], full: picks.map((pick) => kin.lists.full[pick]) } });
    const dear = { ...kin, fighters: kin.fighters.map((unit) => ({ ...unit, cost: unit.cost + 1 })) };
    expect([dear, listing(1, 2, 3), listing(0, 1, 2)].map(refusalFor)).toEqual([
      'Furnace Kin: It costs 1003 credits, and a new gang has 1000. Enter it as it stands.',
      'Furnace Kin: It needs exactly one Leader.',
      'Furnace Kin: Gangers and Juves must be at least half of it.',
    ]);
  });

  it('refunds what a new gang gives back, and keeps it home until it is a gang', () => {
    const game = war({}, { way: 'empty' }).take(A, undefined, 'hire-ganger').take(A, 'fighter-1', 'buy-boltgun');
    expect(game.campaign.overview().fixtures[0].refusal).toBe('Furnace Kin must hire at least 3 fighters.');
    game.take(A, 'fighter-1', 'dismiss').take(A, undefined, 'sell-weapon-1');
    expect(game.roster()).toMatchObject({ credits: 1000, fighters: [], stash: [] });
    game.give({ kind: 'spend', force: A });
    expect(game.campaign.overview().fixtures[0].refusal).toBeUndefined();
  });

  it('brings an exported gang back with its XP, injuries, stash and territories', () => {
    const game = war()
      .set(A, undefined, {
        credits: 70,
        reputation: 4,
        turf: 3,
        territories: ['vents'],
        stash: ['stock-boltgun', 'mesh-armour'],
      })
      .set(A, GANGER, { xp: 4, injuries: ['eye'], condition: 'recovering', rank: 'specialist' });
    const force = JSON.parse(JSON.stringify(game.campaign.forceFile(A)));
    const again = new CampaignDriver(campaigns, [{ force, way: 'veteran' }, { force: shipped('lamplighters') }]);
    const seen = ({ campaign }) => {
      const { figures, holdings, stash, fighters } = campaign.forcePage(A);
      return { figures, holdings, stash, fighters, card: campaign.fighterPage(A, GANGER).card };
    };
    expect(seen(again)).toEqual(seen(game));
    expect(again.campaign.fighterPage(A, GANGER)).toMatchObject({
      condition: 'resting',
      scars: [{ label: 'Eye Injury' }],
    });
    expect(again.campaign.forcePage(B).name).toBe('Lamplighters');
  });
});
