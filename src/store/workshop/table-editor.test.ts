import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { openText } from '../../files/open';
import { useNotices } from '../notices';
import { amendTable, beginStroke, endStroke, useEditing } from './table-editor';
import { openWorkshop, useWorkshop } from './workshop';

vi.stubGlobal('navigator', {});

const patchesNow = () => useWorkshop.getState().openWork.battlefield.ground.patches;

function paint(x, y) {
  useEditing.setState({ tool: 'ground', pointer: { x, y } });
  beginStroke();
  endStroke();
}

it('a stroke of paint past the limit is refused aloud, and drops no earlier one', async () => {
  openWorkshop(await openText(readFileSync('src/files/samples/battlefield-1.json', 'utf8')));
  const patches = Array.from({ length: 199 }, (_, index) => {
    const at = [1 + (index % 16), 1 + Math.floor(index / 16)];
    return { from: at, to: at, paint: 'road' };
  });
  amendTable({ size: [16, 16, 4], ground: { base: 'sand', patches } });
  paint(46, 46);
  expect([patchesNow().length, useNotices.getState().notices]).toEqual([200, []]);
  paint(43, 46);
  expect([patchesNow().length, patchesNow().slice(0, 199)]).toEqual([200, patches]);
  expect(useNotices.getState().notices.map(({ text }) => text)).toEqual([expect.stringMatching(/200 strokes/)]);
});
