import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { type Enlisted, enlist } from '../../../files/rosters/enlist';
import { type ImportRules, loadImportRules } from '../../../files/rosters/import-rules';
import type { Corrections } from '../../../forces/guesswork';
import type { Roster } from '../../../forces/roster';
import { recallCorrections, rememberCorrections } from '../../../store/imports/corrections';
import { messageOf } from '../../../store/notices';
import { receive } from '../../../store/workshop/workshop';
import { Guesses } from './Guesses';
import { MissingStats } from './MissingStats';
import { Outcome } from './Outcome';
import '../../styles/roster.css';

interface ReviewProps {
  roster: Roster;
  /** The corrections made in this dialog. It holds them, so that they outlive a spreadsheet that is refused for a while. */
  made: Corrections;
  onCorrect(made: Corrections): void;
  onClose(): void;
}

interface ImportAttempt {
  game: ImportRules;
  remembered: Corrections;
  corrections: Corrections;
  enlisted: Enlisted;
}

/** A correction that suited another list must not shut this one out. */
function firstAttempt(roster: Roster, game: ImportRules, made: Corrections): ImportAttempt {
  const remembered = recallCorrections(roster.rules);
  try {
    const corrections = { ...remembered, ...made };
    return { game, remembered, corrections, enlisted: enlist(roster, game, corrections) };
  } catch {
    return { game, remembered, corrections: {}, enlisted: enlist(roster, game, {}) };
  }
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Each guess beside the force that it makes. Nothing is stored until the force is accepted. */
export function Review({ roster, made, onCorrect, onClose }: ReviewProps): ReactElement {
  const [{ attempt, trouble }, setState] = useState<{ attempt?: ImportAttempt; trouble?: string }>({});
  const attemptAt = useEffectEvent((game: ImportRules) => firstAttempt(roster, game, made));
  useEffect(() => {
    let isWanted = true;
    void loadImportRules(roster.rules)
      .then((game) => ({ attempt: attemptAt(game) }))
      .catch((error) => ({ trouble: messageOf(error) }))
      .then((state) => isWanted && setState(state));
    return () => {
      isWanted = false;
    };
  }, [roster]);

  const fault = trouble && (
    <p className="roster-caution bad" role="alert">
      {trouble}
    </p>
  );
  if (!attempt) return fault || <p aria-busy>Reading…</p>;

  const { game, remembered, enlisted } = attempt;
  const { rules, force, guesses, asked, unenforced } = enlisted;
  const { cost, models } = rules.catalogue.muster(force, rules.catalogue.sizes.at(-1)?.id ?? '', 'a');
  const quick = rules.catalogue.muster(force, rules.catalogue.sizes[0]?.id ?? '', 'a').models.length;
  const pick = (key: string, reading: string): void => {
    const corrections = { ...attempt.corrections, [key]: reading };
    try {
      setState({ attempt: { ...attempt, corrections, enlisted: enlist(roster, game, corrections) } });
      onCorrect({ ...made, [key]: reading });
    } catch (error) {
      setState({ attempt, trouble: `That correction was not made. ${messageOf(error)}` });
    }
  };
  const accept = (): void => {
    rememberCorrections(rules.id, guesses, asked);
    receive({ kind: 'force', rules, force });
    onClose();
  };
  return (
    <div className="roster-review">
      <p className="summary">
        <b>{force.name}</b> {game.name} · {counted(models.length, 'model')} · {cost} {game.rules.catalogue.currency}
        {quick < models.length && ` in the Full list. The Quick list takes ${quick} of them.`}
      </p>
      {fault}
      <div className="halves">
        {guesses.length + asked.length > 0 && (
          <Guesses guesses={guesses} remembered={remembered} onPick={pick}>
            {asked.length > 0 && <MissingStats asked={asked} onAnswer={pick} />}
          </Guesses>
        )}
        <Outcome enlisted={enlisted} builder={game.builder} />
      </div>
      <div className="ending">
        <p className="note">
          {guesses.length > 0 && `${counted(guesses.length, 'guess', 'guesses')}. Your corrections are remembered. `}
          {asked.length > 0 && 'The stats that you give are remembered by each unit’s name. '}
          {unenforced.length > 0 && 'What is not enforced stays on the cards.'}
        </p>
        <button type="button" className="secondary" onClick={onClose}>
          Cancel
        </button>
        <button type="button" className="primary" onClick={accept}>
          Import force
        </button>
      </div>
    </div>
  );
}
