// What a rule set supplies so that a position can be set up by hand on the practice board.
import { mapValues, omit, omitBy, range } from 'es-toolkit';
import type { Point } from '../../battlefield/geometry/grid';
import type { Dice } from '../../dice/generator';
import type { Patch } from '../../engine/facts';
import type { AnyForce, AnyState, View } from '../../engine/rule-set';
import { forBothSides, type SideId } from '../../engine/sides';
import type { Progress, ThingState } from '../scenarios/progress';
import { counter, type Dial, oneOf } from './dials';

/** A kind of thing that can be put on the table and is no model: smoke, an item, a mine. */
export interface MarkerKind<State> {
  id: string;
  label: string;
  placed(at: Point): Patch<State>;
}

/** One that is on the table. */
export interface PlacedMarker<State> {
  label: string;
  at: Point;
  removed: State;
}

export interface Recruit {
  side: SideId;
  /** The id of a unit in that side's force. */
  unit: string;
  at: Point;
}

/** Each takes a game that is past its deployment. What they return is checked by the rule set's invariants. */
export interface Practice<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  /** The same table between two activations, with no result and its books in order. It follows every edit. */
  settled(view: View<Force, State>): State;
  units(force: Force): readonly { id: string; name: string }[];
  /** With one more model, or crew, which stands exactly where it is told to. Nothing, if there is no such unit. */
  recruited(view: View<Force, State>, recruit: Recruit): { state: State; model: string } | undefined;
  /** As if these models had never been in the game, so that nobody scores for them. */
  without(view: View<Force, State>, models: readonly string[]): State;
  /** The ids of all the models, on the table or not. */
  models(state: State): string[];
  /** What can be set beyond the umpire's dials: the round, the side to act, cards, Orders. */
  dials(view: View<Force, State>, subject: string | undefined): Dial<Patch<State>>[];
  markerKinds(view: View<Force, State>): MarkerKind<State>[];
  markers(view: View<Force, State>): PlacedMarker<State>[];
  /** With whatever neither side may know, such as a deck's order, dealt afresh. */
  reshuffled?(view: View<Force, State>, dice: Dice): State;
}

/** An id and a name for one more model of a side, which none of `models` has. */
export function newcomer(
  models: Readonly<Record<string, { side: SideId; name: string }>>,
  side: SideId,
  name: string,
): { id: string; name: string } {
  const all = Object.values(models);
  const numbers = range(1, all.length + 2);
  const isFree = (wanted: string): boolean => !all.some((model) => model.side === side && model.name === wanted);
  return {
    id: numbers.map((number) => `${side}${number}`).find((id) => !Object.hasOwn(models, id)) ?? side,
    name: numbers.map((number) => (number > 1 ? `${name} ${number}` : name)).find(isFree) ?? name,
  };
}

export function sideToAct<Change>({ setup }: View, now: SideId, set: (side: SideId) => Change): Dial<Change> {
  const names = forBothSides((side) => setup.players[side].name);
  return oneOf({ id: 'side-to-act', label: 'To act' }, now, names, set);
}

/** Each entry of a list in the state as a marker that can be taken away. */
export function markersIn<Entry, State>(
  list: readonly Entry[],
  describe: (entry: Entry) => { label: string; at: Point },
  withList: (list: Entry[]) => State,
): PlacedMarker<State>[] {
  return list.map((entry, index) => ({ ...describe(entry), removed: withList(list.toSpliced(index, 1)) }));
}

export function roundDial<Change>({ setup }: View, now: number, set: (round: number) => Change): Dial<Change> {
  return counter('round', 'Round', { now, least: 1, most: Math.max(now, setup.scenario.rounds) }, set);
}

/** A scenario's progress, with no mention of models that are taken out of the game. What they carried stays behind. */
export function progressWithout(progress: Progress | undefined, gone: readonly string[]): Progress | undefined {
  if (!progress) return undefined;
  const { things, marked, waves, exits } = progress;
  const dropped = (thing: ThingState): ThingState =>
    thing.carrier && gone.includes(thing.carrier) ? { ...thing, carrier: null } : thing;
  return {
    ...progress,
    ...(things && { things: mapValues(things, dropped) }),
    ...(marked && { marked: omitBy(marked, (id) => id !== undefined && gone.includes(id)) }),
    ...(waves && { waves: omit(waves, gone) }),
    ...(exits && { exits: omit(exits, gone) }),
  };
}
