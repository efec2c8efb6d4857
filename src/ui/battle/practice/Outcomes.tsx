import { type ReactElement, useEffect, useState } from 'react';
import { percent } from '../../../display/text';
import { type Outcome, tallied } from '../../../host/practice/outcomes';
import { board, rollAgain } from '../../../store/practice/board';

/** An outcome with a chance of 1 in 100 turns up in all but one search of 150. */
const TRIES = 500;
const SLICE_MILLISECONDS = 30;

/** Tries the latest roll's step with many dice, a slice at a time so that the page stays alive. */
function useOutcomes(): { outcomes: Outcome[]; tried: number } {
  const [found, setFound] = useState({ outcomes: [] as Outcome[], tried: 0 });
  useEffect(() => {
    const trial = board()?.trialOfLastRoll();
    let [outcomes, tried, timer] = [[] as Outcome[], 0, 0];
    const search = (): void => {
      const until = performance.now() + SLICE_MILLISECONDS;
      for (; trial && tried < TRIES && performance.now() < until; tried++)
        outcomes = tallied(outcomes, trial(tried), tried);
      setFound({ outcomes, tried });
      if (trial && tried < TRIES) timer = window.setTimeout(search);
    };
    timer = window.setTimeout(search);
    return () => clearTimeout(timer);
  }, []);
  return found;
}

export function Outcomes({ onPick }: { onPick(): void }): ReactElement {
  const { outcomes, tried } = useOutcomes();
  return (
    <section className="lines outcomes" aria-label="Outcomes" aria-busy={tried < TRIES}>
      <p className="note">How often each came up in {tried} rolls. Pick one to play it.</p>
      <ol>
        {outcomes.map(({ text, seed, count }) => (
          <li key={seed}>
            <button
              type="button"
              onClick={() => {
                onPick();
                rollAgain(seed);
              }}
            >
              <span>{text}</span> <b>{percent(count / tried)}</b>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
