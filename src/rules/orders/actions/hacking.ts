import { modifier } from '../../../kit/modifiers';
import type { Program } from '../abilities/programs';
import { PROGRAMS } from '../abilities/programs';
import { lobOf, targetedBonus } from '../queries/aiming';
import { type Effort, surpriseShotOf, worthOf } from '../queries/efforts';
import { bodyOf, enemiesOf, hasSkill, hasTrait, itemsOf, modelOf, unitOf } from '../queries/models';
import { inZone, isActive } from '../queries/sight';
import { legalWays, PLAINLY, weaponPart } from '../queries/ways';
import { harmOf, kindOfWeapon, readyWeapons, rulesOfWeapon } from '../queries/weapons';
import type { Declaration, Model, View } from '../state';
import type { Action } from './action';
import { burstOf, markerRefusal } from './shooting';

/** A program, or a weapon that works like one. */
interface Signal extends Pick<Effort, 'harm' | 'rules'>, Pick<Program, 'name' | 'against' | 'burst' | 'modifier'> {
  key: string;
}

function signalsOf(view: View, model: Model): Signal[] {
  const programs = hasSkill(view, model, 'hacker')
    ? PROGRAMS.filter(({ activeOnly }) => !activeOnly || isActive(view, model))
    : [];
  return [
    ...programs.map(({ id, damage, state, duration, ...program }) => ({
      ...program,
      key: id,
      harm: { damage, state, duration, ammo: [] },
      rules: [id, 'comms-equipment', !!duration && 'duration'],
    })),
    ...readyWeapons(view, model)
      .filter((weapon) => kindOfWeapon(weapon) === 'signal')
      .map((weapon) => ({
        ...weapon,
        against: 'anyone' as const,
        harm: harmOf(view, model, weapon),
        rules: rulesOfWeapon(weapon),
      })),
  ];
}

function isOpenTo(view: View, target: Model, { against }: Signal): boolean {
  const items = itemsOf(view, target);
  const isHacker = hasSkill(view, target, 'hacker') || items.some(({ grants }) => grants.includes('hacker'));
  if (against === 'comms') return items.some((item) => hasTrait(item, 'comms-equipment'));
  if (against === 'hackable')
    return isHacker || ['heavy-infantry', 'remote', 'walker'].includes(unitOf(view, target).type);
  return against === 'anyone' || isHacker;
}

function signalEffort(view: View, declaration: Declaration, signal: Signal): Effort {
  const [model, target] = [modelOf(view, declaration.model), modelOf(view, declaration.target)];
  const modifiers = [...modifier(signal.key, signal.modifier), ...targetedBonus(target)];
  return {
    declaration,
    kind: 'signal',
    label: signal.name,
    test: { attribute: 'WIP', base: unitOf(view, model).wip, modifiers, dice: burstOf(view, model, signal.burst) },
    victims: [target.id],
    harm: signal.harm,
    flight: lobOf({ from: bodyOf(model), to: bodyOf(target) }),
    imposes: surpriseShotOf(view, model),
    rules: signal.rules,
  };
}

export const hack: Action = {
  id: 'hack',
  label: 'Hack',
  icon: 'wifi',
  rule: 'hacker',
  length: 'short',
  direct: ['model'],
  reactsTo: ['zone'],
  unpickable: 'It needs an enemy figure within its Zone of Control.',
  suits: (view, model) => signalsOf(view, model).length > 0,
  candidates: (view, model) => enemiesOf(view, model).flatMap((enemy) => (inZone(view, model, enemy) ? enemy.id : [])),
  ways(view, model, pick) {
    const target = modelOf(view, pick.target);
    if (!inZone(view, model, target)) return 'It is outside the Zone of Control.';
    const ways = signalsOf(view, model)
      .filter((signal) => !target.marker && isOpenTo(view, target, signal))
      .map((signal) => {
        const declaration = { action: 'hack', model: model.id, target: target.id, weapon: signal.key };
        const isIdle = target.conditions.some((condition) => condition === signal.harm?.state);
        return {
          declaration,
          parts: weaponPart(signal),
          worth: isIdle ? 0 : worthOf(view, signalEffort(view, declaration, signal)),
        };
      });
    return markerRefusal(target) ?? legalWays(ways, 'No program works on it.');
  },
  reaches: (view, { model, target }) => inZone(view, modelOf(view, model), modelOf(view, target)),
  efforts(view, declaration) {
    // A last use is spent on declaring, and must still be rolled.
    const signals = signalsOf(view, { ...modelOf(view, declaration.model), used: [] });
    return signals
      .filter(({ key }) => key === declaration.weapon)
      .map((signal) => signalEffort(view, declaration, signal));
  },
};

export const divert: Action = {
  id: 'divert',
  label: 'Divert',
  icon: 'wifi',
  rule: 'hack-divert',
  length: 'short',
  onlyReacts: true,
  reactsTo: ['guided'],
  suits: (view, model) => hasSkill(view, model, 'hacker'),
  ways: () => PLAINLY.map((way) => ({ ...way, worth: 0.15 })),
};
