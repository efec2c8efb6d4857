import { Ban, UsersRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { firstRuleIn } from '../../../display/mentions';
import { isOpen } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { Icon } from '../../../scene/Icon';
import type { Battle } from '../../../store/battle/battle';
import { stepOf } from '../../../store/battle/lesson';
import { openDialog } from '../../../store/dialogs';
import { pressOffer, selectNextModel, useSelection } from '../../../store/input/selection';
import { useRules } from '../../parts/rules';
import { Tip } from '../../parts/Tip';
import { buttonsOf, type OfferButton } from './buttons';

interface ActionProps {
  button: OfferButton;
  /** Space takes it. */
  isSuggested: boolean;
  /** The lesson asks for it. */
  isTaught: boolean;
}

function Action({ button, isSuggested, isTaught }: ActionProps): ReactElement {
  const { offer, key } = button;
  const isOn = useSelection(({ armed, draft }) => (draft?.answer ?? armed)?.offer === offer.id);
  const rulebook = useRules()?.rulebook ?? [];
  const rule = rulebook.find(({ id }) => id === offer.id);
  const zone =
    offer.direct?.includes('floor') &&
    offer.targets?.findLast((target) => isOpen(target) && target.zone !== 'melee' && target.zone !== 'danger')?.zone;
  const note = offer.refusal ? (
    <>
      <Ban size={14} aria-hidden /> {offer.refusal}
    </>
  ) : (
    rule?.text
  );
  return (
    <Tip note={note}>
      <button
        type="button"
        className={`action ${isSuggested ? 'suggested' : ''} ${isTaught ? 'taught' : ''} ${zone ? `zone-${zone}` : ''}`}
        aria-label={offer.label}
        aria-pressed={isOn}
        aria-disabled={!isOpen(offer)}
        onClick={({ detail: clicks }) => {
          // A second press confirms the strip, whose warnings a double click would leave unread.
          if (clicks > 1 && useSelection.getState().draft) return;
          if (isOpen(offer)) pressOffer(button);
          else openDialog('rulebook', firstRuleIn(offer.refusal, rulebook) ?? offer.id);
        }}
      >
        {key && <kbd>{isSuggested ? 'Space' : key}</kbd>}
        <Icon name={offer.icon ?? ''} size={21} />
        <b>{offer.label}</b>
        <small>{offer.note}</small>
      </button>
    </Tip>
  );
}

export function ActionBar({ battle, decision }: { battle: Battle; decision: Decision }): ReactElement | null {
  const taught = stepOf(battle)?.answer.offer;
  const actor = useSelection((selection) => selection.actor);
  const group = useSelection((selection) => selection.group);
  const drafted = useSelection((selection) => selection.draft?.answer.offer);
  const buttons = buttonsOf(decision, { actor, group });
  // The strip has the only button there is.
  if (decision.actors.length === 0 && buttons.length === 1 && buttons[0]?.offer.id === drafted) return null;
  return (
    <nav className="action-bar" aria-label="Actions">
      {buttons.map((button) => (
        <Action
          key={`${button.answer.actor} ${button.offer.id}`}
          button={button}
          isSuggested={
            !drafted &&
            [decision.choice.suggested?.offer, taught ?? button.offer.id].every((id) => id === button.offer.id)
          }
          isTaught={taught === button.offer.id}
        />
      ))}
      {decision.actors.length > 1 && (
        <button type="button" className="action" aria-label="Next model" onClick={selectNextModel}>
          <kbd>N</kbd>
          <UsersRound size={21} aria-hidden />
          <b>Next</b>
          <small>model</small>
        </button>
      )}
    </nav>
  );
}
