// What stands on the table.
import type { Body, Shape } from '../battlefield/geometry/body';
import type { Cube, Point } from '../battlefield/geometry/grid';
import type { SideId } from '../engine/sides';
import type { Miniature } from './miniatures';
import type { Tone } from './text';

export interface Mark {
  label: string;
  icon: string;
  tone: Tone;
  rule: string;
}

export interface Appearance {
  miniature: Miniature;
  side: SideId;
  shape: Shape;
}

/** Wounds, hull points or damage tracks. */
export interface Health {
  left: number;
  full: number;
  /** The rule of the mark that says the same on the model's card. */
  rule: string;
}

export interface Piece {
  id: string;
  side: SideId;
  name: string;
  miniature: Miniature;
  /** As it stands upright, whatever its pose. */
  body: Body;
  cube: Cube;
  pose?: 'face-up' | 'face-down' | 'burrowed';
  /** Inches that it is drawn above its base's place, on a flying stand. */
  lift?: number;
  /** The width of its vision arc in degrees, if it has one. */
  arc?: number;
  /** The model that a click on this one means: a crewman stands for his team. A wreck stands for none. */
  selects?: string;
  marks: Mark[];
  /** Absent where it is a secret. */
  health?: Health;
  /** It is drawn dim: it has acted, or it cannot. */
  spent: boolean;
  hasActed: boolean;
  wrecked: boolean;
  burning: boolean;
}

export type TokenKind =
  | 'supplies'
  | 'objective'
  | 'weapon'
  | 'smoke'
  | 'door'
  | 'locked-door'
  | 'open-door'
  | 'terminal'
  | 'ductway'
  | 'casket'
  | 'ammo-cache'
  | 'console'
  | 'stone'
  /** Something that the terrain already draws, such as a pitfall or a wall that can be shot. */
  | 'scenery';

export interface Token {
  id: string;
  kind: TokenKind;
  at: Point;
  cube: Cube;
  label: string;
  facing?: number;
  /** A token with a shape is a fixture: it can be pointed at, and be an offer's target. Smoke just takes its size. */
  shape?: Shape;
  /** The side that holds it. */
  side?: SideId;
  /** Inches round it that matter, drawn as a ring. */
  range?: number;
  /** The lines round the area that it stands for. */
  outline?: Point[][];
  /** A scenario is fought over it, so it wears a flag. */
  isObjective?: boolean;
}

/** A model where it would stand. */
export type Ghost = Pick<Piece, 'id' | 'side' | 'miniature' | 'body' | 'pose' | 'lift' | 'arc'>;
