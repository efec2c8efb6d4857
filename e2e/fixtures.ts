import { test as base, expect } from '@playwright/test';
import { positionLink } from '../src/files/links/sharing';
import { RULE_SETS } from '../src/rules/registry';
import { Player } from './player';

/** Fails the test on any console error, uncaught exception or request to another origin. */
export function watchForFaults(page, origin) {
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on(
    'request',
    (request) => /^https?:/.test(request.url()) && !request.url().startsWith(origin) && faults.push(request.url()),
  );
  return faults;
}

/** The scene is still built, and its shaders compiled, but no triangle is drawn. */
export function skipDrawCalls() {
  for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[call] = () => undefined;
}

export const test = base.extend({
  // Software WebGL takes most of a second over a frame, which a battle of hundreds of clicks cannot afford.
  paints: [true, { option: true }],
  player: async ({ page, baseURL, paints }, use) => {
    if (!paints) await page.addInitScript(skipDrawCalls);
    // Whatever a test presses, the shipped relays are not on offer.
    await page.route('**/relays.json', (route) => route.fulfill({ json: [] }));
    const faults = watchForFaults(page, baseURL);
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});

const nameOfGame = (id) => RULE_SETS.find((listing) => listing.id === id).name;

export async function quickBattle(player, seed, id) {
  await player.page.goto(`/?seed=${seed}`);
  await player.press(id ? new RegExp(`^${nameOfGame(id)}`) : /^Quick battle/);
  return player.look();
}

export async function fromMenu(player, item) {
  await player.press('More');
  await player.page.getByRole('menuitem', { name: item }).click();
}

export function linkOf(game) {
  return positionLink('/', 'Scene', game.history());
}

/** Opens a prepared game as a link would. */
export async function openPosition(player, game) {
  await player.page.goto(linkOf(game));
  return player.look();
}

export { expect };
