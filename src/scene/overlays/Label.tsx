import { useId, useLayoutEffect } from 'react';
import { type PinnedLabel, pinLabel } from '../labels/registry';

/** Words pinned to a point of the table. They keep clear of each other and of the panels. */
export function Label(label: PinnedLabel): null {
  const id = useId();
  useLayoutEffect(() => pinLabel(id, label), [id, label]);
  useLayoutEffect(() => () => pinLabel(id, undefined), [id]);
  return null;
}
