import { Undo2 } from 'lucide-react';
import { type PropsWithChildren, type ReactElement, useId } from 'react';
import type { Corrections, Guess, Reading } from '../../../forces/guesswork';

interface GuessesProps {
  guesses: readonly Guess[];
  remembered: Corrections;
  onPick(key: string, reading: string): void;
}

function Options({ readings }: { readings: readonly Reading[] }): ReactElement[] {
  const under = (group: string | undefined): ReactElement[] =>
    readings
      .filter((reading) => reading.group === group)
      .map(({ id, label, detail }) => (
        <option key={id} value={id} title={detail}>
          {label}
        </option>
      ));
  return [...new Set(readings.map(({ group }) => group))].flatMap((group) =>
    group ? (
      <optgroup key={group} label={group}>
        {under(group)}
      </optgroup>
    ) : (
      under(group)
    ),
  );
}

function GuessRow({ guess, remembered, onPick }: { guess: Guess } & Omit<GuessesProps, 'guesses'>): ReactElement {
  const id = useId();
  const { key, subject, readings, guessed, picked } = guess;
  const models = guess.models.filter(Boolean);
  const isCorrected = picked !== guessed;
  const detail = readings.find((reading) => reading.id === picked)?.detail;
  const whose = models.length > 2 ? `On ${models.length} cards` : models.join(', ');
  return (
    <li className={isCorrected ? 'corrected' : picked === 'none' ? 'idle' : undefined}>
      <label htmlFor={id}>{subject}</label>
      <select id={id} value={picked} onChange={({ target }) => onPick(key, target.value)}>
        <Options readings={readings} />
      </select>
      {isCorrected && (
        <button
          type="button"
          className="icon-button"
          aria-label={`Back to our guess for ${subject}`}
          title="Back to our guess"
          onClick={() => onPick(key, guessed)}
        >
          <Undo2 size={15} aria-hidden />
        </button>
      )}
      <small title={models.join(', ')}>{whose}</small>
      <small>
        {isCorrected && <b>{remembered[key] === picked ? 'Remembered' : 'Corrected'} </b>}
        {detail}
      </small>
    </li>
  );
}

/** Its children come first in the same column. */
export function Guesses({ guesses, children, ...rest }: PropsWithChildren<GuessesProps>): ReactElement {
  // What was matched to a rule comes first. A correction never moves its row.
  const ordered = guesses.toSorted(
    (a, b) => Number(a.guessed === 'none') - Number(b.guessed === 'none') || a.subject.localeCompare(b.subject),
  );
  const countOf = (topic: string): number => guesses.filter((guess) => guess.topic === topic).length;
  const topics = [...new Set(guesses.map(({ topic }) => topic))].sort((a, b) => countOf(b) - countOf(a));
  return (
    <section className="roster-guesses" aria-label="Guesses">
      {children}
      {topics.map((topic) => (
        <div key={topic}>
          <header>
            <h3 className="eyebrow">{topic}</h3>
            <span className="eyebrow">Taken as</span>
          </header>
          <ul>
            {ordered
              .filter((guess) => guess.topic === topic)
              .map((guess) => (
                <GuessRow key={guess.key} guess={guess} {...rest} />
              ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
