import type { ReactElement } from 'react';
import type { Tint } from '../../../display/miniatures';
import { capitalised } from '../../../display/wording';
import { TINTS } from '../../../scene/miniatures/livery';
import { Tip } from '../../parts/Tip';
import type { Colouring } from './recipes';

const LABELS: Record<Colouring, string> = { paint: 'Paint', tint: 'Cloth' };
const COLOURS = [null, ...Object.keys(TINTS)] as (Tint | null)[];

interface SwatchesProps {
  picked(colouring: Colouring): Tint | null | undefined;
  onPick(colouring: Colouring, colour: Tint | null): void;
}

/** A row of colours for the armour, and one for the cloth. */
export function Swatches({ picked, onPick }: SwatchesProps): ReactElement[] {
  return (['paint', 'tint'] as const).map((colouring) => (
    <fieldset key={colouring} className="paints" aria-label={LABELS[colouring]}>
      <span className="field-name">{LABELS[colouring]}</span>
      {COLOURS.map((colour) => {
        const name = colour ? capitalised(colour) : 'The side’s colour';
        return (
          <Tip key={colour} note={name}>
            <button
              type="button"
              aria-label={name}
              aria-pressed={colour === picked(colouring)}
              style={colour ? { background: TINTS[colour] } : undefined}
              onClick={() => onPick(colouring, colour)}
            />
          </Tip>
        );
      })}
    </fieldset>
  ));
}
