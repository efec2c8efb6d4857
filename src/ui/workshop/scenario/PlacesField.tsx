import type { ReactElement, ReactNode } from 'react';
import { cubeAt, cubeName } from '../../../battlefield/geometry/grid';
import type { ScenarioPlace } from '../../../kit/scenarios/format';
import { MOST_PLACES } from '../../../kit/scenarios/limits';
import { paintedPlaces } from '../../../kit/scenarios/painting';
import { patched } from '../../../store/workshop/scenario-editor';
import { Dropdown } from '../../parts/Dropdown';
import { Position } from './AreaField';
import { Count, type Editable, Remove } from './fields';
import { PaintButton } from './PaintButton';

const PLACES: Record<string, ScenarioPlace> = {
  'On the ground': { kind: 'spot', at: [0.5, 0.5] },
  'On a roof': { kind: 'roof', at: [0.5, 0.5] },
  'At each of the battlefield’s objectives': { kind: 'objectives' },
};

function Shift({ value = [0, 0], onChange }: Editable<[number, number] | undefined>): ReactElement[] {
  return ['east', 'north'].map((axis, index) => (
    <Count
      key={axis}
      label={`+ inches ${axis}`}
      value={value[index] || undefined}
      min={-200}
      max={200}
      takesFractions
      blank="0"
      onValue={(inches = 0, topic) => {
        const shift: [number, number] = index === 0 ? [inches, value[1]] : [value[0], inches];
        onChange(shift.some(Boolean) ? shift : undefined, topic);
      }}
    />
  ));
}

function PlaceFields({ value: place, onChange }: Editable<ScenarioPlace>): ReactNode {
  if (place.kind === 'objectives') return <p>At each of the battlefield’s objectives</p>;
  if (place.kind === 'cube') return <p>{cubeName(cubeAt(...place.cube))}</p>;
  return (
    <>
      {place.kind === 'roof' && <p>The roof nearest to</p>}
      <Position value={place.at} onChange={(at, topic) => onChange({ ...place, at }, topic)} />
      {place.kind === 'spot' && (
        <Shift value={place.shift} onChange={(shift, topic) => onChange(patched(place, { shift }), topic)} />
      )}
    </>
  );
}

/** With `isEager`, the brush is in hand from the start. */
export function PlacesField({
  value: places,
  onChange,
  isEager,
}: Editable<ScenarioPlace[]> & { isEager: boolean }): ReactElement {
  return (
    <fieldset className="ground" aria-label="Places">
      <header>
        <h4>Places</h4>
        {places.length < MOST_PLACES && (
          <Dropdown
            label="Add a place"
            prompt="Add a place…"
            options={Object.keys(PLACES).map((id) => ({ id, label: id }))}
            onPick={(id) => onChange(places.concat(PLACES[id] ?? []))}
          />
        )}
        <PaintButton
          label="Places"
          paints="places"
          isEager={isEager}
          apply={(stroke) => onChange(paintedPlaces(places, stroke))}
        />
      </header>
      {places.map((place, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a place has no id.
        <div key={index} className="entry-row">
          <div className="fields">
            <PlaceFields value={place} onChange={(changed, topic) => onChange(places.with(index, changed), topic)} />
          </div>
          <Remove name="this place" onClick={() => onChange(places.toSpliced(index, 1))} />
        </div>
      ))}
    </fieldset>
  );
}
