// How a ranged attack is shown before it is made.

import { middleOf } from '../../../../battlefield/sight/silhouettes';
import type { Chance, Preview, TestDisplay } from '../../../../display/previews';
import { percent } from '../../../../display/text';
import type { ActionPreview, ActionPreviews } from '../../../../kit/actions/previews';
import type { Acting } from '../../actions/action';
import { reloadRow } from '../../actions/ranged';
import { type Outlook, outlookFrom } from '../../odds/fates';
import { MISFIRES, scatterChances, strayChances } from '../../odds/misses';
import { caughtByVolley, landingsIfCaught, landingsOfShot } from '../../odds/shots';
import { ammoChance, ammoCheck, cacheNear, reloadsFreely } from '../../procedures/ammo';
import { chanceOf, displayOf, needOf } from '../../procedures/dice';
import { DOOR_TOUGHNESS, hitOnDoor } from '../../procedures/doors';
import { shotSource, withinRange } from '../../procedures/shooting';
import { blastSource, flameOf, sphereOf } from '../../procedures/templates';
import { armNamed, burstOf, coversArea, has } from '../../queries/arms';
import { hitsOn, type Source } from '../../queries/hits';
import { bodyOf, modelOf, onTable } from '../../queries/models';
import { coverOf, eyeOfFighter } from '../../queries/sight';
import { inchesText, raisedBy } from '../../queries/table';
import {
  distractionsOf,
  hitChanceOf,
  type Prospect,
  priorityCheck,
  prospectOf,
  type Volley,
} from '../../queries/targeting';
import { type Manner, volleyOf } from '../../queries/volleys';
import type { Model, View } from '../../state';
import { ammoPreview, doorChances, hitTests, outlookChances, uncountedAfter } from './chances';
import { ghostOf } from './moves';

const COVER_WORDS = { open: 'in the open', partial: 'partial cover', full: 'full cover', unseen: 'out of sight' };

const namesOf = (fighters: readonly Model[]): string => fighters.map(({ name }) => name).join(', ');

const nameFor = (shooter: Model, { name, side }: Model): string => (side === shooter.side ? `${name} (yours)` : name);

function hitTest({ check, second, isBeyond }: Prospect): TestDisplay {
  const total = isBeyond ? 'out of range' : second ? `a 6, then ${needOf(second)}+` : `${needOf(check)}+`;
  return { ...displayOf(check), total };
}

function rangeWords(view: View, volley: Volley, { inches, isShort, isBeyond }: Prospect): string {
  if (volley.mode === 'ductway') return 'Through the ductway';
  const band = isBeyond ? 'out of range' : isShort ? 'Short range' : 'Long range';
  const cover = volley.target ? ` · ${COVER_WORDS[coverOf(view, volley.shooter, volley.target)]}` : '';
  return `${inchesText(inches)} · ${band}${cover}`;
}

function shotPreview(view: View, volley: Volley, target: Model): Partial<Preview> {
  const { shooter, arms } = volley;
  const prospects = arms.map((arm) => prospectOf(view, volley, arm, target));
  const misses = prospects.reduce((chance, prospect) => chance * (1 - hitChanceOf(prospect)), 1);
  const strays = strayChances(view, volley, target);
  const first = prospectOf(view, volley, arms[0], target);
  const hit = hitsOn(view, shotSource(view, volley, arms[0], target), target)(0);
  const atRisk = strays.map(([bystander]) => nameFor(shooter, bystander)).join(', ');
  return {
    detail: rangeWords(view, volley, first),
    tests: [...prospects.map(hitTest), ...hitTests(hit)],
    chances: [
      { label: 'Hit', chance: 1 - misses },
      ...outlookChances(outlookFrom(view, target, landingsOfShot(view, volley, target))),
      ...strays.map(([{ name }, chance]) => ({ label: `Stray hits ${name}`, chance })),
    ],
    warnings: [
      ...(misses === 1 ? ['Out of range: it can only miss.'] : []),
      ...(atRisk ? [`A miss may stray into ${atRisk}.`] : []),
    ],
    uncounted: atRisk ? ['the harm of a stray'] : [],
    threats: strays.map(([{ id }]) => id),
  };
}

function suffixFor({ arms }: Volley, { name }: Model): string {
  return has(arms[0], 'template') ? `: ${name}` : `: ${name}, if it lands`;
}

/** Few lines, for each further victim. */
function briefChances({ harm: { serious, out }, effects }: Outlook, suffix: string): Chance[] {
  const lines = [...(serious + out > 0 ? [{ label: 'Down or out', chance: serious + out }] : []), ...effects];
  return lines.map(({ label, chance }) => ({ label: label + suffix, chance }));
}

/** Where a blast may go off if it misses: on an enemy that it was meant for, on a friend, or in the hand. */
function missChances(view: View, volley: Volley, caught: readonly Model[], misses: number): Chance[] {
  if (misses === 0) return [];
  const { shooter, arms } = volley;
  const watched = onTable(view).filter((each) => each.side === shooter.side || caught.includes(each));
  const scatters = (has(arms[0], 'smoke') ? [] : scatterChances(view, volley, watched)).map(([victim, chance]) => ({
    label: `Scatters onto ${nameFor(shooter, victim)}`,
    chance: misses * chance,
  }));
  return [...scatters, { label: 'Goes off in hand', chance: misses * MISFIRES }];
}

/** What a flame or a blast does to those under it: in full for one enemy, and briefly for the rest. */
function catchPreview(
  view: View,
  volley: Volley,
  caught: readonly Model[],
): Required<Pick<Preview, 'detail' | 'tests' | 'chances' | 'hits' | 'warnings'>> {
  const { shooter, target, door } = volley;
  const [arm] = volley.arms;
  const own = caught.filter(({ side }) => side === shooter.side);
  const main = caught.find(({ id }) => id === target?.id) ?? caught.find(({ side }) => side !== shooter.side);
  const outlookOf = (victim: Model): Outlook => outlookFrom(view, victim, landingsIfCaught(view, volley, victim));
  const sourceOn = (victim: Model): Source =>
    has(arm, 'template') ? shotSource(view, volley, arm, victim) : blastSource(arm, volley.at, shooter.id);
  return {
    detail: has(arm, 'smoke') ? 'Blocks sight' : `Catches ${namesOf(caught) || 'nobody'}`,
    tests: main ? hitTests(hitsOn(view, sourceOn(main), main)(0)) : [],
    chances: [
      ...(main ? outlookChances(outlookOf(main), suffixFor(volley, main)) : []),
      ...caught.flatMap((victim) =>
        victim === main ? [] : briefChances(outlookOf(victim), suffixFor(volley, victim)),
      ),
      ...(door ? doorChances(view, door.id, [arm], 1) : []),
    ],
    hits: caught.map(({ id }) => id),
    warnings: own.length > 0 ? [`It catches your own ${namesOf(own)}.`] : [],
  };
}

function areaPreview(view: View, volley: Volley): Partial<Preview> {
  const { shooter, target, mode, door } = volley;
  const [arm] = volley.arms;
  const caught = caughtByVolley(view, volley);
  const shown = catchPreview(view, volley, caught);
  if (has(arm, 'template')) return { ...shown, templates: mode === 'ductway' ? [] : [flameOf(view, volley)] };
  const prospect = prospectOf(view, volley, arm, target);
  const lands = door ? 1 : hitChanceOf(prospect);
  return {
    ...shown,
    detail: `${rangeWords(view, volley, prospect)} · ${shown.detail}`,
    tests: door ? shown.tests : [hitTest(prospect), ...shown.tests],
    chances: [
      { label: 'Lands there', chance: lands },
      ...shown.chances,
      ...missChances(view, volley, caught, 1 - lands),
    ],
    uncounted: lands < 1 && !has(arm, 'smoke') ? ['the harm of a Blast that scatters'] : [],
    templates: [sphereOf(arm, volley.at)],
    rings: target || door ? [] : [{ centre: shooter.at, radius: arm.long + 0.5 }],
  };
}

function doorPreview(view: View, { arms, door, shooter, dice }: Volley): Partial<Preview> {
  const detail = `Hit automatically · Toughness ${DOOR_TOUGHNESS}, ${view.state.doors[door?.id ?? '']?.wounds} Wounds left`;
  return {
    detail,
    tests: arms.flatMap((arm) => hitTests(hitOnDoor(arm, shooter.id))),
    chances: door && doorChances(view, door.id, arms, dice),
  };
}

function priorityPreview(view: View, volley: Volley): Partial<Preview> {
  const closest = distractionsOf(view, volley);
  if (closest.length === 0) return {};
  const check = priorityCheck(view, volley.shooter);
  const warning = `${namesOf(closest)} is closer: ${percent(1 - chanceOf(check))} chance of having to shoot there instead.`;
  return {
    tests: [displayOf(check)],
    warnings: [warning],
    uncounted: ['failing target priority'],
    threats: closest.map(({ id }) => id),
  };
}

function volleyPreview(view: View, declared: Volley, verb: string): Preview {
  const volley = withinRange(view, declared);
  const { shooter, target, door, arms } = volley;
  const [arm] = arms;
  const main = coversArea(arm)
    ? areaPreview(view, volley)
    : target
      ? shotPreview(view, volley, target)
      : doorPreview(view, volley);
  const pulled = volley === declared ? {} : { warnings: [`Beyond its ${arm.long}": it comes down short.`] };
  const parts: Partial<Preview>[] = [
    priorityPreview(view, volley),
    main,
    pulled,
    ammoPreview(view, shooter, arms, volley.dice),
  ];
  const to = target ? middleOf(bodyOf(view, target)) : raisedBy(volley.at, door ? 1 : 0.1);
  const flies = !has(arm, 'template') && volley.mode !== 'ductway';
  const name = declared.target?.name ?? (door && 'the door');
  return {
    ...main,
    title: name ? `${shooter.name} shoots at ${name}` : `${shooter.name}: ${arm.name}`,
    verb: has(arm, 'grenade') ? 'Throw' : verb,
    tests: parts.flatMap(({ tests = [] }) => tests),
    chances: parts.flatMap(({ chances = [] }) => chances),
    uncounted: [
      ...parts.flatMap(({ uncounted = [] }) => uncounted),
      ...(door ? [] : uncountedAfter(arms, main.chances ?? [])),
    ],
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
    threats: [...new Set(parts.flatMap(({ threats = [] }) => threats))],
    flights: flies
      ? [{ from: eyeOfFighter(view, shooter), to, lobbed: has(arm, 'grenade') || burstOf(arm) !== undefined }]
      : [],
    ghosts:
      shooter.facing === modelOf(view, shooter.id).facing || volley.mode !== 'shoot' ? [] : [ghostOf(view, shooter)],
  };
}

function firing(manner: Manner, verb: string): ActionPreview<Acting> {
  return {
    preview(acting, answer) {
      const volley = volleyOf(acting, manner, answer);
      return volley && volleyPreview(acting.view, volley, verb);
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
      const arm = armNamed(view, fighter, reloadRow(acting, answer).value);
      if (!arm) return undefined;
      const tests = reloadsFreely(arm) ? [] : [displayOf(ammoCheck(view, fighter, arm, cacheNear(view, fighter)))];
      const chances = [{ label: 'Reloaded', chance: reloadsFreely(arm) ? 1 : ammoChance(view, fighter, arm) }];
      return { title: `${fighter.name} reloads`, verb: 'Reload', tests, chances };
    },
  },
};
