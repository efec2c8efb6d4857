import { clamp } from 'es-toolkit';
import { type PointerEvent, type ReactElement, useState } from 'react';
import { CUBE, type Cube, type Spot } from '../../../battlefield/geometry/grid';
import { cubesOfZone } from '../../../battlefield/terrain/flaws';
import type { Barrier, Battlefield } from '../../../battlefield/terrain/format';
import { isWalledOff } from '../../../battlefield/terrain/main-ground';
import { edgeMiddle, propFoot } from '../../../battlefield/terrain/pieces';
import { terrainOf } from '../../../battlefield/terrain/terrain';
import { boundsOf, coveredBy, type Framing, type MapRect } from '../../../files/maps/framing';
import type { MapArrival } from '../../../store/imports/importer';

export const LEGEND = { wall: 'Wall', door: 'Door', window: 'Window', 'low-wall': 'Cover' } as const;

/** In squares. A shorter drag is a slip of the hand. */
const SMALLEST_CROP = 2;

function strokeOf(barrier: Barrier): string {
  const { x, y } = edgeMiddle(barrier);
  const runsEast = barrier.edge === 'N' || barrier.edge === 'S';
  return runsEast ? `M${x - CUBE / 2} ${y}h${CUBE}` : `M${x} ${y - CUBE / 2}v${CUBE}`;
}

/** The cubes that cannot be reached from the main ground. */
export function pocketsOf(battlefield: Battlefield): Cube[] {
  const terrain = terrainOf(battlefield);
  return terrain.floored.filter((cube) => isWalledOff(terrain, cube));
}

/** In the battlefield's inches. */
function Plan({ battlefield }: { battlefield: Battlefield }): ReactElement {
  const { size, barriers, props, zones, objectives } = battlefield;
  const [width, depth] = [size[0] * CUBE, size[1] * CUBE];
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count + 1 }, (_, index) => line(index * CUBE)).join('');
  const terrain = terrainOf(battlefield);

  const squares = (cubes: Cube[]): string =>
    cubes.map(({ col, row }) => `M${col * CUBE} ${row * CUBE}h${-CUBE}v${-CUBE}h${CUBE}z`).join('');
  const dots = (spots: Spot[], radius: number): string =>
    spots
      .map(({ x, y }) => `M${x - radius} ${y}l${radius} ${radius} ${radius} ${-radius} ${-radius} ${-radius}z`)
      .join('');
  const goals = objectives.map(([col, row]) => ({ x: (col - 0.5) * CUBE, y: (row - 0.5) * CUBE }));
  return (
    <>
      <path className="zone side-a" d={squares(cubesOfZone(terrain, zones[0]))} />
      <path className="zone side-b" d={squares(cubesOfZone(terrain, zones[1]))} />
      <path className="pocket" d={squares(pocketsOf(battlefield))} />
      <path
        className="cubes"
        d={lines(size[0], (x) => `M${x} 0V${depth}`) + lines(size[1], (y) => `M0 ${y}H${width}`)}
      />
      <path className="piece casing" d={barriers.map(strokeOf).join('')} />
      {Object.keys(LEGEND).map((kind) => (
        <path
          key={kind}
          className={`piece ${kind}`}
          d={barriers
            .filter((barrier) => barrier.kind === kind)
            .map(strokeOf)
            .join('')}
        />
      ))}
      <path className="spot low-wall" d={dots(props.map(propFoot), 0.6)} />
      <path className="spot objective" d={dots(goals, 0.9)} />
    </>
  );
}

interface PreviewProps {
  arrival: MapArrival;
  framing: Framing;
  battlefield: Battlefield;
  onCrop(part: MapRect): void;
}

/** The whole map from above, in squares, with the table over it. Dragging across it crops. */
export function MapPreview({ arrival: { map, ground }, framing, battlefield, onCrop }: PreviewProps): ReactElement {
  const [drag, setDrag] = useState<[Spot, Spot]>();
  const cornerAt = ({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>): Spot => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const on = (value: number, most: number): number => clamp(Math.round(value), 0, most);
    return { x: on(x, map.width), y: on(y, map.height) };
  };
  const dragged = drag && boundsOf(drag);
  const crop = dragged && Math.min(dragged.width, dragged.height) >= SMALLEST_CROP ? dragged : undefined;
  const table = coveredBy(framing);
  const { left, top, width, height } = crop ?? table;
  const inch = framing.squaresPerCube / CUBE;
  const margin = Math.max(map.width, map.height) / 80;
  return (
    <svg
      className={`map-preview ${Math.max(map.width, map.height) > 30 * framing.squaresPerCube ? 'fine' : ''}`}
      role="img"
      aria-label={`The map, with ${battlefield.barriers.length} pieces on its cube edges`}
      viewBox={`${-margin} ${-margin} ${map.width + 2 * margin} ${map.height + 2 * margin}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag([cornerAt(event), cornerAt(event)]);
      }}
      onPointerMove={(event) => drag && setDrag([drag[0], cornerAt(event)])}
      onPointerUp={() => {
        if (crop) onCrop(crop);
        setDrag(undefined);
      }}
      onPointerCancel={() => setDrag(undefined)}
    >
      <rect className="plain" width={map.width} height={map.height} />
      {ground && <image href={ground} width={map.width} height={map.height} preserveAspectRatio="none" />}
      <path className="cut" d={`M0 0H${map.width}V${map.height}H0zM${left} ${top}v${height}h${width}v${-height}z`} />
      {!crop && (
        <g transform={`translate(${table.left} ${table.top + table.height}) scale(${inch} ${-inch})`}>
          <Plan battlefield={battlefield} />
        </g>
      )}
    </svg>
  );
}
