// What a trooper can declare, as part of an Order or as an ARO.

import type { Point } from '../../../battlefield/geometry/grid';
import type { Rect } from '../../../battlefield/placement/deployment';
import type { Answer, Option, Row } from '../../../engine/choices';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import type { Button } from '../../../kit/actions/action';
import type { Attempt } from '../queries/combat/attempts';
import type { Hits } from '../queries/combat/dice';
import type { Weapon } from '../queries/combat/weapons';
import type { Pace } from '../queries/movement/courses';
import type { Declaration, Model, View } from '../state';

/** How a reacting trooper knows of the active one. */
export type Awareness =
  'contact' | 'sight' | 'zone' | 'template' | 'smoke' | 'alerted' | 'homing' | 'network' | 'hacked';

/** What was pointed at. A reaction's target is always an active trooper. */
export interface Picked {
  target?: string;
  at?: Point;
}

/** One way to perform an action, such as a weapon in one mode. */
export interface Variant {
  declaration: Omit<Declaration, 'action' | 'model'>;
  /** What sets it apart from the others, by the row that picks it. */
  parts?: Record<string, Option>;
  /** The highest is preselected. */
  worth?: number;
}

/** A skill's name and its place in an Order. */
export interface Declarable
  extends Pick<Button<Model>, 'id' | 'label' | 'icon' | 'hotkey' | 'section' | 'direct' | 'unpickable'> {
  rule: string;
  length: 'movement' | 'short' | 'entire';
  /** The kind of attack that it is. A `shot` can be answered through smoke, and a `finish` is on the fallen. */
  attack?: 'shot' | 'indirect' | 'blow' | 'signal' | 'finish';
  /** It counts as an attack although it is aimed at nobody, as smoke and mines do. */
  isWarlike?: boolean;
  /** Every member of a Fireteam performs it. Any other action is the Team Leader's alone. */
  isForWholeTeam?: boolean;
  /** It brings an airborne trooper onto the table, and is all that one can do. */
  arrives?: {
    /** Where it may, if not anywhere. */
    grounds?(view: View, model: Model): Rect[];
    /** Of coming down where it means to. */
    chance?(view: View, model: Model): number;
  };
  /** A marker stays one. */
  keepsMarker?: boolean;
  /** States that forbid most skills, but not this one. */
  despite?: readonly ('engaged' | 'immobilized' | 'retreat')[];
  /** What its button says here, if that depends on the scenario. */
  labelFor?(view: View, model: Model): string | undefined;
  /** Whether this trooper has it at all. Without this, anyone does, or whoever has a skill that grants it. */
  suits?(view: View, model: Model): boolean;
  /** The weapons that give it, so that a trooper whose own are out of action can be told why. */
  uses?(weapon: Weapon): boolean;
}

export interface Action extends Declarable {
  /** An action with `candidates` picks one of them, and one with `pointsFor` any point. With neither it picks nothing. */
  candidates?(view: View, model: Model): string[];
  pointsFor?(view: View, model: Model): Point[];
  /** It can pick a point although none of its candidates will do. */
  needsNoTarget?(view: View, model: Model): boolean;
  /** The variants that are legal, or why there is none. */
  variants(view: View, model: Model, pick: Picked): Variant[] | string;
  /** Further rows for an active trooper's declaration, and what they change. */
  details?(
    view: View,
    declaration: Declaration,
    answer: Answer,
  ): { rows: Row[]; declaration: Declaration; refusal?: string };
  reactsTo?: readonly Awareness[];
  onlyReacts?: boolean;
  /** It may answer an Order that a marker performs. */
  answersMarkers?: boolean;
  /** It is rolled before everything else, since an attack may depend on it. */
  isEarly?: boolean;
  /** It sets down a mine, which comes into play after everything else. */
  laysMine?: boolean;
  /** It lobs one die at a spot that need not be in sight, with these MODs. */
  lobsBlind?: Modifier[];
  /** It names a weapon without using it. */
  firesNothing?: boolean;
  /** Whether it would do an ally any good. */
  helps?(view: View, ally: Model): boolean;
  /** What it does as soon as it is declared. */
  begin?(game: View, declaration: Declaration): Procedure;
  /** Whether its target is still near enough when the dice are picked up. If not, it comes to nothing. */
  reaches?(view: View, declaration: Declaration): boolean;
  /** Its rolls. None means that it has become illegal. */
  attempts?(view: View, declaration: Declaration): Attempt[];
  /** What it does once every save is made, given the dice that it has left. */
  settle?(game: View, declaration: Declaration, hits: Hits): Procedure;
}

export interface MoveSkill extends Declarable {
  pace: Pace;
  /** It ends touching something picked, in place of at a point. */
  closes?: boolean;
  /** It closes only with an enemy in sight, and makes this attack on it. */
  endsIn?: Pick<Action, 'variants' | 'attempts'>;
  /** It covers both MOV values. */
  isDouble?: boolean;
  /** A Coordinated Order can use it. */
  inGroups?: boolean;
  offerRefusal?(model: Model): string | undefined;
}
