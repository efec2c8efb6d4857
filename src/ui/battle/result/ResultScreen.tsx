import { ArrowLeftRight, Eye, History, House, RotateCcw } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { Result } from '../../../engine/rule-set';
import { SIDES, type SideId } from '../../../engine/sides';
import { withSidesSwapped } from '../../../kit/set-up/setups';
import type { Battle } from '../../../store/battle/battle';
import { replayTo } from '../../../store/battle/replay';
import { leaveBattle, play } from '../../../store/battle/starting';
import { Portrait } from '../../parts/Portrait';
import { RuleName } from '../../parts/rules';
import { SideIcon } from '../../parts/sides';
import { Deeds, ScoreChart } from './BattleReport';

function SideResult({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const { score, mission, roster } = battle.status.sides[side];
  const figures = useMemo(() => roster.slice(0, 3).map(({ figure }) => figure), [roster]);
  return (
    <div className={`side-result side-${side}`}>
      <Portrait figures={figures} width={230} height={100} />
      <h3>
        <SideIcon side={side} size={14} /> {battle.view.setup.players[side].name}
      </h3>
      <b>{score} VP</b>
      <p className="note">
        <RuleName id={mission} />
      </p>
      <Deeds battle={battle} side={side} />
    </div>
  );
}

export function ResultScreen({ battle, result }: { battle: Battle; result: Result }): ReactElement {
  const [isAside, setAside] = useState(false);
  const { rules, view, computers } = battle;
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
        <h2>{result.winner ? `Victory for ${view.setup.players[result.winner].name}` : 'A draw'}</h2>
        <p className="note">{result.reason}</p>
        <div className="side-results">
          {SIDES.map((side) => (
            <SideResult key={side} battle={battle} side={side} />
          ))}
        </div>
        <ScoreChart battle={battle} />
        <div className="answers">
          <button type="button" className="primary" onClick={() => play(rules, { ...view.setup }, computers)}>
            <RotateCcw size={16} aria-hidden /> Rematch
          </button>
          <button
            type="button"
            className="secondary"
            onClick={() => play(rules, ...withSidesSwapped(view.setup, computers))}
          >
            <ArrowLeftRight size={16} aria-hidden /> Swap sides
          </button>
          <button type="button" className="secondary" onClick={() => setAside(true)}>
            <Eye size={16} aria-hidden /> See the table
          </button>
          <button type="button" className="secondary" onClick={() => replayTo(0)}>
            <History size={16} aria-hidden /> Replay
          </button>
          <button type="button" className="secondary" onClick={leaveBattle}>
            <House size={16} aria-hidden /> Home
          </button>
        </div>
      </section>
    </div>
  );
}
