// How the table is being looked at.
import { create } from 'zustand';
import { terrainOf } from '../battlefield/terrain';
import { useBattle } from './battle';
import { useSelection } from './selection';

export interface Viewpoint {
  /** Levels above this one are cut away. */
  cut?: number;
  /** The cut follows the selected model until the player sets one. */
  isCutByHand: boolean;
  /** A new object asks the camera to frame the table afresh. */
  framing: { from: 'side' | 'above'; quarterTurns: number };
}

const FIRST: Viewpoint = { cut: undefined, isCutByHand: false, framing: { from: 'side', quarterTurns: 0 } };

export const useViewpoint = create<Viewpoint>(() => FIRST);

function levelCount(): number {
  return useBattle.getState().battle?.view.setup.battlefield.size[2] ?? 1;
}

export function shiftCut(levels: number): void {
  cutAbove((useViewpoint.getState().cut ?? levelCount()) + levels);
}

export function cutAbove(level: number): void {
  const levels = levelCount();
  useViewpoint.setState({ cut: level < levels ? Math.max(1, level) : undefined, isCutByHand: level < levels });
}

export function frameTable(change: Partial<Viewpoint['framing']> = {}): void {
  useViewpoint.setState(({ framing }) => ({ framing: { ...framing, ...change } }));
}

export function toggleTopDown(): void {
  frameTable({ from: useViewpoint.getState().framing.from === 'side' ? 'above' : 'side' });
}

export function turnTable(): void {
  frameTable({ quarterTurns: useViewpoint.getState().framing.quarterTurns + 1 });
}

/** Lifts the roof off a model that is chosen to act indoors, and puts it back afterwards. */
function followActor(): void {
  const { battle } = useBattle.getState();
  if (!battle?.decision || battle.decision.choice.offers || useViewpoint.getState().isCutByHand) return;
  const cube = battle.pieces.find(({ id }) => id === useSelection.getState().actor)?.cube;
  const isIndoors = cube && terrainOf(battle.view.setup.battlefield).hasFullFloor({ ...cube, level: cube.level + 1 });
  useViewpoint.setState({ cut: isIndoors ? cube.level : undefined });
}

useSelection.subscribe(({ actor }, before) => {
  if (actor !== before.actor) followActor();
});

useBattle.subscribe(({ battle }, { battle: before }) => {
  if (battle?.match !== before?.match) useViewpoint.setState({ ...FIRST, framing: { ...FIRST.framing } });
  if (battle?.decision !== before?.decision) followActor();
});
