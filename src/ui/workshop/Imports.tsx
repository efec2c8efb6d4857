import type { ReactElement } from 'react';
import { useImport } from '../../store/importing';

/** Over every screen: the progress of a file that is being read. */
export function Imports(): ReactElement | null {
  const { reading } = useImport();
  return reading ? <progress aria-label={reading.stage} value={reading.share} /> : null;
}
