import { describe, expect, it } from 'vitest';
import { SeededDice } from '../../dice/generator';
import { placeLabels } from './placement';

const SCREEN = { width: 1280, height: 720 };
const PANELS = [
  { x: 14, y: 56, width: 260, height: 200 },
  { x: 1000, y: 300, width: 260, height: 400 },
  { x: 290, y: 630, width: 600, height: 76 },
];
const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const label = (kind, x, y, width = 30, height = 12) => ({ kind, point: { x, y }, width, height });

describe('placing labels', () => {
  it('keeps those of 300 models apart, off the panels and in the window, and always shows the hint and the result', () => {
    const dice = new SeededDice(2);
    for (let round = 0; round < 5; round++) {
      const anywhere = (kind, ...size) => label(kind, dice.roll(1500) - 110, dice.roll(900) - 90, ...size);
      const urgent = [anywhere('hint', 300, 90), anywhere('callout', 140, 40), anywhere('measure', 50, 22)];
      const crowd = ['plate', 'exposure', 'edge-marker'].flatMap((kind) =>
        Array.from({ length: 300 }, () => anywhere(kind, 20 + dice.roll(30), 10 + dice.roll(24))),
      );
      const placed = placeLabels([...crowd, ...urgent], PANELS, SCREEN);
      const boxes = [...placed.values()];
      expect(urgent.filter((each) => !placed.has(each))).toEqual([]);
      expect(boxes.length).toBeGreaterThan(200);
      expect(boxes.filter((box) => [...boxes, ...PANELS].some((other) => other !== box && meet(box, other)))).toEqual(
        [],
      );
      expect(boxes.filter(({ x, y, width, height }) => x < 0 || y < 0 || x + width > 1280 || y + height > 720)).toEqual(
        [],
      );
    }
  });

  it('stands a result over a plate, which stays where it was', () => {
    const [result, plate] = [label('callout', 600, 400, 100, 30), label('plate', 600, 400)];
    const placed = placeLabels([result, plate], PANELS, SCREEN);
    expect([placed.get(plate), placed.get(result)]).toMatchObject([
      { x: 585, y: 388 },
      { x: 550, y: 356 },
    ]);
  });

  it('makes one marker of a crowd that lies the same way, and leaves a few their own', () => {
    const countsOf = (models) => {
      const markers = Array.from({ length: models }, (_, nth) => label('edge-marker', -900, 400 + nth, 40, 40));
      return [...placeLabels(markers, PANELS, SCREEN).values()].map(({ count = 1 }) => count);
    };
    expect([countsOf(3), countsOf(12)]).toEqual([[1, 1, 1], [12]]);
  });

  it('shows a marker only for a model out of view: at the edge, or beside the panel that covers it', () => {
    const markers = [600, -900, 1100].map((x) => label('edge-marker', x, 360, 40, 40));
    const placed = placeLabels(markers, PANELS, SCREEN);
    const [inView, beyond, covered] = markers.map((marker) => placed.get(marker));
    expect([inView, beyond]).toEqual([undefined, { x: 6, y: 340, width: 40, height: 40 }]);
    expect(1000 - (covered.x + 40)).toBeLessThan(8);
  });
});
