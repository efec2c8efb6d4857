import { Ban, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { sameCube } from '../../battlefield/grid';
import { percent, type Token } from '../../engine/display';
import type { Selection } from '../../store/selection';
import { Label } from './Label';

/** Says what a click here would do, or why it would do nothing. */
export function HoverHint({
  hover,
  tokens,
}: {
  hover: NonNullable<Selection['hover']>;
  tokens: readonly Token[];
}): ReactElement | null {
  const { pointed, preview, refusal, selects, answer } = hover;
  const { piece, fixture, floor } = pointed;
  const model = selects || answer?.target ? piece : undefined;
  const at = model?.body.at ?? (answer?.target ? fixture?.at : undefined) ?? floor?.at;
  const underfoot = tokens.filter(
    ({ cube, shape, kind }) => floor && sameCube(cube, floor.cube) && (!shape || kind === 'smoke'),
  );
  const lying = model ? [] : (fixture ? [fixture] : underfoot).map(({ label }) => label);
  const [chance] = preview?.chances ?? [];
  const title = preview?.title ?? model?.name;
  const detail = [preview?.detail, chance && `${chance.label} ${percent(chance.chance)}`, ...lying]
    .filter(Boolean)
    .join(' · ');
  if (!at || !(title || refusal || detail)) return null;
  return (
    <Label at={at} className="hint">
      {title && <b>{title}</b>}
      {detail && <span>{detail}</span>}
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
