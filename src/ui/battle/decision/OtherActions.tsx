import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { isOpen } from '../../../engine/choices';
import { Icon } from '../../../scene/Icon';
import { pressOffer } from '../../../store/input/selection';
import { useRulebook } from '../../parts/rules';
import type { OfferButton } from './buttons';
import { closeOtherActions } from './other-actions';

/** The rare actions, and with their reasons those that cannot be taken here. Open for as long as it is drawn. */
export function OtherActions({ buttons }: { buttons: readonly OfferButton[] }): ReactElement {
  const ruleNamed = useRulebook();
  const openFirst = buttons.toSorted((a, b) => Number(isOpen(b.offer)) - Number(isOpen(a.offer)));
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={closeOtherActions}>
      <DropdownMenu.Trigger asChild>
        <span className="more-anchor" aria-hidden />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="other-actions"
          aria-labelledby="other-actions-button"
          side="top"
          align="end"
          sideOffset={6}
          collisionPadding={12}
          onCloseAutoFocus={(event) => event.preventDefault()}
          // The button closes the menu itself, and would otherwise open it again.
          onInteractOutside={(event) =>
            event.target instanceof Element && event.target.closest('#other-actions-button') && event.preventDefault()
          }
        >
          <div className="panel more">
            {openFirst.map(({ offer, answer }) => (
              <DropdownMenu.Item
                key={offer.id}
                aria-label={offer.label}
                textValue={offer.label}
                disabled={!isOpen(offer)}
                onSelect={() => pressOffer({ offer, answer })}
              >
                <Icon name={offer.icon ?? ''} size={18} />
                <span>
                  <b>{offer.label}</b> <small>{offer.note}</small>
                  <small className="about">{offer.refusal ?? ruleNamed(offer.id)?.text}</small>
                </span>
              </DropdownMenu.Item>
            ))}
          </div>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
