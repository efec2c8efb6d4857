import type { ReactElement } from 'react';
import { uncountedNote } from '../../../display/previews';
import type { Decision } from '../../../engine/decision';
import { ReplyOdds } from '../../parts/ReplyOdds';

/** What the defender has to weigh. */
export function DefenceOdds({ decision: { choice } }: { decision: Decision }): ReactElement | null {
  if (!choice.odds) return null;
  const note = uncountedNote({ chances: choice.odds.outcomes, uncounted: choice.odds.uncounted });
  return (
    <section className="panel strip" aria-label="Your odds">
      <header>
        <h2>Your odds</h2>
      </header>
      <div className="strip-body">
        <ReplyOdds odds={choice.odds} heading="Your answer" />
        {note && <p className="note">{note}</p>}
      </div>
    </section>
  );
}
