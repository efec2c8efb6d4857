import type { Body } from '../../../battlefield/geometry/body';
import type { Point } from '../../../battlefield/geometry/grid';
import { rimPoint } from '../../../battlefield/sight/templates';
import { spellOnShot } from '../procedures/casting';
import { circleOn } from '../queries/combat/templates';
import { inB2B } from '../queries/contact';
import { trackOf } from '../queries/models';
import { noted, remember } from '../queries/notes';
import type { Ability } from './hooks';

const SPRAY_LENGTH = 6;
/** How far above the floor a line or cone runs at both ends: low enough to touch the shortest model. */
const SKIM = 0.625;

function aimed(from: Body, at: Body): { tip: Point; towards: Point } {
  return { tip: rimPoint(from, at.at, SKIM), towards: { ...at.at, z: at.at.z + SKIM } };
}

export const SHOOTING: Ability[] = [
  {
    id: 'aoe',
    name: 'AoE',
    text: 'Each shot attacks every model in a circle on its target, as many inches across as its number.',
    groups: ['ranged'],
    takes: 'number',
    template: ({ n }, _, at) => circleOn(at, n),
  },
  {
    id: 'blowthrough',
    name: 'Blowthrough',
    text: 'Each shot attacks every model on a half-inch line as long as its RNG, all but the nearest at -1. It can be fired from contact, even at the enemy touched.',
    groups: ['ranged'],
    templateLength: ({ view, self }) => trackOf(view, self).rng,
    template: ({ view, self }, from, at) => ({
      kind: 'line',
      ...aimed(from, at),
      length: trackOf(view, self).rng,
      width: 0.5,
    }),
    laterPenalty: -1,
    shootsEngaged: () => true,
  },
  {
    id: 'spray',
    name: 'Spray',
    text: 'Each shot attacks every model in a 6-inch cone. It neither draws nor takes Defensive Shots.',
    groups: ['ranged'],
    templateLength: () => SPRAY_LENGTH,
    template: (_, from, at) => ({ kind: 'cone', ...aimed(from, at), length: SPRAY_LENGTH, tipWidth: 0.5, width: 2.5 }),
    unanswered: true,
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
    shootsBlind: ({ view, self }) => noted(view, self.id, 'indirect-shot') !== undefined,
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
    moreShots: ({ view, self }) => (noted(view, self.id, 'rapid-shot') ? 1 : 0),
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
    actionsToShoot: 2,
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
