import type { SideId } from '../engine/sides';

export type Tone = 'good' | 'bad' | 'plain';

/** Text in pieces, so that names can take their side's colour and always stay text. */
export type Line = { text: string; side?: SideId }[];

/** Fills a template's {slots}. A slot's text is never read as a template, whatever a player has typed. */
export function fillLine(template: string, slots: Record<string, Line[number] | undefined>): Line {
  return template
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? { text: part } : (slots[part] ?? { text: '' })))
    .filter((part) => part.text !== '');
}

export function plainText(line: Line): string {
  return line.map((part) => part.text).join('');
}

/** Never rounds a possible thing to 0%, or an uncertain one to 100%. */
export function percent(chance: number): string {
  const hair = 1e-9;
  // Without the hair, an exact half that was summed from many parts could round down.
  const rounded = Math.round(chance * 100 + hair);
  if (rounded === 0 && chance > hair) return '<1%';
  return rounded === 100 && chance < 1 - hair ? '>99%' : `${rounded}%`;
}
