import { describe, expect, it } from 'vitest';
import { listOf } from '../../../kit/set-up/muster';
import { setupFrom, warningsAbout } from '../../../kit/set-up/setups';
import { warbands } from '..';
import { ABILITIES, SPELLS } from '../abilities';
import { abilitiesOf } from '../queries/abilities';
import { unitsIn } from '../queries/muster';
import { spellsKnown } from '../queries/spells';
import { forceOf, setupOf, TestGame, withAndWithout } from '../testing';

const CARDS = { boss: 'rank:sergeant cost20 takes2/4/1', grunt: '', ace: 'rank:elite cost50', lone: 'rank:solo' };
const LONER = forceOf(CARDS, [{ lone: 1 }]);
const faults = (cards, ...troops) =>
  warningsAbout(warbands, setupOf({ a: forceOf({ ...CARDS, ...cards }, troops), b: LONER })).join(' ');
const isLegal = (...list) => faults(...list) === '';

describe('building a force', () => {
  it('troop-capacity: one Leader, with Soldiers and Elites within its numbers', () => {
    const troops = [
      { grunt: 2 },
      { grunt: 4, ace: 1 },
      { grunt: 1 },
      { grunt: 5 },
      { grunt: 2, ace: 2 },
      { grunt: 2, boss: 2 },
    ];
    expect(troops.map((troop) => isLegal({}, { boss: 1, ...troop }))).toEqual([true, true, false, false, false, false]);
    expect(faults({}, { boss: 1, grunt: 5 })).toBe(
      'Force: Troop 1 does not fit boss’s capacity of 2 to 4 Soldiers and 1 Elites.',
    );
  });

  it('allows one Warlord, one of each Unique card and so many points', () => {
    expect(faults({ boss: 'rank:warlord takes0/1/0' }, { boss: 1 }, { boss: 1 })).toMatch(/more than one Warlord/);
    expect(faults({ lone: 'rank:solo is:unique' }, { lone: 1 }, { lone: 1 })).toMatch(/Unique/);
    expect(
      [985, 986].map((cost) =>
        isLegal({ boss: `rank:sergeant cost${cost - 10} takes1/1/0` }, { boss: 1, grunt: 1, musician: true }),
      ),
    ).toEqual([true, false]);
    expect(faults({}, { ghost: 1 })).toMatch(/"ghost", which is not one of the force’s units/);
  });

  it('warns of an ability that could do nothing on its card', () => {
    expect(
      ['flyer', 'innate-spell/bolt', 'leader/nobody'].map((word) => faults({ lone: `rank:solo ${word}` }, { lone: 1 })),
    ).toEqual([
      'Force: It gives lone Flyer, but no "special" MOV.',
      'Force: It gives lone Innate Spell, but no "cp".',
      'Force: It gives lone Leader, but no Soldier "nobody".',
    ]);
  });

  it('solo-troop: is alone', () => {
    expect([{ lone: 1 }, { lone: 2 }, { boss: 1, grunt: 2, lone: 1 }].map((troop) => isLegal({}, troop))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('soldier-cost-limit: no Soldier is dearer than its Leader', () => {
    expect([20, 21].map((cost) => isLegal({ grunt: `cost${cost}` }, { boss: 1, grunt: 2 }))).toEqual([true, false]);
  });

  it('leader: admits the dearer Soldier that it names', () => {
    const led = (word) => isLegal({ boss: `${CARDS.boss} ${word}`, grunt: 'cost21' }, { boss: 1, grunt: 2 });
    expect(['leader/grunt', '', 'leader/other'].map(led)).toEqual([true, false, false]);
  });

  it('band: three to six of one card, in one such Troop, besides its usual role', () => {
    expect(withAndWithout('band', (grunt) => isLegal({ grunt }, { grunt: 3 }))).toEqual([true, false]);
    const lists = [
      [{ grunt: 6 }, { boss: 1, grunt: 2 }],
      [{ grunt: 2 }],
      [{ grunt: 7 }],
      [{ grunt: 3, ace: 1 }],
      [{ grunt: 3 }, { grunt: 3 }],
    ];
    expect(lists.map((troops) => isLegal({ grunt: 'band' }, ...troops))).toEqual([true, false, false, false, false]);
  });

  const mob = (boss, grunt, count) => isLegal({ boss: `${CARDS.boss} ${boss}`, grunt }, { boss: 1, grunt: count });

  it('mob-leader: has five extra places', () => {
    expect([mob('mob-leader', 'mob', 9), mob('', 'mob', 5), mob('mob-leader', 'mob', 10)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('mob: alone can fill them', () => {
    expect(withAndWithout('mob', (word) => mob('mob-leader', word, 5))).toEqual([true, false]);
  });

  it.each([
    ['melee', 'cleeve', 'there is no ability "cleeve"'],
    ['general', 'cleave', 'Cleave belongs under "melee"'],
    ['general', 'tough', 'Tough needs a number up to 19, as in "tough/2"'],
    ['general', 'immunity/fire', 'Immunity needs an ability, state, spell or kind of attack, as in "immunity/burning"'],
    ['general', 'fearless/2', 'Fearless takes nothing after a slash'],
    ['ranged', 'magic-attack/mend', 'Magic Attack needs an Attack spell, as in "magic-attack/bolt"'],
  ])('names what is wrong with %s: %s', (group, entry, message) => {
    const file = { ...LONER, units: [{ ...LONER.units[0], abilities: { [group]: [entry] } }] };
    expect(warbands.formats.force.safeParse(file).error.issues.map((issue) => issue.message)).toEqual([message]);
  });
});

describe('before the battle', () => {
  const army = (cards, troops = [{ boss: 1, grunt: 2 }]) => forceOf({ ...CARDS, ...cards }, troops);
  const start = (a, b, options, dice = [3, 3, 2, 9]) => new TestGame(setupOf({ a, b }, options), undefined, dice);

  it('deployment: the roll-off’s winner picks an edge, and each card places a whole Troop in its zone', () => {
    const game = start(army({}, [{ boss: 1, grunt: 2 }, { lone: 1 }]), LONER, { deployment: 'by-hand' });
    expect(game.asks).toBe('b edge');
    game.give({ offer: '0' });
    expect([game.asks, game.can('a1', 'deploy', [18, 5])]).toEqual(['a deploy', false]);
    game.act('a1', 'deploy', [18, 32]);
    expect([['a1', 'a2', 'a3'].map((id) => game.at(id)[1]), game.match.decision.actors]).toEqual([
      [32, 32, 32],
      ['a4'],
    ]);
    expect(game.act('a4', 'auto-deploy').act('b1', 'deploy', [18, 7]).at('b1')).toEqual([18, 5.5]);
    expect(game.state.turn).toBe(1);
  });

  it('logs each Troop and the abilities that made it legal', () => {
    const game = start(army({ boss: `${CARDS.boss} mob-leader`, grunt: 'mob' }, [{ boss: 1, grunt: 5 }]), LONER);
    expect(game.log.slice(0, 3)).toEqual([
      'a fields Troop 1, 6 strong',
      'Mob Leader makes that Troop legal',
      'Mob makes that Troop legal',
    ]);
  });

  it('ranger: makes one Move of its number, even from the air', () => {
    expect(withAndWithout('ranger/4', (grunt) => start(army({ grunt }), LONER).asks)).toEqual(['a scout', 'a act']);
    const game = start(army({ grunt: 'ranger/4 flyer special10' }), LONER);
    const [x, y] = game.at('a2');
    expect([game.model('a2').layer, game.can('a2', 'move', [x, y + 4.1]), game.can('a1', 'move', [x, y + 1])]).toEqual([
      'flying',
      false,
      false,
    ]);
    expect(game.act('a2', 'move', [x, y + 4]).match.decision.actors).toEqual(['a3']);
  });

  it('pre-battle-phase: the sides alternate by Troop, the roll-off’s winner first', () => {
    const rangers = army({ lone: 'rank:solo ranger/4' }, [{ lone: 1 }, { lone: 1 }]);
    const game = start(rangers, rangers);
    expect([0, 1, 2, 3, 4].map(() => [game.asks, game.end()][0])).toEqual([
      'b scout',
      'a scout',
      'b scout',
      'a scout',
      'a activate',
    ]);
  });

  it('holds back the Summoned that have a summoner, unless one is marked', () => {
    const status = (cards, options) => start(army(cards), LONER, options).state.models;
    expect(['summoned/sergeant', 'summoned/elite'].map((grunt) => status({ grunt }).a2.status)).toEqual([
      'held-back',
      'on-table',
    ]);
    const boss = `${CARDS.boss} summoned/soldier`;
    expect([status({ boss }).a1.status, status({ boss }, { mission: 'mission-headhunt' }).a1.status]).toEqual([
      'held-back',
      'on-table',
    ]);
  });
});

describe('the catalogue', () => {
  const { forces, battlefields } = warbands.catalogue;
  const fielded = forces.flatMap((force) =>
    ['quick', 'full'].flatMap((size) => listOf(force, size).flatMap((troop) => unitsIn(force, troop))),
  );

  it('fields all 90 abilities, in every group that lists them, and every spell', () => {
    const held = new Set(fielded.flatMap(abilitiesOf).map(({ ability, group }) => `${group} ${ability.id}`));
    expect(ABILITIES.all()).toHaveLength(90);
    expect(
      ABILITIES.all()
        .flatMap(({ id, groups }) => groups.map((group) => `${group} ${id}`))
        .filter((each) => !held.has(each)),
    ).toEqual([]);
    expect(new Set(fielded.flatMap(spellsKnown))).toEqual(new Set(SPELLS.all()));
    expect(forces.flatMap(({ units }) => units).filter((unit) => !fielded.includes(unit))).toEqual([]);
  });

  it.each(forces)(
    '$name has legal lists, of 20 to 30 models at full size, that deploy on each battlefield',
    (force) => {
      for (const size of ['quick', 'full'])
        for (const { id } of battlefields)
          expect(
            warningsAbout(
              warbands,
              setupFrom(warbands, {
                size,
                battlefield: id,
                players: { a: { force: force.id, mission: 'mission-three-stones' } },
              }),
            ),
          ).toEqual([]);
      const { models } = warbands.catalogue.muster(force, 'full', 'a');
      expect(models.length >= 20 && models.length <= 30).toBe(true);
    },
  );

  it('says when a battlefield is too small', () => {
    const cramped = (options) => warningsAbout(warbands, setupOf({ a: forces[0], b: LONER }, options));
    expect(cramped({ terrain: { size: [1, 12, 1] } })).toEqual(['Scene has no room to deploy Lantern Crown.']);
  });
});
