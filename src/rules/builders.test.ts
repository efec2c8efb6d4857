import { describe, expect, it } from 'vitest';
import { SeededDice } from '../dice/generator';
import { Match } from '../engine/match';
import { forBothSides } from '../engine/sides';
import {
  fieldedIn,
  forceFrom,
  listIn,
  withModelAdded,
  withModelRemoved,
  withoutUnit,
  withUnit,
  withUnitChanged,
} from '../forces/drafts';
import { readField, showField } from '../forces/field-text';
import { entryIn, nameOn, partsOn, withParts, withValues } from '../forces/sheets';
import { setupFrom } from '../kit/set-up/setups';
import { ITEMS } from './orders/testing/items';
import { RULE_SETS } from './registry';

const GAMES = await Promise.all(
  RULE_SETS.map(async ({ id, load, builder }) => ({ id, rules: await load(), builder: await builder() })),
);
const game = (id) => GAMES.find((each) => each.id === id);
const against = (rules, force) => {
  const setup = setupFrom(rules, {});
  return { ...setup, players: { ...setup.players, a: { ...setup.players.a, force } } };
};

/** A force with one model of each of these changes to the blank unit. */
function built(id, ...changes) {
  const { rules, builder } = game(id);
  let draft = builder.draftOf(builder.blankForce());
  for (const { weapons, count = 1, ...values } of changes) {
    const sheet = withValues(builder.unit.blank, values);
    const added = withUnit(draft, weapons ? withParts(sheet, 'weapons', weapons) : sheet);
    draft = Array(count)
      .fill(added.id)
      .reduce((before, unit) => withModelAdded(builder, before, unit, { size: 'quick' }), added.draft);
  }
  return { draft, ...forceFrom(rules, builder, draft) };
}

function* valuesIn(form, sheet) {
  for (const field of form.fields) yield [field, sheet.values[field.key]];
  for (const part of form.parts ?? []) for (const each of partsOn(sheet, part.key)) yield* valuesIn(part.form, each);
}

/** Weapons in any order, traits in any order, and damage tracks in full. */
function plain(force) {
  const byId = (list) => list?.toSorted((a, b) => a.id.localeCompare(b.id));
  const whole = (tracks) =>
    tracks?.map((_, at) => Object.assign({ rng: 0, ra: 0, rav: 0, cp: 0, special: 0 }, ...tracks.slice(0, at + 1)));
  return {
    ...force,
    weapons: byId(force.weapons),
    items: byId(force.items)?.map((item) => ({ ...item, traits: item.traits.toSorted() })),
    units: force.units?.map((unit) => ({ ...unit, tracks: whole(unit.tracks) })),
  };
}

describe.each(GAMES)('the builder of $id', ({ id, rules, builder }) => {
  const { forces, sizes } = rules.catalogue;

  it('gives back every shipped force as it was, and finds them all legal', () => {
    for (const force of forces) {
      expect(plain(forceFrom(rules, builder, builder.draftOf(force)).force)).toEqual(plain(force));
      expect(sizes.flatMap((size) => rules.breachesOf(force, size.id))).toEqual([]);
    }
  });

  it('has a field for every shipped value, which reads back what it shows', () => {
    const sheets = [builder.unit.blank, ...forces.flatMap((force) => builder.draftOf(force).units)];
    for (const [field, value] of sheets.flatMap((sheet) => [...valuesIn(builder.unit, sheet)])) {
      if (field.kind === 'rules') expect(value.filter((entry) => !entryIn(field, entry).option)).toEqual([]);
      else if (field.kind !== 'notes' && field.kind !== 'miniature')
        expect(readField(field, showField(field, value))).toEqual({ value });
    }
  });

  it('names only rules of the rulebook', () => {
    const known = rules.rulebook.map((rule) => rule.id);
    const cited = forces.flatMap((force) =>
      builder
        .draftOf(force)
        .units.flatMap((unit) => [
          ...(builder.impliedBy?.(force, unit.id) ?? []),
          ...[...valuesIn(builder.unit, unit)].flatMap(([{ kind, options }]) =>
            kind === 'choice' ? options.flatMap(({ rule }) => rule ?? []) : [],
          ),
        ]),
    );
    expect(cited.length).toBeGreaterThan(0);
    expect(cited.filter((rule) => !known.includes(rule))).toEqual([]);
  });

  it('starts with a force that cannot be played until it has a model', () => {
    expect(rules.faultsOf(against(rules, builder.blankForce()))).toEqual([
      'New force has no models in its quick list.',
    ]);
    expect(rules.faultsOf(against(rules, built(id, {}).force))).toEqual([]);
  });

  it('warns of a list that costs too much, and lets it be played with its notes on the card', () => {
    const { most } = builder.unit.fields.find(({ key }) => key === 'cost');
    const { force } = built(id, { cost: most, notes: ['Lucky <b>hat</b>'] });
    expect(rules.breachesOf(force, 'quick')).toContainEqual(
      expect.stringContaining(`It costs ${most} ${rules.catalogue.currency}`),
    );
    expect(rules.faultsOf(against(rules, force))).toEqual([]);
    const match = new Match(rules, against(rules, force), new SeededDice(1));
    expect(rules.card(match, rules.status(match).sides.a.roster[0].model).notEnforced).toContain('Lucky <b>hat</b>');
  });

  it('takes a deleted unit out of every list, and keeps a dismissed one in the force', () => {
    const draft = builder.draftOf(forces[0]);
    const [first] = fieldedIn(draft, 'quick');
    const without = builder.draftOf(forceFrom(rules, builder, withoutUnit(draft, first)).force);
    expect(JSON.stringify(without.lists)).not.toContain(`"${first}"`);
    const rested = builder.draftOf(forceFrom(rules, builder, withModelRemoved(draft, first, { size: 'quick' })).force);
    expect([fieldedIn(rested, 'quick'), rested.units.length]).toEqual([
      fieldedIn(draft, 'quick').slice(1),
      draft.units.length,
    ]);
  });

  it('refuses one unit more than a file holds, and says so', () => {
    expect(built(id, ...Array(61).fill({ count: 0 })).fault).toBe(`A force holds at most 60 ${builder.unit.noun}s.`);
  });
});

describe('weapons that a file lists once', () => {
  const { rules, builder } = game('orders');
  const gun = builder.unit.parts[0].form.blank;

  it('part company when one carrier’s is changed', () => {
    const { force } = built('orders', { weapons: [gun] }, { weapons: [gun] });
    expect(force.items.length).toBe(1);
    const draft = builder.draftOf(force);
    const [weapon] = partsOn(draft.units[0], 'weapons');
    const changed = withParts(draft.units[0], 'weapons', [withValues(weapon, { burst: 5 })]);
    const { units, items } = forceFrom(rules, builder, withUnitChanged(draft, changed)).force;
    expect(units.map((unit) => items.find(({ id }) => id === unit.items[0]).burst)).toEqual([5, 2]);
  });

  it('get what their traits need', () => {
    const { force } = built('orders', { weapons: [withValues(gun, { traits: ['deployable'], state: 'isolated' })] });
    expect(force.items).toMatchObject([
      { template: 'small-teardrop', uses: 3, traits: ['deployable', 'disposable', 'state'] },
    ]);
  });
});

describe('a gang', () => {
  const { rules, builder } = game('gangs');
  const { form } = builder.unit.parts[0];
  const weapon = (...traits) => withParts(form.blank, 'profiles', [withValues(form.parts[0].form.blank, { traits })]);
  const breaches = (...fighters) => rules.breachesOf(built('gangs', ...fighters).force, 'quick');
  const [boss, champion, juve] = ['leader', 'champion', 'juve'].map((rank) => ({ rank }));

  it('has one Leader, two Champions at most, half Gangers, and six fighters in a quick list', () => {
    expect(breaches(boss, champion, juve, { count: 3 })).toEqual([]);
    expect(breaches({})).toEqual(['It needs exactly one Leader.']);
    expect(breaches(boss, boss, { count: 2 })).toEqual(['It needs exactly one Leader.']);
    expect(breaches(boss, juve, {})).toEqual(['Fewer than half of its fighters are Gangers.']);
    expect(breaches(boss, { ...champion, count: 3 }, { count: 4 })).toEqual([
      'It has 8 fighters, and the limit is 6.',
      'It has 3 Champions, and the limit is 2.',
    ]);
    expect([950, 951].map((cost) => breaches(boss, { cost }).length)).toEqual([0, 1]);
  });

  it('carries three weapons each, an Unwieldy one as two and grenades as none', () => {
    expect(breaches(boss, { weapons: [weapon('unwieldy'), weapon(), weapon('grenade')] })).toEqual([]);
    expect(breaches(boss, { name: 'Mule', weapons: [weapon('unwieldy'), weapon(), weapon()] })).toEqual([
      'Mule carries weapons that count as 4, and the limit is 3.',
    ]);
  });

  it('copies a fighter that is fielded again', () => {
    expect(built('gangs', { name: 'Eel', count: 3 }).draft.units.map(nameOn)).toEqual(['Eel', 'Eel 2', 'Eel 3']);
  });
});

it('a warband’s recruits find their Troops', () => {
  const { draft } = built(
    'warbands',
    { name: 'Pike', count: 2 },
    { name: 'Boss', rank: 'sergeant', capacity: '1-3/1' },
    { name: 'Wolf', general: ['band'], count: 2 },
    { name: 'Ogre', rank: 'solo' },
    { name: 'Bow', count: 2 },
    { name: 'Ace', rank: 'elite' },
  );
  expect(listIn(draft, 'quick').troops.map(({ units }) => units.join(' '))).toEqual([
    'pike pike boss bow ace',
    'wolf wolf',
    'ogre',
    'bow',
  ]);
});

it('a force of cubes that overflows its row cannot be played', () => {
  const { rules } = game('cubes');
  const faults = (count) => rules.faultsOf(against(rules, built('cubes', { size: 4, count }).force));
  expect([faults(3), faults(40)]).toEqual([[], ['Dustgate has no room to deploy New force.']]);
});

it('a battle of more than 300 models cannot be played, whatever brings the extra ones', () => {
  const faults = (id, count, unit) => {
    const { rules } = game(id);
    const setup = setupFrom(rules, {});
    const players = forBothSides((side) => ({
      ...setup.players[side],
      force: rules.formats.force.parse(unit(built(id, { count }).force)),
    }));
    return rules.faultsOf({ ...setup, players }).filter((fault) => fault.includes('limit'));
  };
  const crews = (force) => ({ ...force, units: [{ ...force.units[0], size: 2, abilities: ['csw'] }] });
  expect([75, 76].map((count) => faults('cubes', count, crews))).toEqual([
    [],
    ['This battle has 304 models, counting loaders, and the limit is 300.'],
  ]);
  const items = [1, 2, 3, 4, 5].map((nth) => ({ ...ITEMS.find(({ id }) => id === 'picket'), id: `picket-${nth}` }));
  const miners = (force) => ({ ...force, items, units: [{ ...force.units[0], items: items.map(({ id }) => id) }] });
  expect([25, 26].map((count) => faults('orders', count, miners))).toEqual([
    [],
    ['This battle has 312 models, counting mines and decoys, and the limit is 300.'],
  ]);
});
