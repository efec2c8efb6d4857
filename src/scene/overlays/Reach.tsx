import { Ban } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { type Cube, cubeKey, floorCentre } from '../../battlefield/grid';
import type { Terrain } from '../../battlefield/terrain';
import type { Offer, Target, Zone } from '../../engine/choices';
import { Label } from './Label';
import { Tiles } from './Tiles';

interface Area {
  zone: Zone;
  cubes: Cube[];
  caption?: string;
}

/** Each cube is painted for the first offer that has something to say about it. */
function areasOf(offers: readonly Offer[], topLevel: number): Area[] {
  const painted = new Map<string, Target>();
  for (const target of offers.flatMap((offer) => offer.targets ?? [])) {
    if (target.zone && target.cube.level <= topLevel && !painted.has(cubeKey(target.cube)))
      painted.set(cubeKey(target.cube), target);
  }
  const areas = new Map<Zone, Area>();
  for (const { zone, cube, refusal } of painted.values()) {
    if (zone) areas.set(zone, { zone, caption: refusal, cubes: [...(areas.get(zone)?.cubes ?? []), cube] });
  }
  return [...areas.values()];
}

/** The cubes that some offers can reach, and those that they cannot for a reason worth showing. */
export function Reach({
  terrain,
  offers,
  topLevel,
}: {
  terrain: Terrain;
  offers: readonly Offer[];
  topLevel: number;
}): ReactElement {
  const areas = useMemo(() => areasOf(offers, topLevel), [offers, topLevel]);
  return (
    <>
      {areas.map(({ zone, cubes }) => (
        <Tiles key={zone} terrain={terrain} cubes={cubes} paint={zone} />
      ))}
      {areas.map(({ zone, cubes, caption }) => {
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
}
