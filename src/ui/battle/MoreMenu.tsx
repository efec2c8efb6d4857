import { Cpu, Dices, Flag, FlaskConical, Gavel, ListChecks, type LucideIcon, Percent, Settings } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Battle } from '../../store/battle/battle';
import { isCurtained } from '../../store/battle/peeking';
import { DIALOG_TITLES, type DialogId, openDialog } from '../../store/dialogs';
import { toggleUmpire } from '../../store/input/umpire';
import { hasWholeGame } from '../../store/live/entrances';
import { practiseHere } from '../../store/practice/entrances';

function Item({ id, icon: Picture }: { id: DialogId; icon: LucideIcon }): ReactElement {
  return (
    <DropdownMenu.Item onSelect={() => openDialog(id)}>
      <Picture size={16} aria-hidden /> {DIALOG_TITLES[id]}
    </DropdownMenu.Item>
  );
}

/** Open for as long as it is drawn. Its button is in `Menu`, so that this code need not be fetched until it is pressed. */
export function MoreMenu({ battle, onClose }: { battle: Battle; onClose(): void }): ReactElement {
  const isSeated = !battle.remote || battle.computers.friend !== undefined;
  const isLive = isSeated && !battle.isOver && battle.replayAt === undefined;
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger asChild>
        <span className="more-anchor" aria-hidden />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="panel more"
          aria-labelledby="more-button"
          align="end"
          sideOffset={6}
          onCloseAutoFocus={(event) => event.preventDefault()}
          // The button closes the menu itself, and would otherwise open it again.
          onInteractOutside={(event) =>
            event.target instanceof Element && event.target.closest('#more-button') && event.preventDefault()
          }
        >
          {isLive && !battle.remote && <Item id="players" icon={Cpu} />}
          {isSeated && <Item id="standing-answers" icon={ListChecks} />}
          <Item id="dice" icon={Dices} />
          {battle.rules.aids && <Item id="odds" icon={Percent} />}
          {battle.rules.aids && isLive && !isCurtained(battle) && (
            <DropdownMenu.Item onSelect={toggleUmpire}>
              <Gavel size={16} aria-hidden /> Umpire
            </DropdownMenu.Item>
          )}
          {!battle.study && hasWholeGame(battle) && (
            <DropdownMenu.Item onSelect={() => practiseHere(battle)}>
              <FlaskConical size={16} aria-hidden /> Practise from here
            </DropdownMenu.Item>
          )}
          <Item id="settings" icon={Settings} />
          {isLive && <Item id="concede" icon={Flag} />}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
