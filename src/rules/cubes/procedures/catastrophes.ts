// What happens to a damaged Vehicle.
import type { Procedure } from '../../../engine/procedure';
import { modelOf, unitOf } from '../queries/models';
import { type CoreRuleId, ruleName } from '../queries/rules';
import type { Fault, Model, View } from '../state';
import type { Weapon } from '../state/force';
import { type CubesFact, onModel, onWeapon, record } from '../state/record';
import { kill } from './damage';
import { rollDie } from './dice';
import { type Explosion, explode } from './explosions';

export const FAULT_RULES: Record<Fault, CoreRuleId> = {
  engines: 'damaged-engines',
  weapons: 'damaged-weapons',
  scanners: 'scanners-shot',
  panic: 'crew-panic',
  immobilised: 'immobilised',
  fire: 'vehicle-fire',
};

function* suffer(game: View, id: string, fault: Fault): Procedure {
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

export function weaponsLeft(view: View, model: Model): Weapon[] {
  return unitOf(view, model).weapons.filter((weapon) => !model.weapons[weapon.id]?.gone);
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

export function breachOf({ cube }: Model): Explosion {
  return { cube, kind: 'frag', ap: 0, modifiers: [{ rule: 'fuel-breach', value: 2 }], traits: [] };
}

function* blowUp(game: View, id: string, cause: Pick<CubesFact, 'name' | 'rule'>): Procedure {
  yield* kill(game, id, cause);
  // The wreck comes last, so it gives no cover against its own explosion.
  yield* explode(game, breachOf(modelOf(game, id)));
  yield* leaveWreck(id);
}

/** A crew that panics in such a Vehicle blows it up. */
export function isTrapped(faults: readonly Fault[]): boolean {
  return faults.some((fault) => fault === 'immobilised' || fault === 'fire');
}

/** By the roll of the die. */
export const CATASTROPHES = [
  'engines',
  'weapons',
  'weapon',
  'scanners',
  'panic',
  'immobilised',
  'fire',
  'breach',
] as const;

function befall(game: View, id: string, result: (typeof CATASTROPHES)[number]): Procedure {
  if (result === 'breach') return blowUp(game, id, { name: 'blows-up', rule: 'fuel-breach' });
  if (result === 'panic' && isTrapped(modelOf(game, id).faults))
    return blowUp(game, id, { name: 'is-abandoned', rule: 'crew-panic' });
  return result === 'weapon' ? loseWeapon(game, id) : suffer(game, id, result);
}

export function* injureVehicle(game: View, id: string, damage: number): Procedure {
  const model = modelOf(game, id);
  const hull = unitOf(game, model).hull ?? 1;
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
  if ((yield* rollDie(game, { label: 'Damage check', need: injuries + 1 }, about)) > injuries)
    return yield* record({ name: 'holds-together', ...about });
  const result = CATASTROPHES[(yield* rollDie(game, { label: 'Catastrophe' }, about)) - 1];
  if (result) yield* befall(game, id, result);
}

/** Damaged engines or weapons work only on 5+. True if the action is wasted. */
export function* malfunctions(game: View, id: string, fault: 'engines' | 'weapons'): Procedure<boolean> {
  const { faults, side } = modelOf(game, id);
  if (!faults.includes(fault)) return false;
  const rule = FAULT_RULES[fault];
  if ((yield* rollDie(game, { label: ruleName(rule), need: 5 }, { rule, side, model: id })) >= 5) return false;
  yield* record({ name: fault === 'engines' ? 'stalls' : 'jams', rule, model: id });
  return true;
}
