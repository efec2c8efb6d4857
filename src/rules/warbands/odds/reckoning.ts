// Exact chances, by playing the rules' own procedures on every roll that can come out differently.
import { applyPatch } from '../../../engine/facts';
import { batchesOf } from '../../../engine/lists';
import type { Procedure, Reply } from '../../../engine/procedure';
import type { SortedRoll } from '../procedures/checks';
import { D10 } from '../queries/checks';
import { modelOf } from '../queries/models';
import { notesOn } from '../queries/notes';
import type { View } from '../state';
import { keyed } from '../state/record';
import { followed, mapped, merged, type Odds } from './outcomes';

export interface Ending<Result> {
  view: View;
  result: Result;
}

/** All that combat can change about some models, as a key. */
export function combatKey(view: View, ids: readonly string[]): string {
  return JSON.stringify(
    ids.map((id) => {
      const { status, damage, states, layer, mirrors } = modelOf(view, id);
      return [id, status, damage, states, layer, mirrors, status === 'destroyed' || notesOn(view, id)];
    }),
  );
}

/** A game with some models as they are in another. */
export function withModelsFrom({ setup, state }: View, from: View, ids: readonly string[]): View {
  const models = { ...state.models, ...keyed(ids, (id) => [id, modelOf(from, id)]) };
  const activation = state.activation && {
    ...state.activation,
    notes: { ...state.activation.notes, ...keyed(ids, (id) => [id, [...notesOn(from, id)]]) },
    thralls: from.state.activation?.thralls ?? [],
  };
  return { setup, state: { ...state, models, activation } };
}

function sortedFaces({ outcomeOf = String }: SortedRoll): number[][] {
  const faces = Array.from({ length: D10 }, (_, index) => index + 1);
  return batchesOf(faces, outcomeOf);
}

class OutOfWork extends Error {}

/** One calculation: the work that it has left, and the questions that it has answered for the players. */
export class Reckoning {
  readonly topics = new Set<string>();
  private readonly kept = new Map<string, unknown>();

  private constructor(private work: number) {}

  /** Nothing, if it would take more than that much work. A unit is about one step of a procedure. */
  static within<T>(work: number, calculate: (reckoning: Reckoning) => T): T | undefined {
    try {
      return calculate(new Reckoning(work));
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      throw error;
    }
  }

  spend(work: number): void {
    this.work -= work;
    if (this.work < 0) throw new OutOfWork();
  }

  once<T>(key: string, work: () => T): T {
    if (!this.kept.has(key)) this.kept.set(key, work());
    return this.kept.get(key) as T;
  }

  /** Every ending of a procedure. Questions are answered as suggested, except that nobody Rampages. */
  play<Result>(view: View, play: (game: View) => Procedure<Result>): Odds<Ending<Result>> {
    const endings: { value: Ending<Result>; chance: number }[] = [];
    const open = [{ faces: [] as number[], chance: 1 }];
    for (let path = open.pop(); path; path = open.pop()) {
      const game = { setup: view.setup, state: view.state };
      const procedure = play(game);
      const faces: number[] = [];
      let [{ chance }, next] = [path, procedure.next()];
      while (!next.done) {
        const step = next.value;
        let reply: Reply;
        this.spend(1);
        if (step.kind === 'fact') game.state = applyPatch(game.state, step.fact.patch);
        else if (step.kind === 'choice') {
          this.topics.add(step.choice.topic);
          reply = step.choice.topic === 'rampage' ? { offer: 'no' } : step.choice.suggested;
        } else {
          // At a new roll this path takes one way itself, and leaves the others for later.
          const [own = [], ...others] = faces.length < path.faces.length ? [] : sortedFaces(step);
          for (const other of others)
            open.push({ faces: [...faces, other[0] ?? 1], chance: (chance * other.length) / D10 });
          if (own.length > 0) chance *= own.length / D10;
          faces.push(own[0] ?? path.faces[faces.length] ?? 1);
          reply = faces.slice(-1);
        }
        next = procedure.next(reply);
      }
      endings.push({ value: { view: game, result: next.value }, chance });
    }
    return endings;
  }

  /** Plays a procedure on from each of some games, and merges those that leave these models alike. */
  advance(games: Odds<View>, ids: readonly string[], play: (game: View) => Procedure<unknown>): Odds<View> {
    return merged(
      followed(games, (game) => mapped(this.play(game, play), ({ view }) => view)),
      (view) => combatKey(view, ids),
    );
  }
}
