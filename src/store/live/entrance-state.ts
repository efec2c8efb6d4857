// The little that the rest of the page knows of play with a distant friend.
import { create } from 'zustand';
import type { Point } from '../../battlefield/geometry/grid';

interface Entrance {
  /** Its dialogs are wanted. */
  isEntered?: boolean;
  /** An invitation or an onlooker's link, which stays in the address until the next screen is shown. */
  link?: { hash: string; visits: number };
  /** The next click on the table points at it. */
  pointAt?(at: Point): void;
}

export const useEntrance = create<Entrance>(() => ({}));
