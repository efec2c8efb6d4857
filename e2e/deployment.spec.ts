import { cubeAt, EDGES, floorCentre } from '../src/battlefield/geometry/grid';
import { battlefieldSchema } from '../src/battlefield/terrain/format';
import { Game } from '../src/engine/game';
import { setupFrom } from '../src/kit/set-up/setups';
import { gangs } from '../src/rules/gangs';
import { expect, openPosition, test } from './fixtures';

test('a click in a walled pocket warns, and places the fighter only when it is confirmed', async ({ page, player }) => {
  const setup = setupFrom(gangs, { deployment: 'by-hand' });
  const { format, version, size, zones } = setup.battlefield;
  const pocket = [3, 4, 5].flatMap((col) => [1, 2].map((row) => cubeAt(col, row, 1)));
  const isOuter = ({ col, row }, edge) => ({ N: row === 2, S: false, W: col === 3, E: col === 5 })[edge];
  const barriers = pocket.flatMap((cube) =>
    EDGES.filter((edge) => isOuter(cube, edge)).map((edge) => ({ at: [cube.col, cube.row, 1], edge, kind: 'wall' })),
  );
  const battlefield = battlefieldSchema.parse({ format, version, id: 'yard', name: 'Yard', size, zones, barriers });
  const game = Game.begin(gangs, { ...setup, battlefield }, 1);
  game.give({ answer: { offer: 'S' } });
  await openPosition(player, game);
  const { model } = game.decision.choice;
  const statusOf = async () => (await player.look()).view.state.fighters[model].status;

  await player.clickPoint(floorCentre(cubeAt(4, 1, 1)));
  await expect(page.getByText(/^Walled in/).first()).toBeVisible();
  expect(await statusOf()).toBe('undeployed');
  await player.press(/^Place anyway/);
  await expect.poll(statusOf).toBe('on-table');
});
