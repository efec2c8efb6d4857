import { CROWDED_ATTACKS } from './crowded-attacks';
import { expect, test } from './fixtures';

test.use({ paints: false });

const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1600, height: 900 },
  { width: 1024, height: 768 },
];

/** What must be in view and is not, and what runs into something else. It runs in the page. */
function layoutFaults() {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)]
      .map((element) => ({ element, name: element.textContent.slice(0, 30), box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.height > 0);
  const isInView = ({ element, box }) =>
    [box.top + 2, box.bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(box.left + box.width / 2, y)),
    );
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const clashes = (all) =>
    all.flatMap((one, index) =>
      all.slice(0, index).flatMap((other) => (overlap(one.box, other.box) ? `${one.name} overlaps ${other.name}` : [])),
    );
  return [
    ...boxes('.headline, .outcomes .chance, .strip > .primary, .action').flatMap((each) =>
      isInView(each) ? [] : `${each.name} is out of view`,
    ),
    ...clashes(boxes('.column > *, .controls > :not(.action-bar), .action, .score-bar, .menu, .home-button')),
    ...clashes(boxes('.strip > *')),
    ...clashes(boxes('.strip-body > *')),
  ];
}

const HEADLINES = {
  cubes: /^On target\d+%$/,
  gangs: /is hurt\d+%$/,
  orders: /^Deckhand 1 down\d+%$/,
  warbands: /^Bone Guard \d destroyed\d+%$/,
};

for (const [id, openStrip] of Object.entries(CROWDED_ATTACKS))
  test(`${id}: the chance, the risk and the confirm button stay in view in a crowded attack`, async ({
    player,
    page,
  }) => {
    await openStrip(player);
    const strip = player.panel('Attack');
    await expect(strip.locator('.headline')).toHaveText(HEADLINES[id]);
    await expect(strip.locator('.outcomes [data-tone="bad"]').first()).toBeVisible();
    await expect(strip.locator('.test').first()).toBeHidden();
    await strip.getByText('Workings').click();
    await expect(strip.locator('.test').first()).toBeVisible();
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      await player.settle();
      await strip.locator('.strip-body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
      expect(await page.evaluate(layoutFaults), `at ${size.width} by ${size.height}`).toEqual([]);
    }
    // Unfolding has not taken Space from the strip.
    const { question } = await player.look();
    await page.keyboard.press('Space');
    await expect.poll(async () => (await player.look()).question).not.toBe(question);
  });
