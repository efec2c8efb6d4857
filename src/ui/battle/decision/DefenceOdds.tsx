import type { ReactElement } from 'react';
import type { Decision } from '../../../engine/decision';
import { ReplyOdds } from '../../parts/ReplyOdds';

/** What the defender has to weigh. */
export function DefenceOdds({ decision: { choice } }: { decision: Decision }): ReactElement | null {
  if (!choice.odds) return null;
  return (
    <section className="panel strip" aria-label="Your odds">
      <header>
        <h2>Your odds</h2>
      </header>
      <div className="strip-body">
        <ReplyOdds odds={choice.odds} heading="Your answer" />
      </div>
    </section>
  );
}
