// What a frame of a battle costs with every overlay on that a player can have on together.
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { pointDistance } from '../../src/battlefield/geometry/distance';
import { CUBE, floorCentre } from '../../src/battlefield/geometry/grid';
import type { Piece } from '../../src/display/pieces';
import type { Game } from '../../src/engine/game';
import { writeGame } from '../../src/files/games/game-file';
import { Pointer } from '../../src/store/input/pointing';
import type { Pixel, Player } from './page-site';

export interface FrameFigures {
  drawCalls: number;
  triangles: number;
  idleFrames: number;
}

interface Frame {
  drawCalls: number;
  triangles: number;
  hasShadows: boolean;
}

const COUNTER = fileURLToPath(new URL('page-counter.js', import.meta.url));
const IDLE_MILLISECONDS = 5000;
/** Long enough for the camera to finish a glide. */
const SETTLING_MILLISECONDS = 1500;

function takeFrames(page: Page): Promise<Frame[]> {
  return page.evaluate('drawnFrames.splice(0)');
}

async function rest(player: Player): Promise<void> {
  await player.settle();
  await player.page.waitForTimeout(SETTLING_MILLISECONDS);
  await player.settle();
}

async function openGame(player: Player, game: Game): Promise<void> {
  const { page } = player;
  await page.goto('/');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), player.press(/^Open a game/)]);
  const buffer = Buffer.from(writeGame('Bench', game.history()));
  await picker.setFiles({ name: 'bench.parapet.json', mimeType: 'application/json', buffer });
  await player.look();
  await rest(player);
}

async function showEveryLevel(player: Player): Promise<void> {
  const { terrain, cut = terrain.levels } = await player.look();
  for (let level = cut; level < terrain.levels; level++) await player.page.keyboard.press(']');
}

/** The farthest floor in plain view that a click would move the model to. */
async function pixelOfMove(player: Player, mover: Piece): Promise<Pixel | undefined> {
  const { decision, pieces, terrain, actor, group } = await player.look();
  const pointer = new Pointer(decision, pieces, { actor, group });
  const floors = terrain.floored
    .map((cube) => ({ cube, at: floorCentre(cube), away: pointDistance(floorCentre(cube), mover.body.at) }))
    .filter(({ away }) => away > CUBE / 2 && away < 3 * CUBE)
    .sort((a, b) => b.away - a.away);
  for (const floor of floors) {
    const { answer } = pointer.resultOf({ floor });
    const pixel = answer && !answer.target && (await player.pixelOfPoint(floor.at));
    if (pixel) return pixel;
  }
  return undefined;
}

/** Takes models in hand, each with its group, until one has such a floor. */
async function selectMover(player: Player): Promise<{ mover: Piece; move: Pixel }> {
  for (const _ of (await player.look()).decision.actors) {
    await player.page.keyboard.press('n');
    await showEveryLevel(player);
    const { actor, pieces } = await player.look();
    const mover = pieces.find(({ id }) => id === actor);
    const move = mover && (await pixelOfMove(player, mover));
    if (move) return { mover, move };
  }
  throw new Error('No model has anywhere to go.');
}

/** The enemy with the most blocked rays to draw. */
async function pixelOfHiddenEnemy(player: Player, mover: Piece): Promise<Pixel> {
  const { rules, view, pieces } = await player.look();
  const enemies = pieces
    .filter(({ id, selects, side }) => side !== mover.side && id === selects)
    .map(({ id }) => ({ id, rays: rules.aids?.rays(view, mover.id, id) ?? [] }))
    .map(({ id, rays }) => ({
      id,
      blockers: new Set(rays.flatMap(({ blocker }) => blocker ?? []).map((each) => JSON.stringify(each))).size,
    }))
    .filter(({ blockers }) => blockers > 0)
    .sort((a, b) => b.blockers - a.blockers);
  for (const { id } of enemies) {
    const pixel = await player.pixelOfModel(id);
    if (pixel) return pixel;
  }
  throw new Error(`${mover.name} sees every enemy.`);
}

/** Shadows are drawn only when the table changes, so a level is cut away and put back. */
async function frameWithShadows(player: Player): Promise<Frame> {
  const { page } = player;
  await page.keyboard.press('[');
  await player.settle();
  await takeFrames(page);
  await showEveryLevel(player);
  await rest(player);
  const frame = (await takeFrames(page)).findLast(({ hasShadows }) => hasShadows);
  if (!frame) throw new Error('No frame had a shadow pass.');
  return frame;
}

/** The worst of three moments: as opened, hovering a move, and hovering an enemy with that move on the strip. */
export async function measureFrames(player: Player, game: Game): Promise<FrameFigures> {
  const { page } = player;
  await page.addInitScript({ path: COUNTER });
  await openGame(player, game);
  // The whole table, where nothing is out of frame.
  await page.keyboard.press('f');
  await rest(player);
  const frames = [await frameWithShadows(player)];

  const { mover, move } = await selectMover(player);
  await page.keyboard.press('s');
  await page.mouse.move(move.x, move.y);
  await page.locator('.label.hint').waitFor();
  frames.push(await frameWithShadows(player));

  await page.keyboard.down('Shift');
  await page.mouse.click(move.x, move.y);
  await page.keyboard.up('Shift');
  if (!(await player.look()).drafted) throw new Error('The move is not on the strip.');
  const enemy = await pixelOfHiddenEnemy(player, mover);
  await page.mouse.move(enemy.x, enemy.y);
  frames.push(await frameWithShadows(player));

  await page.waitForTimeout(IDLE_MILLISECONDS);
  return {
    drawCalls: Math.max(...frames.map(({ drawCalls }) => drawCalls)),
    triangles: Math.max(...frames.map(({ triangles }) => triangles)),
    idleFrames: (await takeFrames(page)).length,
  };
}
