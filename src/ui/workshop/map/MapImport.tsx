import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { CUBE } from '../../../battlefield/geometry/grid';
import { flawsOf } from '../../../battlefield/terrain/flaws';
import { type Battlefield, MAX_CUBES_ACROSS } from '../../../battlefield/terrain/format';
import { closestScale, coveredBy, fits, type MapRect } from '../../../files/maps/framing';
import { firstChoices, type MapChoices, tableFrom } from '../../../files/maps/table';
import { LONGEST_NAMES } from '../../../files/works';
import type { MapArrival } from '../../../store/imports/importer';
import { Cancelled, cancelReading, groundFor } from '../../../store/imports/importing';
import { messageOf, notify } from '../../../store/notices';
import { receive } from '../../../store/workshop/workshop';
import { Modal } from '../../parts/Modal';
import { Segments } from '../../parts/Segments';
import { pocketsOf } from './MapPreview';
import '../../styles/map-import.css';
import { CropFields } from './CropFields';
import { LEGEND, MapPreview } from './MapPreview';

const SCALES = [0.5, 1, 2, 3, 4];
const USUAL_CUBES = 24;
const OPENINGS = [
  { id: 'windows', label: 'Windows' },
  { id: 'doors', label: 'Open doors' },
] as const;

interface ScaleProps {
  choices: MapChoices;
  battlefield: Battlefield;
  onPick(squaresPerCube: number): void;
}

function Scale({ choices: { part, squaresPerCube }, battlefield, onPick }: ScaleProps): ReactElement {
  const options = [...new Set([...SCALES, closestScale(part), squaresPerCube])].map((scale) => ({
    id: String(scale),
    label: scale === 0.5 ? '½' : String(scale),
    refusal: fits({ part, squaresPerCube: scale })
      ? undefined
      : `A table is at most ${MAX_CUBES_ACROSS} cubes across. Crop the map first.`,
  }));
  const [cols, rows] = battlefield.size;
  const title = 'Squares to a cube';
  return (
    <div className="field">
      <h3 className="eyebrow">{title}</h3>
      <Segments label={title} options={options} value={String(squaresPerCube)} onPick={(id) => onPick(Number(id))} />
      <p role="status">
        <b>
          {cols} × {rows} cubes
        </b>
        , or {cols * CUBE}" × {rows * CUBE}"
        {Math.max(cols, rows) > USUAL_CUBES && (
          <span className="note">. A long walk: most are 8 to {USUAL_CUBES} cubes.</span>
        )}
      </p>
    </div>
  );
}

function Legend({ battlefield }: { battlefield: Battlefield }): ReactElement {
  const { barriers, props } = battlefield;
  const countOf = (kind: string): number =>
    barriers.filter((barrier) => barrier.kind === kind).length + (kind === 'low-wall' ? props.length : 0);
  return (
    <ul className="map-legend" aria-label="Key">
      {Object.entries(LEGEND).map(
        ([kind, label]) =>
          countOf(kind) > 0 && (
            <li key={kind} className={kind}>
              {label} × {countOf(kind)}
            </li>
          ),
      )}
      <li className="objective">Objective</li>
      <li className="zones">Deployment zones</li>
      {pocketsOf(battlefield).length > 0 && <li className="pocket">Walled off</li>}
    </ul>
  );
}

export function MapImport({ arrival, onClose }: { arrival: MapArrival; onClose(): void }): ReactElement {
  const { map } = arrival;
  const [name, setName] = useState(map.name);
  const [first] = useState(() => firstChoices(map));
  const [choices, setChoices] = useState(first);
  const [isScaleChosen, setScaleChosen] = useState(false);
  const { battlefield, notes } = useMemo(() => {
    const table = tableFrom(map, choices);
    return { ...table, notes: [...table.notes, ...flawsOf(table.battlefield).map(({ text }) => text)] };
  }, [map, choices]);
  // Closing the dialog while its picture is being cropped must import nothing.
  useEffect(() => cancelReading, []);

  const crop = (part: MapRect): void => {
    const keepsScale = isScaleChosen && fits({ ...choices, part });
    setChoices({ ...choices, part, squaresPerCube: keepsScale ? choices.squaresPerCube : closestScale(part) });
  };
  const pickScale = (squaresPerCube: number): void => {
    setScaleChosen(true);
    setChoices({ ...choices, squaresPerCube });
  };
  const accept = async (): Promise<void> => {
    try {
      const picture = await groundFor(arrival, coveredBy(choices));
      receive({ kind: 'battlefield', battlefield: { ...battlefield, name: name.trim() || map.name, picture } });
      onClose();
    } catch (error) {
      if (!(error instanceof Cancelled))
        notify({ subject: 'opening', tone: 'bad', text: `The picture could not be cropped: ${messageOf(error)}` });
    }
  };

  return (
    <Modal
      title="Import a map"
      atStake={choices !== first || name !== map.name ? 'your changes to this map' : undefined}
      isSticky
      onClose={onClose}
    >
      <div className="map-import">
        <div className="map-view">
          <MapPreview arrival={arrival} framing={choices} battlefield={battlefield} onCrop={crop} />
          <Legend battlefield={battlefield} />
        </div>
        <div className="map-choices">
          <label className="field">
            <span className="eyebrow">Name</span>
            <input
              value={name}
              maxLength={LONGEST_NAMES.battlefield}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
          <Scale choices={choices} battlefield={battlefield} onPick={pickScale} />
          <CropFields map={map} part={choices.part} onCrop={crop} />
          {map.portals.some(({ isClosed }) => !isClosed) && (
            <div className="field">
              <h3 className="eyebrow">Openings</h3>
              <Segments
                label="Openings"
                options={OPENINGS}
                value={choices.openPortals}
                onPick={(openPortals) => setChoices({ ...choices, openPortals })}
              />
            </div>
          )}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which keys must be able to do */}
          <ul className="map-notes" aria-label="What changes" tabIndex={0}>
            {(notes.length > 0 ? notes : ['Nothing was dropped.']).map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
          <div className="answers">
            <button type="button" className="secondary" onClick={onClose}>
              Cancel
            </button>
            <button type="button" className="primary" onClick={accept}>
              Import
            </button>
          </div>
        </div>
      </div>
    </Modal>
  );
}
