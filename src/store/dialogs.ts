import { create } from 'zustand';

export type DialogId =
  'share' | 'rulebook' | 'controls' | 'standings' | 'dice' | 'odds' | 'settings' | 'concede' | 'lessons' | 'players';

/** The dialog that is open, and for the rulebook the entry to turn to. */
export const useDialog = create<{ open?: DialogId; rule?: string }>(() => ({}));

export function openDialog(open: DialogId, rule?: string): void {
  useDialog.setState({ open, rule }, true);
}

export function closeDialog(): void {
  useDialog.setState({}, true);
}
