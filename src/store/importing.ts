// A file that is being read, or that waits for the player to say how it should be imported.
import { create } from 'zustand';

export const useImport = create<{ reading?: { name: string; stage: string; share: number } }>(() => ({}));
