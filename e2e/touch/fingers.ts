// A player with a tablet: no mouse and no keys, only touch events as the screen would send them.
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { test as base } from '../fixtures';
import { Player } from '../player';

/** A little longer than the page's idea of a double tap, and of a long press. */
const [PAUSE_MILLISECONDS, HOLD_MILLISECONDS] = [330, 520];

const FOLDED = '.dense:not([data-unfolded])';

export class TouchPlayer extends Player {
  hasKeys = false;
  /** The browser gives a tap beside a control to that control. */
  clearance = 12;

  constructor(page, session) {
    super(page);
    this.session = session;
  }

  /** An event carries its own time, so a busy machine turns no tap into a long press. */
  touch(type, pixels, time = Date.now()) {
    const touchPoints = pixels.map(({ x, y }, id) => ({ x, y, id }));
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
  }

  /** A person reads what came up before tapping the same spot again. */
  async tap(pixel) {
    const { x = -99, y = -99, time: before = 0 } = this.last ?? {};
    if (Math.hypot(pixel.x - x, pixel.y - y) < 40) await setTimeout(before + PAUSE_MILLISECONDS - Date.now());
    const time = Date.now();
    this.last = { ...pixel, time };
    await this.touch('touchStart', [pixel], time);
    await this.touch('touchEnd', [], time + 1);
  }

  async doubleTap(pixel) {
    await setTimeout(PAUSE_MILLISECONDS);
    const time = Date.now() - 150;
    for (const after of [0, 120]) {
      await this.touch('touchStart', [pixel], time + after);
      await this.touch('touchEnd', [], time + after + 20);
    }
    this.last = { ...pixel, time: Date.now() };
  }

  /** Each finger goes straight from its pixel in `from` to that in `to`. */
  async drag(from, to, { holds } = {}) {
    const start = Date.now();
    await this.touch('touchStart', from, start);
    if (holds) await setTimeout(HOLD_MILLISECONDS);
    for (const share of to ? [0.25, 0.5, 0.75, 1] : []) {
      const between = from.map(({ x, y }, nth) => ({ x: x + (to[nth].x - x) * share, y: y + (to[nth].y - y) * share }));
      await this.touch('touchMove', between, holds ? Date.now() : start + 40 * share);
      await this.settle();
    }
    await this.touch('touchEnd', []);
  }

  hold(pixel) {
    return this.drag([pixel], undefined, { holds: true });
  }

  async middleOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A button stands in for the Shift key. */
  async adding(shifted, tap) {
    const adder = this.button(/^(Group|Waypoints)$/).first();
    if (shifted) await this.click(adder);
    await tap();
    if (shifted) await this.click(adder);
  }

  async click(locator, { shifted } = {}) {
    await this.adding(shifted, async () => {
      const folded = this.page.locator(FOLDED);
      if (await locator.evaluate((element, dense) => element.matches(`${dense} :not(.peek)`), FOLDED))
        await this.tap(await this.middleOf(locator.locator('xpath=ancestor::*').and(folded)));
      await this.tap(await this.middleOf(locator));
    });
  }

  async clickPixel(pixel, { shifted } = {}) {
    const { question, choice } = await this.look();
    await this.adding(shifted, () => this.tap(pixel));
    // Picking the next model lets the last one's free actions lapse.
    if (!choice?.lapses) expect((await this.look()).question, 'one tap on the table gives no answer').toBe(question);
  }
}

export const test = base.extend({
  viewport: { width: 1024, height: 768 },
  hasTouch: true,
  paints: false,
  player: async ({ player: { page }, context }, use) => {
    // A test that falls back on the mouse or a key fails.
    await page.addInitScript(() => {
      const refuse = (event) => event.isTrusted && event.pointerType !== 'touch' && console.error(`No ${event.type}`);
      for (const type of ['keydown', 'pointerdown']) addEventListener(type, refuse, true);
    });
    await use(new TouchPlayer(page, await context.newCDPSession(page)));
  },
});

/** The controls on show that are under 44 pixels either way, or cannot be scrolled into the window. */
export function smallTargets(page) {
  return page.evaluate(async (folded) => {
    // By then the labels on the table have made way for any new panel.
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const within = [...document.querySelectorAll('[role="dialog"], [role="menu"]')].at(-1) ?? document;
    const controls = 'button, select, textarea, summary, input, [role^="menuitem"], [role="option"], .dense';
    return [...within.querySelectorAll(controls)].flatMap((control) => {
      // A name in a sentence is as tall as its line, as WCAG allows.
      if (!control.checkVisibility({ visibilityProperty: true }) || control.matches('.rule-name.linked')) return [];
      // What is in a folded part takes no tap: the part is the target.
      if (control.closest(folded) && getComputedStyle(control).pointerEvents === 'none') return [];
      const target = control.matches('[type="checkbox"], [type="radio"]') ? control.closest('label') : control;
      target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = target.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      const name = control.ariaLabel ?? control.textContent.trim().slice(0, 30);
      const size = `${Math.round(width)}x${Math.round(height)}`;
      return Math.min(width, height) < 43.9
        ? `${name}: ${size}`
        : target.contains(top)
          ? []
          : `${name}: under ${top?.outerHTML.slice(0, 80)}`;
    });
  }, FOLDED);
}

export { expect };
