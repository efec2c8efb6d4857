import { type ReactElement, useMemo } from 'react';
import type { AnyForce } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import { Portrait } from '../../parts/Portrait';
import { useDesk } from './desk';

interface LikenessProps {
  force: AnyForce;
  unit: string;
  side?: SideId;
  size: number;
}

/** A unit's portrait. */
export function Likeness({ force, unit, side = 'a', size }: LikenessProps): ReactElement {
  const { builder } = useDesk();
  const figures = useMemo(
    () => builder.figuresOf(force, unit).map((figure) => ({ ...figure, side })),
    [builder, force, unit, side],
  );
  return figures.length > 0 ? <Portrait figures={figures} width={size} height={size} /> : <span className="portrait" />;
}
