// Seeded random clicks and keys, which keep count of the screens that they land on.
import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { SeededDice } from '../src/dice/generator';
import { HOME, SCREENS } from './screens';

const KEYS = [
  ...['Space', 'Space', 'Space', 'Space', 'Enter', 'Escape', 'Escape', 'Tab', 'Shift+Tab', 'Backspace'],
  ...['Control+z', 'Control+z', 'Control+y', 'Shift+I', 'Shift+L', 'Shift+Space', 'PageDown'],
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'Shift+ArrowRight'],
  ...'nnnxxzep1234567890cqwijkluobvsgmhtrf[],.?',
];
const TEXTS = [
  '0',
  '3',
  '-1',
  '4+',
  '2.5',
  '1e9',
  '99999999',
  ' ',
  '1 6 3',
  'fire',
  '<b>&"',
  'Ünï 🎲',
  'x'.repeat(400),
];
const SAMPLES = 'src/files/samples';
/** Gestures on other screens, after which it is taken back to the one that it is meant to be on. */
const STRAYS = 3;
const MOST_STEPS_OUT = 30;
const WAYS_OUT = /^(Home|Back|Back to the workshop)$/;
/** The apologies that stand in for a crash, which log no error. */
const BREAKDOWNS = /Something went wrong|could not decide|has no hint|could not be (loaded|opened)|Not saved/;

/** Runs in the page. Gives the screens on show, and the controls that a click would reach. */
async function survey(selectors) {
  while (document.body.hasAttribute('data-loading')) await new Promise((done) => setTimeout(done, 20));
  const all = document.querySelectorAll('button, input, select, textarea, summary, [role="menuitem"]');
  window.controls = [];
  const controls = [...all].flatMap((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    if (width === 0 || !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return [];
    window.controls.push(control);
    // The log's lines count as one control, as do the names of rules, or they would crowd out the rest.
    const name = control.closest('.log ol, .rule-name')?.tagName ?? control.ariaLabel ?? control.textContent.trim();
    return { name, type: control.type, box: { x, y, width, height } };
  });
  const title = document.querySelector('[role="dialog"] h2')?.textContent;
  const setup = window.inspectTable?.()?.view.setup;
  const isShown = ({ selector, dialog, deployment }) =>
    selector ? document.querySelector(selector) : dialog ? dialog === title : deployment === setup?.deployment;
  return JSON.stringify({
    controls,
    rules: setup?.rules,
    shown: selectors.filter(isShown).map(({ name }) => name),
    wantsFile: document.querySelector('[data-asked]') !== null,
    isCovered: document.querySelector('[role="dialog"], [role="menu"]') !== null,
    alerts: [...document.querySelectorAll('[role="alert"]')].map(({ textContent }) => textContent).join('\n'),
  });
}

/** Runs in the page. A real file chooser would be answered at some moment between two later gestures. */
function noteFileRequests() {
  const note = (event) => {
    if (event.target.type !== 'file') return;
    event.preventDefault();
    event.target.toggleAttribute('data-asked', true);
  };
  addEventListener('click', note, { capture: true });
}

export class Monkey {
  gestures = 0;
  /** How many gestures were made with each screen on show. */
  landed = {};
  uses = new Map();

  /** `game` is the registry's listing that screens are entered with. */
  constructor(player, game, seed) {
    Object.assign(this, { player, game, page: player.page, botDice: new SeededDice(seed) });
  }

  async arrive(address) {
    await this.page.addInitScript(noteFileRequests);
    await this.page.goto(address);
  }

  async survey() {
    const selectors = SCREENS.map(({ name, selector, dialog, deployment }) => ({ name, selector, dialog, deployment }));
    const seen = JSON.parse(await this.page.evaluate(survey, selectors));
    expect(seen.alerts).not.toMatch(BREAKDOWNS);
    if (!seen.wantsFile) return seen;
    await this.page.locator('[data-asked]').setInputFiles(`${SAMPLES}/${this.botDice.pick(readdirSync(SAMPLES))}`);
    await this.page.evaluate(() => document.querySelector('[data-asked]')?.removeAttribute('data-asked'));
    return this.survey();
  }

  click({ box: { x, y, width, height } }, share = 0.5) {
    return this.page.mouse.click(x + width * share, y + height / 2);
  }

  /** Of three controls drawn, the one that has been used least. */
  async workControl(controls) {
    const { page, botDice, uses } = this;
    const names = [...new Set(controls.map(({ name }) => name))];
    const [name] = [1, 2, 3].map(() => botDice.pick(names)).sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0));
    const control = botDice.pick(controls.filter((each) => each.name === name));
    uses.set(name, (uses.get(name) ?? 0) + 1);
    if (control.type === 'select-one')
      return page.evaluate(pickOption, [controls.indexOf(control), botDice.roll(1000)]);
    await this.click(control, control.type === 'range' ? botDice.roll(99) / 100 : 0.5);
    if (!/^(text|search|number)/.test(control.type)) return;
    if (botDice.roll(2) === 1) await page.keyboard.press('Control+a');
    await page.keyboard.insertText(botDice.pick(TEXTS));
  }

  async workMouse() {
    const { botDice } = this;
    const { mouse, keyboard } = this.page;
    const somewhere = () => mouse.move(280 + botDice.roll(720), 100 + botDice.roll(480));
    const manner = botDice.pick(['click', 'click', 'click', 'click', 'shift', 'right', 'double', 'drag', 'wheel']);
    const button = manner === 'right' ? 'right' : 'left';
    await (manner === 'wheel' ? mouse.move(botDice.roll(1279), botDice.roll(719)) : somewhere());
    if (manner === 'wheel') return mouse.wheel(0, botDice.pick([-300, 300, 600]));
    if (manner === 'shift') await keyboard.down('Shift');
    for (let clickCount = 1; clickCount <= (manner === 'double' ? 2 : 1); clickCount++) {
      await mouse.down({ button, clickCount });
      if (manner === 'drag') await somewhere();
      await mouse.up({ button, clickCount });
    }
    if (manner === 'shift') await keyboard.up('Shift');
  }

  async gesture({ controls, shown }) {
    this.gestures++;
    for (const name of shown) this.landed[name] = (this.landed[name] ?? 0) + 1;
    const kind = this.botDice.pick(['key', 'key', 'mouse', 'mouse', 'control', 'control', 'control']);
    if (kind === 'control' && controls.length > 0) await this.workControl(controls);
    else if (kind === 'mouse') await this.workMouse();
    else await this.page.keyboard.press(this.botDice.pick(KEYS));
  }

  /** Closes dialogs and menus, and lifts the curtain. */
  async uncover() {
    for (let steps = 0; ; steps++) {
      const seen = await this.survey();
      const notice = seen.controls.find(({ name }) => /^(Dismiss|Show the table)/.test(name));
      if (!seen.isCovered && !notice) return seen;
      expect(steps, `a way out of ${seen.shown}`).toBeLessThan(MOST_STEPS_OUT);
      await (seen.isCovered ? this.page.keyboard.press('Escape') : this.click(notice));
    }
  }

  /** By Escape and the buttons on show alone. Where that cannot be done, the screen is a dead end. */
  async goHome() {
    await expect(async () => {
      const { shown, controls } = await this.uncover();
      const way = controls.find(({ name }) => WAYS_OUT.test(name));
      if (!shown.includes(HOME.name) && way) await this.click(way);
      expect(shown, 'a way back to the first screen').toContain(HOME.name);
    }).toPass({ intervals: [0, 0, 0, 100], timeout: 60_000 });
  }

  isOn({ name }, { shown, rules = this.game.id }) {
    return shown.includes(name) && rules === this.game.id;
  }

  async enter(screen) {
    if (screen === HOME) return this.goHome();
    if (!this.isOn(screen.from, await this.uncover()) || screen.isFresh) await this.enter(screen.from);
    await screen.enter(this.player, this.game);
    await expect.poll(async () => (await this.survey()).shown, { intervals: [0, 50] }).toContain(screen.name);
  }

  async returnTo(screen) {
    if (!this.isOn(screen, await this.uncover())) await this.enter(screen);
  }

  /** Makes this many gestures on a screen, besides those on the screens and dialogs that they lead to. */
  async roam(screen, gestures) {
    await this.enter(screen);
    const isDialog = (await this.survey()).isCovered;
    for (let made = 0, strays = 0; made < gestures; ) {
      const seen = await this.survey();
      const isOn = this.isOn(screen, seen) && (isDialog || !seen.isCovered);
      [made, strays] = isOn ? [made + 1, 0] : [made, strays + 1];
      await (strays > STRAYS ? this.returnTo(screen) : this.gesture(seen));
    }
  }
}

/** Runs in the page, since a list that the browser itself draws cannot be clicked. */
function pickOption([index, roll]) {
  const list = window.controls[index];
  const open = [...list.options].filter(({ disabled }) => !disabled);
  if (open.length === 0 || list.disabled) return;
  list.value = open[roll % open.length].value;
  list.dispatchEvent(new Event('change', { bubbles: true }));
}
