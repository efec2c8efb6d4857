import type { SideId } from '../../engine/sides';

export const SIDE_COLOURS: Record<SideId, string> = { a: '#49a8ff', b: '#ff9426' };
export const AIM_COLOUR = '#ffe25a';
export const THREAT_COLOUR = '#ff5f7e';
export const INK = '#12151d';
export const WHITE = '#ffffff';
