import type { Shape } from '../../../battlefield/geometry/body';
import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import type { Effect } from '../procedures/combat/effects';
import type { ActionId, RangedKind, View, WeaponState } from '../state';
import type { Unit } from '../state/force';

/** What a test is rolled for. */
export type Purpose = 'shoot' | 'blaze-away' | 'throw-grenade' | 'fight' | 'overwatch' | 'explosion';

export type Immunity = 'aggression' | 'healing' | 'throwing' | 'explosion-pinning' | 'explosions' | 'knockback';

export interface Keyword extends Rule {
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
  /** Actions that a model without it cannot take. */
  enables?: readonly ActionId[];
  /** Long actions that become short; `once` limits that to one of them in an activation. */
  shortens?: { actions: readonly ActionId[]; once?: boolean };
  /** What has no effect on it. */
  immunities?: readonly Immunity[];
  /** Damage ignored from each attack. */
  absorbs?: number;
  /** The injuries that kill it, if not two. */
  endurance?(unit: Unit): number;
  /** Takes the place of being Injured or killed. */
  takesDamage?(game: View, model: string, damage: number): Procedure;
  /** Added to the side's Command pool. */
  commands?: number;
  /** A model that drives keeps to open ground and ramps, and has a facing. One that leaps crosses walls and gaps. */
  movement?: 'drives' | 'leaps';
  /** Its body, whatever its Size. */
  shape?: Shape;
  /** The card stands for a gunner and a loader. These are the ability and the weapon trait that a sole survivor gains. */
  crew?: { ability: string; trait: string };
  /** Runs for each model on the table, before the first Turn. */
  atRoundStart?(game: View, model: string): Procedure;
}

/** The successes of an attack, and of one model that it reaches. */
export interface HitRoll {
  /** An explosion has none. */
  attacker?: string;
  attack: number;
  defence: number;
}

/** A keyword on a weapon. */
export interface Trait extends Keyword {
  /** Attacks that it rules out, each with the reason shown. */
  forbids?: Partial<Record<RangedKind, string>>;
  /** An attack that a weapon without it cannot make. */
  enables?: RangedKind;
  /** What happens where it lands. */
  bursts?: 'blast' | 'frag' | 'smoke';
  /** Firing it takes the whole activation. */
  takesLongAction?: boolean;
  /** It reaches its Range, and not twice that. */
  noLongRange?: boolean;
  /** It bears on any cube even when its model cannot turn. */
  firesAllRound?: boolean;
  /** Why the weapon cannot fire in this Round. */
  readyRefusal?(weapon: WeaponState, round: number): string | undefined;
  /** Runs before the dice. */
  whenFired?(game: View, model: string, weapon: string): Procedure;
  /** What an attack does to each survivor, after the damage. The odds count it by playing these effects. */
  hitEffects?(hit: HitRoll): Effect[];
  /** Tells the computer's quick estimates that those effects start a fire. */
  ignites?: boolean;
}
