import { Play } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { promptOf } from '../../../display/narration';
import { recapFor } from '../../../display/recap';
import { plural } from '../../../display/wording';
import { opponentOf, type SideId } from '../../../engine/sides';
import type { Battle } from '../../../store/battle/battle';
import { replayLines } from '../../../store/battle/replay';
import { ActionText } from './ActionText';

/** The side whose own turn it is. In the replay that stays whoever it was, so that the next line is still at hand. */
function useReader({ rules, decision, replayAt }: Battle): SideId | undefined {
  const [reader, setReader] = useState<SideId>();
  const inTurn = useMemo(
    () => (decision && !promptOf(rules, decision).interrupts ? decision.choice.side : undefined),
    [rules, decision],
  );
  if (replayAt === undefined && inTurn !== reader) setReader(inTurn);
  return replayAt === undefined ? inTurn : reader;
}

/** What the other side's turn did to the side that is now to move. It goes when that side acts. */
export function TurnRecap({ battle }: { battle: Battle }): ReactElement | undefined {
  const { rules, log, start, view, replayAt = -1 } = battle;
  const side = useReader(battle);
  const { setup } = view;
  const opening = useMemo(
    () => (rules.status({ setup, state: start }).round < 1 ? 'set-up' : 'battle'),
    [rules, setup, start],
  );
  const recap = useMemo(() => side && recapFor(log, side, opening), [log, side, opening]);
  if (!side || !recap) return undefined;
  const other = opponentOf(side);
  return (
    <section className={`panel recap side-${other}`} aria-label="Their turn">
      <header>
        <h2 className="eyebrow">Last turn: {setup.players[other].name}</h2>
        <button type="button" onClick={() => replayLines(recap)}>
          <Play size={11} aria-hidden /> Watch
        </button>
      </header>
      {recap.blows.length === 0 && <p className="note">{plural(recap.count, 'action')}, and no attack on you.</p>}
      <ol className="dense">
        {recap.blows.map((action) => (
          <li key={action.first} aria-current={(action.first <= replayAt && replayAt <= action.last) || undefined}>
            <button type="button" title="Watch it again" onClick={() => replayLines(action)}>
              <ActionText action={action} />
              <Play size={11} aria-hidden />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
