// Shots, by their exact odds.
import { maxBy, sumBy, uniq } from 'es-toolkit';
import { type Cube, cubeDistance, cubeName, sameCube } from '../../../battlefield/geometry/grid';
import type { Odds } from '../../../dice/odds';
import { type Answer, isTicked } from '../../../engine/choices';
import {
  type Evaluation,
  type Gain,
  gaining,
  type Loss,
  type Tactic,
  type Tactics,
  withGains,
} from '../../../kit/strategy';
import type { Acting } from '../actions/action';
import { shotOf } from '../actions/ranged';
import { type BurstSite, burstSitesOf, shellForecast } from '../odds/explosions';
import { blazeForecast, shootForecast } from '../odds/shots';
import { attackOf, type RangedAttack } from '../procedures/combat/shooting';
import { commandsLeft } from '../procedures/turns/command';
import { ACTIONS } from '../queries/actions';
import type { Test } from '../queries/dice';
import { enabledBy, isLoader, modelOf, modelsIn } from '../queries/models';
import { sightOf } from '../queries/sight';
import { defenceTest, isLobbed, targetRefusal, weaponRefusal, weaponsFor } from '../queries/targeting';
import { burstOf } from '../queries/weapons';
import type { Model, RangedKind, View } from '../state';
import { combatantFor, enemiesOf, RANGED_ATTACKS } from './combatants';
import { actionsLeftAfter, followUpAttack } from './moves';
import { COMMAND } from './support';
import { shotShare } from './threat';
import { costsOf, lossTo, shareOf } from './worth';

/** What is given up by using a weapon that is then gone. */
const GRENADE = 1.2;
/** A step back into cover. */
const STEP_BACK = 0.3;
/** The chance that a second attack still has its target and its weapon. */
const STILL_THERE = 0.6;

/** Shells go for the enemy's cubes, or beside one that cannot be aimed at. Smoke goes at its own feet. */
function isWorthAiming({ view, model }: Acting, cube: Cube, open: readonly Answer[]): boolean {
  return enemiesOf(view, model.side).some(({ model: enemy, defence }) => {
    if (defence.ignoresBursts || enemy.cube.level < cube.level || cubeDistance(enemy.cube, cube) > 1) return false;
    return sameCube(enemy.cube, cube) || !open.some((answer) => answer.cube && sameCube(answer.cube, enemy.cube));
  });
}

/** Each open target with each weapon that can reach it, aimed where there is time. */
function shotCandidates(acting: Acting, kind: RangedKind, open: readonly Answer[]): Answer[] {
  const { view, model, free } = acting;
  const mayAim = kind === 'shoot' && !free && !view.state.activation?.spent;
  return weaponsFor(acting, kind)
    .filter((weapon) => !weaponRefusal(acting, kind, weapon))
    .flatMap((weapon) =>
      open.flatMap((answer): Answer[] => {
        const { cube = model.cube, target } = answer;
        const isSmoke = burstOf(weapon) === 'smoke';
        if (isLobbed(kind) && !(isSmoke ? sameCube(cube, model.cube) : isWorthAiming(acting, cube, open))) return [];
        if (targetRefusal(acting, { kind, weapon, cube, target })) return [];
        const aims = mayAim && !weapon.traits.some((trait) => trait.takesLongAction);
        const rows = { weapon: weapon.id };
        return [{ ...answer, rows }, ...(aims ? [{ ...answer, rows: { ...rows, aim: 'yes' } }] : [])];
      }),
    );
}

function burstLosses({ view, model }: Acting, sites: Odds<BurstSite>): Loss[] {
  return uniq(sites.flatMap(({ value }) => value.caught)).map((victim) => {
    const isUnseen = victim.side !== model.side && !sightOf(view, model).sees(victim);
    const reason = isUnseen ? `shells ${victim.name}, who is out of sight` : `catches ${victim.name} in the burst`;
    return lossTo(view, victim, shareOf(shellForecast(view, sites, victim)), reason);
  });
}

function shootLosses(view: View, attack: RangedAttack, defence: Test): Loss[] {
  const victim = modelOf(view, attack.target);
  const isClear = attack.test.modifiers.some(({ rule }) => rule === 'clear-shot');
  const reason = isClear ? `has a Clear Shot at ${victim.name}` : `has its best odds against ${victim.name}`;
  return [lossTo(view, victim, shareOf(shootForecast(view, attack, victim, defence)), reason)];
}

function blazeLosses(view: View, attack: RangedAttack, defence: Test): Loss[] {
  const victims = modelsIn(view, attack.cube);
  const shareIf = (victim: Model, isPicked: boolean): number =>
    shareOf(blazeForecast(view, attack, victim, defence, isPicked));
  const picked = maxBy(
    victims.filter((each) => !isLoader(each)),
    (each) => shareIf(each, true),
  );
  const flames = attack.weapon.traits.some((trait) => trait.ignites);
  return victims.map((victim) => {
    const reason = flames
      ? `may set ${victim.name} alight`
      : `keeps the enemy’s heads down in ${cubeName(attack.cube)}`;
    return lossTo(view, victim, shareIf(victim, victim === picked), reason);
  });
}

/** Smoke blinds whoever stands in it, so it is for one who has more to fear than to shoot at. */
function evaluateSmoke({ view, model }: Acting): Evaluation {
  const own = combatantFor(view, model);
  const modelSight = sightOf(view, model);
  const seen = enemiesOf(view, model.side).filter((enemy) => modelSight.sees(enemy.model));
  const danger = sumBy(seen, (enemy) => shotShare(enemy, own, 'cover', ({ kind }) => !isLobbed(kind)));
  return gaining(0.5 * Math.min(1, danger) * own.worth - GRENADE, 'hides it in smoke');
}

function evaluateShot(acting: Acting, kind: RangedKind, answer: Answer): Evaluation | undefined {
  const { view } = acting;
  const shot = shotOf(acting, kind, answer);
  if (!shot) return undefined;
  if (burstOf(shot.weapon) === 'smoke') return evaluateSmoke(acting);
  const attack = attackOf(acting, shot, answer);
  const defence = isLobbed(kind) ? undefined : defenceTest(view, attack);
  const isSpent = shot.weapon.traits.some((trait) => trait.whenFired);
  const gains = [...costsOf(acting, answer), ...(isSpent ? [{ worth: -GRENADE, reason: 'uses up the weapon' }] : [])];
  if (!defence || burstOf(shot.weapon))
    return { losses: burstLosses(acting, burstSitesOf(view, attack, defence)), gains };
  return { losses: (kind === 'shoot' ? shootLosses : blazeLosses)(view, attack, defence), gains };
}

/** What the second action is worth after a shot. Aim uses it up, where it could have been a step back into cover. */
function afterShot(acting: Acting, answer: Answer): Gain[] {
  if (isTicked(answer, 'aim')) return [{ worth: -STEP_BACK, reason: 'takes the time to Aim' }];
  const { view, model } = acting;
  const left = actionsLeftAfter(acting, answer.offer);
  if (left.actions <= 0 || ACTIONS.get(answer.offer).lengthenedBy?.(acting, answer)) return [];
  const commands = enabledBy(view, model, 'command') && commandsLeft(view, model.side) > 0;
  const [attack] = followUpAttack(view, combatantFor(view, model), left, view);
  const worth = Math.max(commands ? COMMAND : 0, STILL_THERE * (attack?.worth ?? 0));
  return [{ worth, reason: 'leaves it an action' }];
}

function shooting(kind: RangedKind): Tactic<Acting> {
  return {
    candidates: (acting, { defaults }) => shotCandidates(acting, kind, defaults()),
    evaluate(acting, answer) {
      const shot = evaluateShot(acting, kind, answer);
      return shot && withGains(shot, ...afterShot(acting, answer));
    },
  };
}

export const SHOTS: Tactics<Acting> = Object.fromEntries(RANGED_ATTACKS.map((kind) => [kind, shooting(kind)]));
