// What a player sees of the miniatures, in the middle of a battle of each game.
import { Matrix4, Vector3 } from 'three';
import { outerRadius } from '../src/battlefield/geometry/body';
import { traceRay } from '../src/battlefield/sight/sight';
import { RULE_SETS } from '../src/rules/registry';
import { fromScene, toScene } from '../src/scene/axes';
import { outlineOf } from '../src/scene/pieces/poses';
import { expect, openPosition, test } from './fixtures';
import { overprints } from './labels';
import { midBattle } from './mid-battle';

const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1600, height: 900 },
];

/** Lets the test choose what is drawn, and read the canvas afterwards. Models are instanced, and terrain is not. */
function filterDrawCalls() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, preserveDrawingBuffer: true });
  };
  for (const call of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[call];
    WebGL2RenderingContext.prototype[call] = function (...values) {
      if (window.drawn === 'everything' || (window.drawn === 'models' && call.endsWith('Instanced')))
        draw.apply(this, values);
    };
  }
}

/** The canvas's pixels. Asking for every level draws a frame, and moves nothing. */
async function picture(player, drawn) {
  const { page } = player;
  await page.evaluate((what) => Object.assign(window, { drawn: what }) && undefined, drawn);
  await page.keyboard.press(']');
  await player.settle();
  const { width, height, text } = await page.evaluate(() => {
    window.drawn = undefined;
    const canvas = document.querySelector('.table canvas');
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    const { data, width, height } = pen.getImageData(0, 0, canvas.width, canvas.height);
    return { width, height, text: new Uint8Array(data.buffer).toBase64() };
  });
  const data = Buffer.from(text, 'base64');
  return { width, height, at: (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))] };
}

/** The box round a model's base and its head, on a screen of this size. */
function boxOf(piece, viewProjection, { width, height }) {
  const { at, shape } = outlineOf(piece);
  const radius = outerRadius(shape);
  const rim = Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8).map((angle) => ({
    ...at,
    x: at.x + radius * Math.cos(angle),
    y: at.y + radius * Math.sin(angle),
  }));
  const points = [...rim, { ...at, z: at.z + shape.height }].map((point) =>
    new Vector3(...toScene(point)).applyMatrix4(new Matrix4().fromArray(viewProjection)),
  );
  const [xs, ys] = [points.map(({ x }) => ((x + 1) / 2) * width), points.map(({ y }) => ((1 - y) / 2) * height)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** The share of a model's pixels that keep their own paint, at three quarters of its strength or more. */
function shareShown({ left, right, top, bottom }, alone, whole) {
  let [own, shown] = [0, 0];
  // The footing of a wall may cross its base, and a door may stand beside it.
  for (let y = Math.ceil(top); y < top + 0.7 * (bottom - top); y++)
    for (let x = Math.round(0.75 * left + 0.25 * right); x < 0.25 * left + 0.75 * right; x++) {
      const [paint, seen] = [alone.at(x, y), whole.at(x, y)];
      if (paint[3] !== 255) continue;
      own++;
      const veil = [0, 1, 2].map((channel) => seen[channel] - 0.75 * paint[channel]);
      if (veil.every((value) => value >= -4 && value <= 0.25 * 255 + 4)) shown++;
    }
  return shown / own;
}

function isBehindTerrain(piece, { terrain, viewProjection }) {
  const { at, shape } = outlineOf(piece);
  const chest = { ...at, z: at.z + shape.height / 2 };
  const forward = new Matrix4().fromArray(viewProjection);
  const lens = new Vector3(...toScene(chest)).applyMatrix4(forward).setZ(-1).applyMatrix4(forward.invert());
  return traceRay(terrain, chest, fromScene(lens)) !== undefined;
}

for (const { id } of RULE_SETS)
  test(`${id}: the selected model is large, every model in frame shows its paint and health, and labels keep apart`, async ({
    player,
    page,
  }) => {
    await page.addInitScript(filterDrawCalls);
    await openPosition(player, await midBattle(id));
    let behindTerrain = 0;
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      for (const _ of ['one model', 'the next']) {
        await page.keyboard.press('n');
        await player.settle();
        const { pieces, actor, viewProjection } = await player.look();
        const piece = pieces.find((each) => each.id === actor);
        const { top, bottom } = boxOf({ ...piece, pose: undefined }, viewProjection, size);
        expect(((bottom - top) * 900) / size.height, `${piece.name}'s height, in 900`).toBeGreaterThan(64);
        await player.hover(player.pixelOfModel(actor));
        await expect(
          page.getByRole('img', { name: new RegExp(`^${piece.name}: \\d+ of \\d+ health`) }).first(),
        ).toBeVisible();
        await expect(page.locator('.label.hint')).toBeVisible();
        expect(await overprints(page)).toEqual([]);
      }

      const [alone, whole] = [await picture(player, 'models'), await picture(player, 'everything')];
      const seen = await player.look();
      for (const piece of seen.pieces) {
        const box = boxOf(piece, seen.viewProjection, whole);
        if (box.left < 0 || box.top < 0 || box.right > whole.width || box.bottom > whole.height) continue;
        // At this scale much of a small model is edge. With no openings, those behind walls get from 0.02 to 0.63.
        expect(shareShown(box, alone, whole), `${piece.name}'s own paint`).toBeGreaterThan(0.75);
        if (isBehindTerrain(piece, seen)) behindTerrain++;
      }
    }
    expect(behindTerrain, 'models that a wall or a roof would have hidden').toBeGreaterThan(0);
  });
