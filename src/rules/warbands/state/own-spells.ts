// A spell that a player has made, as a force's file gives it.
import * as z from 'zod';

/** Any of these makes it an Attack spell. */
export const HARMS = [
  'damage',
  'shaken',
  'stunned',
  'burning',
  'poisoned',
  'cursed',
  'disabled',
  'domination',
  'downdraught',
] as const;
export const HELPS = ['heal', 'blessed', 'barrage', 'stoneskin', 'cleanse'] as const;
export const EFFECTS = [...HARMS, ...HELPS] as const;
export type Effect = (typeof EFFECTS)[number];

/** They take a number, as in "damage/2". */
export const COUNTED: readonly Effect[] = ['damage', 'heal'];
export const MOST = { spells: 8, effects: 4, points: 5, cost: 9, range: 30, circle: 8 };

const ENTRIES = EFFECTS.flatMap((effect) =>
  COUNTED.includes(effect) ? Array.from({ length: MOST.points }, (_, less) => `${effect}/${less + 1}`) : effect,
);

export const ownSpellSchema = z.object({
  name: z.string().min(1).max(40),
  cost: z.int().min(1).max(MOST.cost),
  range: z.int().min(1).max(MOST.range),
  /** Inches across. */
  circle: z.int().min(1).max(MOST.circle).optional(),
  effects: z.array(z.enum(ENTRIES)).max(MOST.effects),
});

export type OwnSpell = z.output<typeof ownSpellSchema>;

/** The effects that it has, in the order in which they happen. */
export function effectsOf({ effects }: OwnSpell): Effect[] {
  return EFFECTS.filter((effect) => effects.some((entry) => entry.split('/')[0] === effect));
}

export function pointsOf({ effects }: OwnSpell, effect: 'damage' | 'heal'): number {
  return Math.max(0, ...effects.map((entry) => (entry.startsWith(`${effect}/`) ? Number(entry.at(-1)) : 0)));
}

/**
 * Facts name a spell by its id. This one holds its figures, so that two spells with one name stay apart, and its name,
 * so that the log can be told without looking for the caster.
 */
export function idOf(spell: OwnSpell): string {
  const { name, cost, range, circle = 0 } = spell;
  const flags = effectsOf(spell).reduce((sum, effect) => sum + 2 ** EFFECTS.indexOf(effect), 0);
  const figures = [cost, range, circle, pointsOf(spell, 'damage'), pointsOf(spell, 'heal'), flags];
  return `spell:${figures.map((figure) => figure.toString(36)).join('')}:${name}`;
}

/** Nothing, for the id of anything else. */
export function ownSpellName(id: string): string | undefined {
  return /^spell:\w+:(.+)$/s.exec(id)?.[1];
}
