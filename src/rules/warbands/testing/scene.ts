import { applyPatch } from '../../../engine/facts';
import { forBothSides } from '../../../engine/sides';
import { battlefieldOf, forceWith, pointOf, setupWith, wordsIn } from '../../../kit/testing/scenes';
import { warbands } from '..';
import { ABILITIES } from '../abilities';
import { freshActivation } from '../procedures/turns';
import { TestGame } from './game';

const PLAIN = { mov: [6], dis: [6], dv: [10], md: [12], ma: [1], mav: [3] };
const MINIATURE = warbands.catalogue.forces[0].units[0].miniature;
const ON_CARD = ['rank', 'base', 'race', 'alignment'];

/** A model's entry is `{ at, has }`, or only the words of `has`. This joins some, and the last place counts. */
export function merged(...entries) {
  const all = entries.map((entry) => (typeof entry === 'string' ? { has: entry } : entry));
  return { at: all.findLast(({ at }) => at)?.at, has: all.map(({ has = '' }) => has).join(' ') };
}

/**
 * Reads a model from its entry. Among the words, `dv11/10` is a value on each track, `tracks2` their number,
 * `=shaken` a state, `rank:elite` a field, and anything else an ability, such as `tough/3` or `ranged:mighty`.
 */
function read(id, entry) {
  const { at, has } = merged(entry);
  const stats = { ...PLAIN };
  const unit = { id, name: id, rank: 'soldier', race: 'human', cost: 10, abilities: {}, miniature: MINIATURE };
  const model = { states: [], ...(at && { at: pointOf(at) }) };
  let [tracks, troop] = [1, 'main'];
  for (const word of wordsIn(has)) {
    const [, name, digits] = /^([a-z]+)([\d/]+)$/.exec(ABILITIES.find(word.split('/')[0]) ? '' : word) ?? [];
    const [field, value] = word.split(':');
    if (word[0] === '=') model.states.push(word.slice(1));
    else if (name === 'tracks') tracks = Number(digits);
    else if (name === 'damage' || name === 'facing') model[name] = Number(digits);
    else if (name === 'sp' || name === 'cost') unit[name] = Number(digits);
    else if (name === 'takes')
      unit.capacity = (([least, most, elites]) => ({ soldiers: [least, most], elites }))(digits.split('/').map(Number));
    else if (name) stats[name] = digits.split('/').map(Number);
    else if (ON_CARD.includes(field)) unit[field] = value;
    else if (field === 'tomes') unit.tomes = value.split(',');
    else if (field === 'spell') {
      const [title, sp, range, circle, ...effects] = value.split(',');
      unit.spells = [
        { name: title, cost: Number(sp), range: Number(range), circle: Number(circle) || undefined, effects },
      ];
    } else if (field === 'troop') troop = value;
    else if (field === 'layer' || field === 'status') model[field] = value;
    else if (field === 'is') (value === 'unique' ? unit : model)[value] = true;
    else {
      const group = value ? field : ABILITIES.find(word.split('/')[0]).groups[0];
      unit.abilities[group] = [...(unit.abilities[group] ?? []), value ?? word];
    }
  }
  const trackAt = (_, nth) =>
    Object.fromEntries(Object.entries(stats).map(([key, all]) => [key, all[nth] ?? all.at(-1)]));
  return { unit: { ...unit, tracks: Array.from({ length: tracks }, trackAt) }, model, troop };
}

/** `cards` maps ids to entries. Without `troops`, there is one of each card, in the Troop that it names. */
export function forceOf(cards, troops) {
  const all = Object.entries(cards).map(([id, entry]) => read(id, entry));
  const named = [...new Set(all.map(({ troop }) => troop))].map((name) => ({
    name,
    models: Object.fromEntries(all.filter(({ troop }) => troop === name).map(({ unit }) => [unit.id, 1])),
  }));
  const list = troops?.map(({ musician, ...models }, nth) => ({ name: `Troop ${nth + 1}`, models, musician })) ?? named;
  return forceWith(warbands, list, { alignment: 'neutral', units: all.map(({ unit }) => unit) });
}

const tableWith = (terrain) => battlefieldOf([12, 12, 4], 2, terrain);
const BARE = tableWith({});

/** `terrain` holds lists of a battlefield file, which is otherwise a bare 36-inch square of 4 levels. */
export function setupOf(forces, { terrain, mission = 'mission-pitched-battle', deployment } = {}) {
  const playerOf = (side) => ({ force: forces[side], mission });
  return setupWith(warbands, terrain ? tableWith(terrain) : BARE, playerOf, { deployment });
}

/** The set-up and state of `scene`. */
export function position(a, b, { alone, state, ...options } = {}) {
  const cards = alone
    ? { a, b }
    : { a: { ...a, 'spare-a': { at: [35, 1] } }, b: { ...b, 'spare-b': { at: [35, 35] } } };
  const setup = setupOf(
    forBothSides((side) => forceOf(cards[side])),
    options,
  );
  const start = structuredClone(warbands.begin(setup));
  const models = Object.values(start.models).map((model) => {
    const own = read(model.unit, cards[model.side][model.unit]).model;
    return [model.unit, { ...model, id: model.unit, status: 'on-table', ...own }];
  });
  for (const troop of Object.values(start.troops)) troop.leader &&= start.models[troop.leader].unit;
  const playing = {
    phase: 'activation',
    turn: 1,
    activation: freshActivation('a'),
    models: Object.fromEntries(models),
  };
  return { setup, state: applyPatch({ ...start, ...playing, deck: { ...start.deck, cards: ['b'] } }, state) };
}

/**
 * A game in which side a's card has just been drawn, with one card of b's to come. Unless `alone`, each side has a
 * spare model in an east corner, so that neither the Activation nor the game ends by itself.
 */
export function scene(a, b, { dice = [], ...options } = {}) {
  const { setup, state } = position(a, b, options);
  return new TestGame(setup, state, dice);
}

/** `ann` touches `bob`, who is north of her. */
export function brawl(ann = '', bob = '', { a, b, ...options } = {}) {
  return scene({ ann: merged({ at: [10, 10] }, ann), ...a }, { bob: merged({ at: [10, 11] }, bob), ...b }, options);
}

/** `bob` is 4 inches north of `ann`. */
export function standOff(ann = '', bob = '', options = {}) {
  return brawl(ann, merged({ at: [10, 15] }, bob), options);
}

/** `ann`, with RAV 4 and RNG 12, is 9 inches south of `bob`. */
export function range(ann = '', bob = '', options = {}) {
  return brawl(merged('ra1 rav4 rng12', ann), merged({ at: [10, 20] }, bob), options);
}

/** What `outcome` gives with an ability's word, and then without it. */
export function withAndWithout(word, outcome) {
  return [outcome(word), outcome('')];
}
