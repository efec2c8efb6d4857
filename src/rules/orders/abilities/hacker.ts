import { maxBy } from 'es-toolkit';
import { modifier } from '../../../kit/modifiers';
import type { Action } from '../actions/action';
import { markerRefusal } from '../actions/shooting';
import { lobOf, targetedBonus } from '../queries/combat/aiming';
import { type Attempt, amended, worthOf } from '../queries/combat/attempts';
import { burstOf, harmOf, kindOfWeapon, readyWeapons, rulesOfWeapon } from '../queries/combat/weapons';
import {
  abilitiesOf,
  bodyOf,
  enemiesOf,
  hasAction,
  isActive,
  itemsOf,
  modelOf,
  onTable,
  traitStoppedBy,
  unitOf,
} from '../queries/models';
import { inZone } from '../queries/sight/lines';
import { legalVariants, SOLE_VARIANT, weaponPart } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import type { HackLink, Program, Skill } from './hooks';
import { PROGRAMS } from './programs';

/** A program, or a weapon that works like one. */
interface HackAttack
  extends Pick<Attempt, 'harm' | 'rules' | 'isFelt'>,
    Pick<Program, 'name' | 'against' | 'burst' | 'modifier'> {
  key: string;
  traits: readonly string[];
}

function signalsOf(view: View, model: Model): HackAttack[] {
  const programs = abilitiesOf(view, model)
    .flatMap((skill) => skill.programs ?? [])
    .filter(({ activeOnly }) => !activeOnly || isActive(view, model));
  return [
    ...programs.map(({ id, damage, state, duration, ...program }) => ({
      ...program,
      key: id,
      traits: [],
      isFelt: true,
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

function isOpenTo(view: View, target: Model, { against }: HackAttack): boolean {
  const isHacker =
    hasAction(view, target, 'hack') || itemsOf(view, target).some(({ grants }) => grants.includes('hacker'));
  if (against === 'comms') return !!traitStoppedBy(view, target, 'disabled');
  if (against === 'hackable')
    return isHacker || ['heavy-infantry', 'remote', 'walker'].includes(unitOf(view, target).type);
  return against === 'anyone' || isHacker;
}

const DIRECT: HackLink = { rule: 'hacker', modifier: 0 };

/** The best way by which a program gets to a target. A weapon that works like one has only the direct way. */
function linkTo(view: View, hacker: Model, target: Model, runsProgram: boolean): HackLink | undefined {
  if (inZone(view, hacker, target)) return DIRECT;
  const links = (runsProgram ? onTable(view) : []).flatMap((bearer) =>
    abilitiesOf(view, bearer).flatMap(({ carriesHack }) => carriesHack?.(view, bearer, hacker, target) ?? []),
  );
  return maxBy(links, (link) => link.modifier);
}

function isProgram(key: string | undefined): boolean {
  return PROGRAMS.some(({ id }) => id === key);
}

function canReach(view: View, model: Model, target: Model): boolean {
  return !!linkTo(view, model, target, abilitiesOf(view, model).includes(HACKER));
}

function signalAttempt(view: View, declaration: Declaration, signal: HackAttack): Attempt {
  const [model, target] = [modelOf(view, declaration.model), modelOf(view, declaration.target)];
  const link = linkTo(view, model, target, isProgram(signal.key)) ?? DIRECT;
  const modifiers = [
    ...modifier(signal.key, signal.modifier),
    ...modifier(link.rule, link.modifier),
    ...targetedBonus(target),
  ];
  const { harm, rules = [] } = signal;
  const attempt: Attempt = {
    declaration,
    kind: 'signal',
    label: signal.name,
    test: { attribute: 'WIP', base: unitOf(view, model).wip, modifiers, dice: burstOf(view, model, signal.burst) },
    victims: [target.id],
    harm: harm?.damage === undefined ? harm : { ...harm, damage: harm.damage + link.modifier },
    flight: lobOf({ from: bodyOf(model), to: bodyOf(target) }),
    rules: [...rules, link !== DIRECT && link.rule],
    isFelt: signal.isFelt,
  };
  return amended(view, attempt, signal);
}

export const hack: Action = {
  id: 'hack',
  label: 'Hack',
  icon: 'wifi',
  hotkey: 0,
  rule: 'hacker',
  length: 'short',
  attack: 'signal',
  direct: ['model'],
  reactsTo: ['zone', 'network'],
  unpickable: 'It needs an enemy figure within its Zone of Control, or a Repeater’s.',
  suits: (view, model) => signalsOf(view, model).length > 0,
  candidates: (view, model) =>
    enemiesOf(view, model).flatMap((enemy) => (canReach(view, model, enemy) ? enemy.id : [])),
  variants(view, model, pick) {
    const target = modelOf(view, pick.target);
    if (!canReach(view, model, target)) return 'It is outside the Zone of Control.';
    const variants = signalsOf(view, model)
      .filter(
        (signal) =>
          !target.marker && isOpenTo(view, target, signal) && linkTo(view, model, target, isProgram(signal.key)),
      )
      .map((signal) => {
        const declaration = { action: 'hack', model: model.id, target: target.id, weapon: signal.key };
        const isIdle = target.conditions.some((condition) => condition === signal.harm?.state);
        return {
          declaration,
          parts: weaponPart(signal),
          worth: isIdle ? 0 : worthOf(view, signalAttempt(view, declaration, signal)),
        };
      });
    return markerRefusal(target) ?? legalVariants(variants, 'No program works on it.');
  },
  reaches: (view, { model, target, weapon }) =>
    !!linkTo(view, modelOf(view, model), modelOf(view, target), isProgram(weapon)),
  attempts(view, declaration) {
    // A last use is spent on declaring, and must still be rolled.
    const signals = signalsOf(view, { ...modelOf(view, declaration.model), used: [] });
    return signals
      .filter(({ key }) => key === declaration.weapon)
      .map((signal) => signalAttempt(view, declaration, signal));
  },
};

const divert: Action = {
  id: 'divert',
  label: 'Divert',
  icon: 'wifi',
  rule: 'hack-divert',
  length: 'short',
  onlyReacts: true,
  reactsTo: ['homing'],
  variants: () => SOLE_VARIANT.map((variant) => ({ ...variant, worth: 0.15 })),
};

export const HACKER: Skill = {
  id: 'hacker',
  name: 'Hacker',
  text: 'Runs programs against figures in its Zone of Control, on WIP and with no need to see them. A Reset or an attack opposes it; a Dodge does not.',
  specialist: true,
  actions: [hack, divert],
  programs: PROGRAMS,
  notices: (view, model, enemy) =>
    !inZone(view, model, enemy) && canReach(view, model, enemy) ? 'network' : undefined,
};
