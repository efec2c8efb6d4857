// What a declaration comes to when the dice are picked up, and which attempts work against which.

import type { Point } from '../../../../battlefield/geometry/grid';
import { throughCloud } from '../../../../battlefield/sight/sightlines';
import type { Template } from '../../../../battlefield/sight/templates';
import type { Modifier } from '../../../../engine/facts';
import { modifier } from '../../../../kit/modifiers';
import type { Ability } from '../../abilities/hooks';
import type { Declaration, Model, View } from '../../state';
import { traitsOf } from '../abilities';
import { abilitiesOf, modelOf, unitOf } from '../models';
import { cloudAt, isBlindedBy, isShotThroughSmoke, sees, senseOf } from '../sight/lines';
import { type Hits, poolOf, type Test, withModifiers } from './dice';
import { chanceToFail, type HitEffect, protectionOf, savesAgainst } from './saves';
import type { Weapon } from './weapons';

export interface Attempt {
  declaration: Declaration;
  kind: 'shot' | 'blow' | 'signal' | 'dodge' | 'reset' | 'smoke' | 'task';
  label: string;
  /** A Direct Template has no test, and scores `certainHits` on each victim. */
  test?: Test;
  certainHits?: number;
  /** The main target comes first. */
  victims?: string[];
  /** It was aimed at a spot, and has no main target. */
  isUnaimed?: boolean;
  harm?: HitEffect;
  cover?: boolean;
  template?: Template;
  flight?: { from: Point; to: Point; lobbed: boolean };
  /** MODs to whatever is rolled against it in a Face to Face Roll. */
  imposes?: Modifier[];
  /** The same, but not to one who senses the attacker. */
  surprise?: Modifier[];
  /** It steers itself: nobody imposes a MOD on it, and any enemy can notice it. */
  isHoming?: boolean;
  /** It and whatever answers it are Normal Rolls. */
  unopposed?: boolean;
  needsSight?: boolean;
  /** Of a signal: whether its victims know that they are under attack, which allows Warning. */
  isFelt?: boolean;
  /** Of smoke: whether it blinds visors, and the rule by which it opposes shots, if it does. */
  reflective?: boolean;
  screensBy?: string;
  /** Allies whom a near miss hits. */
  bystanders?: string[];
  /** Further rules that took part. */
  rules?: (string | false | undefined)[];
}

/** An attack on one victim, with what the victim does about it. */
export interface Matchup {
  attack: Attempt;
  victim: string;
  reply?: Attempt;
  /** False if the reply is rolled apart, as a Dodge against a Direct Template is. */
  isFaceToFace: boolean;
  attackTest?: Test;
  replyTest?: Test;
  /** The victim's other Templates that cover the attacker, whose dice it must beat as well. */
  further?: { reply: Attempt; test: Test | undefined }[];
}

export function plainTest(view: View, model: Model, attribute: 'ph' | 'wip', modifiers: Modifier[] = []): Test {
  return { attribute: attribute.toUpperCase(), base: unitOf(view, model)[attribute], modifiers, dice: 1 };
}

/** An attempt as its weapon's traits and its maker's skills leave it. */
export function amended(view: View, attempt: Attempt, weapon?: Pick<Weapon, 'traits'>): Attempt {
  const model = modelOf(view, attempt.declaration.model);
  const amend = (soFar: Attempt, ability: Ability): Attempt => ability.amend?.(view, soFar, model) ?? soFar;
  return abilitiesOf(view, model).reduce(amend, weapon ? traitsOf(weapon).reduce(amend, attempt) : attempt);
}

/** An attempt as a list of one, or none if it is only a reason why not. */
export function ifLegal(attempt: Attempt | string): Attempt[] {
  return typeof attempt === 'string' ? [] : [attempt];
}

function screens(view: View, smoke: Attempt, attack: Attempt): boolean {
  const { at } = smoke.declaration;
  if (!at || !smoke.screensBy || !attack.test || !attack.needsSight || !attack.flight) return false;
  const shooter = modelOf(view, attack.declaration.model);
  return isBlindedBy(view, shooter, smoke) && throughCloud(cloudAt(at), attack.flight.from, attack.flight.to);
}

function answers(view: View, reply: Attempt, attack: Attempt): boolean {
  if (reply.kind === 'dodge') return attack.kind !== 'signal';
  if (reply.kind === 'reset') return attack.kind === 'signal';
  if (reply.kind === 'smoke') return screens(view, reply, attack);
  const strikesBack = reply.victims?.includes(attack.declaration.model) ?? false;
  return strikesBack && !!reply.test && !!attack.test && !reply.unopposed && !attack.unopposed;
}

/** What it costs to Dodge something that is not seen coming. */
function blindDodge(view: View, dodge: Attempt, attack: Attempt): Modifier[] {
  const [dodger, attacker] = [modelOf(view, dodge.declaration.model), modelOf(view, attack.declaration.model)];
  if (dodge.kind !== 'dodge' || dodge.declaration.action === 'change-facing') return [];
  if (attacker.kind === 'mine') return modifier('mine', -3);
  if (senseOf(view, dodger, attacker)) return [];
  if (attack.template) return modifier('template', !sees(view, dodger, attacker) && -3);
  return modifier('smoke', isShotThroughSmoke(view, dodger, attacker) && -6);
}

function imposed(view: View, by: Attempt, on: Attempt): Modifier[] {
  const [enemy, model] = [modelOf(view, by.declaration.model), modelOf(view, on.declaration.model)];
  if (on.isHoming) return [];
  const surprise = by.surprise && !senseOf(view, model, enemy) ? by.surprise : [];
  return [...(by.imposes ?? []), ...surprise];
}

export function matchupsOf(view: View, attempts: readonly Attempt[]): Matchup[] {
  return attempts.flatMap((attack) =>
    (attack.victims ?? []).map((victim): Matchup => {
      const isAllys = ({ kind, declaration }: Attempt): boolean =>
        kind === 'smoke' && modelOf(view, declaration.model).side === modelOf(view, victim).side;
      const replies = [
        ...attempts.filter(({ declaration }) => declaration.model === victim),
        ...attempts.filter(isAllys),
      ];
      const reply = replies.find((each) => answers(view, each, attack));
      if (!reply) return { attack, victim, isFaceToFace: false, attackTest: attack.test };
      const isFaceToFace = !!attack.test && !attack.unopposed;
      const attackTest = withModifiers(attack.test, isFaceToFace ? imposed(view, reply, attack) : []);
      const felt = [...blindDodge(view, reply, attack), ...(isFaceToFace ? imposed(view, attack, reply) : [])];
      const further = replies
        .filter((each) => each !== reply && each.declaration === reply.declaration && answers(view, each, attack))
        .map((each) => ({ reply: each, test: withModifiers(each.test, felt) }));
      return { attack, victim, reply, isFaceToFace, attackTest, replyTest: withModifiers(reply.test, felt), further };
    }),
  );
}

/** Two troopers who attack each other make two matchups, and one exchange. */
export function exchangesOf(matchups: readonly Matchup[]): Matchup[] {
  return matchups.filter(
    (matchup, at) =>
      !matchups.slice(0, at).some(({ attack, reply }) => attack === matchup.reply && reply === matchup.attack),
  );
}

/** A Critical wins against everyone under a Template, but skips a save only for the main target. */
export function asFelt({ attack, victim }: Matchup, hits: Hits): Hits {
  return victim === attack.victims?.[0] && !attack.isUnaimed
    ? hits
    : { ordinary: hits.ordinary + hits.critical, critical: 0 };
}

export function withoutStrayPenalty(test: Test): Test {
  return { ...test, modifiers: test.modifiers.filter(({ rule }) => rule !== 'shoot-into-cc') };
}

/** The chance that one die of a test succeeds. */
export function chanceOfDie(test: Test | undefined): number {
  return test ? Math.max(0, Math.min(1, poolOf(test).value / 20)) : 1;
}

/** A rough count of the saves that an attack will make its victims fail, for picking good defaults. */
export function worthOf(view: View, attempt: Attempt): number {
  const { harm, test, victims = [], certainHits = 1 } = attempt;
  if (!harm) return 0;
  let perHit = 0;
  for (const id of victims)
    for (const save of savesAgainst(harm, protectionOf(view, modelOf(view, id), attempt), 'ordinary'))
      perHit +=
        chanceToFail(save) * (save.wounds ? 1 : save.inflicts === 'targeted' ? 0.15 : 0.6) * (save.shocks ? 1.05 : 1);
  // A weapon with no roll leaves the enemy's unopposed, so it counts for less.
  const hits = test ? test.dice * chanceOfDie(test) : certainHits * 0.7;
  return hits * perHit;
}

/** An attempt's dice, with the MODs that they have in one exchange. */
export interface TestTaken {
  attempt: Attempt;
  test: Test;
}

export function testsIn({ attack, attackTest, reply, replyTest }: Matchup): TestTaken[] {
  return [
    ...(attackTest ? [{ attempt: attack, test: attackTest }] : []),
    ...(reply && replyTest ? [{ attempt: reply, test: replyTest }] : []),
  ];
}

/** It is neither an attack on anyone nor a reply to one. */
export function isAlone(attempt: Attempt, matchups: readonly Matchup[]): boolean {
  return !matchups.some(({ attack, reply }) => attack === attempt || reply === attempt);
}
