import { SeededDice } from '../src/dice/generator';
import { RULE_SETS } from '../src/rules/registry';
import { expect, quickBattle, test } from './fixtures';

const GESTURES = 250;
const KEYS = ['Space', 'Space', 'Space', 'Escape', 'Escape', 'Control+z', 'Control+y', ...'nnep12458t[],qwixvsgmh'];

for (const { id } of RULE_SETS) {
  test(`${id}: random clicks and keys give no error, and leave a game that reloads`, async ({ player, page }) => {
    const whim = new SeededDice(1);
    const start = await quickBattle(player, 1, id);
    // Undo may take the game back to its start, so its progress is watched along the way.
    let mostFacts = start.facts;
    for (let done = 0; done < GESTURES; done++) {
      mostFacts = Math.max(mostFacts, await page.evaluate(() => window.inspectTable().facts));
      const gesture = whim.roll(3);
      if (gesture === 1) await page.keyboard.press(whim.pick(KEYS));
      if (gesture === 2) await page.mouse.click(280 + whim.roll(720), 100 + whim.roll(480));
      if (gesture === 3) {
        const boxes = await page
          .locator('button:visible')
          .evaluateAll((buttons) =>
            buttons
              .filter((button) => !button.closest('ol') && !/Home|Concede/.test(button.ariaLabel ?? button.textContent))
              .map((button) => button.getBoundingClientRect().toJSON()),
          );
        const { x, y, width, height } = whim.pick(boxes);
        await page.mouse.click(x + width / 2, y + height / 2);
      }
    }
    for (const _ of ['a dialog', 'the eyes', 'the ruler', 'the umpire', 'the replay'])
      await page.keyboard.press('Escape');
    await expect(page.getByRole('main')).toHaveAttribute('data-saved', 'true');
    const { state } = await player.look();
    expect(mostFacts).toBeGreaterThan(start.facts);
    await page.reload();
    expect((await player.look()).state).toEqual(state);
  });
}
