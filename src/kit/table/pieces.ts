import { cubeHolding, type Point } from '../../battlefield/geometry/grid';
import type { Mark, Piece } from '../../display/pieces';
import type { Tone } from '../../display/text';
import type { SideId } from '../../engine/sides';

/** A piece is selected by a click on it, in the cube that holds it, and whole, unless its `look` says otherwise. */
export function pieceFrom(
  { id, side, name, at }: { id: string; side: SideId; name: string; at: Point },
  look: Pick<Piece, 'miniature' | 'body' | 'marks' | 'spent'> & Partial<Piece>,
): Piece {
  const hasActed = look.spent;
  return { id, side, name, cube: cubeHolding(at), selects: id, hasActed, wrecked: false, burning: false, ...look };
}

/** A state that a model may be in, and how it is marked. Without a label it takes its rule's name. */
export type MarkRow<Id> = readonly [applies: unknown, rule: Id, icon: string, tone: Tone, label?: string];

export function marksFrom<Id extends string>(ruleName: (id: Id) => string, rows: readonly MarkRow<Id>[]): Mark[] {
  return rows.flatMap(([applies, rule, icon, tone, label]) =>
    applies ? { rule, icon, tone, label: label ?? ruleName(rule) } : [],
  );
}
