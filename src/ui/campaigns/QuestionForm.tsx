import { range, sumBy, xor } from 'es-toolkit';
import { Dices } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { Appearance } from '../../display/pieces';
import type { Option, Question } from '../../kit/campaigns/pages';
import { useCampaignView } from './context';
import { colourOf, Miniature, NumberInput } from './parts';

type Of<Kind> = Extract<Question, { kind: Kind }>;
type FigureOf = (fighter: string | undefined) => Appearance | undefined;

function OptionText({ option, figureOf, aside }: { option: Option; figureOf: FigureOf; aside?: string }): ReactElement {
  const figure = figureOf(option.fighter);
  return (
    <>
      {figure && <Miniature figure={figure} size={40} />}
      <span className="words">
        <b>{option.label}</b>
        <small>{[option.detail, option.refusal].filter(Boolean).join(' · ')}</small>
      </span>
      {aside && <span className="aside">{aside}</span>}
    </>
  );
}

function One({ question, figureOf }: { question: Of<'one'>; figureOf: FigureOf }): ReactElement {
  const { give } = useCampaignView();
  return (
    <div className="options">
      {question.options.map((option) => (
        <button
          key={option.id}
          type="button"
          className={option.id === question.suggested ? 'option suggested' : 'option'}
          aria-disabled={option.refusal !== undefined}
          onClick={() => option.refusal ?? give({ kind: 'answer', question: question.id, picks: [option.id] })}
        >
          <OptionText
            option={option}
            figureOf={figureOf}
            aside={option.id === question.suggested ? 'Suggested' : undefined}
          />
        </button>
      ))}
    </div>
  );
}

function Several({ question, figureOf }: { question: Of<'several'>; figureOf: FigureOf }): ReactElement {
  const { give } = useCampaignView();
  const { id, options, least, most, budget } = question;
  const [picks, setPicks] = useState(question.suggested);
  const spent = sumBy(options, (option) => (picks.includes(option.id) ? (option.cost ?? 0) : 0));
  const isSound = picks.length >= least && picks.length <= most && spent <= (budget?.limit ?? spent);
  return (
    <>
      <div className="options">
        {options.map((option) => (
          <label key={option.id} className="option">
            <input
              type="checkbox"
              checked={picks.includes(option.id)}
              disabled={option.refusal !== undefined}
              onChange={() => setPicks(xor(picks, [option.id]))}
            />
            <OptionText option={option} figureOf={figureOf} aside={option.cost?.toString()} />
          </label>
        ))}
      </div>
      <div className="buttons">
        <p className={isSound ? 'note' : 'bad'} role="status">
          {picks.length} picked, of {least === most ? most : `${least} to ${most}`}
          {budget && ` · ${spent} of ${budget.limit} ${budget.unit}`}
        </p>
        <button
          type="button"
          className="primary"
          aria-disabled={!isSound}
          onClick={() => isSound && give({ kind: 'answer', question: id, picks })}
        >
          Confirm
        </button>
      </div>
    </>
  );
}

function RealDice({ question: { id, count, sides } }: { question: Of<'dice'> }): ReactElement {
  const { give } = useCampaignView();
  const [faces, setFaces] = useState<(number | undefined)[]>(() => range(count).map(() => undefined));
  return (
    <form
      className="buttons"
      ref={(form) => void (form?.contains(document.activeElement) || form?.querySelector('input')?.focus())}
      onSubmit={(event) => {
        event.preventDefault();
        void give({ kind: 'dice', question: id, faces: faces.filter((face) => face !== undefined) });
      }}
    >
      <b>
        Roll {count > 1 && count}D{sides}:
      </b>
      {range(count).map((die) => (
        <NumberInput
          key={die}
          label={`Die ${die + 1}`}
          value={undefined}
          least={1}
          most={sides}
          onChange={(face) => setFaces(faces.with(die, face))}
        />
      ))}
      <button type="submit" className="primary">
        Enter
      </button>
      <button type="button" className="secondary" onClick={() => give({ kind: 'dice', question: id })}>
        <Dices size={15} aria-hidden /> Roll for me
      </button>
    </form>
  );
}

export function QuestionForm({ question }: { question: Question }): ReactElement {
  const { campaign, nameOf } = useCampaignView();
  const fighters = useMemo(() => campaign.forcePage(question.force)?.fighters, [campaign, question.force]);
  const figureOf: FigureOf = (fighter) => fighters?.find(({ id }) => id === fighter)?.figure;
  const figure = figureOf(question.fighter);
  return (
    <section className="question" aria-label={question.title} style={colourOf(campaign, question.force)}>
      <header>
        {figure && <Miniature figure={figure} size={64} />}
        <div>
          <span className="name">{nameOf(question.force)}</span>
          <h3>{question.title}</h3>
          {question.text && <p className="note">{question.text}</p>}
        </div>
      </header>
      {question.kind === 'one' && <One question={question} figureOf={figureOf} />}
      {question.kind === 'several' && <Several question={question} figureOf={figureOf} />}
      {question.kind === 'dice' && <RealDice question={question} />}
    </section>
  );
}
