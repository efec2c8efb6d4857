// What the scenario editor puts on the table. The editor fills it in, so that none of its code is loaded before it is used.
import { create } from 'zustand';
import type { Point } from '../../battlefield/geometry/grid';
import type { TableArea } from '../../battlefield/placement/areas';
import type { Battlefield } from '../../battlefield/terrain/format';
import type { Piece, Token } from '../../display/pieces';
import type { SideId } from '../../engine/sides';

export interface ScenarioTable {
  battlefield: Battlefield;
  pieces: Piece[];
  tokens: Token[];
  /** Deployment zones, and where reinforcements arrive. */
  zones: { side: SideId; area: TableArea; isWave: boolean }[];
  /** Where objectives stand, which a roof may hide. */
  places: Point[];
  captions: { at: Point; text: string; side?: SideId }[];
  /** The scenario's own compass, which need not be the table's. */
  compass: { at: Point; text: string }[];
}

export const useScenarioTable = create<{ table?: ScenarioTable }>(() => ({}));
