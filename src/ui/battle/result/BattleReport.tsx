// A finished battle in review. Everything in it leads into the replay.
import { type ReactElement, useMemo } from 'react';
import { plainText } from '../../../display/text';
import { SIDES, type SideId } from '../../../engine/sides';
import type { Battle } from '../../../store/battle/battle';
import { replayTo } from '../../../store/battle/replay';
import { modelsSeenIn } from '../../../store/battle/seen-models';
import { SideIcon } from '../../parts/sides';

interface RoundEnd {
  round: number;
  /** The round's first line in the log. */
  line: number;
  scores: Record<SideId, number>;
}

const CHART = { width: 520, height: 96, pad: 16 };

function roundsOf({ rules, log, view: { setup } }: Battle): RoundEnd[] {
  const rounds = new Map<number, RoundEnd>();
  for (const { line, state, narration } of log) {
    // A round's last line comes just before a heading, and working out every line's status would be slow.
    if (narration.rank !== 'heading' && (log[line + 1]?.narration.rank ?? 'heading') !== 'heading') continue;
    const { round, sides } = rules.status({ setup, state });
    if (round > 0)
      rounds.set(round, {
        round,
        line: rounds.get(round)?.line ?? line,
        scores: { a: sides.a.score, b: sides.b.score },
      });
  }
  return [...rounds.values()];
}

export function ScoreChart({ battle }: { battle: Battle }): ReactElement {
  const rounds = useMemo(() => roundsOf(battle), [battle]);
  const { width, height, pad } = CHART;
  const most = Math.max(1, ...rounds.flatMap(({ scores }) => Object.values(scores)));
  const x = (index: number): number => ((index + 0.5) / rounds.length) * width;
  const y = (score: number): number => height - pad / 2 - (score / most) * (height - 1.5 * pad);
  return (
    <section className="score-chart" aria-label="Score by round">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {SIDES.map((side) => (
          <g key={side} className={`side-${side}`}>
            <polyline points={rounds.map(({ scores }, index) => `${x(index)},${y(scores[side])}`).join(' ')} />
            {rounds.map(({ round, scores }, index) => (
              <g key={round} transform={`translate(${x(index) - 6} ${y(scores[side]) - 6})`}>
                <SideIcon side={side} />
              </g>
            ))}
          </g>
        ))}
      </svg>
      <div className="segments">
        {rounds.map(({ round, line, scores }) => (
          <button key={round} type="button" title="Replay from here" onClick={() => replayTo(line)}>
            <small>
              {battle.status.roundName ?? 'Round'} {round}
            </small>
            {scores.a}–{scores.b}
          </button>
        ))}
      </div>
    </section>
  );
}

/** Each model's lines of the log: what it did, and what became of it. */
export function Deeds({ battle, side }: { battle: Battle; side: SideId }): ReactElement {
  const { view, log } = battle;
  const records = useMemo(() => {
    const own = modelsSeenIn(battle).filter((piece) => piece.side === side);
    const standing = new Set(battle.pieces.filter(({ wrecked }) => !wrecked).map(({ id }) => id));
    return own.map(({ id, name }) => ({
      id,
      name,
      isStanding: standing.has(id),
      deeds: log.filter(({ fact }) => fact.model === id),
    }));
  }, [battle, log, side]);
  return (
    <section className={`deeds side-${side}`} aria-label={`Models of ${view.setup.players[side].name}`}>
      {records.map(({ id, name, isStanding, deeds }) => {
        const actions = deeds.filter(({ narration }) => narration.rank === 'action').length;
        return (
          <details key={id} name="deeds">
            <summary>
              <b className="name">{name}</b>
              <span className="note">
                {actions} {actions === 1 ? 'action' : 'actions'} · {isStanding ? 'on the table' : 'gone'}
              </span>
            </summary>
            {deeds.map(({ line, narration }) => (
              <button key={line} type="button" title="Replay from here" onClick={() => replayTo(line)}>
                {plainText(narration.line)}
              </button>
            ))}
          </details>
        );
      })}
    </section>
  );
}
