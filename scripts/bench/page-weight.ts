// What a first visitor downloads up to the first move. `npx tsx scripts/bench/page-weight.ts` lists the files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { isOpen } from '../../src/engine/choices';
import { onSite, type Player, type Site } from './page-site';

export interface Weight {
  /** In thousands of bytes, rounded up. */
  firstBattleKb: number;
  /** Heaviest first. */
  files: { path: string; gzippedBytes: number }[];
}

async function makeFirstMove(player: Player): Promise<void> {
  let { decision, pieces } = await player.look();
  while (decision.choice.suggested) {
    await player.answer(decision.choice.suggested);
    ({ decision, pieces } = await player.look());
  }
  const [actor] = decision.actors;
  const move = decision.offers(actor).find(({ id }) => id === 'move');
  await player.answer({ offer: 'move', actor, cube: move?.targets?.findLast(isOpen)?.cube });
  const [from, to] = [pieces, (await player.look()).pieces].map((all) => all.find(({ id }) => id === actor)?.body.at);
  if (JSON.stringify(from) === JSON.stringify(to)) throw new Error('The first move was not made.');
}

export async function weighFirstBattle({ folder, fetched, newPlayer }: Site): Promise<Weight> {
  const player = await newPlayer();
  fetched.clear();
  await player.page.goto('/?seed=1');
  await player.press(/^Cube Skirmish/);
  await makeFirstMove(player);
  await player.page.waitForLoadState('networkidle');
  await player.page.close();
  const files = [...fetched]
    .map((path) => (path === '/' ? '/index.html' : path))
    .map((path) => ({ path, gzippedBytes: gzipSync(readFileSync(join(folder, path))).length }))
    .sort((a, b) => b.gzippedBytes - a.gzippedBytes);
  return { firstBattleKb: Math.ceil(files.reduce((sum, file) => sum + file.gzippedBytes, 0) / 1000), files };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { firstBattleKb, files } = await onSite(weighFirstBattle);
  console.table(files);
  console.log(`firstBattleKb: ${firstBattleKb}`);
}
