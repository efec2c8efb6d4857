// Seeing what a model sees: through its eyes, or as shade on the floors.
import { create } from 'zustand';
import type { Piece } from '../../display/pieces';
import { useBattle } from '../battle/battle';
import { useSelection } from './selection';

interface SightTools {
  /** The model that the camera looks out of, where it stands or at the end of the move in hand. */
  eyesOf?: Pick<Piece, 'id' | 'body'>;
  shade?: 'sight' | 'above';
}

export const useSighting = create<SightTools>(() => ({}));

/** The model whose card is on show. */
export function chosenId(): string | undefined {
  const { reading, actor } = useSelection.getState();
  return reading ?? actor ?? useBattle.getState().battle?.decision?.choice.model;
}

export function toggleEyes(): void {
  const { hover, draft } = useSelection.getState();
  const id = (hover?.preview?.ghosts ? undefined : hover?.pointed.piece?.id) ?? chosenId();
  const standing = [...((draft ?? hover)?.preview?.ghosts ?? []), ...(useBattle.getState().battle?.pieces ?? [])];
  useSighting.setState(({ eyesOf }) => ({ eyesOf: eyesOf ? undefined : standing.find((piece) => piece.id === id) }));
}

export function cycleShade(): void {
  const hasAbove = useBattle.getState().battle?.rules.aids?.openFromAbove !== undefined;
  useSighting.setState(({ shade }) => ({
    shade: shade ? (shade === 'sight' && hasAbove ? 'above' : undefined) : 'sight',
  }));
}

export function leaveEyes(): void {
  if (useSighting.getState().eyesOf) toggleEyes();
}
