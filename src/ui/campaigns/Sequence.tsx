// What follows a battle or a purchase: each roll as it fell, and then the open question.
import { FastForward } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { closeSequence } from '../../store/campaigns/open-campaign';
import { showScreen } from '../../store/lobby/lobby';
import { useCampaignView } from './context';
import { LogLine, verdictOf } from './History';
import { QuestionForm } from './QuestionForm';

const MILLISECONDS_A_LINE = 120;
const MOST_LINES_DELAYED = 12;

export function Sequence(): ReactElement {
  const { campaign, entry, give, nameOf } = useCampaignView();
  const { log, question, file } = campaign;
  const from = entry.sequence?.from ?? log.length - campaign.sequence.length;
  const battle = campaign.battles.find(({ id }) => id === entry.sequence?.battle);
  const [showsAll, setShowsAll] = useState(false);
  const isRival = (force: string | undefined): boolean =>
    file.forces.some(({ id, isComputer }) => id === force && isComputer);
  // The heading tells the result.
  const fresh = log.slice(from).filter((line) => !battle || line.rule !== 'result');
  // Of a rival's affairs, a player wants to know what harm the battle did it.
  const lines = fresh.filter(({ force, tone }) => showsAll || !isRival(force) || tone === 'bad');
  const hidden = fresh.length - lines.length;
  // Lines that have been read stay put, and the first new one comes into view.
  const [counts, setCounts] = useState({ read: 0, shown: lines.length });
  if (counts.shown !== lines.length) setCounts({ read: counts.shown, shown: lines.length });
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.children[Math.max(0, counts.read - 1)]?.scrollIntoView(), [counts]);
  return (
    <Dialog.Root open onOpenChange={() => question ?? closeSequence(entry.id)}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil" />
        <Dialog.Content
          className="panel modal campaigns sequence"
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
        >
          <Dialog.Title>{battle ? 'After the battle' : question ? 'Between battles' : 'What happened'}</Dialog.Title>
          {battle && <p>{verdictOf(battle, nameOf)}</p>}
          {lines.length > 0 && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys must be able to do.
            <ol ref={list} className="lines" aria-label="Rolls and changes" aria-live="polite" tabIndex={0}>
              {[...lines.entries()].map(([index, line]) => (
                <LogLine
                  key={index}
                  entry={line}
                  delay={Math.min(Math.max(0, index - counts.read), MOST_LINES_DELAYED) * MILLISECONDS_A_LINE}
                />
              ))}
            </ol>
          )}
          {question && <QuestionForm key={question.id} question={question} />}
          <div className="buttons">
            {hidden > 0 && (
              <button type="button" className="plain" onClick={() => setShowsAll(true)}>
                Show what the rivals did
              </button>
            )}
            {question ? (
              <>
                <button type="button" className="plain" onClick={() => showScreen('campaign')}>
                  Come back to this later
                </button>
                <button
                  type="button"
                  className="secondary"
                  onClick={() => give({ kind: 'answer-all', question: question.id })}
                >
                  <FastForward size={15} aria-hidden /> Do it all for me
                </button>
              </>
            ) : (
              <Dialog.Close className="primary" autoFocus>
                Done
              </Dialog.Close>
            )}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
