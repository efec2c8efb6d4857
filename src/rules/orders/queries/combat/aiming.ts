// The MODs of a shot, and the point of a path from or at which it is taken.

import { derivedFrom } from '../../../../battlefield/memo';
import { lengthInAreas } from '../../../../battlefield/sight/sightlines';
import { middleOf } from '../../../../battlefield/sight/silhouettes';
import type { Modifier } from '../../../../engine/facts';
import { perModel } from '../../../../kit/memory';
import { modifier } from '../../../../kit/modifiers';
import type { Declaration, Model, View } from '../../state';
import { skillShownBy } from '../abilities';
import { bodyOf, isCamouflaged, isIn, opponentsOf, strongest, touches } from '../models';
import { positionsOf } from '../movement/positions';
import {
  clearLinesOf,
  hasCover,
  isShotThroughSmoke,
  lengthOf,
  linesOf,
  lookoutOf,
  type SightLine,
  seesAllRound,
  senseOf,
} from '../sight/lines';
import { terrainIn } from '../table';
import { type Attempt, amended } from './attempts';
import { successValue, type Test } from './dice';
import {
  ALLY_UNDER_TEMPLATE,
  caughtUnder,
  covers,
  directTemplate,
  impactTemplate,
  includesAlly,
  reachOf,
  USER_UNDER_TEMPLATE,
} from './templates';
import { aimOf, harmOf, kindOfWeapon, rangeModifier, rulesOfWeapon, type Weapon } from './weapons';

export const NO_LINE = 'No line of fire.';
export const OUT_OF_RANGE = 'Out of range.';

export interface BsAttack {
  declaration: Declaration;
  shooter: Model;
  target: Model;
  weapon: Weapon;
  dice: number;
}

export interface AimedLine {
  line: SightLine;
  modifiers: Modifier[];
  cover: boolean;
  bystanders: string[];
}

/** What a marker shows of its camouflage is public, whatever it hides. */
function concealmentOf(view: View, target: Model): Modifier | undefined {
  if (!target.marker) return strongest(view, target, 'concealment');
  if (!isCamouflaged(target)) return undefined;
  const { id, concealment = 0 } = skillShownBy(target);
  return { rule: id, value: concealment };
}

function visibility(view: View, shooter: Model, target: Model, { from, to, smoke }: SightLine): Modifier[] {
  const concealment = concealmentOf(view, target);
  const isObscured =
    lengthInAreas(terrainIn(view), middleOf(from), middleOf(to), ['rubble', 'woods', 'water', 'dangerous']) > 0;
  const visor = strongest(view, shooter, 'pierces');
  const pierced = visor && Math.min(visor.value, -(concealment?.value ?? 0)) + (isObscured ? 3 : 0);
  return [
    ...(concealment ? [concealment] : []),
    ...modifier('area-terrain', isObscured && -3),
    ...modifier(visor?.rule ?? '', pierced),
    ...modifier('smoke', smoke && !senseOf(view, shooter, target) && -6),
  ];
}

export function targetedBonus(target: Model): Modifier[] {
  return modifier('targeted', !target.marker && isIn(target, 'targeted') && 3);
}

/** How a line finds its target, whatever the weapon. */
const aimsAt = perModel((view: View, { shooter, target }: { id: string; shooter: Model; target: Model }) =>
  derivedFrom((line: SightLine): AimedLine => {
    const cover = hasCover(view, line, target);
    const bystanders = opponentsOf(view, target, line.to)
      .map(({ id }) => id)
      .filter((id) => id !== shooter.id);
    const modifiers = [
      ...modifier('cover', cover && -3),
      ...visibility(view, shooter, target, line),
      ...targetedBonus(target),
      ...modifier('shoot-into-cc', !target.marker && -6 * bystanders.length),
    ];
    return { line, modifiers, cover, bystanders };
  }),
);

/** Every line within range with its MODs: the best first, then those that find the target out of cover, then the earliest. */
export function aimsAlong(
  view: View,
  { shooter, target }: Pick<BsAttack, 'shooter' | 'target'>,
  lines: readonly SightLine[],
  bands: Weapon['bands'],
): AimedLine[] {
  const aimAlong = aimsAt(view, { id: `${shooter.id} ${target.id}`, shooter, target });
  const aims: (AimedLine & { value: number })[] = [];
  for (const line of lines) {
    const range = rangeModifier(bands, lengthOf(line));
    if (range === undefined) continue;
    const { cover, bystanders, modifiers: others } = aimAlong(line);
    const modifiers = [{ rule: 'range', value: range }, ...others];
    aims.push({ line, modifiers, cover, bystanders, value: successValue({ base: 0, modifiers }) });
  }
  return aims.sort((a, b) => b.value - a.value || Number(a.cover) - Number(b.cover));
}

export function flightOf({ from, to }: Pick<SightLine, 'from' | 'to'>): Attempt['flight'] {
  return { from: middleOf(from), to: middleOf(to), lobbed: false };
}

export function lobOf({ from, to }: Pick<SightLine, 'from' | 'to'>): Attempt['flight'] {
  return { from: middleOf(from), to: middleOf(to), lobbed: true };
}

/** A shot's attempt: all that it takes from its weapon, and what is its `own`. */
export function shotAttempt(
  view: View,
  { declaration, shooter, target, weapon }: Omit<BsAttack, 'dice' | 'target'> & { target?: Model },
  own: Partial<Attempt>,
): Attempt {
  const [victims, harm, rules] = [target ? [target.id] : [], harmOf(view, shooter, weapon), rulesOfWeapon(weapon)];
  return amended(view, { declaration, kind: 'shot', label: weapon.name, victims, harm, rules, ...own }, weapon);
}

/** The attempt with a Template laid, unless that misses its main target or touches an ally. */
export function underTemplate(
  view: View,
  attempt: Attempt,
  shooter: Model,
  template: NonNullable<Attempt['template']>,
): Attempt | string {
  const caught = caughtUnder(view, template, shooter);
  const [main] = attempt.victims ?? [];
  if (main && !caught.some(({ id }) => id === main)) return 'The Template would not reach its target.';
  if (includesAlly(shooter, caught)) return ALLY_UNDER_TEMPLATE;
  const victims = [...(attempt.victims ?? []), ...caught.flatMap(({ id }) => (id === main ? [] : id))];
  return { ...attempt, template, victims, cover: false, bystanders: [], rules: [...(attempt.rules ?? []), 'template'] };
}

export function firstLegal<T>(tries: readonly T[], judge: (each: T) => Attempt | string): Attempt | string {
  let refusal: string | undefined;
  for (const each of tries) {
    const attempt = judge(each);
    if (typeof attempt !== 'string') return attempt;
    refusal ??= attempt;
  }
  return refusal ?? OUT_OF_RANGE;
}

/** A Direct Template goes off along the earliest line on which it can. */
export function directShot(view: View, shot: BsAttack, lines: readonly SightLine[]): Attempt | string {
  const near = lines.filter((line) => lengthOf(line) <= reachOf(shot.weapon));
  return firstLegal(near, (line) => {
    const attempt = shotAttempt(view, shot, { certainHits: shot.dice, flight: flightOf(line) });
    return underTemplate(view, attempt, shot.shooter, directTemplate(shot.weapon, line));
  });
}

function rolledShot(view: View, shot: BsAttack, { line, modifiers, cover, bystanders }: AimedLine): Attempt | string {
  const { shooter, weapon, dice } = shot;
  const { attribute, base } = aimOf(view, shooter, weapon);
  const test: Test = { attribute, base, modifiers, dice };
  const attempt = shotAttempt(view, shot, { test, cover, bystanders, flight: flightOf(line), needsSight: true });
  return onImpact(view, attempt, shot, line);
}

/** The attempt with its weapon's Impact Template laid, if it has one. */
export function onImpact(
  view: View,
  attempt: Attempt,
  { shooter, weapon }: BsAttack,
  line: Pick<SightLine, 'from' | 'to'>,
): Attempt | string {
  if (kindOfWeapon(weapon) !== 'blast') return attempt;
  const template = impactTemplate(weapon, line);
  const backfires = weapon.template === 'circular' && covers(view, template, line.from);
  return backfires ? USER_UNDER_TEMPLATE : underTemplate(view, attempt, shooter, template);
}

/** A shot along one of these lines, whichever kind of gun makes it. */
export function shotAlong(view: View, shot: BsAttack, lines: readonly SightLine[]): Attempt | string {
  if (kindOfWeapon(shot.weapon) === 'spray') return directShot(view, shot, lines);
  return firstLegal(aimsAlong(view, shot, lines, shot.weapon.bands), (aim) => rolledShot(view, shot, aim));
}

/** Each of its weapons asks, and the answer takes rays. */
const seesByTurning = perModel(
  (view: View, { viewer, target }: { id: string; viewer: Model; target: Model }): boolean =>
    !!lookoutOf(view, viewer, target.id)(bodyOf(viewer), bodyOf(target)),
);

/** Why a trooper has no clear line to an enemy. */
export function whyUnseen(view: View, viewer: Model, target: Model): string {
  if (linesOf(view, viewer, target).length > 0) return 'Smoke blocks its line of fire.';
  if (opponentsOf(view, viewer).length > 0) return 'It is Engaged.';
  const isBehind =
    !seesAllRound(view, viewer) && seesByTurning(view, { id: `${viewer.id} ${target.id}`, viewer, target });
  return isBehind ? 'The target is behind it. A Move would let it turn.' : NO_LINE;
}

export function takeShot(view: View, shot: BsAttack): Attempt | string {
  const { shooter, target, declaration } = shot;
  const seen = (isShotThroughSmoke(view, shooter, target) ? linesOf : clearLinesOf)(view, shooter, target);
  const end = declaration.from && positionsOf(view, shooter).at(declaration.from === 'start' ? 0 : -1);
  const lines = seen.filter(({ from, to }) => (!end || from === end) && !(target.wounds > 0 && touches(from, to)));
  if (lines.length > 0) return shotAlong(view, shot, lines);
  if (seen.length === 0) return whyUnseen(view, shooter, target);
  return seen.some(({ from }) => !end || from === end) ? 'It cannot shoot an enemy that it touches.' : NO_LINE;
}
