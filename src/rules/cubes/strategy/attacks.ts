// Shots and Fights, by their exact odds.

import { type Cube, cubeDistance, cubeName, sameCube } from '../../../battlefield/geometry/grid';
import { type Answer, isTicked } from '../../../engine/choices';
import type { Evaluation, Gain, Loss } from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { shotOf } from '../actions/ranged';
import { opposedChance } from '../odds/chances';
import { fatesInFight, fateUnderFire, fateUnderShell, type Landing, landingsOf } from '../odds/forecasts';
import { doubles, type Test } from '../procedures/dice';
import { explosionTest, shelterTest } from '../procedures/explosions';
import { attackerTest, meleeTest, type Stance, stancesOf, weakSpotAp } from '../procedures/fights';
import { type Attack, attackOf } from '../procedures/shooting';
import { immunityOf, isCowed, modelOf, modelsIn } from '../queries/models';
import { lookoutOf } from '../queries/sight';
import { armRefusal, armsFor, defenceTest, hindranceTo, isLobbed } from '../queries/targeting';
import { burstOf } from '../queries/weapons';
import type { Model, RangedAttack, View } from '../state';
import { combatantFor, enemiesOf } from './combatants';
import { shotShare } from './threat';
import { aggressionShare, cardCost, lossTo, shareOf } from './worth';

/** What is given up by using a thing that is then gone, or must be reloaded. */
const [GRENADE, AMMUNITION] = [1.2, 0.4];

/** Shells go for the enemy's cubes, or beside one that cannot be aimed at. Smoke goes at its own feet. */
function isWorthAiming({ view, model }: Acting, cube: Cube, open: readonly Answer[]): boolean {
  return enemiesOf(view, model.side).some(({ model: enemy, defence }) => {
    if (defence.ignoresBursts || enemy.cube.level < cube.level || cubeDistance(enemy.cube, cube) > 1) return false;
    return sameCube(enemy.cube, cube) || !open.some((answer) => answer.cube && sameCube(answer.cube, enemy.cube));
  });
}

/** Each open target with each weapon that can reach it, aimed where there is time. */
export function shotCandidates(acting: Acting, kind: RangedAttack, open: readonly Answer[]): Answer[] {
  const { view, model, free } = acting;
  const mayAim = kind === 'shoot' && !free && !view.state.activation?.spent;
  return armsFor(acting, kind)
    .filter((arm) => !armRefusal(acting, kind, arm))
    .flatMap((arm) =>
      open.flatMap((answer): Answer[] => {
        const { cube = model.cube, target } = answer;
        const isSmoke = burstOf(arm) === 'smoke';
        if (isLobbed(kind) && !(isSmoke ? sameCube(cube, model.cube) : isWorthAiming(acting, cube, open))) return [];
        if (hindranceTo(acting, { kind, arm, cube, target })) return [];
        const aims = mayAim && !arm.traits.some((trait) => trait.takesLongAction);
        const rows = { weapon: arm.id };
        return [{ ...answer, rows }, ...(aims ? [{ ...answer, rows: { ...rows, aim: 'yes' } }] : [])];
      }),
    );
}

function burstLosses({ view, model }: Acting, landings: readonly Landing[]): Loss[] {
  return [...new Set(landings.flatMap(({ caught }) => caught))].map((victim) => {
    const share = shareOf(fateUnderShell(view, landings, victim));
    const isSteady = isCowed(victim.aggression) || immunityOf(view, victim, 'explosion-pinning');
    const pinned = landings
      .filter(({ caught }) => !isSteady && caught.includes(victim))
      .reduce((sum, { explosion, chance }) => {
        const tests = [explosionTest(explosion), shelterTest(view, victim, explosion)] as const;
        return sum + chance * opposedChance(...tests, (force, survive) => !doubles(survive, force));
      }, 0);
    const isUnseen = victim.side !== model.side && !lookoutOf(view, model).sees(victim);
    const reason = isUnseen ? `shells ${victim.name}, who is out of sight` : `catches ${victim.name} in the burst`;
    return lossTo(view, victim, share + (1 - share) * pinned * aggressionShare(view, victim, 1), reason);
  });
}

function shootLosses(view: View, attack: Attack, defence: Test): Loss[] {
  const victim = modelOf(view, attack.target);
  const share = shareOf(fateUnderFire(view, attack, victim, defence));
  const shaking = opposedChance(attack.test, defence, doubles) * aggressionShare(view, victim, 1);
  const isClear = attack.test.modifiers.some(({ rule }) => rule === 'clear-shot');
  const reason = isClear ? `has a Clear Shot at ${victim.name}` : `has its best odds against ${victim.name}`;
  return [lossTo(view, victim, share + (1 - share) * shaking, reason)];
}

function blazeLosses(view: View, attack: Attack, defence: Test): Loss[] {
  const wins = opposedChance(attack.test, defence, (own, theirs) => own > theirs);
  const doubled = opposedChance(attack.test, defence, doubles);
  const flames = attack.arm.traits.some((trait) => trait.foreseeBurst);
  const victims = modelsIn(view, attack.cube).map((victim) => ({
    victim,
    share: shareOf(fateUnderFire(view, attack, victim, defence)),
  }));
  const [picked] = victims.toSorted((a, b) => b.share - a.share);
  return victims.map((each) => {
    const { victim } = each;
    // A triple hits only one, but flames take them all.
    const share = each === picked || flames ? each.share : 0;
    const shaking = (wins - doubled) * aggressionShare(view, victim, 1) + doubled * aggressionShare(view, victim, 2);
    const reason = flames
      ? `may set ${victim.name} alight`
      : `keeps the enemy’s heads down in ${cubeName(attack.cube)}`;
    return lossTo(view, victim, share + (1 - share) * shaking, reason);
  });
}

/** Smoke blinds whoever stands in it, so it is for one who has more to fear than to shoot at. */
function evaluateSmoke({ view, model }: Acting): Evaluation {
  const own = combatantFor(view, model);
  const lookout = lookoutOf(view, model);
  const seen = enemiesOf(view, model.side).filter((enemy) => lookout.sees(enemy.model));
  const danger = seen.reduce((sum, enemy) => sum + shotShare(enemy, own, 'cover', ({ kind }) => !isLobbed(kind)), 0);
  return { gains: [{ worth: 0.5 * Math.min(1, danger) * own.worth - GRENADE, reason: 'hides it in smoke' }] };
}

export function costsOf({ view, model }: Acting, answer: Answer): Gain[] {
  const spendsAmmo = isTicked(answer, 'ammo') || isTicked(answer, 'ap-ammo');
  return [
    ...((answer.rows?.card ?? 'none') === 'none' ? [] : [cardCost(view, model.side)]),
    ...(spendsAmmo ? [{ worth: -AMMUNITION, reason: 'spends ammunition' }] : []),
  ];
}

export function evaluateShot(acting: Acting, kind: RangedAttack, answer: Answer): Evaluation | undefined {
  const { view } = acting;
  const shot = shotOf(acting, kind, answer);
  if (!shot) return undefined;
  if (burstOf(shot.arm) === 'smoke') return evaluateSmoke(acting);
  const attack = attackOf(acting, shot, answer);
  const defence = isLobbed(kind) ? undefined : defenceTest(view, attack);
  const isSpent = shot.arm.traits.some((trait) => trait.whenFired);
  const gains = [...costsOf(acting, answer), ...(isSpent ? [{ worth: -GRENADE, reason: 'uses up the weapon' }] : [])];
  if (!defence || burstOf(shot.arm)) return { losses: burstLosses(acting, landingsOf(view, attack, defence)), gains };
  return { losses: (kind === 'shoot' ? shootLosses : blazeLosses)(view, attack, defence), gains };
}

export interface Clash {
  attacker: Model;
  defender: Model;
  charges: boolean;
  /** Holds the attacker's card. */
  answer: Answer;
}

/** To the attacker and to the defender. */
export function fightLosses(view: View, clash: Clash, stance: Stance): [Loss, Loss] {
  const { attacker, defender, charges, answer } = clash;
  const [own, theirs] = fatesInFight(
    view,
    { model: attacker, test: attackerTest(view, attacker, clash), strikes: true, extraAp: weakSpotAp(answer) },
    { model: defender, test: meleeTest(view, defender, stance), strikes: stance === 'fight' },
  );
  const reason = charges
    ? `charges ${defender.name} with two more dice`
    : `has good odds in a Fight with ${defender.name}`;
  return [lossTo(view, attacker, shareOf(own)), lossTo(view, defender, shareOf(theirs), reason)];
}

/** The defender is taken to pick whichever stance is worse for the attacker. */
export function attackLosses(view: View, clash: Clash): Loss[] {
  const worthOf = ([own, theirs]: [Loss, Loss]): number => theirs.share - own.share;
  const stances = stancesOf(view, clash.defender).map(({ id }) => fightLosses(view, clash, id));
  return stances.sort((a, b) => worthOf(a) - worthOf(b))[0] ?? [];
}
