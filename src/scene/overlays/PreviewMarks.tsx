import { memo, type ReactElement, useMemo } from 'react';
import { baseRadius } from '../../battlefield/geometry/body';
import type { Point } from '../../battlefield/geometry/grid';
import type { Terrain } from '../../battlefield/terrain/terrain';
import type { Piece } from '../../display/pieces';
import type { Marks } from '../../display/previews';
import type { Tone } from '../../display/text';
import { miniatureGeometry } from '../miniatures/build';
import { above, alongArc } from '../pieces/paths';
import { place } from '../pieces/poses';
import { Copies, type Copy } from '../rendering/Copies';
import { AIM_COLOUR, THREAT_COLOUR, WHITE } from '../rendering/colours';
import { GHOST } from '../rendering/styles';
import { ring, visionArc } from './base-marks';
import { Label } from './Label';
import { Circles } from './Lines';
import { TemplateShape } from './TemplateShape';
import { Tiles } from './Tiles';
import { type TrailLine, Trails } from './Trails';

const ARC_POINTS = 32;
const PATH_COLOURS: Record<Tone, string> = { good: WHITE, bad: THREAT_COLOUR, plain: '#8793a6' };
/** A whole Troop's routes at full weight would hide the Troop. */
const MOST_BOLD_PATHS = 4;
const OVER_PAINT = { ...GHOST, renderOrder: 7 };

function flightPoints({ from, to, lobbed }: NonNullable<Marks['flights']>[number]): Point[] {
  return lobbed
    ? Array.from({ length: ARC_POINTS + 1 }, (_, index) => alongArc(from, to, index / ARC_POINTS))
    : [from, to];
}

function trailsOf({ paths = [], flights = [] }: Marks): TrailLine[] {
  return [
    ...paths.map(({ points, tone }) => ({
      points: points.map((point) => above(point, 0.15)),
      colour: PATH_COLOURS[tone],
    })),
    ...flights.map((flight) => ({ points: flightPoints(flight), colour: AIM_COLOUR })),
  ];
}

function ghostCopies(terrain: Terrain, ghost: NonNullable<Marks['ghosts']>[number]): Copy[] {
  const { miniature, side, body, arc } = ghost;
  const model: Copy = {
    geometry: miniatureGeometry(miniature, side, body.shape).paint,
    style: OVER_PAINT,
    place: (object) => place(object, terrain, ghost, body.at),
  };
  return arc === undefined ? [model] : [model, visionArc(body, arc, 4, WHITE)];
}

/** Marks have no identity but their places in a list. */
function each<T>(marks: readonly T[] | undefined, draw: (mark: T, key: number) => ReactElement): ReactElement[] {
  return (marks ?? []).map(draw);
}

interface MarksProps {
  terrain: Terrain;
  marks: Marks;
  pieces: readonly Piece[];
}

/** What an answer would do, or what a question is about, drawn on the table. */
export const PreviewMarks = memo(function PreviewMarks({ terrain, marks, pieces }: MarksProps): ReactElement {
  const { burst, flights = [], ghosts = [], rings = [], threats = [], hits = [] } = marks;
  const [centre, around] = useMemo(
    () => [burst?.slice(0, 1) ?? [], burst?.slice(1).filter((cube) => terrain.hasFloor(cube)) ?? []],
    [burst, terrain],
  );
  const warnings = pieces
    .filter(({ id }) => threats.includes(id) || hits.includes(id))
    .flatMap(({ id, body }) => ring(body, THREAT_COLOUR, hits.includes(id) ? 0.9 : 0.45));
  return (
    <>
      <Tiles terrain={terrain} cubes={centre} paint="burst-centre" />
      <Tiles terrain={terrain} cubes={around} paint="burst" />
      <Trails trails={trailsOf(marks)} areThin={Math.max(ghosts.length, flights.length) > MOST_BOLD_PATHS} />
      <Circles circles={rings} colour={AIM_COLOUR} />
      <Circles
        circles={ghosts.map(({ body }) => ({ centre: body.at, radius: baseRadius(body.shape) }))}
        colour={WHITE}
      />
      <Copies copies={[...ghosts.flatMap((ghost) => ghostCopies(terrain, ghost)), ...warnings]} />
      {each(marks.templates, (template, key) => (
        <TemplateShape key={key} template={template} />
      ))}
      {each(marks.labels, ({ at, text }, key) => (
        <Label key={key} at={above(at, 0.3)} className="measure">
          {text}
        </Label>
      ))}
    </>
  );
});
