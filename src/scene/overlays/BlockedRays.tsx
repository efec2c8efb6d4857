import { type ReactElement, useMemo } from 'react';
import { Box3, BoxGeometry, Ray, Vector3 } from 'three';
import { baseRadius } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import type { Blocker } from '../../battlefield/sight/sight';
import type { Bounds } from '../../battlefield/terrain/pieces';
import type { SightRay } from '../../kit/aids';
import type { Battle } from '../../store/battle/battle';
import { useSelection } from '../../store/input/selection';
import { fromScene, toScene } from '../axes';
import { Copies, type Copy } from '../rendering/Copies';
import { THREAT_COLOUR } from '../rendering/colours';
import { unlit } from '../rendering/styles';
import { Lines, type Pen } from './Lines';

const BLOCK = new BoxGeometry(1, 1, 1);
const LIT_UP = unlit(7, { color: THREAT_COLOUR, opacity: 0.4, depthTest: false });
const BLOCKED: Pen = { colour: THREAT_COLOUR, pixels: 1.2, opacity: 0.7, renderOrder: 8 };
const CLEAR: Pen = { colour: '#b6ffe9', pixels: 1, opacity: 0.5, renderOrder: 8 };

function boundsOf(blocker: Blocker, { pieces, tokens }: Battle): Bounds | undefined {
  if (blocker.kind === 'terrain') return blocker.solid;
  const thing = pieces.find(({ id }) => id === blocker.id)?.body ?? tokens.find(({ id }) => id === blocker.id);
  if (!thing?.shape) return undefined;
  const { at, shape, facing = 0 } = thing;
  const [across, along] = [baseRadius(shape), shape.kind === 'box' ? shape.length / 2 : baseRadius(shape)];
  const [east, north] = Math.round(facing / 90) % 2 === 0 ? [across, along] : [along, across];
  return {
    min: { x: at.x - east, y: at.y - north, z: at.z },
    max: { x: at.x + east, y: at.y + north, z: at.z + shape.height },
  };
}

function boxOf({ min, max }: Bounds): Box3 {
  return new Box3().setFromPoints([new Vector3(...toScene(min)), new Vector3(...toScene(max))]);
}

function litUp(box: Box3): Copy {
  const place: Copy['place'] = ({ position, scale }) => {
    box.getCenter(position);
    box.getSize(scale).addScalar(0.05);
  };
  return { geometry: BLOCK, style: LIT_UP, place };
}

interface DrawnRays {
  clear: Point[][];
  blocked: Point[][];
  boxes: Box3[];
}

function drawnRays(rays: readonly SightRay[], battle: Battle): DrawnRays {
  const drawn: DrawnRays = { clear: [], blocked: [], boxes: [] };
  for (const { from, to, blocker } of rays) {
    const [start, end] = [new Vector3(...toScene(from)), new Vector3(...toScene(to))];
    const bounds = blocker && boundsOf(blocker, battle);
    const box = bounds && boxOf(bounds);
    const struck = box && new Ray(start, end.clone().sub(start).normalize()).intersectBox(box, new Vector3());
    drawn[blocker ? 'blocked' : 'clear'].push([from, struck ? fromScene(struck) : to]);
    if (box && !drawn.boxes.some((known) => known.equals(box))) drawn.boxes.push(box);
  }
  return drawn;
}

/** The rays to an enemy under the pointer that cannot be attacked, with whatever stops them lit up. */
export function BlockedRays({ battle }: { battle: Battle }): ReactElement | null {
  const { rules, view, pieces, decision } = battle;
  const actor = useSelection((selection) => selection.actor);
  const target = useSelection(({ hover }) =>
    hover?.pointed.piece?.side === decision?.choice.side ? undefined : hover?.pointed.piece?.selects,
  );
  const drawn = useMemo(() => {
    const areOnTable = [actor, target].every((id) => pieces.some((piece) => piece.id === id));
    if (!rules.aids || !actor || !target || !areOnTable) return undefined;
    const rays = rules.aids.rays(view, actor, target);
    return rays.some(({ blocker }) => blocker) ? drawnRays(rays, battle) : undefined;
  }, [rules, view, pieces, battle, actor, target]);
  if (!drawn) return null;
  return (
    <>
      <Lines lines={drawn.blocked} pen={BLOCKED} />
      <Lines lines={drawn.clear} pen={CLEAR} />
      <Copies copies={drawn.boxes.map(litUp)} />
    </>
  );
}
