// Every trait on every kind of item that may have it. Ann carries the item, "it", and Bob is 5 inches off or in contact.
import { describe, expect, it } from 'vitest';
import { orders } from '..';
import { TRAITS } from '../abilities/traits';
import { builder } from '../builder';
import { mismatchOf } from '../queries/combat/item-kinds';
import { needsTemplate } from '../state/force';
import { ANN, across, BESIDE, duel, facingOff, north, setupOf, WALL } from '../testing';

const bands = [
  [8, 3],
  [16, 0],
];
const HARM = { damage: 13, ammo: ['normal'] };
const KINDS = {
  gun: { ...HARM, bands, traits: [] },
  blast: { ...HARM, bands, template: 'circular', traits: ['impact-template'] },
  spray: { ...HARM, template: 'small-teardrop', traits: ['direct-template'] },
  smoke: { ammo: ['smoke'], bands, template: 'circular', traits: [] },
  mine: { ...HARM, template: 'small-teardrop', uses: 3, traits: ['deployable', 'disposable'] },
  signal: { ...HARM, traits: ['zone-of-control'] },
  blade: { ...HARM, traits: ['cc'] },
  equipment: { ammo: [], grants: ['mimetism'], traits: [] },
};
const SPOT = north(5);
const USES = {
  gun: ['shoot', 'bob'],
  blast: ['shoot', 'bob'],
  spray: ['shoot', 'bob'],
  smoke: ['smoke', SPOT],
  mine: ['lay', north(0.1)],
  signal: ['hack', 'bob'],
  blade: ['strike', 'bob'],
};
const FIGURES = { disposable: { uses: 1 }, state: { state: 'isolated' } };

function itemOf(kind, traits, more = {}) {
  const template = needsTemplate(traits) ? 'circular' : undefined;
  const figures = Object.assign({}, ...traits.map((trait) => FIGURES[trait]));
  const all = [...new Set([...KINDS[kind].traits, ...traits])];
  return { id: 'it', name: 'it', template, ...KINDS[kind], ...figures, traits: all, ...more };
}

function armed(kind, traits, { item, ann, bob, ...options } = {}) {
  const own = { items: 'it', kit: [itemOf(kind, traits, item)], ...ann };
  return duel(own, { at: kind === 'blade' ? BESIDE[0] : SPOT, w: 5, ...bob }, options);
}

/** One use that hits, with these saves. A mine goes off at Bob's next Order. */
function use(game, kind, saves = [1], weapon = 'it') {
  const skill = ['ann', ...USES[kind], { weapon }];
  if (kind === 'mine') return game.play(skill).endTurn().play(['bob', 'idle'], saves);
  return game.play(skill, kind === 'spray' ? saves : kind === 'smoke' ? [1] : [1, ...saves]);
}

/** Whether Ann may declare it now. Equipment works if it takes 3 from a shot at her. */
function works(game, kind) {
  if (kind === 'equipment') return orders.card(game.match, 'ann').rules.includes('mimetism');
  const skill = ['ann', ...USES[kind]];
  return game.verdict(...skill) === 'legal' && game.form(...skill).weapon.includes('it');
}

const stoppedBy = (condition) => (kind, traits) =>
  works(armed(kind, traits, { ann: { conditions: [condition] } }), kind);
const rolled = (kind, traits) => use(armed(kind, traits, { ann: { ph: 8, wip: 15 } }), kind).rolls.join();
const CAMOUFLAGED = { bob: { skills: 'camouflage' } };

/** Bob, ARM 5, is hit in the item's last mode, or else as it is. */
const lastMode = (ammo, rolls) => (kind, traits) => {
  const game = armed(kind, traits, { bob: { arm: 5 } });
  const modes = game.form('ann', ...USES[kind]).weapon.toSorted();
  use(game, kind, Array(traits.length ? rolls : 1).fill(20), traits.length ? `it/${ammo}` : 'it');
  return `${modes} ${game.saves}`;
};

/** A Template at the floor where a marker stands, which the marker then fails to save. */
function atSpot(kind, traits) {
  const game = armed(kind, traits, CAMOUFLAGED);
  if (game.verdict('ann', 'shoot-at-spot', SPOT) !== 'legal') return 'refused';
  game.play(['ann', 'shoot-at-spot', SPOT], kind === 'spray' ? [1] : [1, 1]);
  return [...game.rolls, game.condition('bob'), game.state.smoke.length].join(' ');
}

/** What comes of a skill, or 'refused'. */
function outcome(game, skill, faces) {
  return game.verdict(...skill) === 'legal'
    ? [...game.play(skill, faces).rolls, game.condition('bob')].join(' ')
    : 'refused';
}

const FIREARMS = 'gun blast spray';
const HARMFUL = `${FIREARMS} mine signal blade`;
const USED = `${HARMFUL} smoke`;
const ANY = `${USED} equipment`;

/** Rows of a trait, its kinds, a trial, and what the trial gives with the trait and without it. */
const TRIALS = [
  [
    'anti-materiel',
    `${FIREARMS} blade`,
    (kind, traits) => {
      const game = armed(kind, traits, {
        ann: { at: [10.5, kind === 'blade' ? 14.35 : 10.5] },
        bob: { at: [30, 30] },
        terrain: { barriers: across('door', 5, 4, 4) },
      });
      const { id } = orders.tokens(game.match).find(({ label }) => label.startsWith('Door'));
      if (game.verdict('ann', 'demolish', id) === 'legal')
        game.play(['ann', 'demolish', id], kind === 'spray' ? [1] : [1, 1]);
      return game.state.wrecked.length;
    },
    1,
    0,
  ],
  [
    'aro',
    USED,
    (kind, traits) => {
      const game = armed(kind, traits);
      const isActive = works(game, kind);
      const reactions = game.endTurn().act('bob', 'idle').panel.ann;
      return [isActive, reactions.includes(`${USES[kind][0]} it`)];
    },
    [false, true],
    [true, true],
  ],
  [
    'attack',
    'signal',
    (kind, traits) => {
      const game = use(armed(kind, traits, { ann: { skills: 'camouflage' }, bob: { facing: 0 } }), kind);
      return [game.condition('ann'), game.model('bob').facing];
    },
    ['1', 180],
  ],
  [
    'cc',
    `${FIREARMS} mine signal`,
    (kind, traits) => {
      const game = armed(kind, traits, { bob: { at: BESIDE[0] } });
      return game.strike([1, 20]).saves;
    },
    ['ARM 13 x1'],
    ['ARM 8 x1'],
  ],
  ['cc', 'blade', (kind, traits) => use(armed(kind, traits), kind).rolls, ['ann 1@14']],
  ['comms-equipment', ANY, stoppedBy('disabled'), false, true],
  [
    'concealed',
    'mine',
    (kind, traits) => {
      const game = armed(kind, traits, { bob: { at: north(12) } })
        .play(['ann', ...USES.mine])
        .endTurn();
      const { id, marker } = Object.values(game.state.models).find((model) => model.kind === 'mine');
      if (marker) game.play(['bob', 'discover', id], [1]);
      return [marker, game.value('bob', 'shoot', id)];
    },
    ['camouflage', 12],
    [null, 15],
  ],
  ['deployable', 'mine', (kind, traits) => use(armed(kind, traits), kind).condition('bob'), '4'],
  [
    'direct-template',
    'spray mine',
    (kind, traits) => {
      const game = use(armed(kind, traits, { b: { cat: { at: north(7) } } }), kind, [1, 1]);
      return [game.rolls, game.condition('bob'), game.condition('cat')];
    },
    [[], '4', 'unconscious'],
  ],
  [
    'disposable',
    USED,
    (kind, traits) => {
      const game = armed(kind, traits, { bob: kind === 'mine' ? { at: north(20) } : {} });
      if (kind === 'mine')
        return game
          .play(['ann', ...USES.mine])
          .open('ann')
          .includes('lay');
      return works(use(game, kind).endTurn(2), kind);
    },
    false,
    true,
  ],
  [
    'dodge',
    'smoke',
    (kind, traits) => armed(kind, traits).play(['ann', 'smoke', north(2)], [9, 20], { bob: 'shoot rifle' }).rolls,
    ['bob 1@15 v ann 1@15'],
    ['bob 1@15', 'ann 1@15'],
  ],
  [
    'duration',
    HARMFUL,
    (kind, traits) =>
      use(armed(kind, [...traits, 'state', 'non-lethal']), kind)
        .endTurn()
        .condition('bob'),
    '5',
    '5 isolated',
  ],
  [
    'duration',
    'smoke',
    (kind, traits) =>
      use(armed(kind, traits, { item: traits.length ? { duration: 2 } : {} }), kind).endTurn().state.smoke.length,
    1,
    0,
  ],
  ['fire-sensitive', ANY, stoppedBy('burnt'), false, true],
  [
    'guided',
    'gun blast',
    (kind, traits) =>
      outcome(
        armed(kind, traits, { ...WALL, bob: { at: north(7), conditions: ['targeted'] } }),
        ['ann', 'guided', 'bob'],
        [1, 1],
      ),
    'ann 1@18 4 targeted',
    'refused',
  ],
  ['heavy-multi', HARMFUL, lastMode('exp', 3), 'it/ap,it/exp,it/shock ARM 9 x3', 'it ARM 9 x1'],
  [
    'impact-template',
    'blast',
    (kind, traits) => use(armed(kind, traits, { b: { cat: { at: north(7) } } }), kind, [20, 1]).condition('cat'),
    'unconscious',
  ],
  ['indiscriminate', 'blast', atSpot, 'ann 1@15 4 0', 'refused'],
  ['indiscriminate', 'spray', atSpot, '4 0', 'refused'],
  ['indiscriminate', 'mine', (kind, traits) => works(armed(kind, traits, CAMOUFLAGED), kind), true, false],
  [
    'intuitive-attack',
    FIREARMS,
    (kind, traits) => outcome(armed(kind, traits, CAMOUFLAGED), ['ann', 'intuitive', 'bob'], [1, 1]),
    'ann 1@13 4',
    'refused',
  ],
  ['light-multi', HARMFUL, lastMode('da', 2), 'it/ap,it/da,it/shock ARM 9 x2', 'it ARM 9 x1'],
  ['medium-multi', HARMFUL, lastMode('ap', 1), 'it/ap,it/da ARM 11 x1', 'it ARM 9 x1'],
  ['nfb', ANY, (kind, traits) => works(armed(kind, traits, { ann: { items: 'blur it' } }), kind), false, true],
  ['non-lethal', HARMFUL, (kind, traits) => use(armed(kind, traits), kind).condition('bob'), '5', '4'],
  [
    'non-lethal',
    'smoke',
    (kind, traits) => {
      const game = use(armed(kind, traits), kind);
      return [game.condition('bob'), game.state.smoke.length];
    },
    ['5', 1],
  ],
  [
    'non-lootable',
    ANY,
    (kind, traits) => {
      const game = duel(
        { skills: 'scavenger' },
        { at: BESIDE[0], wounds: 0, prone: true, items: 'it', kit: [itemOf(kind, traits)] },
      );
      if (game.verdict('ann', 'scavenge', 'bob') === 'legal') game.play(['ann', 'scavenge', 'bob']);
      return game.model('ann').loot;
    },
    null,
    'it',
  ],
  [
    'prior-deployment',
    'mine',
    (kind, traits) => {
      const { models } = orders.begin(setupOf(facingOff({ items: 'it', kit: [itemOf(kind, traits)] })));
      const game = armed(kind, traits, { ann: { mine: [30, 10] } });
      return [Object.values(models).filter((model) => model.kind === 'mine').length, works(game, kind)];
    },
    [1, false],
    [0, true],
  ],
  [
    'reflective',
    'smoke',
    (kind, traits) =>
      use(armed(kind, traits, { ann: { items: 'it rifle', skills: 'visor-2' }, bob: { at: north(12) } }), kind).verdict(
        'ann',
        'shoot',
        'bob',
      ),
    'Smoke blocks its line of fire.',
    'legal',
  ],
  [
    'silent',
    `${FIREARMS} signal blade`,
    (kind, traits) => {
      const game = armed(kind, traits, { bob: { facing: 0 }, b: { cat: { at: [16, 12], facing: 90 } } });
      return 'cat' in game.roll(20).act('ann', ...USES[kind]).panel;
    },
    false,
    true,
  ],
  [
    'speculative-fire',
    'gun blast',
    (kind, traits) =>
      outcome(armed(kind, traits, { ...WALL, bob: { at: north(7) } }), ['ann', 'speculative', 'bob'], [1, 1]),
    'ann 1@9 4',
    'refused',
  ],
  [
    'speculative-fire',
    'smoke',
    (kind, traits) => {
      const game = armed(kind, traits, { ...WALL, bob: { at: north(20) } });
      return [outcome(game, ['ann', 'speculative', north(7)], [1]), game.state.smoke.length];
    },
    ['ann 1@9 5', 1],
    ['refused', 0],
  ],
  ['state', HARMFUL, (kind, traits) => use(armed(kind, traits), kind).condition('bob'), '4 isolated', '4'],
  [
    'suppressive-fire',
    'gun blast',
    (kind, traits) => {
      const game = armed(kind, traits);
      if (game.verdict('ann', 'suppress') === 'legal') game.play(['ann', 'suppress']);
      return game.endTurn().play(['bob', 'idle'], Array(traits.length ? 3 : 1).fill(20), { ann: 'shoot it' }).rolls;
    },
    ['ann 3@12'],
    ['ann 1@15'],
  ],
  ['targetless', 'blast', atSpot, 'ann 1@15 4 0', 'refused'],
  ['targetless', 'spray', atSpot, '4 0', 'refused'],
  [
    'targetless',
    'smoke',
    (kind, traits) => use(armed(kind, traits), kind).state.smoke.map(({ at }) => [at.x, at.y]),
    [SPOT],
  ],
  ['technical-weapon', 'gun blast smoke', rolled, 'ann 1@18', 'ann 1@15'],
  ['throwing-weapon', 'gun blast smoke', rolled, 'ann 1@11', 'ann 1@15'],
  [
    'zone-of-control',
    'signal',
    (kind, traits) => outcome(armed(kind, traits, WALL), ['ann', 'hack', 'bob'], [1, 1]),
    'ann 1@13 4',
  ],
].flatMap(([trait, kinds, trial, given, without]) =>
  kinds.split(' ').map((kind) => ({ trait, kind, trial, given, without })),
);

// A row with no "without" is a trait that every item of its kind has, by name or by nature.
it.each(TRIALS.map((row) => [row.trait, row.kind, row]))(
  'trait-%s: on a %s',
  (_trait, _kind, { trait, kind, trial, given, without }) => {
    expect(trial(kind, [trait])).toEqual(given);
    if (without !== undefined) expect(trial(kind, [])).toEqual(without);
  },
);

describe('the builder', () => {
  const { fields } = builder.unit.parts[0].form;
  const field = (key) => fields.find((each) => each.key === key);
  const sheetOf = (kind, traits = []) => ({ values: { ...itemOf(kind, traits), uses: null } });

  it('offers a trait only on a kind that is tried above, or where it makes such a kind', () => {
    const offered = (kind, { id }) =>
      !field('traits').mismatchOn(sheetOf(kind, id === 'duration' && kind !== 'smoke' ? ['state'] : []), id);
    const pairs = TRAITS.flatMap((trait) =>
      Object.keys(KINDS).flatMap((kind) => (offered(kind, trait) ? `${trait.id} ${kind}` : [])),
    );
    const conversions = [
      'cc equipment',
      ...['gun', 'blast', 'spray', 'signal', 'blade', 'equipment'].map((kind) => `deployable ${kind}`),
      ...['gun', 'blast', 'blade', 'equipment'].map((kind) => `direct-template ${kind}`),
      ...['gun', 'blast', 'spray', 'blade', 'equipment'].map((kind) => `zone-of-control ${kind}`),
      'impact-template gun',
      'targetless gun',
    ];
    expect(pairs.toSorted()).toEqual(
      [...TRIALS.map(({ trait, kind }) => `${trait} ${kind}`), ...conversions].toSorted(),
    );
  });

  it('says why not, and has no Uses or State for what is never used', () => {
    const why = (kind, traits, id) => field('traits').mismatchOn(sheetOf(kind, traits), id);
    expect([why('blade', [], 'guided'), why('gun', ['aro'], 'guided'), why('gun', [], 'duration')]).toEqual([
      'It has no effect on a CC weapon.',
      'It has no effect beside ARO.',
      'It has no effect on a weapon that causes no state.',
    ]);
    expect(
      ['gun', 'equipment'].map((kind) => ['uses', 'state'].map((key) => field(key).appliesTo(sheetOf(kind)))),
    ).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  it('keeps a stored trait that has no meaning, which play and the card leave out', () => {
    const game = armed('blade', ['guided', 'reflective', 'prior-deployment']);
    const { force } = game.match.setup.players.a;
    expect(builder.fileOf(builder.draftOf(force)).items.find(({ id }) => id === 'it').traits).toEqual([
      'cc',
      'guided',
      'reflective',
      'prior-deployment',
    ]);
    expect([orders.card(game.match, 'ann').weapons[0].rules, use(game, 'blade').condition('bob')]).toEqual([
      ['cc'],
      '4',
    ]);
  });

  it('finds a meaning in every trait of the shipped items', () => {
    const items = orders.catalogue.forces.flatMap((force) => force.items);
    expect(items.flatMap((item) => item.traits.flatMap((trait) => mismatchOf(item, trait) ?? []))).toEqual([]);
  });
});

describe('traits that meet', () => {
  it('trait-targetless: an E/M grenade makes no smoke, and a Critical at a spot skips no save', () => {
    const game = armed('blast', ['targetless'], { item: { ammo: ['em'] } });
    expect(game.open('ann')).not.toContain('smoke');
    game.play(['ann', 'shoot-at-spot', SPOT], [15, 1]);
    expect([game.saves, game.condition('bob'), game.state.smoke]).toEqual([['BTS 14 x1'], '5 isolated', []]);
  });

  it('trait-targetless: it may be lobbed at a marker behind a wall, and spares allies and its user', () => {
    const game = armed('blast', ['targetless', 'speculative-fire'], {
      ...WALL,
      bob: { at: north(7), skills: 'camouflage' },
      a: { amy: { at: [16, 10.5] } },
    });
    expect([[15, 10.5], ANN].map((at) => game.verdict('ann', 'shoot-at-spot', at))).toEqual([
      'The Template would touch an ally.',
      'The Template would touch its user.',
    ]);
    expect(outcome(game, ['ann', 'speculative', north(7)], [1, 1])).toBe('ann 1@9 4');
  });

  it('trait-indiscriminate: a Direct Template may pick a marker, or nothing at all', () => {
    expect(outcome(armed('spray', ['indiscriminate'], CAMOUFLAGED), ['ann', 'shoot-at-spot', 'bob'], [1])).toBe('4');
    expect(armed('spray', ['indiscriminate']).play(['ann', 'shoot-at-spot', [16, 12]]).log).toContain(
      'ann’s it catches nobody',
    );
  });

  const twoBlades = (traits, more) =>
    armed('blade', traits, { item: { damage: 8, ...more }, ann: { items: 'ap-blade it', skills: 'dual-wield' } });

  it('dual-wield: a Disposable second blade is spent, and then leaves the pair', () => {
    const game = twoBlades(['disposable']).strike([20], undefined, { weapon: 'ap-blade+it' });
    expect([game.model('ann').used, game.form('ann', 'strike', 'bob').weapon]).toEqual([['it'], ['ap-blade']]);
  });

  it('dual-wield: the lighter blade brings its state and its ARO, but does not blunt the other', () => {
    expect(use(twoBlades(['state', 'non-lethal']), 'blade', [1], 'ap-blade+it').condition('bob')).toBe('4 isolated');
    expect(twoBlades(['aro']).form('ann', 'strike', 'bob').weapon).toEqual(['ap-blade']);
  });

  it('cc-attack: bare hands are left when the only blade is spent', () => {
    expect(use(armed('blade', ['disposable']), 'blade').strike([1, 20]).saves).toEqual(['ARM 8 x1']);
  });

  it('trait-state: it comes on top of E/M, and needs no save where there is no Damage', () => {
    expect(use(armed('gun', ['state'], { item: { ammo: ['em'], state: 'targeted' } }), 'gun').condition('bob')).toBe(
      '5 isolated targeted',
    );
    for (const kind of HARMFUL.split(' '))
      expect(use(armed(kind, ['state'], { item: { damage: undefined } }), kind, []).condition('bob')).toBe(
        '5 isolated',
      );
  });

  it('trait-non-lethal: Poison takes no Wound through it', () => {
    expect(use(armed('blade', ['non-lethal'], { ann: { skills: 'poison' } }), 'blade').condition('bob')).toBe('5');
  });

  it('trait-cc: an E/M gun cuts only when it is swung', () => {
    const em = (bob) => armed('gun', ['cc'], { item: { ammo: ['em'] }, bob });
    expect([em({}).shoot([1, 20]).saves, em({ at: BESIDE[0] }).strike([1, 20, 20]).saves]).toEqual([
      ['BTS 14 x1'],
      ['ARM 13 x1', 'BTS 14 x1'],
    ]);
  });
});

describe('burst: a Template weapon splits it, with a Template for each target', () => {
  const split = (kind, cat) => armed(kind, [], { item: { burst: 2 }, ann: { w: 3 }, b: { cat: { at: cat, w: 5 } } });
  const SHOT = ['ann', 'shoot', 'bob', { 'at-cat': '1' }];

  it('an Impact Template rolls a die at each, with its own MODs', () => {
    const game = split('blast', [20, 18]);
    expect(game.preview(...SHOT).templates).toHaveLength(2);
    expect([game.play(SHOT, [1, 2, 1, 1]).rolls, game.condition('bob'), game.condition('cat')]).toEqual([
      ['ann 1@15', 'ann 1@12'],
      '4',
      '4',
    ]);
  });

  it('a Direct Template hits each once', () => {
    const game = split('spray', [15, 13]).play(SHOT, [1, 1]);
    expect([game.saves, game.condition('bob'), game.condition('cat')]).toEqual([['ARM 13 x1', 'ARM 13 x1'], '4', '4']);
  });

  it('whoever is under both is hit by both, and must beat both to shoot back', () => {
    const game = split('blast', [12.2, SPOT[1]])
      .roll(2, 9, 5, 1, 1, 1)
      .act(...SHOT);
    // Bob's one die at 15 against two at 15: a Critical that neither matches, or a k below 15 with both under k or over 15.
    const wins = (19 ** 2 + Array.from({ length: 14 }, (_, k) => (k + 5) ** 2).reduce((a, b) => a + b)) / 8000;
    expect(game.chances(undefined, 'react', undefined, { bob: 'shoot rifle', cat: 'pass' })['ann wounded']).toBeCloseTo(
      19 ** 2 / 8000 + (wins - 19 ** 2 / 8000) * 0.6,
    );
    game.react({ bob: 'shoot rifle' }).end();
    expect([game.condition('ann'), game.condition('bob'), game.condition('cat')]).toEqual(['3', '4', '3']);
    expect(game.log).toContain('bob’s rifle is cancelled by ann’s other Template');
  });
});
