import { Check, Layers } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Health, Piece } from '../../display/pieces';
import { useBattle } from '../../store/battle/battle';
import { Icon } from '../Icon';
import { shownAt } from '../pieces/motion';
import { outlineOf } from '../pieces/poses';
import { useBehindTerrain } from '../terrain/SeeThroughWalls';
import { Label } from './Label';

const NOTICES = {
  target: { label: 'Can be attacked', icon: 'crosshair' },
  hit: { label: 'Would be hit', icon: 'crosshair' },
  threat: { label: 'See the warning', icon: 'warning' },
};

export type ModelRole = keyof typeof NOTICES;

/** More than these are too thin to count. */
const MOST_PIPS = 8;

function HealthBar({ name, health: { left, full } }: { name: string; health: Health }): ReactElement {
  return (
    <span className="health" role="img" aria-label={`${name}: ${left} of ${full} health`}>
      {full > MOST_PIPS
        ? `${left}/${full}`
        : Array.from({ length: full }, (_, pip) => pip).map((pip) => (
            <b key={pip} className={pip < left ? '' : 'lost'} />
          ))}
    </span>
  );
}

interface ModelMarksProps {
  piece: Piece;
  notice?: ModelRole;
  isInHand?: boolean;
  /** The table has more than one level. */
  hasLevels?: boolean;
}

/** The plate over a model's head: its part in the action in hand, its states, its level, its health and whether it has acted. */
export const ModelMarks = memo(function ModelMarks({
  piece,
  notice,
  isInHand,
  hasLevels,
}: ModelMarksProps): ReactElement | null {
  const { name, side, health, hasActed, cube } = piece;
  const states = piece.marks.filter(({ rule }) => rule !== health?.rule);
  const isBehindTerrain = useBehindTerrain(({ ids }) => ids.includes(piece.id));
  const showsLevel = cube.level > 1 || (hasLevels && isBehindTerrain);
  if (!piece.selects) return null;
  const isHurt = health !== undefined && health.left < health.full;
  return (
    <Label
      at={() => shownAt(piece, useBattle.getState().battle?.animation)}
      shape={outlineOf(piece).shape}
      className={`plate side-${side} ${isInHand ? 'in-hand' : ''} ${hasActed ? 'acted' : ''}`}
      urgency={isInHand ? 3 : notice ? 2 : Number(isHurt || states.length > 0)}
    >
      <span className="marks">
        {states.map(({ label, icon, tone }) => (
          <i key={label} className={tone} role="img" aria-label={label}>
            <Icon name={icon} size={12} />
          </i>
        ))}
      </span>
      <span className="vitals">
        {notice && (
          <i className={`role ${notice}`} role="img" aria-label={`${name}: ${NOTICES[notice].label}`}>
            <Icon name={NOTICES[notice].icon} size={11} />
          </i>
        )}
        {showsLevel && (
          <span className="level" role="img" aria-label={`${name}: on level ${cube.level}`}>
            <Layers size={9} strokeWidth={2.6} aria-hidden />
            {cube.level}
          </span>
        )}
        {health && <HealthBar name={name} health={health} />}
        {hasActed && <Check size={11} strokeWidth={4} role="img" aria-label={`${name} has acted`} />}
      </span>
    </Label>
  );
});
