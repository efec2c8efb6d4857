import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import type { Fate } from '../odds/fate';
import type { ActionId, RangedAttack, View, WeaponState } from '../state';

/** What a test is rolled for. */
type Purpose = 'shoot' | 'blaze-away' | 'throw-grenade' | 'fight' | 'overwatch' | 'explosion';

export type Immunity = 'aggression' | 'healing' | 'throwing' | 'explosion-pinning' | 'explosions' | 'knockback';

interface Keyword extends Rule {
  /** Ids of others that come with this one. */
  includes?: readonly string[];
  /** Extra dice. */
  dice?: Partial<Record<Purpose, number>>;
}

/** A keyword on a model's card. */
export interface Ability extends Keyword {
  /** Ids of others that this one switches off. */
  cancels?: readonly string[];
  /** Actions that it rules out, each with the reason shown. */
  forbids?: Partial<Record<ActionId | 'take-item', string>>;
  enables?: readonly ActionId[];
  /** Long actions that become short; `once` limits that to one of them in an activation. */
  shortens?: { actions: readonly ActionId[]; once?: boolean };
  immunities?: readonly Immunity[];
  /** Damage ignored from each attack. */
  absorbs?: number;
  diesAtOnce?: boolean;
  /** Added to the side's Command pool. */
  commands?: number;
  leaps?: boolean;
  atRoundStart?(game: View, model: string): Procedure;
}

/** An attack whose dice are rolled and whose damage is dealt, as it bears on one survivor. */
export interface Hit {
  attacker: string;
  victim: string;
  attack: number;
  defence: number;
}

/** A keyword on a weapon. */
export interface Trait extends Keyword {
  forbids?: Partial<Record<RangedAttack, string>>;
  enables?: RangedAttack;
  bursts?: 'blast' | 'frag' | 'smoke';
  takesLongAction?: boolean;
  noLongRange?: boolean;
  firesAllRound?: boolean;
  /** Why the weapon cannot fire in this Round. */
  unready?(weapon: WeaponState, round: number): string | undefined;
  whenFired?(game: View, model: string, weapon: string): Procedure;
  afterHit?(game: View, hit: Hit): Procedure;
  /** Runs for each survivor that the weapon's explosion beat. */
  afterBurst?(game: View, victim: string): Procedure;
  /** What each of those two may do to the victim, for the odds. */
  foreseeHit?(fate: Fate, hit: Hit): Fate;
  foreseeBurst?(fate: Fate): Fate;
}

export function diceFrom(keywords: readonly Keyword[], purpose: Purpose): Modifier[] {
  return keywords.flatMap(({ id, dice }) => (dice?.[purpose] ? [{ rule: id, value: dice[purpose] }] : []));
}
