import { fromMenu } from './fixtures';
import { expect, invite, join, playOn, reload, test, toMove } from './live';

test.use({ paints: false });

test('a friend joins from a short link, plays, chats, comes back, and checks the game', async ({ newcomer }) => {
  const players = [await newcomer(), await newcomer()];
  const [host, guest] = players;
  const link = await invite(host, 'cubes');
  expect(link.length).toBeLessThan(300);
  await join(guest, link);
  await playOn(players, 'cubes', 3);
  const { player } = await toMove(players);
  const other = players.find((each) => each !== player);
  await expect(player.page).toHaveTitle(/^Your turn/);
  await expect(other.panel('Waiting')).toContainText('Waiting for their move');
  expect(new Set((await host.look()).state.sides.b.hand)).toEqual(new Set([null]));
  expect(new Set((await guest.look()).state.sides.a.hand)).toEqual(new Set([null]));

  await guest.page.getByRole('textbox', { name: 'Say something' }).fill('<b>Good luck</b>');
  await guest.page.keyboard.press('Enter');
  await expect(host.page.getByRole('log', { name: 'Chat' })).toHaveText('<i>Bea</i> <b>Good luck</b>');
  await reload(guest);

  await fromMenu(guest, 'Concede');
  await guest.press(/^Concede as/);
  for (const each of players) await expect(each.panel('Result')).toContainText('every die and every move holds');
});
