import type { Point } from '../../../battlefield/geometry/grid';
import type { Mark } from '../../../display/pieces';
import type { TestDisplay } from '../../../display/previews';
import type { Modifier } from '../../../engine/facts';
import type { Procedure } from '../../../engine/procedure';
import type { Rule } from '../../../engine/rule-set';
import type { Action, ReplyOption } from '../actions/action';
import type { FactName } from '../display/wording';
import type { Injury } from '../procedures/dice';
import type { Check } from '../queries/checks';
import type { Hit, Hits } from '../queries/combat/hits';
import type { FightKind, MeleeAttack } from '../queries/combat/melee';
import type { RangedAttack } from '../queries/combat/targeting';
import type { Stride } from '../queries/movement/routes';
import type { Weapon } from '../queries/weapons';
import type { Combat, Model, View } from '../state';
import type { Stats } from '../state/force';

/** How a weapon is used and fed. Its traits settle this once, and the rules read it from the weapon. */
export interface Handling {
  /** The range up to which it counts as Short. */
  short: number;
  /** How a ranged attack with it reaches its victims. */
  delivery: 'shot' | 'blast' | 'flame';
  /** The radius of the sphere that it fills where it lands. */
  radius: number;
  /** What happens where it lands, in place of hitting anyone. */
  onLanding?(game: View, at: Point): Procedure;
  /** It is lobbed, and an Ammo check follows each throw in place of the Firepower die. */
  isThrown?: boolean;
  /** The actions that a shot takes. */
  shotActions: 1 | 2;
  /** The rule that the log gives for a Shoot with it, if not the usual one. */
  shotRule?: string;
  /** It may be fired together with another such weapon, each with this modifier to hit. */
  twinModifier?: number;
  /** Fired with another, it may take a target of its own. */
  splitsFire?: boolean;
  /** It shoots past the closest enemy with no check. */
  ignoresPriority?: boolean;
  /** Added to hit a target in any cover. */
  coverRelief?: number;
  /** Smoke hides nothing from it. */
  piercesSmoke?: boolean;
  /** The most Firepower dice whose hits it scores. */
  firepowerDice: number;
  /** It can be set against a door, for one hit with no roll. */
  setsOnDoors?: boolean;

  /** In close combat it takes its share of the dice and adds its Long accuracy, or takes one die and is fired. */
  closeCombat?: 'strikes' | 'fires';
  /** It makes no shots, whatever its range. */
  meleeOnly?: boolean;
  /** No second weapon is used with it in close combat. */
  usedAlone?: boolean;
  /** Its wielder has one close combat hit rolled again. */
  parries?: boolean;
  /** What it counts as towards the weapons that a fighter may carry. */
  burden: number;

  /** What a Reload needs, if not the usual Ammo check. */
  reload?: 'no-check' | 'cache-only';
  /** Running out costs this profile for the rest of the game. */
  neverReloads?: boolean;
  /** It runs out whenever it is fired, with no check. */
  isSingleShot?: boolean;
  /** Its ammunition is not shared with the weapon's other profiles. */
  ownMagazine?: boolean;
  /** An Ammo check takes the lowest of this many dice. */
  ammoDice: number;
  /** On the Ammo symbol a D6 must reach this, or the firer goes Out of Action once the attack is over. */
  backfireSave?: number;
}

/** One weapon's part of a ranged attack. */
export interface Shot {
  attack: RangedAttack;
  weapon: Weapon;
  target: Model | undefined;
  isShort: boolean;
  isInOpen: boolean;
}

/**
 * One weapon trait. The odds play these same hooks. They remember what `multiplies`, `extraDamage`, `amendSave`,
 * `inflicts` and `injures` do, so those may depend only on the hit's numbers and on how hurt its target is.
 */
export interface Trait extends Rule {
  /** The number in its brackets, with the values that rosters mostly give. A file writes "blast:3". */
  takes?: { label: string; range: readonly [number, number]; usual: readonly [number, ...number[]] };
  /** Changes how the weapon is used. Traits do so in the order of their table, and then abilities. */
  handling?(weapon: Handling, value: number): Partial<Handling>;

  /** What it adds to the roll to hit. */
  shotModifiers?(view: View, shot: Shot): Modifier[];
  /** A check just before the roll to hit, which adds 1 to it if it is passed. */
  steadyingCheck?(view: View, attack: RangedAttack): Check | undefined;
  /** The attack dice that it adds, when these weapons are in hand. */
  attackDice?(view: View, fighter: Model, fightKind: FightKind, weapons: readonly Weapon[]): number;
  /** Whether a weapon with these trait ids can parry it. */
  parriedBy?(ids: readonly string[]): boolean;
  /** What a natural 6 to hit does to the target's Reaction attacks. */
  hampers?: Exclude<keyof Combat, 'openings'>;
  /** The natural roll from which it does so, if not only a 6. */
  hampersOn?(weapon: Weapon): number;

  /** Changes a hit before anything is rolled for it. The odds tell natural hit rolls apart only by this. */
  amend?(hit: Hit): Partial<Hit> | undefined;
  /** What the log says when `amend` has changed a hit. */
  tells?: string;
  /** Once for each target, before wound rolls. Gets and returns all of the attack's hits on it. */
  before?(game: View, hits: Hits): Procedure<readonly Hit[]>;
  /** How many wound rolls each of these hits makes. */
  multiplies?(game: View, hits: Hits): Procedure<number[]>;
  /** The Damage that a natural wound roll adds. */
  extraDamage?(woundRoll: number): number;
  /** The save that is left to a wound, after this natural wound roll. */
  amendSave?(hit: Hit, woundRoll: number): Pick<Hit, 'save'> | undefined;
  /** Takes the place of Damage for each unsaved wound. */
  inflicts?(game: View, hit: Hit): Procedure<Injury | undefined>;
  /** Changes the results of an Injury roll. */
  injures?(game: View, hit: Hit, rolled: readonly Injury[]): Procedure<readonly Injury[]>;
  /** Once for each target that is still on the table when the attack is over. */
  after?(game: View, target: string): Procedure;
  /** Changes a hit on whoever has it, after the attacker's traits have. */
  defends?(hit: Hit, target: Model): Partial<Hit> | undefined;
  /** Changes any fighter's check, for what the trait has left on that fighter. */
  amendCheck?(view: View, fighter: Model, check: Check): Partial<Check> | undefined;
  /** Whether any fighter has to make these attacks unarmed, for what the trait has left on it. */
  forcesUnarmed?(view: View, fighter: Model, fightKind: FightKind): boolean;
  /** How the table marks any fighter for what the trait has left on it. */
  mark?: Required<Pick<Mark, 'icon' | 'tone' | 'label'>> & { isOn(fighter: Model): boolean };
  /** Once in every End phase, after rallying, whoever carries it. */
  endPhase?(game: View): Procedure;

  /** How a preview lists a roll of its own. */
  test?(hit: Hit): TestDisplay;
  /** The facts of its hooks whose chances a preview gives, each with its label. */
  effects?: Partial<Record<FactName, string>>;
}

/**
 * A skill, a piece of wargear or a suit of armour. It is one more trait of each weapon that it `appliesTo`, and the
 * other hooks are called only for the fighter that has it, unless they say otherwise. The odds remember what `avoids`
 * and `softens` do, as for a trait.
 */
export interface Ability extends Omit<Trait, 'takes'> {
  appliesTo?(weapon: Weapon): boolean;
  /** Its own actions, and the answers to its own questions. */
  actions?: readonly Action[];
  replies?: readonly ReplyOption[];
  /** The Basic actions that are Simple for it. */
  repeats?: readonly string[];
  /** Its stats while the ability is in the fighter's `inForce`. */
  amendStats?(stats: Stats): Stats;

  gait?: Partial<Stride>;
  /** How many times its Movement the second Move of an activation is. */
  secondMove?: number;
  /** The share of their height that its falls and jumps count. */
  fallShare?: number;
  /** After a fall from its feet that has left it only Pinned. It is standing after all, always or by passing this check. */
  lands?: 'always' | ((view: View, fighter: Model) => Check);
  /** When it has spent its first action to Stand Up. */
  standsUp?(game: View, id: string): Procedure;

  /** Why it cannot be shot at with this weapon from this far. */
  hides?(target: Model, weapon: Weapon, inches: number): string | undefined;
  /** What it adds to an enemy's roll to hit it. */
  targetModifiers?(view: View, shot: Shot & { target: Model }): Modifier[];
  /** A check that an enemy must pass to Charge it. */
  deters?(view: View, charger: Model): Check;
  /** Changes the weapons behind its attack dice. */
  amendDice?(dice: readonly Weapon[], fightKind: FightKind): Weapon[] | undefined;
  /** The parries that it adds. */
  parries?: number;
  /** It assists a friend however many enemies it is Engaged with. */
  alwaysAssists?: boolean;
  /** How far it Consolidates. */
  consolidates?: number;
  /** After parries. Gets and returns the close combat hits on it, of which there may be none. */
  blocks?(game: View, attack: MeleeAttack, target: Model, hits: readonly Hit[]): Procedure<readonly Hit[]>;
  /** Before it is Pinned. Gets and returns all of one attack's hits on it. */
  struck?(game: View, hits: Hits): Procedure<readonly Hit[]>;
  /** The natural roll that cancels a wound from this hit, before the save. */
  avoids?(hit: Hit): number | undefined;
  /** Whether it rolls one Injury die fewer this time, or keeps the better of two in place of one. */
  softens?(game: View, id: string): Procedure<boolean>;
  /** What a preview of an attack on it has to leave out. */
  uncounted?: string;

  /** A second chance for a failed check of its own or of a friend's. */
  backsUp?(view: View, helper: Model, fighter: Model, check: Check): Check | undefined;
  /** The friends that it adds to its group activation, and from how far they may come. */
  followers?: number;
  followRange?: number;
  /** Added to its gang's Bottle rolls while it is on the table and not Seriously Injured. */
  bottleModifier?: number;
  /** Before its Recovery roll. Returns the dice that it adds. */
  beforeRecovery?(game: View, id: string): Procedure<number>;
  /** Changes the Recovery dice of a friend that it assists. */
  assists?(game: View, helper: string, patient: string, rolled: readonly Injury[]): Procedure<readonly Injury[]>;

  /** Once, with all who have it, when both gangs are deployed. */
  beforeBattle?(game: View, holders: readonly Model[]): Procedure;
  /** Once, with all the enemies who have it, when a fighter has declared an action. */
  interrupts?(game: View, holders: readonly Model[], actor: string, action: Action): Procedure;
  /** `before` is the fighter as it was when its activation began. */
  afterActivation?(game: View, before: Model): Procedure;
}
