import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { writeCampaign } from '../../files/campaigns/write';
import { openText } from '../../files/open';
import { pairingsOf } from '../../kit/campaigns/rounds';
import { A, B, CampaignDriver, madeUpReport } from '../../kit/testing/campaigns';
import { RULE_SETS } from '../../rules/registry';
import { computerCampaign, playCampaign, resultsOf } from '../campaigns';

const ALL = Object.fromEntries(await Promise.all(RULE_SETS.map(async ({ id, campaigns }) => [id, await campaigns()])));
const reloaded = async (campaign) => (await openText(writeCampaign(campaign.file))).campaign;
const entrantsOf = (id, count = 2) => ALL[id].rules.catalogue.forces.slice(0, count).map((force) => ({ force }));
const driverOf = (id, founding) => new CampaignDriver(ALL[id], entrantsOf(id), { hasRealDice: false, ...founding });

/** Read straight from the rosters, as a check on the rule sets' own sums. */
function heldIn({ forces }) {
  const held = {};
  for (const { id, roster } of forces) {
    const add = (what, count) => Object.assign(held, { [`${id} ${what}`]: (held[`${id} ${what}`] ?? 0) + count });
    for (const key of ['credits', 'points', 'reputation', 'turf', 'clearances']) add(key, roster[key] ?? 0);
    for (const item of roster.stash ?? roster.store) add(`item:${item}`, 1);
    for (const { unit, xp } of roster.fighters ?? roster.soldiers) add(`xp ${unit.id}`, xp);
    for (const { unit } of roster.fighters ?? []) {
      const worn = [
        ...(unit.armour === 'none' ? [] : [`${unit.armour}-armour`]),
        ...(unit.respirator ? ['respirator'] : []),
      ];
      for (const item of [...unit.weapons, ...unit.wargear, ...worn]) add(`item:${item}`, 1);
    }
  }
  return Object.fromEntries(Object.entries(held).filter(([, count]) => count !== 0));
}

function loggedIn({ log }) {
  const sums = {};
  for (const { force, what, fighter, by } of log.flatMap(({ changes = [] }) => changes)) {
    const key = [force, what, fighter].filter(Boolean).join(' ');
    sums[key] = (sums[key] ?? 0) + by;
  }
  return Object.fromEntries(Object.entries(sums).filter(([, count]) => count !== 0));
}

/** Anything that a person might do next. Some of it is refused. */
function whimOf(campaign, dice) {
  const { question, file } = campaign;
  if (question?.kind === 'one')
    return { kind: 'answer', question: question.id, picks: [dice.pick(question.options).id] };
  if (question) return { kind: 'answer', question: question.id, picks: question.suggested };
  if (file.season.isOver) return { kind: 'new-season' };
  const [{ id: battle, crews }] = file.fixtures;
  if (crews) return { kind: 'report', battle, report: madeUpReport(campaign, battle) };
  if (dice.roll(4) === 1) return { kind: 'begin', battle };
  const force = dice.pick([A, B]);
  if (dice.roll(12) === 1) return { kind: 'spend', force };
  const { fighters } = campaign.forcePage(force);
  const fighter = dice.roll(3) === 1 ? undefined : dice.pick(fighters)?.id;
  const { offers, fields } = fighter ? campaign.fighterPage(force, fighter) : campaign.forcePage(force);
  const open = offers.filter(({ refusal }) => !refusal);
  const section = dice.pick(open)?.section && dice.pick([...new Set(open.map((offer) => offer.section))]);
  if (section && dice.roll(5) > 1)
    return { kind: 'take', force, fighter, offer: dice.pick(open.filter((offer) => offer.section === section)).id };
  const { id: field, kind, options, least, most, value } = dice.pick(fields);
  const picked = () => dice.pick(options)?.id ?? '';
  const values = {
    number: () => least + dice.roll(Math.min(most - least, 300)),
    one: picked,
    list: () => [...value.slice(1), picked()],
  };
  return { kind: 'correct', force, fighter, field, value: values[kind]() };
}

describe.each(['gangs', 'cubes'])('%s', (id) => {
  it.each([1, 2, 3])('money, XP and items change only as the log says, whatever people do (seed %i)', async (seed) => {
    const entrants = entrantsOf(id, 3).map((entrant, index) => ({ ...entrant, isComputer: index === 2 }));
    let { campaign } = ALL[id].found({ id: 'x', name: 'X', seed, rounds: 3, entrants });
    const dice = new SeededDice(seed);
    while (campaign.battles.length < 8 || campaign.question) {
      const before = campaign.log;
      campaign = campaign.give(whimOf(campaign, dice)).campaign ?? campaign;
      expect(campaign.log[before.length - 1]).toEqual(before.at(-1));
      expect(heldIn(campaign.file)).toEqual(loggedIn(campaign.file));
    }
    expect(Object.values(heldIn(campaign.file)).filter((count) => count < 0)).toEqual([]);
    expect(writeCampaign((await reloaded(campaign)).file).length).toBe(writeCampaign(campaign.file).length);
    for (const { id: force } of campaign.file.forces)
      expect(ALL[id].rules.formats.force.safeParse(campaign.forceFile(force)).error).toBeUndefined();
  });

  it('the computer runs four forces through 24 battles, and they grow and bleed', () => {
    const run = [...playCampaign(computerCampaign(ALL[id], { forces: 4, battles: 12, seed: 5 }), 24, madeUpReport)].at(
      -1,
    );
    const { battles, failures, forces } = resultsOf(run);
    expect([battles, failures, heldIn(run.campaign.file)]).toEqual([24, [], loggedIn(run.campaign.file)]);
    for (const key of ['advancements', 'injuries', 'dead'])
      expect(forces.filter((force) => force[key] > 0).length).toBeGreaterThan(1);
  });

  it('a reload at every question changes no roll', async () => {
    const game = driverOf(id);
    const battle = game.begin();
    let { campaign } = game.campaign.give({ kind: 'report', battle, report: madeUpReport(game.campaign, battle) });
    const unbroken = campaign.give({ kind: 'answer-all', question: campaign.question.id }).campaign;
    while (campaign.question) {
      const again = await reloaded(campaign);
      expect([again.question, again.sequence]).toEqual([campaign.question, campaign.sequence]);
      campaign = again.give({
        kind: 'answer',
        question: again.question.id,
        picks: [again.question.suggested].flat(),
      }).campaign;
    }
    expect({ ...campaign.file, revision: 0 }).toEqual({ ...unbroken.file, revision: 0 });
  });
});

describe.each(Object.keys(ALL))('a battle of %s', (id) => {
  it('takes one result, and its set-up can be played', () => {
    const game = driverOf(id);
    const battle = game.begin();
    const setup = game.campaign.setupOf(battle);
    const input = { kind: 'report', battle, report: madeUpReport(game.campaign, battle) };
    expect([ALL[id].rules.faultsOf(setup), setup.campaign]).toEqual([[], { id: 'test', battle }]);
    const refusals = [game.step(input).campaign, game.settle([]).campaign].map(
      (campaign) => campaign.give(input).refusal,
    );
    expect(refusals).toEqual(Array(2).fill('That battle’s result is already in the campaign.'));
    expect(game.campaign.battles).toHaveLength(1);
  });
});

describe('inputs', () => {
  it('a second click neither buys twice nor answers the next question', () => {
    const game = driverOf('gangs').set(A, undefined, { credits: 100 });
    const buy = { kind: 'take', force: A, offer: 'buy-lasgun', revision: game.campaign.file.revision };
    expect(game.give(buy).campaign.give(buy).refusal).toBe('The campaign has changed since that was offered.');
    const { id, suggested } = game.step({ kind: 'begin', battle: 'battle-1' }).campaign.question;
    const answer = { kind: 'answer', question: id, picks: suggested };
    expect(game.step(answer).campaign.give(answer).refusal).toBe('That question has been answered.');
    expect(game.campaign.give({ ...buy, revision: undefined }).refusal).toBe('Answer the open question first.');
    expect(game.settle([]).campaign.give({ ...buy, revision: undefined }).refusal).toBe(
      'The roster of Furnace Kin is fixed until its battle has a result.',
    );
  });

  it('a book-keeper’s dice are checked and logged as typed, or rolled on request', () => {
    const game = driverOf('gangs', { hasRealDice: true });
    const sides = {
      a: { score: 0, fighters: { 'fighter-4': { fate: 'out-of-action' } } },
      b: { score: 1, fighters: {} },
    };
    const { campaign } = game.step({ kind: 'report', battle: game.begin(), report: { winner: 'b', sides } });
    const roll = (faces) => campaign.give({ kind: 'dice', question: campaign.question.id, faces });
    const logged = (faces) => roll(faces).campaign.log.find((entry) => entry.roll).roll;
    expect([[3], [3, 7], [3, 1.5]].map((faces) => roll(faces).refusal)).toEqual(
      Array(3).fill('Give 2 numbers from 1 to 6.'),
    );
    expect(logged([3, 4])).toEqual({ sides: 6, faces: [3, 4], isTyped: true });
    expect(logged(undefined)).toEqual({ sides: 6, faces: [expect.any(Number), expect.any(Number)] });
  });

  it.each([
    [{ fighters: { nobody: { fate: 'fled' } } }, 'who was not in the crew'],
    [{ fighters: { 'fighter-1': { fate: 'eaten' } } }, 'which this game does not have'],
    [{ fighters: { 'fighter-1': { fate: 'fled', by: 'fighter-1' } } }, 'was not brought down'],
    [{ fighters: { 'fighter-1': { fate: 'out-of-action', by: 'fighter-99' } } }, 'not in the enemy’s crew'],
    [{ counts: { caskets: 13 } }, 'is at most 12'],
    [{ score: -1 }, 'cannot be read at sides.a.score'],
  ])('a report with %j is refused', (side, words) => {
    const game = driverOf('gangs');
    const battle = game.begin();
    const report = { winner: null, sides: { a: { score: 0, fighters: {}, ...side }, b: { score: 0, fighters: {} } } };
    expect(game.campaign.give({ kind: 'report', battle, report }).refusal).toContain(words);
  });

  it('a correction is checked, and logged with its reason', () => {
    const game = driverOf('gangs').fight({ winner: A });
    const correction = { kind: 'correct', force: B, fighter: 'fighter-2', field: 'xp', reason: 'A missed kill' };
    expect(game.campaign.give({ ...correction, value: -1 }).refusal).toBe('XP takes a whole number from 0 to 1000.');
    expect(game.give({ ...correction, value: 3 }).campaign.log.at(-1)).toMatchObject({
      rule: 'correction',
      text: 'The arbitrator corrects Henbane, XP: 1 becomes 3. Reason: A missed kill',
      changes: [{ force: B, fighter: 'fighter-2', what: 'xp', by: 2 }],
    });
    game.give({ kind: 'correct-winner', battle: 'battle-1', winner: 'b' });
    expect([game.campaign.forcePage(B).won, game.campaign.log.at(-1).rule]).toEqual([1, 'correction']);
  });
});

it.each([2, 3, 4, 5, 6, 7, 8])('each of %i forces meets every other once in a lap', (count) => {
  const ids = [...'abcdefgh'].slice(0, count);
  const rounds = Array.from({ length: count - 1 + (count % 2) }, (_, round) => pairingsOf(ids, round + 1));
  const meetings = rounds.flat().map(({ a, b }) => [a, b].sort().join());
  expect([meetings.length, new Set(meetings).size]).toEqual(Array(2).fill((count * (count - 1)) / 2));
});

describe.each(['orders', 'warbands'])('a series of %s', (id) => {
  it('links five scenarios: the last winner attacks, the loser picks the ground, and the last round counts double', () => {
    const game = driverOf(id);
    const seen = [];
    for (const winner of [B, B, A, null, A]) {
      const ground = ALL[id].rules.catalogue.battlefields.at(-1).id;
      const hasLoser = [1, 2, 3].includes(seen.length);
      const battle = game.begin(undefined, ...(hasLoser ? [['picks the ground', ground]] : []));
      const setup = game.campaign.setupOf(battle);
      seen.push([setup.scenario.id, game.campaign.file.fixtures[0].forces.a]);
      if (hasLoser) expect(setup.battlefield.id).toBe(ground);
      game.report(battle, { winner });
    }
    expect(new Set(seen.map(([scenario]) => scenario)).size).toBe(5);
    expect(seen.slice(1, 4).map(([, attacker]) => attacker)).toEqual([B, B, A]);
    expect(game.campaign.overview()).toMatchObject({
      isOver: true,
      standings: [
        { force: A, won: 2, drawn: 1, lost: 2, ratings: [0, 0, 0, 3, 4, 10] },
        { force: B, rating: 7 },
      ],
    });
  });
});
