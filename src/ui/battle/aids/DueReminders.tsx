import { type ReactElement, useMemo } from 'react';
import { hasMoments } from '../../../display/reminders';
import type { Battle } from '../../../store/battle/battle';
import { isCurtained } from '../../../store/battle/peeking';
import { useUmpiring } from '../../../store/input/umpire';
import { onDemand } from '../../parts/on-demand';

const Reminders = onDemand({ name: 'The reminders', load: async () => (await import('./Reminders')).Reminders });

/** Only a battle in which some note has a moment fetches the panel. */
export function DueReminders({ battle }: { battle: Battle }): ReactElement | false {
  const { players } = battle.view.setup;
  const isWanted = useMemo(() => hasMoments(players), [players]);
  const isUmpiring = useUmpiring(({ isOn }) => isOn);
  const isLive = battle.replayAt === undefined && !battle.isOver;
  return isWanted && isLive && !isUmpiring && !isCurtained(battle) && <Reminders battle={battle} />;
}
