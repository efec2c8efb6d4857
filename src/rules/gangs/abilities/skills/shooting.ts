import { modifier, when } from '../../../../kit/modifiers';
import type { Action, ReplyOption } from '../../actions/action';
import { fullMove, moving, type Walk } from '../../actions/moves';
import { enemyOffer, shootingRefusal } from '../../actions/ranged';
import { rangedAttackOf, rangedWeapons, type ShotKind, shotRows } from '../../actions/shot-form';
import { shoot } from '../../procedures/combat/shooting';
import { askFighter } from '../../procedures/questions';
import { isActive, isEngaged, modelOf } from '../../queries/models';
import { coversArea, isRanged } from '../../queries/weapons';
import { record } from '../../state/record';
import type { Ability } from '../hooks';

export const HIP_SHOT: ShotKind = { mode: 'shoot', modifiers: modifier('hip-shooting', -1) };
export const RUN_AND_GUN: Walk = {
  label: 'Run and gun',
  inches: (acting) => 2 * fullMove(acting),
  zone: 'far',
  joins: fullMove,
};

const hipShot: ReplyOption = {
  id: 'hip-shot',
  label: 'Shoot',
  icon: 'crosshair',
  picks: 'model',
  direct: ['model'],
  offer: (acting) => enemyOffer(acting, HIP_SHOT),
  rows: (acting, answer) => shotRows(acting, HIP_SHOT, answer),
};

const running = moving(RUN_AND_GUN, 'moves-twice', 'hip-shooting');

const runAndGun: Action = {
  id: 'run-and-gun',
  icon: 'sprint',
  section: 'situational',
  length: 'double',
  conditions: ['active'],
  ...running,
  offer: (acting) =>
    rangedWeapons(acting, HIP_SHOT).some(({ shotActions }) => shotActions === 1)
      ? { refusal: shootingRefusal(acting, HIP_SHOT) }
      : undefined,
  *perform(game, before, route) {
    yield* running.perform(game, before, route);
    const fighter = modelOf(game, before.fighter.id);
    const acting = { ...before, view: { setup: game.setup, state: game.state }, fighter };
    if (!isActive(game, fighter) || enemyOffer(acting, HIP_SHOT)?.refusal) return;
    const answer = yield* askFighter(fighter, { topic: 'hip-shot' }, ['hold-back', 'hip-shot']);
    const attack = answer.offer === 'hip-shot' && rangedAttackOf(acting, HIP_SHOT, answer);
    yield* attack ? shoot(game, attack) : record({ name: 'holds-fire', rule: 'actions', model: fighter.id });
  },
};

export const SHOOTING: readonly Ability[] = [
  {
    id: 'fast-shot',
    name: 'Fast Shot',
    text: 'Shoot is a Simple action for it, so it may Shoot twice, though not with an Unwieldy weapon.',
    repeats: ['shoot', 'shoot-at-spot', 'shoot-door'],
  },
  {
    id: 'gunfighter',
    name: 'Gunfighter',
    text: 'It fires two Pistols with no penalty, and each may have a target of its own.',
    appliesTo: ({ twinModifier }) => twinModifier !== undefined,
    handling: () => ({ twinModifier: 0, splitsFire: true }),
  },
  {
    id: 'hip-shooting',
    name: 'Hip Shooting',
    text: 'Double. It moves up to twice its Movement, and then shoots at -1 with a weapon that is not Unwieldy.',
    actions: [runAndGun],
    replies: [hipShot],
  },
  {
    id: 'marksman',
    name: 'Marksman',
    text: 'It ignores target priority. A natural 6 to hit doubles the Damage of a shot, but not of a Blast, and only of the first hit of Rapid Fire.',
    appliesTo: isRanged,
    handling: () => ({ ignoresPriority: true }),
    amend: ({ natural, delivery, isExtra, damage }) =>
      natural === 6 && delivery === 'shot' && !isExtra ? { damage: 2 * damage } : undefined,
    tells: 'double Damage',
  },
  {
    id: 'precision-shot',
    name: 'Precision Shot',
    text: 'A natural 6 to hit with a shot allows no save. A Blast does not count.',
    appliesTo: (weapon) => isRanged(weapon) && !coversArea(weapon),
    amend: ({ natural, delivery }) => (natural === 6 && delivery === 'shot' ? { save: undefined } : undefined),
    tells: 'no save',
  },
  {
    id: 'trick-shot',
    name: 'Trick Shot',
    text: 'Its shots have no penalty for an Engaged target or partial cover, and only -1 for full cover.',
    appliesTo: isRanged,
    handling: () => ({ coverRelief: 1 }),
    shotModifiers: (view, { target }) => when(!!target && isEngaged(view, target), 'trick-shot', 1),
  },
];
