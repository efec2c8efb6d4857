// A fresh build of the game, served on a free port and opened in Chromium.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import type { Point } from '../../src/battlefield/geometry/grid';
import type { Terrain } from '../../src/battlefield/terrain/terrain';
import type { Piece } from '../../src/display/pieces';
import type { Answer } from '../../src/engine/choices';
import type { Decision } from '../../src/engine/decision';
import type { RuleSet } from '../../src/engine/rule-set';
import type { Inspection } from '../../src/scene/inspection';
import { findChromium } from '../chromium.mjs';

export interface Pixel {
  x: number;
  y: number;
}

/** What the measures use of e2e/player.ts, which as a test file has no types. */
export interface Player {
  page: Page;
  look(): Promise<Inspection & { rules: RuleSet; decision: Decision; terrain: Terrain; pieces: Piece[] }>;
  press(name: string | RegExp): Promise<void>;
  answer(answer: Answer): Promise<void>;
  settle(): Promise<void>;
  pixelOfPoint(at: Point): Promise<Pixel | undefined>;
  pixelOfModel(id: string): Promise<Pixel | undefined>;
}

export interface Site {
  folder: string;
  /** Every path that the server has been asked for, by a page or by a worker. */
  fetched: Set<string>;
  /** A first visitor, on a blank page. */
  newPlayer(): Promise<Player>;
}

const VITE = 'node_modules/vite/bin/vite.js';
const PLAYER = new URL('../../e2e/player.ts', import.meta.url).href;
const SOFTWARE_WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'];
const PATIENCE_MILLISECONDS = 180_000;

async function visit<T>(folder: string, measure: (site: Site) => Promise<T>): Promise<T> {
  const { Player }: { Player: new (page: Page) => Player } = await import(PLAYER);
  const browser = await chromium.launch({ executablePath: findChromium(), args: SOFTWARE_WEBGL });
  const fetched = new Set<string>();
  const server = createServer(sirv(folder)).on('request', ({ url = '/' }) => fetched.add(url.replace(/\?.*/, '')));
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const newPlayer = async (): Promise<Player> => {
      const page = await browser.newPage({
        baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
        viewport: { width: 1280, height: 720 },
        // Fewer pixels are quicker to draw in software, and change no count.
        deviceScaleFactor: 0.33,
        serviceWorkers: 'block',
      });
      page.setDefaultTimeout(PATIENCE_MILLISECONDS);
      return new Player(page);
    };
    return await measure({ folder, fetched, newPlayer });
  } finally {
    await browser.close();
    server.close();
  }
}

export async function onSite<T>(measure: (site: Site) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-'));
  try {
    execFileSync(process.execPath, [VITE, 'build', '--logLevel', 'error', '--outDir', folder, '--emptyOutDir']);
    return await visit(folder, measure);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
