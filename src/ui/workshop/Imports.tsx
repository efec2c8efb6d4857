import { lazy, type ReactElement, Suspense } from 'react';
import { cancelReading, closeImport, useImport } from '../../store/importing';
import '../styles/importing.css';

const MapImport = lazy(async () => ({ default: (await import('./map/MapImport')).MapImport }));
const RosterMapping = lazy(async () => ({ default: (await import('./roster/RosterMapping')).RosterMapping }));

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
      <Suspense key={arrivals}>
        {pending?.kind === 'map' && <MapImport arrival={pending} onClose={closeImport} />}
        {pending?.kind === 'roster' && <RosterMapping roster={pending} onClose={closeImport} />}
      </Suspense>
    </>
  );
}
