// What one combatant's next Activation would cost another, by averages alone.

import { clamp, sumBy } from 'es-toolkit';
import { derivedFrom } from '../../../battlefield/memo';
import type { LineOfFire } from '../../../kit/strategy';
import type { AttackKind } from '../abilities/hooks';
import { has, having } from '../queries/abilities';
import { rangeOf } from '../queries/combat/shots';
import { trackOf, tracksLeft, troopOf } from '../queries/models';
import type { Model, View } from '../state';
import { type Combatant, SPELL_RANGE } from './combatants';
import { hasAttackSpell } from './spells';
import { roundsLeft } from './worth';

/** Totals over a combatant, and its means for the values that are added to a roll or rolled against. */
type CombatantStrength = Record<
  'tracks' | 'blows' | 'shots' | 'spells' | 'mav' | 'rav' | 'cp' | 'dv' | 'md' | 'range',
  number
>;

/** What is left of a shot, by the sight of it. An enemy out of sight may yet move and see. */
const SIGHT = { clear: 1, cover: 0.65, none: 0.15 };
/** The share of hits that are not wasted on a model which has already fallen. */
const USEFUL_HITS = 0.8;

const strengths = derivedFrom((_: Combatant['models']): { known?: CombatantStrength } => ({}));

function strengthOf(view: View, { models }: Combatant): CombatantStrength {
  const damage = (model: Model, kind: AttackKind): number =>
    having(view, model, 'damage', kind)[0]?.ability.damage ?? 1;
  const mean = (value: 'mav' | 'rav' | 'cp' | 'dv' | 'md'): number =>
    sumBy(models, (model) => trackOf(view, model)[value]) / models.length;
  const kept = strengths(models);
  kept.known ??= {
    tracks: sumBy(models, (model) => tracksLeft(view, model)),
    blows: sumBy(models, (model) => trackOf(view, model).ma * damage(model, 'melee')),
    shots: sumBy(models, (model) => trackOf(view, model).ra * (has(view, model, 'template') ? 2.5 : 1)),
    spells: sumBy(models, (model) => (hasAttackSpell(view, model) ? 1.3 : 0)),
    ...{ mav: mean('mav'), rav: mean('rav'), cp: mean('cp'), dv: mean('dv'), md: mean('md') },
    range: rangeOf(view, models[0]).normal,
  };
  return kept.known;
}

function chanceOf(bonus: number, defence: number): number {
  return clamp((11 - defence + bonus) / 10, 0.1, 1);
}

function shareOf(hits: number, { tracks }: CombatantStrength): number {
  return Math.min(0.9, (USEFUL_HITS * hits) / tracks);
}

/** 1 up to `full` inches, and falling to 0 at `none`. */
function fading(inches: number, full: number, none: number): number {
  return clamp((none - inches) / (none - full), 0, 1);
}

/** The chance of getting to blows. A hunted head also fears those who are two Activations away. */
function arrivalOf({ isEngaged, charge }: Combatant, { role }: Combatant, gap: number): number {
  const next = isEngaged
    ? Math.max(fading(gap, 1, 3), 0.2 * fading(gap, 3, charge + 4))
    : fading(gap, charge - 2, charge + 0.5);
  return role === 'head' ? Math.max(next, 0.5 * fading(gap, charge, 3 * charge)) : next;
}

/** The strikes back are set against it, so that an even fight frightens nobody. */
function meleeShare(view: View, attacker: Combatant, target: Combatant, { inches, sight }: LineOfFire): number {
  const [{ layer }, { layer: own }] = [target.models[0], attacker.models[0]];
  if (layer !== 'ground' && layer !== own) return 0;
  const [many, few] = [attacker.models.length, target.models.length];
  const gap = inches - Math.min(1.5, (many + few - 2) / 6) + (sight === 'none' && own === 'ground' ? 2 : 0);
  const share = arrivalOf(attacker, target, gap);
  if (share === 0) return 0;
  const [ours, theirs] = [strengthOf(view, attacker), strengthOf(view, target)];
  const fighting = Math.min(many, 4 * few);
  const fought = Math.min(few, Math.ceil(fighting / 2));
  const hits = ((ours.blows * fighting) / many) * chanceOf(ours.mav + fighting / fought - 1, theirs.dv);
  const answers = ((theirs.blows * fought) / few) * chanceOf(theirs.mav, ours.dv);
  const dealt = shareOf(hits, theirs);
  return share * Math.max(0.1 * dealt, dealt - (0.8 * shareOf(answers, ours) * attacker.worth) / target.worth);
}

function rangedShare(view: View, attacker: Combatant, target: Combatant, { inches, sight, rise }: LineOfFire): number {
  if (target.models[0].layer === 'burrowed') return 0;
  const [ours, theirs] = [strengthOf(view, attacker), strengthOf(view, target)];
  const aim = ours.rav + (rise >= 3 ? 1 : 0) - (target.isEngaged ? 2 : 0);
  const shots = attacker.isEngaged || ours.shots === 0 ? 0 : fading(inches, ours.range, ours.range * 1.5 + 4);
  const spells = fading(inches, SPELL_RANGE - 1, SPELL_RANGE + attacker.moveInches);
  const hits =
    shots * ours.shots * chanceOf(aim, theirs.dv) * SIGHT[sight] +
    spells * ours.spells * chanceOf(ours.cp, theirs.md) * (sight === 'none' ? SIGHT.none : 1);
  return shareOf(hits, theirs);
}

/** An enemy Troop that has acted this turn may not act again before its victim does, or at all. */
function readinessOf(view: View, { side, models: [guide] }: Combatant): number {
  const { activation } = view.state;
  if (activation?.side === side || !troopOf(view, guide).acted) return 1;
  return roundsLeft(view) > 0 ? 0.5 : 0;
}

export function threatOf(view: View, attacker: Combatant, target: Combatant, line: LineOfFire): number {
  const share = Math.max(meleeShare(view, attacker, target, line), rangedShare(view, attacker, target, line));
  return share * readinessOf(view, attacker);
}
