import { create } from 'zustand';

export const DIALOG_TITLES = {
  share: 'Share',
  rulebook: 'Rulebook',
  controls: 'Controls',
  'standing-answers': 'Standing answers',
  dice: 'How the dice fell',
  odds: 'Odds calculator',
  settings: 'Settings',
  storage: 'Backup and bin',
  concede: 'Concede',
  lessons: 'Learn to play',
  players: 'Person or computer',
};

export type DialogId = keyof typeof DIALOG_TITLES;

/** The dialog that is open, and for the rulebook the entry to turn to. */
export const useDialog = create<{ open?: DialogId; rule?: string }>(() => ({}));

export function openDialog(open: DialogId, rule?: string): void {
  useDialog.setState({ open, rule }, true);
}

export function closeDialog(): void {
  useDialog.setState({}, true);
}
