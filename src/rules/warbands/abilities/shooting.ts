import type { Body } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import { rimPoint } from '../../../battlefield/sight/templates';
import type { Procedure } from '../../../engine/procedure';
import { rollAttacks } from '../procedures/combat/attacks';
import { isSpared, remember } from '../procedures/conditions';
import { exemption, SPELLS } from '../queries/abilities';
import { circleOn } from '../queries/combat/templates';
import { inB2B } from '../queries/contact';
import { modelOf, trackOf } from '../queries/models';
import { noted } from '../queries/notes';
import { affectedBy, spellAttacks } from '../queries/spells';
import type { View } from '../state';
import { record } from '../state/record';
import type { Ability, RolledAttack } from './hooks';

const SPRAY_LENGTH = 6;
/** How far above the floor a line or cone runs at both ends: low enough to touch the shortest model. */
const SKIM = 0.625;

function aimed(from: Body, at: Body): { tip: Point; towards: Point } {
  return { tip: rimPoint(from, at.at, SKIM), towards: { ...at.at, z: at.at.z + SKIM } };
}

/** The spell that a shot lands if it reached MD. The shot's die serves for its target, and the rest get their own. */
function* spellOnShot(game: View, id: string, shot: RolledAttack): Procedure<RolledAttack[]> {
  const [spell, shooter, target] = [SPELLS.find(id), modelOf(game, shot.by), modelOf(game, shot.on)];
  if (!spell || shot.marginOverMd < 0 || spell.refusal(game, shooter, target)) return [];
  if (yield* isSpared(game, shot.on, 'magic-attack')) return [];
  yield* record({ name: 'lands-spell', rule: 'magic-attack', model: shot.by, target: shot.on, thing: id });
  const others = affectedBy(game, shooter, spell, target).filter(
    (model) => model.id !== shot.on && !exemption(game, model, 'magic-attack'),
  );
  const { by, defensive } = shot;
  const attacks = spellAttacks(game, by, id, others).map((attack) => ({ ...attack, defensive, shot: true }));
  return [{ ...shot, kind: 'magic', spell: id, hit: true, carrier: shot }, ...(yield* rollAttacks(game, attacks, id))];
}

export const SHOOTING: Ability[] = [
  {
    id: 'aoe',
    name: 'AoE',
    text: 'Each shot attacks every model in a circle on its target, as many inches across as its number.',
    groups: ['ranged'],
    takes: 'number',
    template: { area: ({ n }, _, at) => circleOn(at, n) },
  },
  {
    id: 'blowthrough',
    name: 'Blowthrough',
    text: 'Each shot attacks every model on a half-inch line as long as its RNG, all but the nearest at -1. It can be fired from contact, even at the enemy touched.',
    groups: ['ranged'],
    template: {
      area: ({ view, self }, from, at) => ({
        kind: 'line',
        ...aimed(from, at),
        length: trackOf(view, self).rng,
        width: 0.5,
      }),
      length: ({ view, self }) => trackOf(view, self).rng,
      laterPenalty: -1,
    },
    shootsEngaged: () => true,
  },
  {
    id: 'spray',
    name: 'Spray',
    text: 'Each shot attacks every model in a 6-inch cone. It neither draws nor takes Defensive Shots.',
    groups: ['ranged'],
    template: {
      area: (_, from, at) => ({ kind: 'cone', ...aimed(from, at), length: SPRAY_LENGTH, tipWidth: 0.5, width: 2.5 }),
      length: () => SPRAY_LENGTH,
      unanswered: true,
    },
    ignores: () => ['defensive-shot'],
  },
  {
    id: 'indirect-shot',
    name: 'Indirect Shot',
    text: 'Specialty Action: its shots this Activation need no sight, at -2. The target must be within normal RNG, and both under open sky.',
    groups: ['ranged'],
    specialty: {
      label: 'Aim high',
      icon: 'chevrons-up',
      readies: true,
      perform: ({ view, self }) => remember(view, self.id, { rule: 'indirect-shot' }),
    },
    ignores: ({ view, self }) => (noted(view, self.id, 'indirect-shot') ? ['line-of-sight'] : []),
  },
  {
    id: 'rapid-shot',
    name: 'Rapid Shot',
    text: 'Specialty Action: one more shot this Activation, and all of them at -1.',
    groups: ['ranged'],
    specialty: {
      label: 'Rapid Shot',
      icon: 'chevrons-right',
      readies: true,
      perform: ({ view, self }) => remember(view, self.id, { rule: 'rapid-shot', effect: 'shots', value: -1 }),
    },
    adds: ({ view, self }) => (noted(view, self.id, 'rapid-shot') ? { shots: 1 } : {}),
  },
  {
    id: 'magic-attack',
    name: 'Magic Attack',
    text: 'A shot whose total reaches the target’s MD also lands the spell named, for no Spell Points. Others in that spell’s circle are rolled for with RAV.',
    groups: ['ranged'],
    takes: 'attack-spell',
    carries: ({ view, x }, blow) => spellOnShot(view, `spell-${x}`, blow),
  },
  {
    id: 'sharpshooter',
    name: 'Sharpshooter',
    text: 'Its shots ignore Deflect and Stealth, unless it used Indirect Shot.',
    groups: ['ranged'],
    ignores: ({ view, self }) => (noted(view, self.id, 'indirect-shot') ? [] : ['deflect', 'stealth']),
  },
  {
    id: 'slow-fire',
    name: 'Slow Fire',
    text: 'Shooting takes both its Actions, and each hit deals 2 damage. It takes no Defensive Shots.',
    groups: ['ranged'],
    adds: () => ({ actionsToShoot: 1 }),
    damage: 2,
    ignores: () => ['defensive-shot'],
  },
  {
    id: 'unhindered',
    name: 'Unhindered',
    text: 'It can shoot while touching enemies, at any that it does not touch.',
    groups: ['ranged'],
    shootsEngaged: ({ view, self }, target) => !inB2B(view, self, target),
  },
  {
    id: 'warshooter',
    name: 'Warshooter',
    text: 'It may both Fight and Shoot in one Activation.',
    groups: ['ranged'],
    pairsWithFight: 'shoot',
  },
];
