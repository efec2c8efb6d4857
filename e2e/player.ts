// A player's hands and eyes: reads the table, then answers with real clicks.
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { Matrix4, Ray, Vector3 } from 'three';
import { cubeHolding, floorCentre, sameCube } from '../src/battlefield/geometry/grid';
import { terrainOf } from '../src/battlefield/terrain/terrain';
import { Decision } from '../src/engine/decision';
import { needsPeek } from '../src/host/needs-peek';
import { RULE_SETS } from '../src/rules/registry';
import { toScene } from '../src/scene/axes';
import { isSolidScenery, pick } from '../src/scene/input/picking';
import { outlineOf } from '../src/scene/pieces/poses';
import { Pointer } from '../src/store/input/pointing';
import { pressAction } from './action-bar';

const SPREAD = [0, 0.6, -0.6, 1.1, -1.1];
/** A pixel is coarser than a point, so one on the very edge of reach may need another beside it. */
const NUDGES = [0, 0.15, -0.15, 0.4, -0.4, 0.8, -0.8];

const WHOLE_TABLE = 'Show the whole table (F)';

const around = (offsets) =>
  offsets.flatMap((dx) => offsets.map((dy) => [dx, dy])).sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
const startingWith = (text) => new RegExp(`^${text.replace(/[^\w ]/g, '\\$&')}`);
const sameMembers = (a = [], b = []) => a.length === b.length && a.every((id) => b.includes(id));

/** A little longer than the page's idea of a double tap. */
const PAUSE_MILLISECONDS = 350;

/** A person reads a new question before pressing the same key again. For a double tap, use `down` and `up`. */
function paceKeys(keyboard) {
  const press = keyboard.press.bind(keyboard);
  let last = {};
  keyboard.press = async (key, options) => {
    if (key === last.key && /^(Space|Enter|Delete|[\dep])$/.test(key))
      await setTimeout(Math.max(0, last.time + PAUSE_MILLISECONDS - Date.now()));
    await press(key, options);
    last = { key, time: Date.now() };
  };
}

export class Player {
  clicks = 0;
  handOvers = 0;
  hasKeys = true;
  /** Pixels that a press keeps from any panel. */
  clearance = 0;

  constructor(page) {
    this.page = page;
    paceKeys(page.keyboard);
  }

  async look() {
    // As text, since Playwright takes far longer to hand over a large object.
    const text = await this.page.waitForFunction(
      () => !document.querySelector('[aria-busy="true"]') && JSON.stringify(window.inspectTable?.()),
    );
    const seen = JSON.parse(await text.jsonValue());
    await text.dispose();
    // The same objects each time keep what the rules have worked out from them.
    if (JSON.stringify(this.setup) !== JSON.stringify(seen.view.setup)) this.setup = seen.view.setup;
    const isSameState =
      this.view?.setup === this.setup && JSON.stringify(this.view.state) === JSON.stringify(seen.view.state);
    const view = isSameState ? this.view : { setup: this.setup, state: seen.view.state };
    this.view = view;
    const rules = await RULE_SETS.find(({ id }) => id === this.setup.rules).load();
    const decision = seen.choice && new Decision(rules, view, seen.choice);
    const shown = seen.isCovered ? { ...view, state: rules.conceal(view, undefined) } : view;
    const terrain = terrainOf(rules.battlefield?.(shown) ?? this.setup.battlefield);
    const table = { terrain, pieces: rules.pieces(shown), tokens: rules.tokens(shown) };
    return { ...seen, ...table, rules, view, state: view.state, decision };
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  panel(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Every press goes through this or `clickPixel`, which a player with a tablet does by touch. */
  async click(locator, { shifted } = {}) {
    await locator.click({ modifiers: shifted ? ['Shift'] : undefined });
  }

  async clickPixel({ x, y }, { shifted } = {}) {
    if (shifted) await this.page.keyboard.down('Shift');
    await this.page.mouse.click(x, y);
    if (shifted) await this.page.keyboard.up('Shift');
  }

  async press(name, within) {
    this.clicks++;
    await this.click(this.button(name, within).first());
  }

  /** Gives the answer on the strip. */
  async confirm() {
    this.clicks++;
    await this.click(this.panel('Attack').locator('button.primary'));
  }

  /** Waits for the next frame, by which a camera move has been made. */
  async settle() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** The pixel, clear of the panels, at which one of these points shows and `accepts` what lies there. */
  async pixelAmong(points, { extraCubes = [], aimedAt }, accepts) {
    await this.settle();
    const { viewProjection, terrain, pieces, tokens, cut, room } = await this.look();
    const { width, height } = this.page.viewportSize();
    const forward = new Matrix4().fromArray(viewProjection);
    const back = forward.clone().invert();
    const pixels = points.flatMap((point) => {
      const clip = new Vector3(...toScene(point)).applyMatrix4(forward);
      const pixel = { x: Math.round(((clip.x + 1) / 2) * width), y: Math.round(((1 - clip.y) / 2) * height) };
      const [near, far] = [-1, 1].map((z) =>
        new Vector3((2 * pixel.x) / width - 1, 1 - (2 * pixel.y) / height, z).applyMatrix4(back),
      );
      const pointed = pick(new Ray(near, far.sub(near).normalize()), {
        terrain,
        topLevel: cut ?? terrain.levels,
        pieces,
        tokens: tokens.filter((token) => !isSolidScenery(token) || token.id === aimedAt),
        extraCubes,
        room,
      });
      return accepts(pointed) ? [pixel] : [];
    });
    return this.page.evaluate(
      ([all, gap]) =>
        all.find(({ x, y }) =>
          [0, -gap, gap].every((by) =>
            [
              [x + by, y],
              [x, y + by],
            ].every((at) => document.elementFromPoint(...at)?.tagName === 'CANVAS'),
          ),
        ),
      [pixels, this.clearance],
    );
  }

  /** A model's or a fixture's. */
  async pixelOfModel(id) {
    const { pieces, tokens } = await this.look();
    const piece = pieces.find((each) => each.id === id);
    const { at, shape } = piece ? outlineOf(piece) : tokens.find((each) => each.id === id);
    const points = around([0, 0.3, -0.3]).flatMap(([dx, dy]) =>
      [0.5, 0.9, 0.15].map((share) => ({ x: at.x + dx, y: at.y + dy, z: at.z + shape.height * share })),
    );
    return this.pixelAmong(
      points,
      { aimedAt: id },
      (pointed) => (pointed.piece?.selects ?? pointed.fixture?.id) === id,
    );
  }

  pixelOfPoint(at, accepts = ({ piece }) => !piece) {
    const points = around(NUDGES).map(([dx, dy]) => ({ x: at.x + dx, y: at.y + dy, z: at.z }));
    return this.pixelAmong(points, {}, (pointed) => Math.abs(pointed.floor?.at.z - at.z) < 1 && accepts(pointed));
  }

  async pixelOfCube(cube) {
    const { terrain } = await this.look();
    const centre = floorCentre(cube);
    const spots = around(SPREAD).map(([dx, dy]) => ({ x: centre.x + dx, y: centre.y + dy }));
    const points = spots.map((spot) => ({ ...spot, z: terrain.heightAt(cube, spot) }));
    return this.pixelAmong(
      points,
      { extraCubes: [cube] },
      ({ piece, floor }) => !piece && floor && sameCube(floor.cube, cube),
    );
  }

  /** Clicks what `find` locates at `place`, or else first shows the whole table, cuts levels away, looks from above and turns. */
  async clickWhere(find, place, { shifted } = {}) {
    const [{ level }, { levels }] = [cubeHolding(place), (await this.look()).terrain];
    let pixel = await find();
    const isInView = pixel ?? (await this.pixelAmong([place], {}, () => true));
    const wholeTable = [WHOLE_TABLE, WHOLE_TABLE];
    const cutTo = level < levels ? `Cut away above level ${level}` : 'Show every level';
    const steps = [
      ...(isInView ? [] : [wholeTable]),
      ...(levels > 1 ? [[cutTo, 'Show every level']] : []),
      ...(isInView ? [wholeTable] : []),
      ['Top-down view (T)', 'Top-down view (T)'],
      ...Array.from({ length: 3 }, () => ['Turn the table (R)']),
    ];
    const undo = [];
    for (const [step, reverse] of steps) {
      if (pixel) break;
      await this.press(step);
      if (reverse) undo.push(reverse);
      pixel = await find();
    }
    expect(pixel, 'a pixel to click').toBeDefined();
    this.clicks++;
    await this.clickPixel(pixel, { shifted });
    if (undo.length === 0 || (await this.look()).state.result || (await this.panel('Curtain').isVisible())) return;
    for (const step of undo) await this.press(step);
  }

  /** A model or a fixture. */
  async clickModel(id, manner) {
    await this.settle();
    const before = await this.look();
    const marker = this.page.locator(`.edge-marker [data-model="${id}"]`);
    if (await marker.isVisible()) {
      this.clicks++;
      await this.click(marker, manner);
      // It only looks at a model on which a click would commit something.
      const inHand = ({ actor, group, drafted }) => JSON.stringify([actor, group, drafted]);
      if (inHand(await this.look()) !== inHand(before)) return;
    }
    const { body, at = body.at } = [...before.pieces, ...before.tokens].find((each) => each.id === id);
    await this.clickWhere(() => this.pixelOfModel(id), at, manner);
  }

  async clickCube(cube) {
    await this.clickWhere(() => this.pixelOfCube(cube), floorCentre(cube));
  }

  async clickPoint(at, { accepts, shifted } = {}) {
    await this.clickWhere(() => this.pixelOfPoint(at, accepts), at, { shifted });
  }

  async hover(finding) {
    const { x, y } = await finding;
    await this.page.mouse.move(x, y);
  }

  hoverCube(cube) {
    return this.hover(this.pixelOfCube(cube));
  }

  hoverPoint(at) {
    return this.hover(this.pixelOfPoint(at));
  }

  /** On the table, or in the row of portraits if it is not there yet. */
  async clickActor(id, manner) {
    const { pieces, rules, view, choice } = await this.look();
    if (pieces.some((piece) => piece.id === id)) return this.clickModel(id, manner);
    const { name } = rules.status(view).sides[choice.side].roster.find(({ model }) => model === id);
    await this.press(startingWith(`${name}:`), this.panel(this.setup.players[choice.side].name));
  }

  async select(id, group) {
    const isInHand = (seen) => (group ? sameMembers(seen.group, group) : seen.actor === id && !seen.group);
    // The first click may bring the model's whole group, and the second leaves it behind.
    for (const _ of ['first', 'second']) {
      if (isInHand(await this.look())) return;
      await this.clickActor(id);
    }
    const { actor, group: inHand = [actor] } = await this.look();
    for (const member of new Set([...(group ?? []), ...inHand]))
      if (inHand.includes(member) !== (group ?? [id]).includes(member))
        await this.clickActor(member, { shifted: true });
  }

  /** Gives an answer by the fewest clicks: straight on the table where that means the same. */
  async answer(answer) {
    if (await this.panel('Curtain').isVisible()) await this.press(/^Show the table/);
    const before = await this.look();
    const { decision, followUp, drafted = followUp } = before;
    const offer = decision.offerOf(answer);
    if (before.isCovered && (offer.secret || needsPeek(decision, before.pieces, answer)))
      await this.press(/^Hold to peek/);
    const isOnStrip =
      drafted &&
      ['offer', 'actor', 'target', 'at'].every((key) => JSON.stringify(drafted[key]) === JSON.stringify(answer[key]));
    if (decision.choice.offers) await this.press(startingWith(offer.label), this.panel('Decision'));
    else if (!isOnStrip) await this.propose(offer, answer);
    const after = await this.look();
    const isUnanswered = after.question === before.question;
    if (isUnanswered && (after.drafted || isOnStrip)) {
      for (const [row, value] of Object.entries(answer.rows ?? {})) await this.setRow(row, value);
      await this.confirm();
    }
    const next = (await this.look()).choice;
    if (next && next.side !== decision.choice.side) this.handOvers++;
  }

  async propose(offer, answer) {
    const { actor, group, target, cube, at, via = [] } = answer;
    if ((await this.look()).drafted) await this.press('Cancel', this.panel('Attack'));
    if (actor) await this.select(actor, group);
    const seen = await this.look();
    const resultWith = (inHand) => (pointed) =>
      new Pointer(
        seen.decision,
        seen.pieces,
        { actor: seen.actor, group: seen.group, ...inHand },
        seen.isCovered,
      ).resultOf(pointed).answer;
    const takesOffer = (meant) => meant?.offer === offer.id && (!at || meant.target === undefined);
    const fixture = seen.tokens.find((token) => token.id === target && !isSolidScenery(token));
    const pointed = target
      ? { piece: seen.pieces.find(({ id }) => id === target), fixture }
      : { floor: { cube: cube ?? (at && cubeHolding(at)), at: at ?? (cube && floorCentre(cube)) } };
    const isSuggested = seen.choice.suggested && JSON.stringify(seen.choice.suggested) === JSON.stringify(answer);
    if (isSuggested && offer.picks && this.hasKeys) {
      this.clicks++;
      return this.page.keyboard.press('Space');
    }
    const isDirect = offer.picks && takesOffer(resultWith({})(pointed));
    if (!isDirect) await pressAction(this, offer.label);
    for (const waypoint of via) await this.clickPoint(waypoint, { shifted: true });
    const resultOf = resultWith({ armed: isDirect ? undefined : { offer: offer.id, actor, group }, via: answer.via });
    const accepts = (each) => takesOffer(resultOf(each)) || (!isDirect && answer.rows && !each.piece);
    if (target) await this.clickModel(target);
    else if (at) await this.clickPoint(at, { accepts });
    else if (offer.picks) await this.clickCube(cube);
  }

  /** Sets a line of the strip, unless it is so already. */
  async setRow(id, value) {
    const { decision, followUp, drafted = followUp } = await this.look();
    const row = decision.rows(drafted).find((each) => each.id === id);
    if (!row || row.value === value) return;
    const line = this.panel('Attack').locator(`[data-row="${id}"]`);
    const list = line.getByRole('combobox');
    this.clicks++;
    if (row.toggle) await this.click(line);
    else if (await list.isVisible()) await list.selectOption(value);
    else await this.click(this.button(row.options.find((option) => option.id === value).label, line));
  }

  async toggle(name) {
    this.clicks++;
    await this.click(this.panel('Attack').getByRole('switch', { name }));
  }

  log() {
    return this.panel('Log');
  }
}
