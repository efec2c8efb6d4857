import { expect, it } from 'vitest';
import { miniatureSchema } from '../../../display/miniatures';
import { liveryOf } from '../../../scene/miniatures/livery';
import { recipeFields, recipeValues, withPart } from './recipes';

const FIGURE = miniatureSchema.parse({
  kind: 'figure',
  outfit: 'plate',
  head: 'visor',
  holds: ['sword', 'pistol'],
  paint: 'red',
});

it.each(['figure', 'rider', 'beast', 'machine'])(
  'every part on offer can be put on a %s, which keeps its paint',
  (kind) => {
    const miniature = withPart(FIGURE, 'kind', kind);
    expect(miniature.kind).toBe(kind);
    for (const { key, options, isOptional } of recipeFields(miniature))
      for (const value of options ? [...options.map(({ id }) => id), ...(isOptional ? [null] : [])] : [true]) {
        const changed = withPart(miniature, key, value);
        expect([recipeValues(changed)[key] ?? null, changed.paint]).toEqual([value, 'red']);
      }
  },
);

it('a weapon for both hands frees the other hand’s field, and a one-handed one brings it back', () => {
  const rifleman = withPart(FIGURE, 'right', 'rifle');
  expect([rifleman.holds, recipeFields(rifleman).some(({ key }) => key === 'left')]).toEqual(['rifle', false]);
  expect(withPart(rifleman, 'right', 'axe').holds).toEqual(['axe', 'nothing']);
});

it('two sides in one paint still differ in helmet, cape, trim and base', () => {
  const [a, b] = ['a', 'b'].map((side) => liveryOf({ ...FIGURE, tint: 'red' }, side));
  expect(Object.keys(a).filter((part) => a[part] === b[part])).toEqual(['armour', 'cloth']);
});
