// Whether the briefing is on show. It opens a new battle, and goes when a person acts.
import { create } from 'zustand';

export const useBriefing = create(() => ({ isOpen: false }));

export function showBriefing(): void {
  useBriefing.setState({ isOpen: true });
}

export function hideBriefing(): void {
  useBriefing.setState({ isOpen: false });
}

export function toggleBriefing(): void {
  useBriefing.setState(({ isOpen }) => ({ isOpen: !isOpen }));
}
