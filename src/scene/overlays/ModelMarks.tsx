import { memo, type ReactElement } from 'react';
import type { Piece } from '../../engine/display';
import { Icon } from '../Icon';
import { above } from '../paths';
import { Label } from './Label';

/** A model's states, as badges over its head. A target of the selected model also gets a crosshair. */
export const ModelMarks = memo(function ModelMarks({
  piece,
  isTarget,
}: {
  piece: Piece;
  isTarget: boolean;
}): ReactElement | null {
  if (piece.marks.length === 0 && !isTarget) return null;
  return (
    <Label at={above(piece.body.at, piece.body.shape.height + 0.25)} className="marks">
      {isTarget && (
        <i className="target" role="img" aria-label="Can be attacked">
          <Icon name="crosshair" size={13} />
        </i>
      )}
      {piece.marks.map(({ label, icon, tone }) => (
        <i key={label} className={tone} role="img" aria-label={label}>
          <Icon name={icon} size={12} />
        </i>
      ))}
    </Label>
  );
});
