// Sight made visible: who would see whom, what blocks a shot, and the ground that a model cannot see.
import { Line } from '@react-three/drei';
import { Crosshair, Eye } from 'lucide-react';
import { type ReactElement, useDeferredValue, useMemo } from 'react';
import { Box3, BoxGeometry, Ray, Vector3 } from 'three';
import { baseRadius } from '../../battlefield/body';
import type { Bounds } from '../../battlefield/pieces';
import type { Blocker } from '../../battlefield/sight';
import { terrainOf } from '../../battlefield/terrain';
import type { SightRay } from '../../engine/aids';
import { deadGround, exposureOf } from '../../engine/sightings';
import type { Battle } from '../../store/battle';
import { useSelection } from '../../store/selection';
import { chosenId, useSighting } from '../../store/sighting';
import { toScene } from '../axes';
import { THREAT_COLOUR } from '../colours';
import { PaintedArea } from './Areas';
import { Label } from './Label';
import { Tiles } from './Tiles';

const BLOCK = new BoxGeometry(1, 1, 1);
const OVER_ALL = { depthTest: false, depthWrite: false, transparent: true, toneMapped: false };

/** Under each enemy: how the model would see it from the end of its move, and how it would be seen. */
export function Exposures({ battle: { rules, view, pieces } }: { battle: Battle }): ReactElement[] {
  const ghosts = useSelection(
    ({ draft, hover, via }) => (draft && !via ? draft : hover?.answer && hover)?.preview?.ghosts,
  );
  const actor = useSelection((selection) => selection.actor);
  const ghost = useDeferredValue(ghosts?.find(({ id }) => id === actor) ?? ghosts?.[0]);
  const exposures = useMemo(
    () =>
      rules.aids && ghost && pieces.some(({ id }) => id === ghost.id)
        ? exposureOf(rules.aids, view, ghost, pieces)
        : [],
    [rules, view, ghost, pieces],
  );
  // Where armies face each other in the open, the words would bury the models.
  const isTerse = exposures.length > 5;
  return exposures.map(({ enemy, sees, seenBy }) => (
    <Label key={enemy.id} at={enemy.body.at} className={`exposure ${isTerse ? 'terse' : ''}`}>
      {sees.isSeen && (
        <span className="good" role="img" aria-label={`Would see ${enemy.name}: ${sees.note}`}>
          <Crosshair size={11} aria-hidden /> {!isTerse && sees.note}
        </span>
      )}
      {seenBy.isSeen && (
        <span className="bad" role="img" aria-label={`Would be seen by ${enemy.name}: ${seenBy.note}`}>
          <Eye size={11} aria-hidden /> {!isTerse && `Sees you: ${seenBy.note.toLowerCase()}`}
        </span>
      )}
    </Label>
  ));
}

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

function drawnRays(rays: readonly SightRay[], battle: Battle): { clear: Vector3[]; blocked: Vector3[]; boxes: Box3[] } {
  const drawn = { clear: [] as Vector3[], blocked: [] as Vector3[], boxes: [] as Box3[] };
  for (const { from, to, blocker } of rays) {
    const [start, end] = [new Vector3(...toScene(from)), new Vector3(...toScene(to))];
    const bounds = blocker && boundsOf(blocker, battle);
    const box = bounds && boxOf(bounds);
    const struck = box && new Ray(start, end.clone().sub(start).normalize()).intersectBox(box, new Vector3());
    drawn[blocker ? 'blocked' : 'clear'].push(start, struck ?? end);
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
      <Line
        {...OVER_ALL}
        segments
        points={drawn.blocked}
        color={THREAT_COLOUR}
        lineWidth={1.2}
        opacity={0.7}
        renderOrder={8}
      />
      {drawn.clear.length > 0 && (
        <Line {...OVER_ALL} segments points={drawn.clear} color="#b6ffe9" lineWidth={1} opacity={0.5} renderOrder={8} />
      )}
      {drawn.boxes.map((box) => (
        <mesh
          key={[...box.min, ...box.max].join()}
          geometry={BLOCK}
          position={box.getCenter(new Vector3())}
          scale={box.getSize(new Vector3()).addScalar(0.05)}
          renderOrder={7}
        >
          <meshBasicMaterial {...OVER_ALL} color={THREAT_COLOUR} opacity={0.4} />
        </mesh>
      ))}
    </>
  );
}

export function Shade({ battle, topLevel }: { battle: Battle; topLevel: number }): ReactElement | null {
  const { rules, view, pieces, battlefield, isPlaying } = battle;
  const shade = useSighting((sighting) => (isPlaying ? undefined : sighting.shade));
  const chosen = useSelection(chosenId);
  const terrain = terrainOf(battlefield);
  const area = useMemo(() => {
    const viewer = pieces.find(({ id }) => id === chosen);
    const enemies = pieces.filter(({ id, side, selects }) => side !== viewer?.side && id === selects);
    // An enemy of middling height, on its feet if any is, stands in for them all.
    const upright = enemies
      .filter(({ pose, lift }) => !pose && !lift)
      .toSorted((a, b) => a.body.shape.height - b.body.shape.height);
    const dummy = upright[Math.floor((upright.length - 1) / 2)] ?? enemies[0];
    if (shade !== 'sight' || !rules.aids || !viewer || !dummy) return undefined;
    return {
      zone: 'unseen',
      region: deadGround(rules.aids, view, terrain, { viewer: viewer.id, dummy: dummy.id }),
    } as const;
  }, [rules, view, pieces, terrain, chosen, shade]);
  const open = useMemo(
    () => (shade === 'above' ? rules.aids?.openFromAbove?.(view).filter(({ level }) => level <= topLevel) : undefined),
    [rules, view, shade, topLevel],
  );
  if (open) return <Tiles terrain={terrain} cubes={open} paint="danger" />;
  return area ? <PaintedArea terrain={terrain} area={area} topLevel={topLevel} layer={0} /> : null;
}
