import { Cpu } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { SideStatus } from '../../../display/cards';
import type { Prompt } from '../../../display/previews';
import type { SideId } from '../../../engine/sides';
import type { Battle } from '../../../store/battle/battle';
import { toggleBriefing } from '../../../store/battle/briefing';
import { selectModel, useSelection } from '../../../store/input/selection';
import { isUmpiring, takeUp } from '../../../store/input/umpire';
import { Portrait } from '../../parts/Portrait';
import { RuleName } from '../../parts/rules';
import { LEVEL_NAMES } from '../../parts/SeatPicker';
import { SideIcon } from '../../parts/sides';
import { Tip } from '../../parts/Tip';
import { PointsDue } from '../lazy-panels';

const STATES = { ready: 'yet to act', active: 'acting', spent: 'has acted', gone: 'off the table' };

function RosterChip({ model, name, state, figure, count }: SideStatus['roster'][number]): ReactElement {
  const isChosen = useSelection((selection) => selection.actor === model || selection.group?.includes(model) === true);
  const { miniature, side, shape } = figure;
  const figures = useMemo(() => [{ miniature, side, shape }], [miniature, side, shape]);
  const label = `${name}: ${STATES[state]}`;
  return (
    <Tip note={label}>
      <button
        type="button"
        className={`chip ${state}`}
        aria-label={label}
        aria-pressed={isChosen}
        onClick={() => (isUmpiring() ? takeUp : selectModel)(model)}
      >
        <Portrait figures={figures} width={24} height={26} />
        {count !== undefined && <b>{count}</b>}
      </button>
    </Tip>
  );
}

function SideScore({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const { score, goal, mission, roster } = battle.status.sides[side];
  const { name } = battle.view.setup.players[side];
  const level = battle.computers[side];
  return (
    <section className={`side-score dense side-${side}`} aria-label={name}>
      <div>
        <h2>
          <SideIcon side={side} size={13} />
          <span className="player-name">{name}</span>
          {level && <Cpu size={14} aria-label={LEVEL_NAMES[level]} />}
          <RuleName id={mission} className="mission">
            {battle.view.setup.scenario.sides?.[side]?.role}
          </RuleName>
        </h2>
        <div className="roster">
          {roster.map((entry) => (
            <RosterChip key={entry.model} {...entry} />
          ))}
        </div>
      </div>
      <button
        type="button"
        className="score"
        title="What scores, and what each side would score now (D)"
        onClick={toggleBriefing}
      >
        <b>{score}</b>
        {goal !== undefined && `/${goal}`}
        <PointsDue battle={battle} side={side} />
      </button>
    </section>
  );
}

export function ScoreBar({ battle, prompt }: { battle: Battle; prompt?: Prompt }): ReactElement {
  const { decision = battle.computerDecision, status, view } = battle;
  // While facts are acted out or real dice rolled nobody decides, and the flag stays as it was.
  const [flag, setFlag] = useState<{ side: SideId; heading: string; detail: string }>();
  const side = decision?.choice.dice ? undefined : decision?.choice.side;
  if (side && prompt && (flag?.side !== side || flag.heading !== prompt.heading || flag.detail !== prompt.detail)) {
    setFlag({ side, heading: prompt.heading, detail: prompt.detail });
  }
  return (
    <header className="score-bar">
      {flag && !view.state.result && battle.replayAt === undefined && (
        <div className={`flag side-${flag.side}`} role="status">
          <b>{view.setup.players[flag.side].name}</b>
          <span>{[flag.heading, flag.detail].filter(Boolean).join(' · ')}</span>
        </div>
      )}
      <SideScore battle={battle} side="a" />
      <p className="round">
        {status.roundName ?? 'Round'}
        <span>
          <b>{Math.max(1, status.round)}</b> of {status.lastRound}
        </span>
      </p>
      <SideScore battle={battle} side="b" />
    </header>
  );
}
