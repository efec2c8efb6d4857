// Browser profiles that meet through a relay on loopback.
import { startRelay } from '../src/cli/relay';
import { RULE_SETS } from '../src/rules/registry';
import { test as base, expect, skipDrawCalls, watchForFaults } from './fixtures';
import { Player } from './player';

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its first parameter.
  relay: async ({}, use) => {
    let running = await startRelay(0);
    const { address, port } = running;
    const stop = async () => {
      await running?.close();
      running = undefined;
    };
    const start = async () => {
      running = await startRelay(port);
    };
    await use({ address, stop, start });
    await stop();
  },
  /** Makes a player with a profile of their own, whose site names only the test's relay. */
  newcomer: async ({ browser, baseURL, relay, paints }, use) => {
    const [profiles, faults, dialled] = [[], [], []];
    await use(async () => {
      const profile = await browser.newContext();
      await profile.route('**/relays.json', (route) => route.fulfill({ json: [relay.address] }));
      if (!paints) await profile.addInitScript(skipDrawCalls);
      const page = await profile.newPage();
      const player = Object.assign(new Player(page), { sockets: [] });
      page.on('websocket', (socket) => player.sockets.push(socket.url()));
      profiles.push(profile);
      dialled.push(player.sockets);
      faults.push(watchForFaults(page, baseURL));
      return player;
    });
    for (const profile of profiles) await profile.close();
    // The browser itself reports each call to a relay that has been stopped.
    expect(faults.flat().filter((fault) => !fault.startsWith(`WebSocket connection to '${relay.address}`))).toEqual([]);
    expect(dialled.flat().filter((url) => !url.startsWith(relay.address))).toEqual([]);
  },
});

export const linkNamed = (player, name) => player.page.getByRole('textbox', { name, exact: true }).inputValue();

export async function invite(host, id) {
  await host.page.goto('/');
  await host.press(/^Invite a friend/);
  const dialog = host.page.getByRole('dialog');
  const { name } = RULE_SETS.find((listing) => listing.id === id);
  await dialog.getByText(name, { exact: true }).click();
  await expect(host.page.locator('body')).not.toHaveAttribute('data-loading');
  await dialog.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  expect(host.sockets).toEqual([]);
  await host.press('Make the invitation');
  return linkNamed(host, 'Invitation');
}

export async function join(guest, link) {
  await guest.page.goto(link);
  await expect(guest.page.getByRole('dialog')).toContainText(/Ann invites you.*ws:\/\/127\.0\.0\.1/s);
  await guest.page.getByRole('textbox', { name: 'Your name' }).fill('<i>Bea</i>');
  expect(guest.sockets).toEqual([]);
  await guest.press('Join');
}

/** The player whose decision it is, once both screens have come to it. Nobody's, if the game is over. */
export async function toMove(players) {
  let found;
  await expect
    .poll(
      async () => {
        const sights = await Promise.all(players.map((player) => player.look()));
        const index = sights.findIndex(({ decision }) => decision);
        found = index < 0 ? undefined : { player: players[index], seen: sights[index] };
        const isInStep = sights.every(({ question }) => question >> 1 === sights[0].question >> 1);
        return isInStep && (found !== undefined || sights[0].state.result !== null);
      },
      { intervals: [50] },
    )
    .toBe(true);
  return found;
}

export async function playOn(players, id, most = Number.POSITIVE_INFINITY) {
  const { plainAnswer } = await import(`./${id}/tactics.ts`);
  for (let answers = 0; answers < most; answers++) {
    const turn = await toMove(players);
    if (!turn) return;
    await turn.player.answer(plainAnswer(turn.seen));
  }
  await toMove(players);
}

export async function reload(player) {
  const { state, choice } = await player.look();
  await expect(player.page.getByRole('main')).toHaveAttribute('data-saved', 'true');
  await player.page.reload();
  expect(await player.look()).toMatchObject({ state, ...(choice && { choice }) });
  await expect(player.panel('Friend')).toContainText('is connected');
}

export { expect };
