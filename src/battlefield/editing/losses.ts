// What a smaller table would lose.
import type { Battlefield } from '../terrain/format';
import { type Layout, laidOut, layoutOf } from './layout';

const NOUNS: Record<keyof Layout, [one: string, many: string]> = {
  floors: ['floor', 'floors'],
  barriers: ['wall or door', 'walls or doors'],
  ramps: ['ramp', 'ramps'],
  ladders: ['ladder', 'ladders'],
  props: ['prop', 'props'],
  areas: ['cube of area terrain', 'cubes of area terrain'],
  objectives: ['objective', 'objectives'],
  patches: ['patch of ground paint', 'patches of ground paint'],
};

/** Each kind of piece that would go, as in "3 ladders". */
export function lossesAt(battlefield: Battlefield, size: Battlefield['size']): string[] {
  const keptAt = (each: Battlefield['size']): Required<Layout> =>
    layoutOf(laidOut({ ...battlefield, size: each }, layoutOf(battlefield)));
  const [before, after] = [keptAt(battlefield.size), keptAt(size)];
  return (Object.keys(NOUNS) as (keyof Layout)[]).flatMap((list) => {
    const count = before[list].length - after[list].length;
    return count > 0 ? `${count} ${NOUNS[list][count === 1 ? 0 : 1]}` : [];
  });
}
