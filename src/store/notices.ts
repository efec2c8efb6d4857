// Messages about the screen on show, which go when it does.
import { create } from 'zustand';

export interface Notice {
  /** A later notice on the same subject replaces an earlier one. */
  subject: string;
  text: string;
  tone: 'plain' | 'bad';
  action?: { label: string; run(): void };
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(subject: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.subject !== subject) }));
}

export function dismissAll(): void {
  useNotices.setState({ notices: [] });
}

export function notify(notice: Notice): void {
  dismiss(notice.subject);
  useNotices.setState(({ notices }) => ({ notices: [...notices, notice] }));
}

export function reportUnloaded(name: string): void {
  notify({
    subject: 'loading',
    tone: 'bad',
    text: `${name} could not be loaded. Check the connection and reload the page.`,
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
