import { Game } from '../src/engine/game';
import { setupFrom } from '../src/kit/set-up/setups';
import { RULE_SETS } from '../src/rules/registry';
import { fromMenu, openPosition } from './fixtures';
import { expect, invite, join, linkNamed, playOn, reload, test, toMove } from './live';

const VERDICT = 'every die and every move holds';

async function expectVerdict(players) {
  for (const each of players) await expect(each.panel('Result')).toContainText(VERDICT);
}

async function concede(player) {
  await fromMenu(player, 'Concede');
  await player.press(/^Concede as/);
}

async function secretGame() {
  const rules = await RULE_SETS[0].load();
  return Game.begin(
    rules,
    setupFrom(rules, { secrets: 'hidden', players: { a: { name: 'Ann' }, b: { name: 'Bea' } } }),
    3,
  );
}

for (const { id } of RULE_SETS) {
  test(`${id}: a live game outlasts reloads and a dead relay, with a watcher`, async ({ newcomer, relay }) => {
    const players = [await newcomer(), await newcomer()];
    const [host, guest] = players;
    await join(guest, await invite(host, id));
    await playOn(players, id, 2);
    await guest.press('Share');
    const watcher = await newcomer();
    await watcher.page.goto(await linkNamed(guest, 'Link to watch'));
    await guest.page.keyboard.press('Escape');
    await watcher.press('Watch');
    await expect(host.panel('Friend')).toContainText('1 watcher');
    for (const player of players) await reload(player);
    await relay.stop();
    await expect(guest.panel('Friend')).toContainText('No relay answers');
    await relay.start();
    await playOn(players, id, 2);
    await toMove([...players, watcher]);
    const seen = await watcher.look();
    expect(seen.state).toEqual(seen.rules.conceal((await host.look()).view, undefined));
    await concede(host);
    await expectVerdict(players);
  });
}

test('a live game is played to its checked end, and then again', async ({ newcomer }) => {
  const players = [await newcomer(), await newcomer()];
  const [host, guest] = players;
  await join(guest, await invite(host, 'cubes'));
  await playOn(players, 'cubes');
  await expectVerdict(players);
  await guest.press('Rematch');
  await host.press(/^Accept/);
  for (const each of players) await expect(each.panel('Result')).toBeHidden();
  await playOn(players, 'cubes', 1);
});

test('a battle under way is taken up by a friend, who points, agrees to a take-back and has a rematch', async ({
  newcomer,
}) => {
  const players = [await newcomer(), await newcomer()];
  const [host, guest] = players;
  await openPosition(host, await secretGame());
  await host.press('Share');
  await host.press('Invite a friend');
  await host.press('Invite a friend to play Bea');
  const link = await linkNamed(host, 'Invitation');
  await guest.page.goto(link);
  await guest.press('Join');
  const { state } = (await toMove(players)).seen;
  await playOn(players, 'cubes', 1);
  await host.press('Undo (Ctrl+Z)');
  await guest.press('Allow it');
  await expect.poll(async () => (await host.look()).state.models).toEqual(state.models);

  await guest.press('Point at the table');
  await guest.page.mouse.click(640, 330);
  await expect(host.page.getByText('▼ Bea')).toBeAttached();

  await guest.press('Home');
  await expect(host.panel('Friend')).toContainText('not connected');
  await guest.page.goto(link);
  await toMove(players);
  await concede(guest);
  await expectVerdict(players);
  await guest.press('Rematch');
  await host.press(/^Accept/);
  for (const each of players) await expect(each.panel('Result')).toBeHidden();
  await toMove(players);
});

test('a game with secrets is looked at, and played by turns in one stored game each', async ({ newcomer }) => {
  const { plainAnswer } = await import('./cubes/tactics');
  const [ann, bea] = [await newcomer(), await newcomer()];
  await openPosition(ann, await secretGame());
  await ann.press('Share');
  await expect(ann.panel('Position link')).toBeHidden();
  await bea.page.goto(await linkNamed(ann, 'Onlooker’s link'));
  await expect(bea.panel('Waiting')).toContainText('You are looking on');
  await ann.press('My friend plays Bea');
  await ann.page.keyboard.press('Escape');
  for (const [sender, receiver] of [
    [ann, bea],
    [bea, ann],
    [ann, bea],
  ]) {
    for (let seen = await sender.look(); seen.decision; seen = await sender.look())
      await sender.answer(plainAnswer(seen));
    await sender.press('Send the turn');
    const link = await linkNamed(sender, 'Turn link');
    await sender.page.keyboard.press('Escape');
    const { models } = (await sender.look()).state;
    await receiver.page.goto(link);
    await expect(receiver.panel('Decision')).toBeVisible();
    expect((await receiver.look()).state.models).toEqual(models);
  }
  for (const player of [ann, bea]) {
    await player.press('Home');
    await expect(player.button('Rename')).toHaveCount(1);
    expect(player.sockets).toEqual([]);
  }
});
