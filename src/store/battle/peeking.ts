// With secrets hidden, a side's own stay covered until it asks to look.
import { type Battle, isAnotherBattle, showPresent, useBattle, usePeeking } from './battle';

/** A look that is held for longer than this ends when it is let go. A tap leaves it on. */
const HOLD_MILLISECONDS = 400;

let lookedAt = 0;

export function useIsVeiled(): boolean {
  return useBattle(({ battle }) => battle?.isVeiled === true);
}

/** The decision is a private one, and its side has not yet said that it has the screen to itself. */
export function isCurtained(battle: Battle | undefined): boolean {
  return battle?.isVeiled === true && battle.decision?.choice.curtained === true;
}

/** `time` is the event's own, since a slow frame may hold up its handler. */
export function pressPeek(time: number): void {
  const { isVeiled, decision } = useBattle.getState().battle ?? {};
  lookedAt = time;
  const look = { side: decision?.choice.side, isBehindCurtain: decision?.choice.curtained };
  usePeeking.setState(isVeiled ? look : {}, true);
}

export function releasePeek(time: number): void {
  if (time - lookedAt > HOLD_MILLISECONDS && !usePeeking.getState().isBehindCurtain) usePeeking.setState({}, true);
}

usePeeking.subscribe(({ side }, before) => {
  const { battle } = useBattle.getState();
  if (battle?.decision && side !== before.side) showPresent(battle);
});

// A look ends when the other side gets a decision, or when the private ones are over.
useBattle.subscribe(({ battle }, { battle: before }) => {
  const { side, isBehindCurtain } = usePeeking.getState();
  const choice = battle?.decision?.choice;
  const isOver = choice && (choice.side !== side || (isBehindCurtain && !choice.curtained));
  if (side && (isOver || isAnotherBattle(battle, before))) usePeeking.setState({}, true);
});
