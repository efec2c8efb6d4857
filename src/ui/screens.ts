// Every screen but the battle. An entry here gives it an address, and so Back, Forward and reload.
import type { ComponentType } from 'react';
import type { RuleSet } from '../engine/rule-set';
import { type ScreenId, showScreen } from '../store/lobby/lobby';
import { openStoredWork } from '../store/workshop/workshop';
import { onDemand } from './parts/on-demand';

interface ScreenProps {
  rules: RuleSet;
  /** What `showScreen` was given, such as the id of a stored thing. */
  subject?: string;
}

export interface Screen {
  View: ComponentType<ScreenProps>;
  /** Shows it when an address names it, if that takes more than `showScreen`. */
  open?(subject: string | undefined): Promise<void>;
}

function screen(name: string, load: () => Promise<Screen['View']>, open?: Screen['open']): Screen {
  return { View: onDemand({ name, load, retreat: () => showScreen('home') }), open };
}

export const SCREENS: Record<Exclude<ScreenId, 'home'>, Screen> = {
  custom: screen('Custom battle', async () => (await import('./lobby/CustomBattle')).CustomBattle),
  campaign: screen('The campaign', async () => (await import('./campaigns/CampaignScreen')).CampaignScreen),
  workshop: screen('The workshop', async () => (await import('./workshop/Workshop')).Workshop, openStoredWork),
};
