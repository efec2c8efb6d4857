import { ArrowLeftRight, Eye, Flag, History, House, RotateCcw } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { isPlural } from '../../../display/wording';
import { withoutCampaign } from '../../../engine/history';
import type { Result } from '../../../engine/rule-set';
import { SIDES, type SideId } from '../../../engine/sides';
import { withSidesSwapped } from '../../../kit/set-up/setups';
import type { Battle } from '../../../store/battle/battle';
import { replayTo } from '../../../store/battle/replay';
import { reportOf, type SideRecord } from '../../../store/battle/report';
import { leaveBattle, play } from '../../../store/battle/starting';
import { returnToCampaign } from '../../../store/campaigns/entrances';
import { useSavedCampaigns } from '../../../store/storage/saved-campaigns';
import { onDemand } from '../../parts/on-demand';
import { Portrait } from '../../parts/Portrait';
import { RuleName } from '../../parts/rules';
import { SideIcon } from '../../parts/sides';
import { Deeds, ScoreChart } from './BattleReport';
import '../../styles/result.css';

const LiveResult = onDemand({
  name: 'The check',
  load: async () => (await import('../../live/FriendPanel')).LiveResult,
});

function SideResult({ battle, side, record }: { battle: Battle; side: SideId; record: SideRecord }): ReactElement {
  const { score, mission, roster } = battle.status.sides[side];
  const figures = useMemo(() => roster.slice(0, 3).map(({ figure }) => figure), [roster]);
  return (
    <div className={`side-result side-${side}`}>
      <Portrait figures={figures} width={150} height={76} />
      <h3>
        <SideIcon side={side} size={14} /> {battle.view.setup.players[side].name}
      </h3>
      <b>{score} VP</b>
      <p className="note">
        <RuleName id={mission} />
      </p>
      <Deeds name={battle.view.setup.players[side].name} record={record} />
    </div>
  );
}

/** A campaign's battle leads back there. A friend who was sent the game has no such campaign. */
function WayOn({ battle: { rules, view, computers, study } }: { battle: Battle }): ReactElement {
  const link = view.setup.campaign;
  const isAwaited = useSavedCampaigns(({ entries }) => entries.some(({ id }) => id === link?.id));
  if (link && isAwaited && !study) {
    return (
      <button type="button" className="primary" onClick={() => returnToCampaign(link)}>
        <Flag size={16} aria-hidden /> Back to the campaign
      </button>
    );
  }
  const setup = withoutCampaign(view.setup);
  return (
    <>
      <button type="button" className="primary" onClick={() => play(rules, setup, computers)}>
        <RotateCcw size={16} aria-hidden /> Rematch
      </button>
      <button type="button" className="secondary" onClick={() => play(rules, ...withSidesSwapped(setup, computers))}>
        <ArrowLeftRight size={16} aria-hidden /> Swap sides
      </button>
    </>
  );
}

export function ResultScreen({ battle, result }: { battle: Battle; result: Result }): ReactElement {
  const [isAside, setAside] = useState(false);
  const { view } = battle;
  const report = useMemo(() => reportOf(battle), [battle]);
  const winner = result.winner && view.setup.players[result.winner];
  if (isAside) {
    return (
      <button type="button" className="primary back-to-result" onClick={() => setAside(false)}>
        Back to the result
      </button>
    );
  }
  return (
    <div className="veil">
      <section className={`panel modal result side-${result.winner ?? 'none'}`} aria-label="Result">
        <h2>{winner ? `${winner.name} ${isPlural(winner) ? 'win' : 'wins'}` : 'A draw'}</h2>
        <p className="note">{result.reason}</p>
        <div className="side-results">
          {SIDES.map((side) => (
            <SideResult key={side} battle={battle} side={side} record={report[side]} />
          ))}
        </div>
        <ScoreChart battle={battle} />
        {battle.remote === 'live' && <LiveResult battle={battle} />}
        <div className="answers">
          {!battle.remote && <WayOn battle={battle} />}
          <button type="button" className="secondary" onClick={() => setAside(true)}>
            <Eye size={16} aria-hidden /> See the table
          </button>
          {battle.log.length > 0 && (
            <button type="button" className="secondary" onClick={() => replayTo(0)}>
              <History size={16} aria-hidden /> Replay
            </button>
          )}
          <button type="button" className="secondary" onClick={leaveBattle}>
            <House size={16} aria-hidden /> Home
          </button>
        </div>
      </section>
    </div>
  );
}
