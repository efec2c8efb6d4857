import { BookOpen, FolderOpen, GraduationCap, Hammer, Percent, Play, Settings, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Computers } from '../../engine/seats';
import { setupFrom } from '../../engine/setups';
import { SIDES } from '../../engine/sides';
import { type Listing, RULE_SETS } from '../../rules/registry';
import { openDialog } from '../../store/dialogs';
import { useLibrary } from '../../store/library';
import { changeSeat, loadRules, showScreen, useLobby } from '../../store/lobby';
import { openStored, play } from '../../store/opening';
import { openWorkshop } from '../../store/workshop';
import { DialogButton } from '../parts/DialogButton';
import { FileButton } from '../parts/FileButton';
import { Logo } from '../parts/Logo';
import { Portrait } from '../parts/Portrait';
import { LEVEL_NAMES, SeatPicker } from '../parts/SeatPicker';
import { SideIcon } from '../parts/sides';
import { coverOf } from './covers';
import { Library } from './Library';

async function quickBattle(listing: Listing): Promise<void> {
  const rules = await loadRules(listing);
  if (rules) play(rules, setupFrom(rules, {}));
}

function GameCard({ listing }: { listing: Listing }): ReactElement {
  const isAwaited = useLobby(({ awaited }) => awaited === listing);
  return (
    <button type="button" className="game-card" onClick={() => quickBattle(listing)}>
      <span className="cover">
        <Portrait figures={coverOf(listing)} width={256} height={120} />
      </span>
      <h3>{listing.name}</h3>
      <p>{listing.summary}</p>
      <span className="foot">
        {listing.quickBattle}
        <span className="primary">
          <Play size={13} fill="currentColor" aria-hidden /> {isAwaited ? 'Loading…' : 'Play'}
        </span>
      </span>
    </button>
  );
}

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
    <button type="button" className={`menu-item ${isFirst ? 'primary' : ''}`} onClick={onClick}>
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

export function Home(): ReactElement {
  const computers = useLobby((lobby) => lobby.computers);
  const latest = useLibrary((state) => state.labels.find((label) => !label.isFinished));
  const playIcon = <Play size={18} fill="currentColor" aria-hidden />;
  return (
    <main className="lobby home">
      <Logo />
      <p className="tagline">
        Four skirmish games on one 3D table.
        <br />
        It knows the rules, so you just play.
      </p>
      {latest && (
        <MenuItem
          title="Continue"
          note={`${latest.name} · ${latest.summary}`}
          isFirst
          icon={playIcon}
          onClick={() => openStored(latest.id)}
        />
      )}
      <MenuItem
        title="Quick battle"
        note={lineUp(computers)}
        isFirst={!latest}
        icon={playIcon}
        onClick={() => quickBattle(RULE_SETS[0])}
      />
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
      <section className="games">
        <header>
          <h2 className="eyebrow">Start a battle in one click</h2>
          {SIDES.map((side, index) => (
            <div key={side} className={`seat side-${side}`}>
              <SideIcon side={side} /> <b>Player {index + 1}</b>
              <SeatPicker
                label={`Player ${index + 1}`}
                level={computers[side]}
                onPick={(level) => changeSeat(side, level)}
              />
            </div>
          ))}
        </header>
        {RULE_SETS.map((listing) => (
          <GameCard key={listing.id} listing={listing} />
        ))}
      </section>
      <nav className="menu" aria-label="Help">
        <DialogButton id="rulebook" icon={BookOpen} />
        <DialogButton id="odds" icon={Percent} />
        <DialogButton id="settings" icon={Settings} />
      </nav>
      <Library />
    </main>
  );
}
