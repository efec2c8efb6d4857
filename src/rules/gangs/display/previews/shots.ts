// How a ranged attack is shown before it is made.
import { middleOf } from '../../../../battlefield/sight/silhouettes';
import { asRisks, type Chance, type Marks, type Preview, type TestDisplay } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { reloadRow } from '../../actions/ranged';
import { rangedAttackOf, type ShotKind } from '../../actions/shot-form';
import { hitsIfCaught, hitsOfShot } from '../../odds/attacks';
import { harmFrom } from '../../odds/harm';
import { MISFIRES, scatterChances, strayChances } from '../../odds/misses';
import { ammoCheck, cacheNear, reloadChance } from '../../procedures/combat/ammo';
import type { Harm } from '../../procedures/combat/wound-odds';
import { chanceOf, displayOf, needOf } from '../../queries/checks';
import { type HitSource, hitsOn } from '../../queries/combat/hits';
import {
  closerTargetsOf,
  hitChanceOf,
  priorityCheck,
  type RangedAttack,
  shotSource,
  type ToHit,
  toHitOf,
} from '../../queries/combat/targeting';
import { blastSource, caughtByAttack, flameOf, sphereOf, withinRange } from '../../queries/combat/templates';
import { DOOR_TOUGHNESS, hitOnDoor } from '../../queries/doors';
import { bodyOf, modelOf, onTable } from '../../queries/models';
import { coverOf, eyeOfFighter } from '../../queries/sight';
import { inchesText, raisedBy } from '../../queries/table';
import { coversArea, isFlame, isLobbed, weaponNamed } from '../../queries/weapons';
import type { Model, View } from '../../state';
import {
  ammoPreview,
  briefChances,
  doorChances,
  harmChances,
  hitTests,
  hurtChance,
  uncountedAfter,
  uncountedFor,
} from './chances';
import { ghostOf } from './moves';

const COVER_WORDS = { open: 'in the open', partial: 'partial cover', full: 'full cover', unseen: 'out of sight' };

const namesOf = (fighters: readonly Model[]): string => fighters.map(({ name }) => name).join(', ');

const nameFor = (shooter: Model, { name, side }: Model): string => (side === shooter.side ? `${name} (yours)` : name);

/** What befalls the shooter's own side is a risk. */
const seenBy = (shooter: Model, victim: Model, chances: Chance[]): Chance[] =>
  victim.side === shooter.side ? asRisks(chances) : chances;

function hitTest({ check, second, isBeyond }: ToHit): TestDisplay {
  const total = isBeyond ? 'out of range' : second ? `a 6, then ${needOf(second)}+` : `${needOf(check)}+`;
  return { ...displayOf(check), total };
}

function rangeWords(view: View, attack: RangedAttack, { inches, isShort, isBeyond }: ToHit): string {
  if (attack.mode === 'ductway') return 'Through the ductway';
  const band = isBeyond ? 'out of range' : isShort ? 'Short range' : 'Long range';
  const cover = attack.target ? ` · ${COVER_WORDS[coverOf(view, attack.shooter, attack.target)]}` : '';
  return `${inchesText(inches)} · ${band}${cover}`;
}

function shotPreview(view: View, attack: RangedAttack, target: Model): Partial<Preview> {
  const { shooter, weapons } = attack;
  const toHits = weapons.map((weapon) => toHitOf(view, attack, weapon, target));
  const misses = toHits.reduce((chance, toHit) => chance * (1 - hitChanceOf(toHit)), 1);
  const strays = strayChances(view, attack, target);
  const first = toHitOf(view, attack, weapons[0], target);
  const hit = hitsOn(view, shotSource(view, attack, weapons[0], target), target)(0);
  const atRisk = strays.map(([bystander]) => nameFor(shooter, bystander)).join(', ');
  return {
    detail: rangeWords(view, attack, first),
    tests: [...(first.steadying ? [displayOf(first.steadying.check)] : []), ...toHits.map(hitTest), ...hitTests(hit)],
    chances: [
      { label: 'Hit', chance: 1 - misses },
      ...harmChances(harmFrom(view, target, hitsOfShot(view, attack, target))),
      ...strays.flatMap(([victim, chance]) =>
        seenBy(shooter, victim, [{ label: `Stray hits ${victim.name}`, chance }]),
      ),
    ],
    warnings: [
      ...(misses === 1 ? ['Out of range: it can only miss.'] : []),
      ...(atRisk ? [`A stray shot may hit ${atRisk}.`] : []),
    ],
    uncounted: atRisk ? ['stray shot damage'] : [],
    threats: strays.map(([{ id }]) => id),
  };
}

function suffixFor({ weapons }: RangedAttack, { name }: Model): string {
  return isFlame(weapons[0]) ? `: ${name}` : `: ${name}, if it lands`;
}

/** Where a blast may go off if it misses: on an enemy that it was meant for, on a friend, or in the hand. */
function missChances(view: View, attack: RangedAttack, caught: readonly Model[], misses: number): Chance[] {
  if (misses === 0) return [];
  const { shooter, weapons } = attack;
  const watched = onTable(view).filter((each) => each.side === shooter.side || caught.includes(each));
  const scatters = (weapons[0].onLanding ? [] : scatterChances(view, attack, watched)).flatMap(([victim, chance]) =>
    seenBy(shooter, victim, [{ label: `Scatters onto ${nameFor(shooter, victim)}`, chance: misses * chance }]),
  );
  return [...scatters, { label: 'Misfires', chance: misses * MISFIRES, tone: 'bad' }];
}

function catchWords({ weapons }: RangedAttack, caught: readonly Model[]): string {
  return weapons[0].onLanding ? 'Blocks sight' : `Catches ${namesOf(caught) || 'nobody'}`;
}

/** What a flame or a blast does to those under it: in full for one enemy, and briefly for the rest. */
function catchPreview(
  view: View,
  attack: RangedAttack,
  caught: readonly Model[],
): Required<Pick<Preview, 'detail' | 'tests' | 'chances' | 'hits' | 'warnings'>> & Pick<Preview, 'headline'> {
  const { shooter, target, door } = attack;
  const [weapon] = attack.weapons;
  const own = caught.filter(({ side }) => side === shooter.side);
  const main = caught.find(({ id }) => id === target?.id) ?? caught.find(({ side }) => side !== shooter.side);
  const harmTo = (victim: Model): Harm => harmFrom(view, victim, hitsIfCaught(view, attack, victim));
  const sourceOn = (victim: Model): HitSource =>
    isFlame(weapon) ? shotSource(view, attack, weapon, victim) : blastSource(weapon, attack.at, shooter.id);
  const harm = main && harmTo(main);
  return {
    headline: main && harm ? hurtChance(main, harm) : door ? undefined : { label: 'An enemy is hurt', chance: 0 },
    detail: catchWords(attack, caught),
    tests: main ? hitTests(hitsOn(view, sourceOn(main), main)(0)) : [],
    chances: [
      ...(main && harm ? harmChances(harm, suffixFor(attack, main)) : []),
      ...caught.flatMap((victim) =>
        victim === main ? [] : seenBy(shooter, victim, briefChances(harmTo(victim), suffixFor(attack, victim))),
      ),
      ...(door ? doorChances(view, door.id, [weapon], 1) : []),
    ],
    hits: caught.map(({ id }) => id),
    warnings: own.length > 0 ? [`It catches your own ${namesOf(own)}.`] : [],
  };
}

function areaPreview(view: View, attack: RangedAttack): Partial<Preview> {
  const { target, door } = attack;
  const [weapon] = attack.weapons;
  const caught = caughtByAttack(view, attack);
  const shown = catchPreview(view, attack, caught);
  if (isFlame(weapon)) return shown;
  const toHit = toHitOf(view, attack, weapon, target);
  const lands = door ? 1 : hitChanceOf(toHit);
  return {
    ...shown,
    headline: undefined,
    detail: `${rangeWords(view, attack, toHit)} · ${shown.detail}`,
    tests: door ? shown.tests : [hitTest(toHit), ...shown.tests],
    chances: [
      { label: 'Lands there', chance: lands },
      ...shown.chances,
      ...missChances(view, attack, caught, 1 - lands),
    ],
    uncounted: lands < 1 && !weapon.onLanding ? ['damage from a scattered Blast'] : [],
  };
}

/** The second Pistol's shot, where it has a target of its own. */
function splitPreview(view: View, { next }: RangedAttack): Partial<Preview>[] {
  if (!next?.target) return [];
  const [target, weapon] = [next.target, next.weapons[0]];
  const harm = harmFrom(view, target, hitsOfShot(view, next, target));
  const shot = {
    tests: [hitTest(toHitOf(view, next, weapon, target))],
    chances: briefChances(harm, `: ${target.name}`),
  };
  return [priorityPreview(view, next), shot];
}

function doorPreview(view: View, { weapons, door, shooter, dice }: RangedAttack): Partial<Preview> {
  const detail = `Hit automatically · Toughness ${DOOR_TOUGHNESS}, ${view.state.doors[door?.id ?? '']?.wounds} Wounds left`;
  return {
    detail,
    tests: weapons.flatMap((weapon) => hitTests(hitOnDoor(weapon, shooter.id))),
    chances: door && doorChances(view, door.id, weapons, dice),
  };
}

function priorityPreview(view: View, attack: RangedAttack): Partial<Preview> {
  const closest = closerTargetsOf(view, attack);
  if (closest.length === 0) return {};
  const check = priorityCheck(view, attack.shooter);
  const warning = `${namesOf(closest)} is closer: ${percent(1 - chanceOf(check))} chance of having to shoot there instead.`;
  return {
    tests: [displayOf(check)],
    warnings: [warning],
    uncounted: ['failing target priority'],
    threats: closest.map(({ id }) => id),
  };
}

function areaMarks(view: View, attack: RangedAttack): Marks {
  const { shooter, target, mode, door } = attack;
  const [weapon] = attack.weapons;
  if (isFlame(weapon)) return { templates: mode === 'ductway' ? [] : [flameOf(view, attack)] };
  return {
    templates: [sphereOf(weapon, attack.at)],
    rings: target || door ? [] : [{ centre: shooter.at, radius: weapon.long + 0.5 }],
  };
}

/** Its title, and what is drawn on the table. */
function outlineOf(view: View, declared: RangedAttack, attack: RangedAttack): Preview {
  const { shooter, target, door } = attack;
  const [weapon] = attack.weapons;
  const to = target ? middleOf(bodyOf(view, target)) : raisedBy(attack.at, door ? 1 : 0.1);
  const flies = !isFlame(weapon) && attack.mode !== 'ductway';
  const name = declared.target?.name ?? (door && 'the door');
  return {
    title: name ? `${shooter.name} shoots at ${name}` : `${shooter.name}: ${weapon.name}`,
    ...(coversArea(weapon) && areaMarks(view, attack)),
    flights: flies ? [{ from: eyeOfFighter(view, shooter), to, lobbed: isLobbed(weapon) }] : [],
    ghosts:
      shooter.facing === modelOf(view, shooter.id).facing || attack.mode !== 'shoot' ? [] : [ghostOf(view, shooter)],
  };
}

/** A template and whom it catches. Their harm, and every way that a Blast may scatter, take longer to tell. */
function areaGlance(view: View, declared: RangedAttack): Preview {
  const attack = withinRange(view, declared);
  const caught = caughtByAttack(view, attack);
  return { ...outlineOf(view, declared, attack), detail: catchWords(attack, caught), hits: caught.map(({ id }) => id) };
}

function rangedPreview(view: View, declared: RangedAttack, verb: string): Preview {
  const attack = withinRange(view, declared);
  const { shooter, target, door, weapons } = attack;
  const [weapon] = weapons;
  const main = coversArea(weapon)
    ? areaPreview(view, attack)
    : target
      ? shotPreview(view, attack, target)
      : doorPreview(view, attack);
  const pulled = attack === declared ? {} : { warnings: [`Beyond its ${weapon.long}": it comes down short.`] };
  const parts: Partial<Preview>[] = [
    priorityPreview(view, attack),
    main,
    pulled,
    ...splitPreview(view, attack),
    ammoPreview(view, shooter, [...weapons, ...(attack.next?.weapons ?? [])], attack.dice),
  ];
  return {
    ...main,
    ...outlineOf(view, declared, attack),
    verb: weapon.isThrown ? 'Throw' : verb,
    tests: parts.flatMap(({ tests = [] }) => tests),
    chances: parts.flatMap(({ chances = [] }) => chances),
    uncounted: [
      ...parts.flatMap(({ uncounted = [] }) => uncounted),
      ...uncountedFor(view, coversArea(weapon) ? caughtByAttack(view, attack) : target ? [target] : []),
      ...(door ? [] : uncountedAfter(main.chances ?? [])),
    ],
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
    threats: [...new Set(parts.flatMap(({ threats = [] }) => threats))],
  };
}

export function firing(kind: ShotKind, verb: string): ActionPreview<Acting> {
  return {
    preview(acting, answer) {
      const attack = rangedAttackOf(acting, kind, answer);
      return attack && rangedPreview(acting.view, attack, verb);
    },
    glance(acting, answer) {
      const attack = rangedAttackOf(acting, kind, answer);
      return attack && coversArea(attack.weapons[0]) ? areaGlance(acting.view, attack) : undefined;
    },
  };
}

export const SHOT_PREVIEWS: ActionPreviews<Acting> = {
  shoot: firing({ mode: 'shoot' }, 'Shoot'),
  'shoot-door': firing({ mode: 'shoot' }, 'Shoot'),
  'shoot-at-spot': firing({ mode: 'shoot', atSpot: true }, 'Fire'),
  'blind-fire': firing({ mode: 'blind-fire' }, 'Fire blind'),
  'blind-fire-at-spot': firing({ mode: 'blind-fire', atSpot: true }, 'Fire'),
  'fire-through-ductway': firing({ mode: 'ductway' }, 'Shoot'),
  reload: {
    preview(acting, answer) {
      const { view, fighter } = acting;
      const weapon = weaponNamed(view, fighter, reloadRow(acting, answer).value);
      if (!weapon) return undefined;
      const tests =
        weapon.reload === 'no-check' ? [] : [displayOf(ammoCheck(view, fighter, weapon, cacheNear(view, fighter)))];
      const chances = [{ label: 'Reloaded', chance: reloadChance(view, fighter, weapon) }];
      return { title: `${fighter.name} reloads`, verb: 'Reload', tests, chances };
    },
  },
};
