import { FlaskConical } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Battlefield } from '../../../battlefield/terrain/format';
import type { TestProgress } from '../../../bots/scenario-test';
import { intervalOf } from '../../../bots/tally';
import { plural } from '../../../display/wording';
import { SIDES } from '../../../engine/sides';
import type { Scenario } from '../../../kit/scenarios/format';
import { newTableSeed } from '../../../store/lobby/custom-battle';
import { sideLabel } from '../../../store/workshop/scenario-preview';
import { cancelTest, forgetTest, startTest, useTesting } from '../../../store/workshop/scenario-testing';
import { Segments } from '../../parts/Segments';

const LENGTHS = ['10', '30', '100'].map((id) => ({ id, label: `${id} games` }));

const percent = (share: number): number => Math.round(100 * share);

function WinRates({
  scenario,
  progress: { finished, seatWins, draws },
}: {
  scenario: Scenario;
  progress: TestProgress;
}): ReactElement {
  const rows = [
    ...SIDES.map((side, index) => ({ side, name: `${sideLabel(scenario, side)} wins`, count: seatWins[index] ?? 0 })),
    { side: 'none', name: 'Drawn', count: draws },
  ];
  const [low, high] = intervalOf(seatWins[0], finished);
  return (
    <>
      <ul className="win-rates" aria-label="Win rates">
        {rows.map(({ side, name, count }) => (
          <li key={side} className={`side-${side}`}>
            <span>{name}</span> <b>{percent(count / finished)}%</b>
            <i style={{ width: `${percent(count / finished)}%` }} />
          </li>
        ))}
      </ul>
      <p className="note">
        From {plural(finished, 'game')}. Over many more, {sideLabel(scenario, 'a')} would likely win {percent(low)} to{' '}
        {percent(high)}%.
      </p>
    </>
  );
}

function Running({ games, progress }: { games: number; progress?: TestProgress }): ReactElement {
  const played = progress ? progress.finished + progress.failures.length : 0;
  return (
    <>
      <p role="status">
        Game {Math.min(games, played + 1)} of {games}, {progress?.round ? `round ${progress.round}` : 'setting up'}
      </p>
      <progress aria-label="Games played" max={games} value={played} />
      <button type="button" className="secondary" onClick={cancelTest}>
        Cancel
      </button>
    </>
  );
}

export function TestPanel({
  scenario,
  battlefield,
  isPlayable,
}: {
  scenario: Scenario;
  battlefield: Battlefield;
  isPlayable: boolean;
}): ReactElement {
  const { request, progress, worker, fault } = useTesting();
  const [length, setLength] = useState('10');
  useEffect(() => forgetTest, []);
  const start = (): void => void startTest({ scenario, battlefield, games: Number(length), seed: 2 * newTableSeed() });
  const [failure] = progress?.failures ?? [];
  return (
    <section className="panel side-panel scenario-test" aria-label="Test">
      <h2 className="eyebrow">Is it fair?</h2>
      {worker && request ? (
        <Running games={request.games} progress={progress} />
      ) : (
        <>
          <p className="note">
            {isPlayable
              ? `The computer plays both sides, on ${battlefield.name}.`
              : 'Mend the faults above, and the computer can play it.'}
          </p>
          <Segments label="Games to play" options={LENGTHS} value={length} onPick={setLength} />
          <button
            type="button"
            className="secondary"
            aria-disabled={!isPlayable}
            onClick={isPlayable ? start : undefined}
          >
            <FlaskConical size={16} aria-hidden /> Test
          </button>
        </>
      )}
      {request && progress && progress.finished > 0 && <WinRates scenario={request.scenario} progress={progress} />}
      {request && (request.scenario !== scenario || request.battlefield !== battlefield) && (
        <p className="note caution">This test is of the scenario before your last changes.</p>
      )}
      {failure && (
        <p className="note bad" role="alert">
          {plural(progress?.failures.length ?? 0, 'game')} could not be finished. {failure.message}
        </p>
      )}
      {fault && (
        <p className="note bad" role="alert">
          The test stopped: {fault}
        </p>
      )}
    </section>
  );
}
