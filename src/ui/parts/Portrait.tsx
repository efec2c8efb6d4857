import { type ReactElement, useEffect, useState } from 'react';
import type { Appearance } from '../../display/pieces';
import { portrait } from '../../scene/miniatures/portrait';

/** Drawn at twice its size, for sharp screens. */
export function Portrait({
  figures,
  width,
  height,
}: {
  figures: readonly Appearance[];
  width: number;
  height: number;
}): ReactElement {
  const [picture, setPicture] = useState<string>();
  useEffect(() => {
    // Each in a task of its own, so that a screenful of portraits never holds up a click.
    const timer = setTimeout(() => setPicture(portrait(figures, { width: 2 * width, height: 2 * height })));
    return () => clearTimeout(timer);
  }, [figures, width, height]);
  return <span className="portrait" style={{ width, height, backgroundImage: picture && `url(${picture})` }} />;
}
