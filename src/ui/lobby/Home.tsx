import {
  Archive,
  BookOpen,
  Flag,
  FlaskConical,
  FolderOpen,
  GraduationCap,
  Hammer,
  Percent,
  Play,
  Settings,
  SlidersHorizontal,
  UserPlus,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Computers } from '../../engine/seats';
import { RULE_SETS } from '../../rules/registry';
import { playQuickBattle } from '../../store/battle/starting';
import { showCampaign } from '../../store/campaigns/places';
import { openDialog } from '../../store/dialogs';
import { openStored } from '../../store/imports/opening';
import { inviteFriend } from '../../store/live/entrances';
import { showScreen, useLobby } from '../../store/lobby/lobby';
import { useSavedCampaigns } from '../../store/storage/saved-campaigns';
import { useSavedGames } from '../../store/storage/saved-games';
import { openWorkshop } from '../../store/workshop/workshop';
import { DialogButton } from '../parts/DialogButton';
import { FileButton } from '../parts/FileButton';
import { Logo } from '../parts/Logo';
import { LEVEL_NAMES } from '../parts/SeatPicker';
import { GameCards } from './GameCards';
import { Library } from './Library';

interface MenuItemProps {
  title: string;
  note: string;
  /** The one thing to do next. */
  isFirst?: boolean;
  icon: ReactElement;
  onClick(): void;
}

function MenuItem({ title, note, isFirst, icon, onClick }: MenuItemProps): ReactElement {
  return (
    <button type="button" className={`menu-item ${isFirst ? 'primary' : ''}`} title={note} onClick={onClick}>
      {icon}
      <span>
        <b>{title}</b>
        <small>{note}</small>
      </span>
    </button>
  );
}

function lineUp({ a, b }: Computers): string {
  const level = a ?? b;
  if (!level) return 'Two players, ready to go';
  return a && b ? 'Watch the computer play' : `You against the ${LEVEL_NAMES[level].toLowerCase()}`;
}

function MainMenu(): ReactElement {
  const computers = useLobby((lobby) => lobby.computers);
  const game = useSavedGames((state) => state.entries.find((label) => !label.isFinished));
  const campaign = useSavedCampaigns((state) => state.entries.find((label) => !label.isOver));
  const latest = campaign && campaign.savedAt > (game?.savedAt ?? 0) ? campaign : game;
  const playIcon = <Play size={18} fill="currentColor" aria-hidden />;
  return (
    <>
      {latest && (
        <MenuItem
          title="Continue"
          note={`${latest.name} · ${latest.summary}`}
          isFirst
          icon={playIcon}
          onClick={() => ('rules' in latest ? showCampaign(latest) : openStored(latest.id))}
        />
      )}
      <MenuItem
        title="Quick battle"
        note={lineUp(computers)}
        isFirst={!latest}
        icon={playIcon}
        onClick={() => playQuickBattle(RULE_SETS[0])}
      />
      <MenuItem
        title="Invite a friend"
        note="Play live, from one link"
        icon={<UserPlus size={18} aria-hidden />}
        onClick={() => inviteFriend()}
      />
      <div className="menu-grid">
        <MenuItem
          title="Learn to play"
          note="A guided first battle"
          icon={<GraduationCap size={18} aria-hidden />}
          onClick={() => openDialog('lessons')}
        />
        <MenuItem
          title="Custom battle"
          note="Forces, map, mission"
          icon={<SlidersHorizontal size={18} aria-hidden />}
          onClick={() => showScreen('custom')}
        />
        <MenuItem
          title="Campaign"
          note="Forces that grow and bleed"
          icon={<Flag size={18} aria-hidden />}
          onClick={() => showScreen('campaign')}
        />
        <MenuItem
          title="Practice board"
          note="Set up a position and try it"
          icon={<FlaskConical size={18} aria-hidden />}
          onClick={() => showScreen('custom', 'practice')}
        />
        <MenuItem
          title="Workshop"
          note="Your own forces and tables"
          icon={<Hammer size={18} aria-hidden />}
          onClick={() => openWorkshop()}
        />
        <FileButton>
          {(pick) => (
            <MenuItem
              title="Open a game"
              note="A file, or paste a link"
              icon={<FolderOpen size={18} aria-hidden />}
              onClick={pick}
            />
          )}
        </FileButton>
      </div>
    </>
  );
}

export function Home(): ReactElement {
  return (
    <main className="lobby home">
      <Logo />
      <p className="tagline">
        Four skirmish games on one 3D table.
        <br />
        It knows the rules, so you just play.
      </p>
      <MainMenu />
      <GameCards />
      <nav className="menu" aria-label="Help">
        <DialogButton id="rulebook" icon={BookOpen} />
        <DialogButton id="odds" icon={Percent} />
        <DialogButton id="storage" icon={Archive} />
        <DialogButton id="settings" icon={Settings} />
      </nav>
      <Library />
    </main>
  );
}
