import { type ReactElement, useMemo } from 'react';
import type { AnyForce } from '../../../engine/rule-set';
import type { SideId } from '../../../engine/sides';
import { Portrait } from '../../parts/Portrait';
import { useForceEditor } from './context';

interface UnitPortraitProps {
  force: AnyForce;
  unit: string;
  side?: SideId;
  size: number;
}

/** A unit's portrait. */
export function UnitPortrait({ force, unit, side = 'a', size }: UnitPortraitProps): ReactElement {
  const { builder } = useForceEditor();
  const figures = useMemo(
    () => builder.figuresOf(force, unit).map((figure) => ({ ...figure, side })),
    [builder, force, unit, side],
  );
  return figures.length > 0 ? <Portrait figures={figures} width={size} height={size} /> : <span className="portrait" />;
}
