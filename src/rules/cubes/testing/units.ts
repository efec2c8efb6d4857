// Plain units for scenes: every stat is 4+, so a 5 succeeds and a 1 fails.

export const gun = (...traits) => ({ id: 'gun', name: 'Gun', range: 6, ap: 0, traits });
export const blade = (...traits) => ({ id: 'blade', name: 'Blade', range: 'F', ap: 0, traits });
export const grenade = (...traits) => ({ id: 'bomb', name: 'Bomb', range: 3, ap: 0, traits: ['grenade', ...traits] });
export const mortar = (...traits) => gun('indirect', 'frag', ...traits);

export const PLAIN_UNIT = {
  type: 'trooper',
  cost: 1,
  shoot: 4,
  fight: 4,
  survive: 4,
  armour: 0,
  size: 1,
  command: null,
  overwatch: ['shoot'],
  weapons: [gun()],
  abilities: [],
  miniature: { kind: 'machine', chassis: 'drone' },
};

/** `more` mixes fields of the unit's card with fields of the model's state. `spot` is inches from the cube's middle. */
export const trooper = (cube, more = {}) => ({ cube, ...more });

export const tank = (cube, { abilities = [], ...more } = {}) => ({
  cube,
  size: 4,
  hull: 4,
  abilities: ['vehicle', ...abilities],
  ...more,
});

/** The loader is `<id>-loader`, and `loader` holds his own state. */
export const crew = (cube, { abilities = [], ...more } = {}) => ({
  cube,
  size: 2,
  abilities: ['csw', ...abilities],
  ...more,
});
