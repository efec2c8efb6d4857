import { memo, type ReactElement } from 'react';
import { type Sketch, type SketchedStack, stacksOf } from '../../display/sketch';

type Corner = [x: number, y: number, z: number];

const GROUNDS: Record<string, string> = {
  sand: '#bba885',
  concrete: '#8d9096',
  meadow: '#7c9849',
  deck: '#5d6470',
  plaza: '#a9b0b6',
  heath: '#7d8455',
};
const [ROOF, LIT, SHADED] = ['#e6dfcd', '#a9a596', '#6f7684'];
/** Of a storey's true height, so that buildings hide less. */
const RISE = 0.62;
/** A table of more stacks than this is drawn in three shapes, in place of three for each stack. */
const MOST_SHAPES = 600;

/** Seen from the south-west. */
const projected = ([x, y, z]: Corner): [number, number] => [x - y, -(x + y) * 0.6 - z * RISE];
const outline = (...corners: Corner[]): string => `M${corners.map(projected).join('L')}Z`;

function facesOf({ x, y, storeys, hasSouthWall, hasWestWall }: SketchedStack): Record<string, string | false> {
  const z = storeys || 0.8;
  const isRoofed = storeys > 0;
  return {
    [LIT]: (isRoofed || hasSouthWall) && outline([x, y, 0], [x + 1, y, 0], [x + 1, y, z], [x, y, z]),
    [SHADED]: (isRoofed || hasWestWall) && outline([x, y, 0], [x, y + 1, 0], [x, y + 1, z], [x, y, z]),
    [ROOF]: isRoofed && outline([x, y, z], [x + 1, y, z], [x + 1, y + 1, z], [x, y + 1, z]),
  };
}

/** The table from afar, with a dot for each model. */
export const Thumbnail = memo(function Thumbnail({ sketch }: { sketch: Sketch }): ReactElement {
  const { cols, ground, models } = sketch;
  const stacks = stacksOf(sketch).reverse();
  const rows = stacks.length / cols;
  const across = cols + rows;
  const faces = stacks.map(facesOf);
  const lots = stacks.length > MOST_SHAPES ? [faces] : faces.map((each) => [each]);
  const shapes = lots.flatMap((lot) =>
    [LIT, SHADED, ROOF].flatMap((fill) => {
      const d = lot.map((each) => each[fill] || '').join('');
      return d ? <path key={d} d={d} fill={fill} /> : [];
    }),
  );
  const dots = models.map(([side, ...at], index) => {
    const [cx, cy] = projected(at);
    // biome-ignore lint/suspicious/noArrayIndexKey: they have no state.
    return <circle key={index} className={`side-${side}`} cx={cx} cy={cy} r={across / 38} />;
  });
  return (
    <svg className="thumbnail" viewBox={`${-rows} ${-across * 0.66} ${across} ${across * 0.68}`} aria-hidden="true">
      <path
        d={outline([0, 0, 0], [cols, 0, 0], [cols, rows, 0], [0, rows, 0])}
        fill={GROUNDS[ground] ?? GROUNDS.sand}
      />
      {shapes}
      {dots}
    </svg>
  );
});
