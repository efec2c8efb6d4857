import { Fragment, type ReactElement } from 'react';
import { cancelReading, closeImport, useImport } from '../../store/imports/importing';
import { onDemand } from '../parts/on-demand';
import '../styles/importing.css';

const MapImport = onDemand({
  name: 'The map importer',
  load: async () => (await import('./map/MapImport')).MapImport,
  retreat: closeImport,
});

const RosterMapping = onDemand({
  name: 'The roster importer',
  load: async () => (await import('./roster/RosterMapping')).RosterMapping,
  retreat: closeImport,
});

const takeFocus = (button: HTMLButtonElement | null): void => button?.focus();

function Reading(): ReactElement | null {
  const reading = useImport((state) => state.reading);
  if (!reading) return null;
  return (
    <section className="panel reading" aria-label="Import">
      <b>{reading.name || 'Pasted text'}</b>
      <button type="button" className="secondary" ref={takeFocus} onClick={cancelReading}>
        Cancel
      </button>
      <progress aria-label="Import" value={reading.share} />
      <p className="note" role="status">
        {reading.stage}…
      </p>
    </section>
  );
}

/** Over every screen: the progress of a file that is being read, and then the dialog for what it holds. */
export function Imports(): ReactElement {
  const pending = useImport((state) => state.pending);
  const arrivals = useImport((state) => state.arrivals);
  return (
    <>
      <Reading />
      <Fragment key={arrivals}>
        {pending?.kind === 'map' && <MapImport arrival={pending} onClose={closeImport} />}
        {pending?.kind === 'roster' && <RosterMapping roster={pending} onClose={closeImport} />}
      </Fragment>
    </>
  );
}
