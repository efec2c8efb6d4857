import { create } from 'zustand';

/** Whether the menu of rare actions is open. */
export const useOtherActions = create(() => ({ isOpen: false }));

export function toggleOtherActions(): void {
  useOtherActions.setState(({ isOpen }) => ({ isOpen: !isOpen }));
}

export function closeOtherActions(): void {
  useOtherActions.setState({ isOpen: false });
}
