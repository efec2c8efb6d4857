import { type ReactElement, useMemo } from 'react';
import { terrainOf } from '../../battlefield/terrain/terrain';
import { deadGround } from '../../kit/aids/sightings';
import type { Battle } from '../../store/battle/battle';
import { useSelection } from '../../store/input/selection';
import { chosenId, useSighting } from '../../store/input/sighting';
import { PaintedArea } from './PaintedArea';
import { Tiles } from './Tiles';

/** The ground that the chosen model cannot see, or the cubes that are open from above. */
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
