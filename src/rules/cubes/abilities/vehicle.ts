// The Vehicle ability, with its Catastrophic Damage.
import type { Procedure } from '../../../engine/procedure';
import { kill } from '../procedures/combat/damage';
import { breachOf, explode } from '../procedures/combat/explosions';
import { passes, rollDie } from '../procedures/dice';
import { enduranceOf, FAULT_RULES } from '../queries/damage';
import { modelOf } from '../queries/models';
import { ruleName } from '../queries/rules';
import { weaponsLeft } from '../queries/weapons';
import type { Fault, View } from '../state';
import { type CubesFact, onModel, onWeapon, record } from '../state/record';
import type { Ability } from './hooks';

function* gainFault(game: View, id: string, fault: Fault): Procedure {
  const { faults, burning } = modelOf(game, id);
  const rule = FAULT_RULES[fault];
  const isNew = !faults.includes(fault);
  const patch = onModel(id, { faults: isNew ? [...faults, fault] : faults, burning: burning || fault === 'fire' });
  yield* record({
    name: isNew || fault === 'fire' ? 'suffers' : 'suffers-again',
    rule,
    model: id,
    thing: ruleName(rule),
    patch,
  });
}

function* loseWeapon(game: View, id: string): Procedure {
  const model = modelOf(game, id);
  const rule = 'weapon-destroyed';
  const left = weaponsLeft(game, model);
  const die = { label: 'Which weapon', picksAmong: left.length };
  const lost = left[left.length > 1 ? (yield* rollDie(game, die, { rule, side: model.side, model: id })) - 1 : 0];
  if (!lost) return yield* record({ name: 'suffers-again', rule, model: id, thing: ruleName(rule) });
  yield* record({
    name: 'loses-weapon',
    rule,
    model: id,
    thing: lost.name,
    patch: onWeapon(id, lost.id, { gone: true }),
  });
}

function leaveWreck(id: string): Procedure {
  return record({ name: 'leaves-wreck', rule: 'wreck', model: id, patch: onModel(id, { status: 'wreck' }) });
}

function* blowUp(game: View, id: string, cause: Pick<CubesFact, 'name' | 'rule'>): Procedure {
  yield* kill(game, id, cause);
  // The wreck comes last, so it gives no cover against its own explosion.
  yield* explode(game, breachOf(modelOf(game, id)));
  yield* leaveWreck(id);
}

/** A crew that panics in such a Vehicle blows it up. */
function isTrapped(faults: readonly Fault[]): boolean {
  return faults.some((fault) => fault === 'immobilised' || fault === 'fire');
}

/** By the roll of the die. */
const CATASTROPHES = ['engines', 'weapons', 'weapon', 'scanners', 'panic', 'immobilised', 'fire', 'breach'] as const;

function applyCatastrophe(game: View, id: string, result: (typeof CATASTROPHES)[number]): Procedure {
  if (result === 'breach') return blowUp(game, id, { name: 'blows-up', rule: 'fuel-breach' });
  if (result === 'panic' && isTrapped(modelOf(game, id).faults))
    return blowUp(game, id, { name: 'is-abandoned', rule: 'crew-panic' });
  return result === 'weapon' ? loseWeapon(game, id) : gainFault(game, id, result);
}

function* injureVehicle(game: View, id: string, damage: number): Procedure {
  const model = modelOf(game, id);
  const hull = enduranceOf(game, model);
  const injuries = model.injuries + damage;
  const thing = `${injuries} of ${hull}`;
  yield* record({
    name: 'vehicle-injured',
    rule: 'vehicle',
    model: id,
    count: damage,
    thing,
    patch: onModel(id, { injuries }),
  });
  if (injuries >= hull) {
    yield* kill(game, id, { name: 'is-destroyed', rule: 'vehicle' });
    return yield* leaveWreck(id);
  }
  const about = { rule: 'catastrophe', side: model.side, model: id };
  if (yield* passes(game, { label: 'Damage check', need: injuries + 1 }, about))
    return yield* record({ name: 'holds-together', ...about });
  const result = CATASTROPHES[(yield* rollDie(game, { label: 'Catastrophe' }, about)) - 1];
  if (result) yield* applyCatastrophe(game, id, result);
}

export const VEHICLE: Ability = {
  id: 'vehicle',
  name: 'Vehicle',
  text: 'Takes an injury for each point of damage, up to the number in brackets. Ignores explosions and Knockback, crosses no barrier, and changes level only by ramps.',
  includes: ['construct'],
  cancels: ['jump-pack', 'vulnerable', 'csw'],
  immunities: ['explosions', 'throwing', 'knockback'],
  forbids: { climb: 'A Vehicle changes level only by a ramp.', 'take-item': 'A Vehicle carries no items.' },
  movement: 'drives',
  shape: { kind: 'box', width: 1.6, length: 2.3, height: 2 },
  endurance: ({ hull = 1 }) => hull,
  takesDamage: injureVehicle,
};
