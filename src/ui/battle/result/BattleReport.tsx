// A finished battle in review. Everything in it leads into the replay.
import { partition } from 'es-toolkit';
import { Crosshair, Skull } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { SIDES, type SideId } from '../../../engine/sides';
import type { Battle } from '../../../store/battle/battle';
import { replayActionAt, replayTo } from '../../../store/battle/replay';
import type { ModelRecord, SideRecord } from '../../../store/battle/report';
import { LineText, SideIcon } from '../../parts/sides';

interface RoundEnd {
  round: number;
  /** The round's first line in the log. */
  line: number;
  scores: Record<SideId, number>;
}

const CHART = { width: 812, height: 96, pad: 16 };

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

function Deed({ line, children }: { line: number; children: ReactNode }): ReactElement {
  return (
    <button type="button" title="Watch it again" onClick={() => replayActionAt(line)}>
      {children}
    </button>
  );
}

function ModelRow({ record: { name, side, points, tookOut, lost, lostTo } }: { record: ModelRecord }): ReactElement {
  return (
    <li className={lost && 'lost'}>
      <b className="name">{name}</b>
      {points > 0 && <b className="points">{points} VP</b>}
      {tookOut.length > 0 && (
        <p>
          <Crosshair size={12} aria-hidden /> Took out{' '}
          {tookOut.map(({ model, line }, nth) => (
            <Deed key={line} line={line}>
              <LineText line={[{ text: model.name, side: model.side }]} />
              {model.side === side && ' (a friend)'}
              {nth < tookOut.length - 1 && ','}
            </Deed>
          ))}
        </p>
      )}
      {lost && (
        <p>
          <Skull size={12} aria-hidden />{' '}
          <Deed line={lost.line}>
            {lostTo && (
              <LineText line={[{ text: 'Taken out by ' }, { text: lostTo.name, side: lostTo.side }, { text: ': ' }]} />
            )}
            {lost.fate}
          </Deed>
        </p>
      )}
    </li>
  );
}

/** What each model of a side scored, whom it took out, and what became of it. */
export function Deeds({ name, record: { models, otherPoints } }: { name: string; record: SideRecord }): ReactElement {
  const [notable, others] = partition(
    models,
    ({ points, tookOut, lost }) => points > 0 || tookOut.length > 0 || lost !== undefined,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <ul className="deeds" aria-label={`Models of ${name}`} tabIndex={0}>
      {notable.map((record) => (
        <ModelRow key={record.id} record={record} />
      ))}
      {otherPoints !== 0 && (
        <li>
          <b>The force as a whole</b>
          <b className="points">{otherPoints} VP</b>
        </li>
      )}
      {others.length > 0 && (
        <li>
          <p>Came through: {others.map((model) => model.name).join(', ')}</p>
        </li>
      )}
    </ul>
  );
}
