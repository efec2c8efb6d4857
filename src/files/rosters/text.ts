import { cut } from '../../forces/roster';
import { LONGEST_TEXT } from './limits';

/** Trimmed, with single spaces and no invisible characters. Line ends stay, since they part the items of a list. */
export function tidied(text: string): string {
  const lines = cut(text.trim(), LONGEST_TEXT)
    .normalize('NFC')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .split(/[\r\n]+/);
  return lines
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean)
    .join('\n');
}

export function oneLine(text: string): string {
  return tidied(text).replaceAll('\n', ' ');
}

/** Programs differ on whether a figure is a number or a string. */
export function textIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
