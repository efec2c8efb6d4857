// The diorama behind the first screens: both forces posed where the camera can see them.
import type { Body } from '../../battlefield/geometry/body';
import { bearingOf, type Cube, floorCentre, OPPOSITE } from '../../battlefield/geometry/grid';
import { nearestSpot } from '../../battlefield/placement/spots';
import { traceRay } from '../../battlefield/sight/sight';
import { type Terrain, terrainOf } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { SIDES } from '../../engine/sides';
import type { CameraView } from '../../scene/camera/framing';
import type { TableContents } from '../../scene/Table';

const FAR = 60;

/** Uncluttered floors on which a whole figure shows. */
function stagesOf(terrain: Terrain, { azimuth, elevation }: CameraView): Cube[] {
  const [round, up] = [(azimuth * Math.PI) / 180, (elevation * Math.PI) / 180];
  return terrain.floored.filter((cube) => {
    const { floor, ramp, props, area } = terrain.cell(cube);
    const { x, y, z } = floorCentre(cube);
    const camera = { x: x + FAR * Math.sin(round), y: y - FAR * Math.cos(round), z: z + FAR * Math.tan(up) };
    return (
      floor?.kind === 'full' && !ramp && !area && props.length === 0 && !traceRay(terrain, { x, y, z: z + 0.5 }, camera)
    );
  });
}

export function showpiece(
  rules: RuleSet,
  { battlefield, players, size }: Setup,
  cameraView: CameraView,
): TableContents {
  const terrain = terrainOf(battlefield);
  const stages = stagesOf(terrain, cameraView).sort((a, b) => a.row - b.row || a.col - b.col);
  const pieces = SIDES.flatMap((side, index) => {
    const half = stages.filter(({ row }) => row > terrain.rows / 2 === (index === 1));
    const { models } = rules.catalogue.muster(players[side].force, size, side);
    const facing = bearingOf(OPPOSITE[battlefield.zones[index]?.edge ?? 'S']);
    // Each model takes one cube out of an even share of its half; hulls look best on the ground.
    return models.flatMap(({ name, figure: { miniature, shape } }, place): Piece[] => {
      const share = half.slice(
        Math.floor((place * half.length) / models.length),
        Math.floor(((place + 1) * half.length) / models.length),
      );
      const cube = share.toSorted((a, b) => (shape.kind === 'box' ? a.level - b.level : b.level - a.level))[0];
      if (!cube) return [];
      // Figures turn part of the way to the camera, to show more than their backs.
      const wanted: Body = {
        shape,
        at: floorCentre(cube),
        facing: shape.kind === 'box' ? facing : facing + (index === 0 ? 70 : -15),
      };
      const body = { ...wanted, at: nearestSpot(terrain, cube, wanted, []) };
      return [
        {
          id: `${side}${place}`,
          side,
          name,
          miniature,
          body,
          cube,
          marks: [],
          spent: false,
          hasActed: false,
          wrecked: false,
          burning: false,
        },
      ];
    });
  });
  return { battlefield, pieces, tokens: [], topLevel: terrain.levels };
}
