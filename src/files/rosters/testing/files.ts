// Lists in other programs' formats, with made-up contents.
import { textInFile } from '../../imports';
import { allWarnings, forceFrom } from '../enlist';
import { readRoster } from '../read';

export const bytesOf = (file) =>
  file instanceof Uint8Array ? file : new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));

export async function imported(file, corrections = {}, preferred = undefined) {
  const enlisted = await forceFrom(await readRoster(await textInFile(bytesOf(file)), preferred), corrections);
  const { force, rules } = enlisted;
  const { cost, models } = rules.catalogue.muster(force, 'full', 'a');
  const named = (name) => (force.fighters ?? force.units).find((each) => each.name === name);
  const weaponsOf = (name) => named(name).weapons.map((it) => force.weapons?.find(({ id }) => id === it) ?? it);
  return {
    ...enlisted,
    cost,
    names: models.map(({ name }) => name),
    said: allWarnings(enlisted).join('\n'),
    named,
    weaponsOf,
    carried: (name) => weaponsOf(name).map((weapon) => weapon.name),
  };
}

export function ganger(name, more = {}) {
  const stats = { m: 5, ws: 4, bs: 3, s: 3, t: 3, w: 1, i: 4, a: 1, ld: 7, cl: 6, wil: 8, int: 9 };
  return {
    name,
    type: 'Tough',
    ...stats,
    cost: '60',
    status: 'Alive',
    equipment: [],
    skills: [],
    injuries: [],
    ...more,
  };
}

export const items = (...names) => names.map((name) => ({ name, qty: '1' }));

export const yak = (gangers, more = {}) => ({ gang: { gang_name: 'Drain Rats', credits: '35', gangers, ...more } });

export const FIGHTER = {
  ...{ M: '5"', WS: '4+', BS: '3+', S: '3', T: '3', W: '1', I: '4+', A: '1' },
  ...{ Ld: '7+', Cl: '6+', Wil: '8+', Int: '9+', Sv: '' },
};
export const GUN = {
  ...{ 'Rng S': '8"', 'Rng L': '24"', 'Acc S': '+1', 'Acc L': '-', Str: '3', AP: '-', D: '1', Ammo: '4+' },
  Traits: '',
};
export const TROOPER = {
  SP: '1-2',
  RA: '5+',
  FI: '6+',
  SV: '4+',
  AR: '-',
  HP: '2',
  SZ: '1',
  Base: '25mm',
  Abilities: '',
};

export const profile = (type, name, values) => ({ type, name, values });

export const fighter = (name, more = {}) => ({
  name,
  type: 'model',
  cost: 50,
  profiles: [profile('Model', name, FIGHTER)],
  ...more,
});

export const weapon = (name, values = {}, more = {}) => ({
  name,
  cost: 10,
  profiles: [profile('Weapon', name, { ...GUN, ...values })],
  ...more,
});

const escaped = (text) => String(text).replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
const wrapped = (tag, parts = []) => (parts.length > 0 ? `<${tag}>\n${parts.join('\n')}\n</${tag}>` : `<${tag}/>`);

function profileXml({ type, name, values }, version) {
  const characteristics = Object.entries(values).map(([label, text]) =>
    version === '2.01'
      ? `<characteristic name="${label}" value="${escaped(text)}"/>`
      : `<characteristic name="${label}">${escaped(text)}</characteristic>`,
  );
  const typeName = version === '2.01' ? 'profileTypeName' : 'typeName';
  return `<profile name="${escaped(name)}" ${typeName}="${type}">${wrapped('characteristics', characteristics)}</profile>`;
}

function selectionXml(selection, version) {
  const { name, type = 'upgrade', number = 1, customName, cost = 0, profiles = [], children = [] } = selection;
  const { categories = [], rules = [] } = selection;
  const custom = customName ? ` customName="${escaped(customName)}"` : '';
  return `<selection name="${escaped(name)}"${custom} number="${number}" type="${type}">
${wrapped(
  'rules',
  rules.map((rule) => `<rule name="${escaped(rule)}"><description>Words.</description></rule>`),
)}
${wrapped(
  'profiles',
  profiles.map((each) => profileXml(each, version)),
)}
${wrapped(
  'selections',
  children.map((each) => selectionXml(each, version)),
)}
<costs><cost name=" Rep" value="0.0"/><cost name=" Credits" value="${cost}.0"/></costs>
${wrapped(
  'categories',
  categories.map((each) => `<category name="${each}" primary="true"/>`),
)}
</selection>`;
}

export function ros(selections, { version = '2.03', system = 'Necromunda: Underhive', total, allies } = {}) {
  const force = (members, inner = '') =>
    `<forces><force name="Gang">${wrapped(
      'selections',
      members.map((each) => selectionXml(each, version)),
    )}${inner}</force></forces>`;
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<roster name="Drain Rats" battleScribeVersion="${version}" gameSystemName="${system}" xmlns="http://www.battlescribe.net/schema/rosterSchema">
${total === undefined ? '' : `<costs><cost name=" Credits" value="${total}.0"/></costs>`}
${force(selections, allies ? force(allies) : '')}
</roster>`;
}
