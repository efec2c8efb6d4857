// With hidden hands, whatever would name a card stays covered until its owner asks to look.
import { create } from 'zustand';
import type { SideId } from '../engine/sides';
import { type Battle, useBattle } from './battle';

export const usePeeking = create<{ side?: SideId }>(() => ({}));

function isVeiled(battle: Battle | undefined, peeker: SideId | undefined): boolean {
  return battle?.view.setup.secrets === 'hidden' && (peeker === undefined || peeker !== battle.decision?.choice.side);
}

export function isVeiledNow(): boolean {
  return isVeiled(useBattle.getState().battle, usePeeking.getState().side);
}

export function useIsVeiled(): boolean {
  const { side } = usePeeking();
  return useBattle(({ battle }) => isVeiled(battle, side));
}

export function togglePeek(): void {
  usePeeking.setState({ side: isVeiledNow() ? useBattle.getState().battle?.decision?.choice.side : undefined });
}

// A look ends when the other side gets a decision.
useBattle.subscribe(({ battle }) => {
  const decider = battle?.decision?.choice.side;
  if (!battle || (decider && decider !== usePeeking.getState().side)) usePeeking.setState({ side: undefined });
});
