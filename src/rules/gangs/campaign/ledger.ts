// The only ways in which credits, XP, Reputation and Turf change. Each is logged.
import { plural } from '../../../display/wording';
import type { Holding } from '../../../kit/campaigns/rules';
import { type Note, note } from '../../../kit/campaigns/steps';
import { kitOf } from './kit';
import { type Fighter, type Gang, isLiving, type Turn } from './roster';

export function itemChanges(items: readonly string[], by: 1 | -1): NonNullable<Note['changes']> {
  return items.map((item) => ({ what: `item:${item}`, by }));
}

/** `credits` is negative for what is paid. */
export function transact(turn: Turn, rule: string, text: string, credits: number, rest: Note = {}): void {
  turn.force.roster.credits += credits;
  note(turn, rule, text, { ...rest, changes: [{ what: 'credits', by: credits }, ...(rest.changes ?? [])] });
}

export function earn(turn: Turn, rule: string, credits: number, source: string): void {
  transact(
    turn,
    rule,
    `${turn.force.name}: ${credits} credits ${source}.`,
    credits,
    credits > 0 ? { tone: 'good' } : {},
  );
}

export function gainXp(turn: Turn, fighter: Fighter, xp: number, reason: string): void {
  if (xp === 0 || !isLiving(fighter)) return;
  const { id, name } = fighter.unit;
  fighter.xp += xp;
  note(turn, 'experience', `${name} gains ${xp} XP: ${reason}.`, {
    fighter: id,
    changes: [{ what: 'xp', fighter: id, by: xp }],
  });
}

/** Neither falls below 1. Returns how much it changed. */
export function shift(turn: Turn, what: 'reputation' | 'turf', wanted: number, reason: string): number {
  const { name, roster } = turn.force;
  const by = Math.max(1 - roster[what], wanted);
  if (by === 0) return 0;
  roster[what] += by;
  const text = `${name}: ${by > 0 ? `+${by}` : by} ${what === 'turf' ? 'Turf' : 'Reputation'} ${reason}.`;
  note(turn, what, text, { tone: by > 0 ? 'good' : 'bad', changes: [{ what, by }] });
  return by;
}

export function creditsRefusal({ credits }: Gang, price: number): string | undefined {
  return price > credits ? `The gang has ${plural(credits, 'credit')}.` : undefined;
}

export function holdingsOf(gang: Gang): Holding[] {
  const items = [...gang.stash, ...gang.fighters.flatMap(({ unit }) => kitOf(unit))];
  return [
    ...(['credits', 'reputation', 'turf'] as const).map((what) => ({ what, count: gang[what] })),
    ...gang.fighters.map(({ unit, xp }) => ({ what: 'xp', fighter: unit.id, count: xp })),
    ...items.map((item) => ({ what: `item:${item}`, count: 1 })),
  ];
}
