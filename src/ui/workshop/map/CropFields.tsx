import { clamp } from 'es-toolkit';
import type { ReactElement } from 'react';
import { type MapRect, walledPart, wholeOf } from '../../../files/maps/framing';
import type { VttMap } from '../../../files/maps/vtt';

const SIDES = { left: 'Left', right: 'Right', top: 'Top', bottom: 'Bottom' } as const;
type CropMargins = Record<keyof typeof SIDES, number>;
const OPPOSITES = { left: 'right', right: 'left', top: 'bottom', bottom: 'top' } as const;

interface CropProps {
  map: VttMap;
  part: MapRect;
  onCrop(part: MapRect): void;
}

/** How many squares are cut from each side. */
export function CropFields({ map, part, onCrop }: CropProps): ReactElement {
  const margins: CropMargins = {
    left: part.left,
    right: map.width - part.left - part.width,
    top: part.top,
    bottom: map.height - part.top - part.height,
  };
  const cut = (side: keyof CropMargins, squares: number): void => {
    const most = (side === 'left' || side === 'right' ? map.width : map.height) - margins[OPPOSITES[side]] - 1;
    const changed: CropMargins = { ...margins, [side]: clamp(squares || 0, 0, most) };
    const { left, right, top, bottom } = changed;
    onCrop({ left, top, width: map.width - left - right, height: map.height - top - bottom });
  };
  return (
    <fieldset className="field crop">
      <legend className="eyebrow">Crop</legend>
      <p className="note">Drag across the map, or cut squares from its sides.</p>
      {(Object.keys(SIDES) as (keyof CropMargins)[]).map((side) => (
        <label key={side}>
          {SIDES[side]}
          <input
            type="number"
            min={0}
            value={Math.round(margins[side] * 100) / 100}
            onFocus={(event) => event.target.select()}
            onChange={(event) => cut(side, event.target.valueAsNumber)}
          />
        </label>
      ))}
      <div className="segments">
        <button type="button" onClick={() => onCrop(wholeOf(map))}>
          Whole map
        </button>
        <button type="button" onClick={() => onCrop(walledPart(map))}>
          Crop to the walls
        </button>
      </div>
    </fieldset>
  );
}
