// A plain model has MAV 3, DV 10, MD 12 and DIS 6: it hits on 7+, shoots (RAV 4) on 6+ and keeps its nerve on 4+.

import { expect, it } from 'vitest';
import { readField, showField } from '../../../forces/field-text';
import { warbands } from '..';
import { ABILITIES } from '../abilities';
import { builder } from '../builder';
import { brawl, forceOf, merged, range, scene, standOff, wallWith } from '../testing';

const MISSES = Array(12).fill(1);
const DUMMY = 'ma0 tracks5';
const CASTER = 'cp7 sp3 tomes:ruin';

const rolled = (game, ...dice) => game.roll(...dice, ...MISSES);
const fought = (game, dice = [], rows = undefined) => rolled(game, ...dice).fight(rows);
const shot = (game, dice = [], rows = undefined) => rolled(game, ...dice).shoot(rows);
const tried = (game, offer, target = 'bob') => game.verdict('ann', offer, target);
const immuneTo = (name) => `bob is immune to ${name}.`;

/** `ann` has the ability, and `bob` is left in this state by her dice. */
const struck =
  (ann, dice, bob = DUMMY) =>
  (word) =>
    fought(brawl(ann, merged(bob, word)), dice).condition('bob');
const pierced =
  (ann, dice, bob = DUMMY) =>
  (word) =>
    shot(range(ann, merged(bob, word)), dice).condition('bob');
/** `bob` has the ability, and `ann` the Immunity. */
const resisted = (bob, dice) => (word) => fought(brawl(word, `ma0 ${bob}`), dice).condition('bob');
/** The rolls of a Fight, once `ann` has Charged if she starts apart. */
const rolls = (game, dice, rows) => fought(game, dice, rows).rolls.join(', ');

/** Each ability, a scene that takes the Immunity's word, and what comes of it with that word and without. */
const CASES = [
  ['mighty', struck('mighty', [7]), '1', '2'],
  ['mighty', pierced('ranged:mighty', [6]), '1', '2'],
  ['cleave', struck('cleave', [10]), '1', '2'],
  ['pierce', pierced('pierce', [9]), '1', '2'],
  ['critical', struck('critical', [10]), '1', '2'],
  ['critical', pierced('ranged:critical', [10]), '1', '2'],
  ['runeweapon', struck('runeweapon', [9]), '1', '2'],
  ['runeweapon', struck('runeweapon', [6], `${DUMMY} md9`), '0', '1'],
  ['savage', struck('ma2 savage', [7, 7]), '2', '3'],
  ['slow-fire', pierced('slow-fire', [6]), '1', '2'],
  ['weaponmaster', struck('weaponmaster', [1, 7]), '0', '1'],
  ['weaponmaster', pierced('ranged:weaponmaster', [1, 6]), '0', '1'],
  ['curse', struck('curse', [7]), '1', '1 cursed'],
  ['disable', struck('disable', [7]), '1', '1 disabled'],
  ['flame-attack', struck('flame-attack', [7]), '1', '1 burning'],
  ['poison', struck('poison', [7]), '1', '1 poisoned'],
  ['vicious', struck('vicious', [7, 1]), '1', '1 shaken'],
  ['web', pierced('web', [6]), '0', '0 held'],
  ['magic-attack', pierced('magic-attack/daze', [8]), '1', '1 stunned'],
  [
    'magic-attack',
    (word) =>
      shot(range('magic-attack/fireburst', DUMMY, { b: { cat: { at: [11.5, 20], has: word } } }), [8, 8]).condition(
        'cat',
      ),
    '0',
    'dead',
  ],
  ['bloodlust', struck('bloodlust', [6], `${DUMMY} damage1`), '1', '2'],
  ['smite', struck('smite/human', [6]), '0', '1'],
  ['rage', (word) => fought(standOff('rage', `${DUMMY} ${word}`).charge(), [6]).condition('bob'), '0', '1'],
  [
    'martyr',
    (word) => fought(brawl('martyr', `${DUMMY} ${word}`), [5], { 'ann martyr': 'yes' }).condition('bob'),
    '0',
    '1',
  ],
  ['assassin', struck('assassin', [7, 9], 'ma0 tough/3'), '0', 'dead'],
  ['sniper', pierced('sniper', [6, 9], 'tough/3'), '0', 'dead'],
  [
    'life-seize',
    (word) => fought(brawl('life-seize tracks2 damage1', `ma0 ${word}`), [7, 9]).condition('ann'),
    '1',
    '0',
  ],
  ['vampire', (word) => fought(brawl('vampire tracks2 damage1', `ma0 ${word}`), [7]).condition('ann'), '1', '0'],

  ['dodge', resisted('dodge/2', [7]), 'dead', '0'],
  [
    'short',
    (word) => fought(brawl({ at: [10, 9.75], has: `base:large ${word}` }, 'ma0 short'), [7]).condition('bob'),
    'dead',
    '0',
  ],
  [
    'lock-shields',
    (word) =>
      fought(
        brawl(word, 'ma0 lock-shields', {
          b: { cat: { at: [10, 12], has: 'lock-shields' }, dan: { at: [10, 13], has: 'lock-shields' } },
        }),
        [7],
      ).condition('bob'),
    'dead',
    '0',
  ],
  [
    'parry',
    (word) => fought(brawl(word, 'parry').replying({ guard: { 'bob parry': '1' } }), [7]).condition('bob'),
    'dead',
    '0',
  ],
  ['displaced', resisted('displaced', [7, 9]), 'dead', '0'],
  ['resilient', resisted('resilient/5', [7, 9]), 'dead', '0'],
  ['damage-reduction', resisted('damage-reduction/1', [7]), 'dead', '0'],
  ['tough', resisted('tough/3', [7, 9]), 'dead', '0'],
  ['deflect', (word) => shot(range(word, 'deflect/2'), [6]).condition('bob'), 'dead', '0'],
  [
    'stealth',
    (word) => tried(range(`rng24 ${word}`, { at: [10, 25], has: 'stealth' }), 'shoot'),
    'legal',
    'Stealth hides it beyond 12 inches.',
  ],

  ['first-strike', (word) => fought(standOff('first-strike', word).charge(), [7, 7]).condition('ann'), 'dead', '0'],
  ['quick-strike', (word) => fought(standOff('quick-strike', word).charge(), [7, 7]).condition('ann'), 'dead', '0'],
  ['pike', (word) => fought(standOff(word, 'pike').charge(), [7, 7]).condition('bob'), 'dead', '0'],
  ['shock', (word) => rolls(standOff('shock', word).charge()), 'ann>bob 7+, bob>ann 7+', 'bob shock 4+, ann>bob 7+'],
  ['bludgeon', (word) => rolls(brawl('bludgeon', word), [7]), 'ann>bob 7+, bob>ann 7+', 'ann>bob 7+, bob>ann 8+'],
  ['vengeful', (word) => rolls(brawl(word, 'vengeful'), [7]), 'ann>bob 7+, bob>ann 7+', 'ann>bob 7+, bob>ann 6+'],
  ['spiked', (word) => rolls(brawl(word, 'spiked')), 'ann>bob 7+, bob>ann 7+', 'ann>bob 7+, bob>ann 7+, bob>ann 7+'],
  [
    'frenzy',
    (word) =>
      rolls(brawl('frenzy', `ma0 ${word}`, { b: { cat: { at: [10, 9], has: 'ma0 tracks2' } } }), [], {
        'ann frenzy': '1',
      }),
    'ann>bob 8+, ann>cat 8+',
    'ann>bob 8+, ann>bob 8+',
  ],
  ['frenzy', (word) => fought(brawl(word, 'frenzy')).asked, [], ['b strike-back']],
  [
    'provoke',
    (word) => fought(brawl('provoke', word, { a: { amy: { at: [11, 11], has: 'ma0' } } }), [7]).asked,
    ['b strike-back'],
    [],
  ],
  [
    'overwhelm',
    (word) =>
      tried(
        brawl(word, 'overwhelm', {
          b: { cat: { at: [9, 10], has: 'overwhelm' }, dan: { at: [11, 10], has: 'overwhelm' } },
        }),
        'fight',
      ),
    'legal',
    'It has no attack to make.',
  ],
  [
    'reach',
    (word) =>
      brawl({ at: [10, 9], has: 'reach' }, word, { a: { amy: { at: [10, 10], has: 'ma0' } } }).can(
        'ann',
        'fight',
        'bob',
      ),
    false,
    true,
  ],
  [
    'reach',
    (word) =>
      rolls(brawl({ at: [10, 9], has: `reach ${word}` }, 'reach', { a: { amy: { at: [10, 10], has: 'ma0' } } })),
    'ann>bob 7+, bob>amy 7+',
    'ann>bob 7+, bob>ann 7+',
  ],
  ['swing-through', (word) => tried(brawl('swing-through', word), 'fight'), immuneTo('Swing-Through'), 'legal'],
  [
    'rush-attack',
    (word) => standOff('rush-attack', word).act('ann', 'move', [10, 11]).charge().can('ann', 'fight', 'bob'),
    false,
    true,
  ],
  [
    'swift-attack',
    (word) => Object.keys(standOff('swift-attack', word).charge().form('ann', 'fight', 'bob')),
    ['ann'],
    ['ann', 'ann swift-attack'],
  ],
  [
    'swift-attack',
    (word) => standOff('swift-attack flyer special8 layer:flying', word).can('ann', 'charge', 'bob', { stop: 'swoop' }),
    false,
    true,
  ],
  [
    'trample',
    (word) =>
      rolled(standOff('trample', { at: [10, 12], has: `ma0 ${word}` }), 7)
        .act('ann', 'trample', 'bob')
        .condition('bob'),
    '0',
    'dead',
  ],
  [
    'rampage',
    (word) =>
      fought(brawl('rampage', 'ma0', { b: { cat: { at: [10, 9], has: `ma0 ${word}` } } }), [7, 7]).condition('cat'),
    '0',
    'dead',
  ],
  [
    'rampage',
    (word) => fought(brawl('rampage', 'ma0', { b: { cat: { at: [10, 8], has: `ma0 ${word}` } } }), [7, 7]).asked,
    [],
    ['a rampage'],
  ],
  [
    'demoralize',
    (word) =>
      fought(brawl('demoralize', 'ma0', { b: { cat: { at: [10, 9], has: word } } }), [7])
        .end()
        .condition('cat'),
    '0',
    '0 shaken',
  ],

  ['fearsome', (word) => rolled(standOff('fearsome', word)).charge().condition('bob'), '0', '0 shaken'],
  ['fearsome', (word) => standOff(word, 'fearsome').roll(9).charge().rolls, [], ['ann fearsome 4+']],
  [
    'nauseating',
    (word) => tried(rolled(standOff(word, 'nauseating')).charge(), 'fight'),
    'legal',
    'It is too sick to Fight.',
  ],
  ['roar', (word) => rolled(standOff('roar', word)).act('ann', 'roar').condition('bob'), '0', '0 shaken'],
  ['doppleganger', (word) => standOff('doppleganger', word).charge().model('ann').mirrors, null, 'bob'],
  [
    'doppleganger',
    (word) =>
      brawl(word, 'doppleganger', { a: { amy: { at: [11, 11] } }, state: { models: { bob: { mirrors: 'amy' } } } }).can(
        'ann',
        'fight',
        'bob',
      ),
    true,
    false,
  ],

  ['aoe', pierced('aoe/3', [6]), '0', '1'],
  ['blowthrough', pierced('blowthrough', [6]), '0', '1'],
  ['spray', pierced('spray', [6], { at: [10, 15], has: DUMMY }), '0', '1'],
  [
    'indirect-shot',
    (word) =>
      tried(
        range('indirect-shot', word, { terrain: wallWith(), b: { cat: { at: [14, 20] } } }).act('ann', 'indirect-shot'),
        'shoot',
      ),
    immuneTo('Indirect Shot'),
    'legal',
  ],
  [
    'rapid-shot',
    (word) => shot(range('rapid-shot', `${DUMMY} ${word}`).act('ann', 'rapid-shot'), [7, 7]).condition('bob'),
    '1',
    '2',
  ],
  ['sharpshooter', pierced('sharpshooter', [6], `${DUMMY} deflect/2`), '0', '1'],
  [
    'sharpshooter',
    (word) => range('sharpshooter rng24', { at: [10, 25], has: `stealth ${word}` }).can('ann', 'shoot', 'bob'),
    false,
    true,
  ],
  [
    'unhindered',
    (word) => range('unhindered', word, { b: { cat: { at: [10, 9] } } }).can('ann', 'shoot', 'bob'),
    false,
    true,
  ],
  [
    'ranked',
    (word) => range('ranged:ranked', word, { a: { amy: { at: [10, 11] } } }).can('ann', 'shoot', 'bob'),
    false,
    true,
  ],
  [
    'warshooter',
    (word) =>
      range('warshooter', word, { b: { cat: { at: [10, 9], has: 'ma0' } } })
        .roll(7)
        .fight(undefined, 'cat')
        .can('ann', 'shoot', 'bob'),
    false,
    true,
  ],
  [
    'warcaster',
    (word) => rolled(brawl(`warcaster ${CASTER}`, word)).cast('bolt').rolls,
    ['ann>bob 7+'],
    ['ann>bob 5+'],
  ],
  [
    'warcaster',
    (word) => tried(rolled(brawl(`warcaster ${CASTER}`, word)).cast('bolt'), 'fight'),
    immuneTo('Warcaster'),
    'legal',
  ],

  [
    'siphon-soul',
    (word) =>
      scene(
        { ann: { at: [10, 10], has: `siphon-soul ${CASTER}` }, amy: { at: [12, 10], has: word } },
        { bob: { at: [30, 30] } },
      ).can('ann', 'siphon-soul', 'amy'),
    false,
    true,
  ],
  [
    'musician',
    (word) =>
      scene(
        { ann: { at: [10, 10], has: word }, amy: { at: [12, 10], has: 'musician' } },
        { bob: { at: [30, 30] } },
      ).can('ann', 'move', [10, 17]),
    false,
    true,
  ],
];

/** What a model is, and how it moves, heals, musters or draws cards, do nothing to any other. */
const OF_THE_BEARER_ALONE = [
  ...['construct', 'undead', 'fearless', 'mindless', 'swarm', 'immunity'],
  ...['blink', 'hover', 'leap', 'mounted', 'non-corporeal', 'raider', 'ranger', 'burrow', 'flyer', 'regeneration'],
  ...['band', 'leader', 'mob', 'mob-leader', 'summoned', 'innate-spell', 'spy', 'tactician'],
];

it.each(CASES)('immunity: from %s (case %#)', (ability, play, immune, plain) => {
  expect([play(`immunity/${ability}`), play('')]).toEqual([immune, plain]);
});

it('immunity: is tried against every ability that can touch another model', () => {
  const covered = [...new Set(CASES.map(([ability]) => ability)), ...OF_THE_BEARER_ALONE];
  expect(covered.toSorted()).toEqual(
    ABILITIES.all()
      .map(({ id }) => id)
      .toSorted(),
  );
});

it('immunity: the builder offers it only where it does something, and still reads the rest', () => {
  const abilities = builder.unit.fields.find(({ key }) => key === 'general');
  const { field } = abilities.options.find(({ id }) => id === 'immunity').takes;
  const unlisted = field.options.filter(({ unlisted }) => unlisted).map(({ id }) => id);
  expect(unlisted.toSorted()).toEqual(OF_THE_BEARER_ALONE.toSorted());
  const stored = warbands.formats.force.parse(forceOf({ ann: 'immunity/hover' }));
  expect(builder.fileOf(builder.draftOf(stored)).units[0].abilities).toEqual({ general: ['immunity/hover'] });
  expect(readField(field, showField(field, 'hover'))).toEqual({ value: 'hover' });
});

it('immunity: from Exploding Sacrifice covers its blast, which a Swarm’s nature does not', () => {
  const blasted = (word) =>
    rolled(range(CASTER, word, { a: { amy: { at: [11.5, 19] } } }), 9, 9)
      .cast('exploding-sacrifice', 'amy')
      .condition('bob');
  expect(['immunity/exploding-sacrifice', 'swarm'].map(blasted)).toEqual(['0', 'dead']);
});

it('immunity: is in the odds when only one of two attackers has it', () => {
  const game = brawl('immunity/tough', 'ma0 tough/4', { a: { amy: { at: [11, 11] } } });
  // Ann's hit, or else Amy's and a failed roll of 6+.
  expect(game.chances('ann', 'fight', 'bob')['bob destroyed']).toBeCloseTo(0.4 + 0.6 * 0.4 * 0.5);
});

it('immunity: is named in the log where it takes damage away', () => {
  const { narrations } = fought(brawl('mighty', `${DUMMY} immunity/mighty`), [7]);
  expect(narrations.find(({ rule }) => rule === 'mighty').sum.modifiers).toEqual([
    { rule: 'mighty', value: 1 },
    { rule: 'immunity', value: -1 },
  ]);
});
