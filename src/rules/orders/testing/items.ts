// Plain items for tests, apart from the shipped forces so that those can be rebalanced.
const RIFLE = [
  [8, 3],
  [16, 3],
  [32, -3],
  [48, -6],
];
const SHORT = [
  [8, 3],
  [16, 0],
  [24, -6],
];
const LONG = [
  [8, -3],
  [16, 0],
  [32, 3],
  [48, -3],
];
const THROWN = [
  [8, 3],
  [16, -3],
];

const gun = (bands, damage, burst, ammo, traits = '', more = {}) => ({
  bands,
  damage,
  burst,
  ammo: ammo.split('+').filter(Boolean),
  traits: traits.split(' ').filter(Boolean),
  ...more,
});
const blade = (ammo, damage = 'PH') => ({ damage, ammo: [ammo], traits: ['cc'] });
const CIRCLE = { template: 'circular' };
const SMALL = { template: 'small-teardrop' };
const GRENADE = 'throwing-weapon speculative-fire impact-template';
const SMOKE = 'throwing-weapon targetless dodge';
const MINE = 'deployable concealed direct-template';
const AMMO = [
  'normal',
  'ap',
  'da',
  'exp',
  'shock',
  'fire',
  'breaker',
  'dt',
  'em',
  'adh',
  'flash',
  'ap+da',
  'ap+em',
  'ap+shock',
  'da+exp',
  'da+dt',
];

/** Each type of ammunition has a one-shot gun of Damage 13 under its own id, and a blade. */
export const ITEMS = Object.entries({
  ...Object.fromEntries(AMMO.map((ammo) => [ammo.replace('+', '-'), gun(RIFLE, 13, 1, ammo)])),
  ...Object.fromEntries(['normal', 'ap', 'da', 'exp', 'em'].map((ammo) => [`${ammo}-blade`, blade(ammo)])),
  rifle: gun(RIFLE, 13, 3, 'normal', 'suppressive-fire'),
  'heavy-ap-da': gun(RIFLE, 14, 1, 'ap+da'),
  'heavy-fire': gun(RIFLE, 14, 1, 'fire'),
  'heavy-exp': gun(RIFLE, 14, 1, 'exp'),
  'light-multi': gun(RIFLE, 13, 3, '', 'light-multi suppressive-fire'),
  'medium-multi': gun(LONG, 15, 2, '', 'medium-multi'),
  'heavy-multi': gun(LONG, 15, 4, '', 'heavy-multi suppressive-fire'),
  breacher: gun(RIFLE, 15, 2, 'normal', 'anti-materiel'),
  stunner: gun(RIFLE, 13, 1, 'normal', 'non-lethal'),
  scattergun: gun(SHORT, 13, 1, 'normal', 'impact-template', SMALL),
  torch: gun(undefined, 13, 1, 'normal', 'direct-template intuitive-attack', SMALL),
  flamer: gun(undefined, 13, 1, 'normal', 'direct-template intuitive-attack', { template: 'large-teardrop' }),
  grenade: gun(THROWN, 12, 1, 'normal', GRENADE, CIRCLE),
  'em-grenade': gun(THROWN, 12, 1, 'em', GRENADE, CIRCLE),
  smoke: gun(THROWN, undefined, 1, 'smoke', SMOKE, CIRCLE),
  'mirror-smoke': gun(THROWN, undefined, 1, 'smoke', `${SMOKE} reflective duration`, { ...CIRCLE, duration: 1 }),
  seeker: gun(LONG, 13, 2, 'normal', 'guided impact-template non-lootable', CIRCLE),
  dart: gun(LONG, 13, 2, 'normal', 'guided'),
  designator: gun(RIFLE, undefined, 2, '', 'technical-weapon non-lethal state', { state: 'targeted' }),
  scrambler: gun(undefined, 13, 1, '', 'attack zone-of-control comms-equipment state', { state: 'isolated' }),
  'snap-gun': gun(SHORT, 13, 1, 'adh', 'aro disposable', { uses: 2 }),
  rocket: gun(RIFLE, 13, 1, 'normal', 'disposable', { uses: 2 }),
  quiet: gun(SHORT, 12, 1, 'breaker', 'silent'),
  mines: gun(undefined, 13, 1, 'shock', `${MINE} disposable`, { ...SMALL, uses: 3 }),
  'any-mines': gun(undefined, 13, 1, 'shock', `${MINE} disposable indiscriminate`, { ...SMALL, uses: 3 }),
  picket: gun(undefined, 13, 1, 'shock', `${MINE} prior-deployment indiscriminate non-lootable`, SMALL),
  garrotte: { ...blade('normal'), traits: ['cc', 'silent'] },
  knife: blade('normal', 'PH-1'),
  deck: { grants: ['hacker'], traits: ['comms-equipment'] },
  blur: { grants: ['blur'], traits: ['nfb', 'fire-sensitive'] },
}).map(([id, item]) => ({ id, name: id, ...item }));
