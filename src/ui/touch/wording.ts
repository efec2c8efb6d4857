import { useIsTouch } from '../../store/input/touch';

const TOUCH_WORDS: [RegExp, string][] = [
  // A key's name after a button's.
  [/ \((?:[A-Z]|Space|Q, W|Ctrl\+[\w+]+)\)$/, ''],
  [/ (?:Shift adds|Esc puts|Esc goes) [^.]*\.|, or Esc to go back/g, ''],
  [/(Peek(?: first)?),? with C(?:,(?= to))?/g, '$1'],
  [/hold C, or tap it/g, 'tap Hold to peek'],
  [/Shift-click adds/g, 'With Group on, a tap adds'],
  [/shift-click/g, 'with Group on, tap'],
  [/Q and W turn/g, 'The arrow buttons turn'],
  [/V goes back/g, 'The eye goes back'],
  [/Point at/g, 'Hold a finger on'],
  [/hover over|point at/g, 'hold a finger on'],
  [/\bClick(s?)\b/g, 'Tap$1'],
  [/\bclick(s?)\b/g, 'tap$1'],
];

export function inTouchWords(text: string): string {
  return TOUCH_WORDS.reduce((said, [mouse, touch]) => said.replace(mouse, touch), text);
}

/** Our texts are written for a mouse. This gives the way to word one for the pointer in use. */
export function usePointerWords(): (text: string) => string {
  return useIsTouch() ? inTouchWords : String;
}
