// Whether a finger or a mouse is in use, and what stands in for the Shift key.
import { create } from 'zustand';

/** A press that lasts this long is no tap. */
export const LONG_PRESS_MILLISECONDS = 450;
/** Keys and fingers have no click count. This is longer than a double tap, and shorter than reading what came up. */
export const DOUBLE_TAP_MILLISECONDS = 300;
/** How far a finger strays in the course of a tap. */
export const TAP_PIXELS = 12;

export type Adding = 'waypoints' | 'group';

interface Touch {
  /** The last press was by a finger or a pen, so targets are large and prompts speak of taps. */
  isTouch: boolean;
  /** What taps on the table add to, until the decision changes. */
  adding?: Adding;
}

export const useTouch = create<Touch>(() => ({ isTouch: false }));

export function useIsTouch(): boolean {
  return useTouch(({ isTouch }) => isTouch);
}

export function isByTouch({ pointerType }: { pointerType: string }): boolean {
  return pointerType === 'touch' || pointerType === 'pen';
}
