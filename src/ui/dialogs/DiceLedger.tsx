import type { ReactElement } from 'react';
import { type DiceRecord, diceRecordsOf } from '../../display/dice-records';
import { SIDES } from '../../engine/sides';
import type { Battle } from '../../store/battle/battle';
import { SideIcon } from '../parts/sides';

/** Fair dice stay within this many standard errors in 19 games of 20. */
const USUAL_LUCK = 1.96;

function Tally({ record: { sides, counts, rolled, mean, expected, luck } }: { record: DiceRecord }): ReactElement {
  const tallest = Math.max(...counts);
  const verdict = Math.abs(luck) < USUAL_LUCK ? 'within the usual spread' : `unusually ${luck > 0 ? 'high' : 'low'}`;
  return (
    <>
      <div
        className="histogram"
        role="img"
        aria-label={counts.map((count, below) => `${below + 1}: ${count}`).join(', ')}
      >
        {[...counts.entries()].map(([below, count]) => (
          <i key={below} style={{ height: `${(100 * count) / tallest}%` }} data-face={below + 1} title={`${count}`} />
        ))}
        <hr style={{ bottom: `${(100 * rolled) / sides / tallest}%` }} />
      </div>
      <p>
        {rolled} d{sides}, averaging <b>{mean.toFixed(2)}</b> against {expected}: {verdict}.
      </p>
    </>
  );
}

export function DiceLedger({ battle: { log, view } }: { battle: Battle }): ReactElement {
  const narrations = log.map(({ narration }) => narration);
  return (
    <>
      <div className="side-results">
        {SIDES.map((side) => {
          const records = diceRecordsOf(narrations, side);
          const { name } = view.setup.players[side];
          return (
            <section key={side} className={`ledger side-${side}`} aria-label={`Dice of ${name}`}>
              <h3>
                <SideIcon side={side} size={14} /> {name}
              </h3>
              {records.map((record) => (
                <Tally key={record.sides} record={record} />
              ))}
              {records.length === 0 && <p className="note">No dice yet.</p>}
            </section>
          );
        })}
      </div>
      <p className="note">Each bar counts one face. The dashed line is what fair dice give on average.</p>
    </>
  );
}
