import { memo, type ReactElement } from 'react';
import type { Piece } from '../../display/pieces';
import { Icon } from '../Icon';
import { above } from '../pieces/paths';
import { outlineOf } from '../pieces/poses';
import { Label } from './Label';

const NOTICES = {
  target: { label: 'Can be attacked', icon: 'crosshair' },
  hit: { label: 'Would be hit', icon: 'crosshair' },
  threat: { label: 'See the warning', icon: 'warning' },
};

export type ModelRole = keyof typeof NOTICES;

/** A model's states, as badges over its head, after what it has to do with the action in hand. */
export const ModelMarks = memo(function ModelMarks({
  piece,
  notice,
}: {
  piece: Piece;
  notice?: ModelRole;
}): ReactElement | null {
  if (piece.marks.length === 0 && !notice) return null;
  return (
    <Label at={above(piece.body.at, outlineOf(piece).shape.height + 0.25)} className="marks">
      {notice && (
        <i className={`notice-${notice}`} role="img" aria-label={`${piece.name}: ${NOTICES[notice].label}`}>
          <Icon name={NOTICES[notice].icon} size={13} />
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
