import {
  BookOpen,
  CircleHelp,
  Cpu,
  Dices,
  Flag,
  Gavel,
  Menu as Lines,
  ListChecks,
  type LucideIcon,
  Percent,
  Settings,
  Share2,
} from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Battle } from '../../store/battle/battle';
import { isCurtained } from '../../store/battle/peeking';
import { DIALOG_TITLES, type DialogId, openDialog } from '../../store/dialogs';
import { toggleUmpire } from '../../store/input/umpire';
import { DialogButton } from '../parts/DialogButton';

function Item({ id, icon: Picture }: { id: DialogId; icon: LucideIcon }): ReactElement {
  return (
    <DropdownMenu.Item onSelect={() => openDialog(id)}>
      <Picture size={16} aria-hidden /> {DIALOG_TITLES[id]}
    </DropdownMenu.Item>
  );
}

export function Menu({ battle }: { battle: Battle }): ReactElement {
  const isLive = !battle.isOver && battle.replayAt === undefined;
  return (
    <nav className="menu" aria-label="Game">
      <DialogButton id="share" icon={Share2} />
      <DialogButton id="rulebook" icon={BookOpen} />
      <DialogButton id="controls" icon={CircleHelp} />
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="tool" aria-label="More" title="More">
          <Lines size={18} aria-hidden />
        </DropdownMenu.Trigger>
        <DropdownMenu.Portal>
          <DropdownMenu.Content
            className="panel more"
            align="end"
            sideOffset={6}
            onCloseAutoFocus={(event) => event.preventDefault()}
          >
            {isLive && <Item id="players" icon={Cpu} />}
            <Item id="standing-answers" icon={ListChecks} />
            <Item id="dice" icon={Dices} />
            {battle.rules.aids && <Item id="odds" icon={Percent} />}
            {battle.rules.aids && isLive && !isCurtained(battle) && (
              <DropdownMenu.Item onSelect={toggleUmpire}>
                <Gavel size={16} aria-hidden /> Umpire
              </DropdownMenu.Item>
            )}
            <Item id="settings" icon={Settings} />
            {isLive && <Item id="concede" icon={Flag} />}
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
    </nav>
  );
}
