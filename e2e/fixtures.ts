import { test as base, expect } from '@playwright/test';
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

export const test = base.extend({
  player: async ({ page, baseURL }, use) => {
    const faults = watchForFaults(page, baseURL);
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});

export async function quickBattle(player, seed) {
  await player.page.goto(`/?seed=${seed}`);
  await player.press(/^Quick battle/);
  return player.look();
}

export { expect };
