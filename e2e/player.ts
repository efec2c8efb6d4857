// A player's hands and eyes: reads the table, then answers with real clicks.
import { expect } from '@playwright/test';
import { Matrix4, Ray, Vector3 } from 'three';
import { floorCentre, sameCube } from '../src/battlefield/grid';
import { terrainOf } from '../src/battlefield/terrain';
import { Decision } from '../src/engine/answers';
import { cubes } from '../src/rules/cubes';
import { toScene } from '../src/scene/axes';
import { pick } from '../src/scene/picking';
import { Pointer } from '../src/store/pointing';

const SPREAD = [0, 0.6, -0.6, 1.1, -1.1];

export class Player {
  clicks = 0;
  handOvers = 0;

  constructor(page) {
    this.page = page;
  }

  async look() {
    await this.page.waitForFunction(() => window.inspectTable?.() && !document.querySelector('[aria-busy="true"]'));
    const seen = await this.page.evaluate(() => window.inspectTable());
    // The same set-up object each time keeps the terrain from being indexed again.
    if (JSON.stringify(this.setup) !== JSON.stringify(seen.view.setup)) this.setup = seen.view.setup;
    const view = { setup: this.setup, state: seen.view.state };
    const decision = seen.choice && new Decision(cubes, view, seen.choice);
    return { ...seen, view, state: view.state, decision, pieces: cubes.pieces(view) };
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  panel(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  async press(name, within) {
    this.clicks++;
    await this.button(name, within).first().click();
  }

  /** Waits for the next frame, by which a camera move has been made. */
  async settle() {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** The pixel, clear of the panels, at which one of these points shows and `accepts` what lies there. */
  async pixelAmong(points, extraCubes, accepts) {
    await this.settle();
    const { viewProjection, view, pieces, cut } = await this.look();
    const { width, height } = this.page.viewportSize();
    const forward = new Matrix4().fromArray(viewProjection);
    const back = forward.clone().invert();
    const terrain = terrainOf(view.setup.battlefield);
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
        extraCubes,
      });
      return accepts(pointed) ? [pixel] : [];
    });
    return this.page.evaluate(
      (all) => all.find(({ x, y }) => document.elementFromPoint(x, y)?.tagName === 'CANVAS'),
      pixels,
    );
  }

  async pixelOfModel(id) {
    const { body } = (await this.look()).pieces.find((piece) => piece.id === id);
    const points = [0.5, 0.85, 0.15].map((share) => ({ ...body.at, z: body.at.z + body.shape.height * share }));
    return this.pixelAmong(points, [], ({ piece }) => piece?.selects === id);
  }

  async pixelOfCube(cube) {
    const terrain = terrainOf((await this.look()).view.setup.battlefield);
    const centre = floorCentre(cube);
    const spots = SPREAD.flatMap((dx) => SPREAD.map((dy) => ({ x: centre.x + dx, y: centre.y + dy })));
    const points = spots.map((spot) => ({ ...spot, z: terrain.heightAt(cube, spot) }));
    return this.pixelAmong(points, [cube], ({ piece, floor }) => !piece && floor && sameCube(floor.cube, cube));
  }

  /** Clicks what `find` locates, cutting away levels and looking from above if it is hidden. */
  async clickWhere(find, level) {
    const levels = (await this.look()).view.setup.battlefield.size[2];
    const cutTo = level < levels ? `Cut away above level ${level}` : 'Show every level';
    const steps = [
      [cutTo, 'Show every level'],
      ['Top-down view (T)', 'Top-down view (T)'],
    ];
    const undo = [];
    let pixel = await find();
    for (const [step, reverse] of steps) {
      if (pixel) break;
      await this.press(step);
      undo.push(reverse);
      pixel = await find();
    }
    expect(pixel, 'a pixel to click').toBeDefined();
    this.clicks++;
    await this.page.mouse.click(pixel.x, pixel.y);
    return undo;
  }

  async restoreView(undo) {
    if ((await this.look()).state.result) return;
    for (const step of undo) await this.press(step);
  }

  async clickModel(id) {
    const { cube } = (await this.look()).pieces.find((piece) => piece.id === id);
    await this.restoreView(await this.clickWhere(() => this.pixelOfModel(id), cube.level));
  }

  async clickCube(cube) {
    await this.restoreView(await this.clickWhere(() => this.pixelOfCube(cube), cube.level));
  }

  async hoverCube(cube) {
    const { x, y } = await this.pixelOfCube(cube);
    await this.page.mouse.move(x, y);
  }

  async select(id) {
    const { actor, state } = await this.look();
    if (actor === id) return;
    if (state.models[id].status === 'on-table') await this.clickModel(id);
    else
      await this.press(
        new RegExp(`^${state.models[id].name}:`),
        this.panel(this.setup.players[state.models[id].side].name),
      );
  }

  /** Gives an answer by the fewest clicks: straight on the table where that means the same. */
  async answer(answer) {
    const { decision, pieces } = await this.look();
    const { actor, target, cube } = answer;
    const offer = decision.offers(actor).find(({ id }) => id === answer.offer);
    if (actor) await this.select(actor);
    if (decision.choice.offers) await this.press(new RegExp(`^${offer.label}`), this.panel('Decision'));
    else if (!(await this.panel('Attack').isVisible()) || decision.choice.suggested?.offer !== offer.id) {
      const pointed = target
        ? { piece: pieces.find(({ id }) => id === target) }
        : { floor: cube && { cube, at: floorCentre(cube) } };
      const isDirect =
        offer.picks && new Pointer(decision, pieces, { actor }).meaningOf(pointed).answer?.offer === offer.id;
      if (!isDirect) await this.press(offer.label, this.page.getByRole('navigation', { name: 'Actions' }));
      if (offer.picks) await (target ? this.clickModel(target) : this.clickCube(cube));
    }
    const after = await this.look();
    const isUnanswered =
      JSON.stringify([after.state, after.choice]) === JSON.stringify([decision.view.state, decision.choice]);
    if (isUnanswered && (await this.panel('Attack').isVisible())) {
      if (answer.rows?.aim === 'yes') await this.toggle('Aim first');
      await this.press(/Space$/, this.panel('Attack'));
    }
    const next = (await this.look()).choice;
    if (next && next.side !== decision.choice.side) this.handOvers++;
  }

  async toggle(name) {
    this.clicks++;
    await this.panel('Attack').getByRole('switch', { name }).click();
  }

  log() {
    return this.panel('Log');
  }
}
