import { BookOpen, CircleHelp, Menu as Lines, Share2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Battle } from '../../store/battle/battle';
import { DialogButton } from '../parts/DialogButton';
import { MoreMenu } from './lazy-panels';

export function Menu({ battle }: { battle: Battle }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <nav className="menu" aria-label="Game">
      <DialogButton id="share" icon={Share2} />
      <DialogButton id="rulebook" icon={BookOpen} />
      <DialogButton id="controls" icon={CircleHelp} />
      <button
        type="button"
        id="more-button"
        className="tool"
        aria-label="More"
        title="More"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Lines size={18} aria-hidden />
      </button>
      {isOpen && <MoreMenu battle={battle} onClose={() => setOpen(false)} />}
    </nav>
  );
}
