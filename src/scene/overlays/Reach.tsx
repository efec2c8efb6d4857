import { Ban } from 'lucide-react';
import { memo, type ReactElement, useMemo } from 'react';
import { type Cube, cubeKey, floorCentre } from '../../battlefield/geometry/grid';
import { terrainOf } from '../../battlefield/terrain/terrain';
import type { Shading, Target } from '../../engine/choices';
import type { Decision } from '../../engine/decision';
import type { Battle } from '../../store/battle/battle';
import type { PossibleAction } from '../../store/input/pointing';
import { areasOf } from '../../store/input/reach';
import { Label } from './Label';
import { PaintedArea } from './PaintedArea';
import { Tiles } from './Tiles';

interface Tiling {
  zone: Shading;
  cubes: Cube[];
  caption?: string;
}

/** Each cube is painted for the first offer that has something to say about it. */
function tilingsOf(actions: readonly PossibleAction[], topLevel: number): Tiling[] {
  const painted = new Map<string, Target>();
  for (const target of actions.flatMap(({ offer }) => offer.targets ?? [])) {
    if (target.zone && target.cube.level <= topLevel && !painted.has(cubeKey(target.cube)))
      painted.set(cubeKey(target.cube), target);
  }
  const tilings = new Map<Shading, Tiling>();
  for (const { zone, cube, refusal } of painted.values()) {
    if (!zone) continue;
    const cubes = tilings.get(zone)?.cubes ?? [];
    cubes.push(cube);
    tilings.set(zone, { zone, cubes, caption: refusal });
  }
  return [...tilings.values()];
}

interface ReachProps {
  battle: Battle;
  decision: Decision;
  actions: readonly PossibleAction[];
  topLevel: number;
}

/** The floor that some offers can reach, and the cubes that they cannot for a reason worth showing. */
export const Reach = memo(function Reach({ battle, decision, actions, topLevel }: ReachProps): ReactElement {
  const { rules } = battle;
  const terrain = terrainOf(battle.battlefield);
  const tilings = useMemo(() => tilingsOf(actions, topLevel), [actions, topLevel]);
  const areas = useMemo(
    () => actions.flatMap((action) => areasOf(rules, decision, action)),
    [rules, decision, actions],
  );
  return (
    <>
      {areas.map((area, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: areas have no identity.
        <PaintedArea key={index} terrain={terrain} area={area} topLevel={topLevel} layer={1 / (index + 2)} />
      ))}
      {tilings.map(({ zone, cubes }) => (
        <Tiles key={zone} terrain={terrain} cubes={cubes} paint={zone} />
      ))}
      {tilings.map(({ zone, cubes, caption }) => {
        const middle = cubes[Math.floor(cubes.length / 4)];
        return (
          caption &&
          middle && (
            <Label key={zone} at={floorCentre(middle)} className="caption">
              <Ban size={13} aria-hidden /> {caption}
            </Label>
          )
        );
      })}
    </>
  );
});
