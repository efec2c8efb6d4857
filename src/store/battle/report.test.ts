// The result screen's record of games that were saved before facts named who scored.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openText } from '../../files/open';
import { reportOf } from './report';
import { battleOf } from './testing';

// Read from each sample's log.
it.each([
  ['cubes', ['Stilt Furnace to Tollgate Tank'], { 'Tollgate Tank': 2 }, [0, 0]],
  ['gangs', [], {}, [0, 0]],
  ['orders', ['Lookout to Breakwater', 'Stowaway to Quay Gunner', 'Tide Surgeon to Ferrymaster'], {}, [0, 0]],
  [
    'warbands',
    ['Ditch Runt 3 to Banner Serjeant 2', 'Levy Sword 5 to Pitch Lobber', 'Tusk Reaver 2 to Bone Reader'],
    { 'Banner Serjeant 2': 14, 'Pitch Lobber': 16 },
    // Bone Reader drained a friend, for which no enemy can take the credit.
    [30, 0],
  ],
])('a version 1 game of %s names its killers and scorers', async (id, losses, points, otherPoints) => {
  const link = readFileSync(new URL(`../../files/samples/game-${id}-link-1.txt`, import.meta.url), 'utf8');
  const { a, b } = reportOf(battleOf((await openText(link)).game));
  const models = [...a.models, ...b.models];
  expect(models.flatMap(({ name, lost, lostTo }) => (lost ? `${name} to ${lostTo?.name}` : [])).sort()).toEqual(losses);
  expect(Object.fromEntries(models.filter((each) => each.points).map((each) => [each.name, each.points]))).toEqual(
    points,
  );
  expect([a.otherPoints, b.otherPoints]).toEqual(otherPoints);
});
