import { useThree } from '@react-three/fiber';
import { Ban, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Vector3 } from 'three';
import { type Point, sameCube } from '../../battlefield/geometry/grid';
import type { Piece, Token } from '../../display/pieces';
import { headlineOf, uncountedNote } from '../../display/previews';
import { percent } from '../../display/text';
import type { Selection } from '../../store/input/selection';
import { toScene } from '../axes';
import { Label } from './Label';

interface HintProps {
  hover: NonNullable<Selection['hover']>;
  tokens: readonly Token[];
  actor?: Piece;
}

/** Says what a click here would do, or why it would do nothing. */
export function HoverHint({ hover, tokens, actor }: HintProps): ReactElement | null {
  const camera = useThree((state) => state.camera);
  const { pointed, preview, refusal, selects, answer } = hover;
  const { piece, fixture, floor } = pointed;
  const model = selects || answer?.target ? piece : undefined;
  const at = model?.body.at ?? (answer?.target ? fixture?.at : undefined) ?? floor?.at;
  const underfoot = tokens.filter(
    ({ cube, shape, kind }) => floor && sameCube(cube, floor.cube) && (!shape || kind === 'smoke'),
  );
  const lying = model ? [] : (fixture ? [fixture] : underfoot).map(({ label }) => label);
  const chance = preview && headlineOf(preview);
  const uncounted = preview && uncountedNote(preview);
  const title = preview?.title ?? model?.name;
  const detail = [preview?.detail, chance && `${chance.label} ${percent(chance.chance)}`, ...lying]
    .filter(Boolean)
    .join(' · ');
  if (!at || !(title || refusal || detail)) return null;
  const heightOnScreen = (point: Point): number => new Vector3(...toScene(point)).project(camera).y;
  // It keeps off the model that acts, and so off its route.
  const isAbove = actor && !model && heightOnScreen(actor.body.at) < heightOnScreen(at);
  return (
    <Label at={at} className={`hint ${isAbove ? 'above' : ''}`}>
      {title && <b>{title}</b>}
      {detail && <span>{detail}</span>}
      {uncounted && <span>{uncounted}</span>}
      {refusal && (
        <span>
          <Ban size={12} aria-hidden /> {refusal}
        </span>
      )}
      {preview?.warnings?.map((warning) => (
        <span key={warning} className="bad">
          <TriangleAlert size={12} aria-hidden /> {warning}
        </span>
      ))}
    </Label>
  );
}
