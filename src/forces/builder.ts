// What a rule set tells the force builder and the importers, which never ask which game it is.
import type { Appearance } from '../display/pieces';
import type { AnyForce } from '../engine/rule-set';
import type { Field, Sheet, SheetForm } from './sheets';

/** A unit, with its weapons written out on it even where the file keeps them apart. */
export interface UnitSheet extends Sheet {
  id: string;
}

/** Models that are fielded together. A game without Troops has one, with no name, for each list. */
export interface DraftTroop {
  name: string;
  /** Unit ids, one for each model. */
  units: readonly string[];
  hasExtra?: boolean;
}

export interface List {
  troops: readonly DraftTroop[];
  /** The id of the unit that the player has put in command. */
  commander?: string;
}

/** A force in the one shape that every game shares. `drafts.ts` changes it. */
export interface Draft extends AnyForce {
  /** By the key of each of the builder's `forceFields`. */
  values: Sheet['values'];
  units: readonly UnitSheet[];
  /** Weapons in the file that nobody carries. */
  spares?: readonly Sheet[];
  /** By the id of each size. */
  lists: Readonly<Record<string, List>>;
}

export const UNTITLED: AnyForce = { id: 'new-force', name: 'New force', description: '' };

export interface Builder<Force extends AnyForce = AnyForce> {
  /** Every unit has the fields "name", "cost", "notes" and "miniature". Its weapons, if any, are the part "weapons". */
  unit: SheetForm;
  /** The key of the choice that says what sort of unit it is. */
  rankKey: string;
  forceFields: readonly Field[];
  /** Weapons that are on offer besides those of the shipped forces. */
  stock?: readonly Sheet[];

  /** In one list. */
  mostModels: number;
  /** Each unit is one named person, so that fielding it again makes a copy. */
  areIndividuals?: boolean;
  /** What the unit in command is called, if a list names one. */
  commander?: string;
  /** If lists are made of Troops: what one is called, how many fit, and what one may buy. */
  troops?: {
    noun: string;
    most: number;
    /** They go by their numbers, and have no names. */
    areNumbered?: boolean;
    extra?: { label: string; rule: string };
    /** The index of the Troop that a unit would join, or none if it would start its own. */
    homeFor(draft: Draft, troops: readonly DraftTroop[], unit: UnitSheet): number | undefined;
  };
  /** The most that a list may cost, if there is a limit, and the force rules in a few sentences. */
  listRulesOf(size: string): { limit?: number; rules: string[] };
  /** It has no units. */
  blankForce(): Force;
  draftOf(force: Force): Draft;
  /** The force's file, not yet checked: see `forceFrom`. */
  fileOf(draft: Draft): unknown;
  figuresOf(force: Force, unit: string): Omit<Appearance, 'side'>[];
  /** The ids of rules that a unit has without naming them, such as the spells in its tomes. */
  impliedBy?(force: Force, unit: string): string[];
}
