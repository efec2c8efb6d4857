// The exact chances of all that hits lead to: the push, the harm, fire or blindness, the edge and the fall.

import { sum } from 'es-toolkit';
import type { Point } from '../../../battlefield/geometry/grid';
import { perModel } from '../../../kit/memory';
import {
  afterHit,
  branch,
  type Harm,
  type Health,
  harmOf,
  healthOf,
  OUT,
  type Spread,
} from '../procedures/combat/wound-odds';
import { bearingsFrom, knocks, pushOf, slammed } from '../procedures/movement/pushes';
import { chanceOf } from '../queries/checks';
import { type Hit, hitsOn } from '../queries/combat/hits';
import { isStanding, supposing } from '../queries/models';
import { dropBeside, edgeCheck, type Fall, impactOf } from '../queries/movement/falls';
import type { Risk } from '../queries/movement/routes';
import type { Model, View } from '../state';
import type { Landings } from './wounds';

export const FALLS = 'Falls';

export interface Outlook {
  harm: Harm;
  /** A fall, and what the weapon's traits leave on a fighter that is still on the table. */
  effects: { label: string; chance: number }[];
}

interface Fate {
  health: Health;
  effects: string[];
}

/** Where the wound rolls find a fighter. */
interface Footing {
  isSlammed: boolean;
  /** It has been pushed over. */
  fall?: Fall;
  /** It goes over if it is knocked Prone and fails its check. */
  drop?: ReturnType<typeof dropBeside>;
}

interface Shove {
  id: string;
  target: Model;
  from: Point | undefined;
}

function follow<A>(spread: Spread<A>, next: (item: A) => Spread<Fate>): Spread<Fate> {
  return branch(spread, next, (fate) => JSON.stringify(fate));
}

function struck({ health, effects }: Fate, hits: readonly Hit[]): Spread<Fate> {
  return hits
    .reduce<Spread<Health>>(afterHit, [[health, 1]])
    .map(([after, chance]) => [{ health: after, effects }, chance]);
}

function fallen(view: View, fighter: Model, fate: Fate, { height, pitfall }: Fall): Spread<Fate> {
  const effects = [...fate.effects, FALLS];
  if (pitfall) return [[{ health: OUT, effects }, 1]];
  const weapon = impactOf(height);
  const impact = weapon && hitsOn(view, { weapon, delivery: 'hazard' }, fighter)(0);
  return struck({ ...fate, effects }, impact ? [{ ...impact, toughness: fate.health.toughness }] : []);
}

/** Remembered, since a blast on a fighter's own centre may push it any of 360 ways. */
const footingsAfterPush = perModel((view: View, { target, from }: Shove): Spread<Footing> => {
  const bearings = bearingsFrom(from, target);
  const footingAt = (degrees: number): Spread<Footing> => {
    const { at, blocked, fall } = pushOf(view, target, degrees, 1);
    return [[{ isSlammed: blocked, fall, drop: fall ? undefined : dropBeside(view, { ...target, at }) }, 1]];
  };
  const keyOf = ({ isSlammed, fall, drop }: Footing): string =>
    String([isSlammed, fall?.height, fall?.pitfall, drop?.height, drop?.pitfall, drop?.railed]);
  return branch(
    bearings.map((degrees) => [degrees, 1 / bearings.length]),
    footingAt,
    keyOf,
  );
});

function afterTraits(view: View, hits: readonly Hit[], spread: Spread<Fate>): Spread<Fate> {
  const traits = new Set(hits.flatMap(({ weapon }) => weapon.traits));
  const effects = [...traits].flatMap((trait) => (hits[0] && trait.afterOdds?.(view, hits[0])) ?? []);
  return effects.reduce(
    (fates, { label, chance }) =>
      follow(fates, (fate) => [
        [{ ...fate, effects: [...fate.effects, label] }, chance],
        [fate, 1 - chance],
      ]),
    spread,
  );
}

function fatesOn(view: View, target: Model, hits: readonly Hit[], { isSlammed, fall, drop }: Footing): Spread<Fate> {
  const concussed = target.concussed || hits.some(({ weapon }) => weapon.traits.some(({ id }) => id === 'concussion'));
  const dazed = { ...target, concussed };
  const start: Fate = { health: healthOf(view, target), effects: [] };
  const wounded = follow(fall ? fallen(view, target, start, fall) : [[start, 1]], (fate) =>
    struck(fate, isSlammed ? slammed(view, hits) : hits),
  );
  const fates = afterTraits(concussed ? supposing(view, dazed) : view, hits, wounded);
  if (!drop || !isStanding(target)) return fates;
  const holds = chanceOf(edgeCheck(view, dazed, drop));
  return follow(fates, (fate) => {
    if (fate.health.toughness === 0 || !(fate.health.isInjured || hits.some(({ pins }) => pins))) return [[fate, 1]];
    return [[fate, holds], ...follow([[fate, 1 - holds]], (each) => fallen(view, target, each, drop))];
  });
}

function outlookOf(before: Health, fates: Spread<Fate>): Outlook {
  const labels = [...new Set(fates.flatMap(([{ effects }]) => effects))];
  const shows = (label: string, { health, effects }: Fate): boolean =>
    effects.includes(label) && (label === FALLS || health.toughness > 0);
  const effects = labels.map((label) => ({
    label,
    chance: sum(fates.map(([fate, chance]) => (shows(label, fate) ? chance : 0))),
  }));
  const healths: Spread<Health> = fates.map(([{ health }, chance]) => [health, chance]);
  return { harm: harmOf(before, healths), effects: effects.filter(({ chance }) => chance > 1e-12) };
}

/** For one fighter, with everyone else staying where they are. */
export function outlookFrom(view: View, target: Model, landings: Landings): Outlook {
  const pusher = landings.flatMap(([hits]) => hits).find((hit) => knocks(view, hit));
  const unmoved: Spread<Footing> = [[{ isSlammed: false, drop: dropBeside(view, target) }, 1]];
  const pushed = pusher
    ? footingsAfterPush(view, { id: JSON.stringify([target.id, pusher.from]), target, from: pusher.from })
    : unmoved;
  const fates = follow(landings, (hits) =>
    follow(hits.some((hit) => knocks(view, hit)) ? pushed : unmoved, (footing) => fatesOn(view, target, hits, footing)),
  );
  return outlookOf(healthOf(view, target), fates);
}

/** Of checks that are taken in turn until one fails. Failing one that has no fall is Out of Action. */
export function outlookOfRisks(view: View, fighter: Model, risks: readonly Pick<Risk, 'check' | 'fall'>[]): Outlook {
  const start: Fate = { health: healthOf(view, fighter), effects: [] };
  const fates = risks.reduceRight<Spread<Fate>>(
    (later, { check, fall }) => {
      const failed: Spread<Fate> = fall ? fallen(view, fighter, start, fall) : [[{ ...start, health: OUT }, 1]];
      const ways: Spread<Spread<Fate>> = [
        [later, chanceOf(check)],
        [failed, 1 - chanceOf(check)],
      ];
      return follow(ways, (way) => way);
    },
    [[start, 1]],
  );
  return outlookOf(start.health, fates);
}
