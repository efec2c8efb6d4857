import { ArrowLeft, Copy, Dices, Download, FolderOpen, Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { generatedTable } from '../../engine/generated';
import type { RuleSet } from '../../engine/rule-set';
import { setupFrom } from '../../engine/setups';
import { contentOf, type Work } from '../../files/works';
import { listingOf } from '../../rules/registry';
import { discardWork, type Kept, useCollection } from '../../store/collection';
import { download } from '../../store/download';
import { useLobby } from '../../store/lobby';
import { newTableSeed } from '../../store/proposal';
import { openWorkshop } from '../../store/workshop';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { FileButton } from '../parts/FileButton';
import { GamePicker } from '../parts/GamePicker';
import { IconButton } from '../parts/IconButton';
import { SheetImport } from './roster/SheetImport';
import { bareTable, begin, beginCopy, beginForce } from './starts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function summaryOf(work: Work): string {
  if (work.kind === 'battlefield') return work.battlefield.size.join(' × ');
  const { rules, force } = work;
  const costs = rules.catalogue.sizes.map(({ id }) => rules.catalogue.muster(force, id, 'a').cost);
  return `${listingOf(rules.id)?.name} · ${costs.join(' and ')} ${rules.catalogue.currency}`;
}

function KeptWork({ entry }: { entry: Kept }): ReactElement {
  const { work, text, savedAt, damage } = entry;
  const name = work ? contentOf(work).name : 'Cannot be opened';
  return (
    <li aria-label={name}>
      <button type="button" className="stored" aria-disabled={!work} onClick={() => work && openWorkshop(work)}>
        <b>{name}</b>
        <small>{work ? `${summaryOf(work)} · ${WHEN.format(savedAt)}` : damage}</small>
      </button>
      {work && (
        <IconButton label="Make a copy" onClick={() => begin(work)}>
          <Copy size={15} />
        </IconButton>
      )}
      <IconButton label="Export" onClick={() => download(name, text)}>
        <Download size={15} />
      </IconButton>
      <IconButton label="Delete" onClick={() => discardWork(entry)}>
        <Trash2 size={15} />
      </IconButton>
    </li>
  );
}

interface ShelfProps {
  title: string;
  kept: readonly Kept[];
  /** Shown while it holds nothing. */
  note: string;
  children: ReactNode;
}

function Shelf({ title, kept, note, children }: ShelfProps): ReactElement {
  return (
    <section className="panel shelf" aria-label={title}>
      <h3>{title}</h3>
      <div className="starts">{children}</div>
      {kept.length === 0 ? (
        <p className="note">{note}</p>
      ) : (
        <ul className="stored-list">
          {kept.map((entry) => (
            <KeptWork key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Forces({ rules, kept }: { rules: RuleSet; kept: readonly Kept[] }): ReactElement {
  const { forces } = rules.catalogue;
  const copy = (id: string): void => {
    for (const force of forces.filter((each) => each.id === id)) beginCopy({ kind: 'force', rules, force });
  };
  return (
    <Shelf title="Forces" kept={kept} note="Pick from our catalogue, or type in the cards that you own.">
      <button type="button" className="primary" onClick={() => beginForce(rules)}>
        <Plus size={16} aria-hidden /> New force
      </button>
      <SheetImport rules={rules} />
      <Dropdown
        label="Copy one of our forces"
        prompt="Start from one of ours…"
        options={optionsOf(forces)}
        onPick={copy}
      />
    </Shelf>
  );
}

function Battlefields({ rules, kept }: { rules: RuleSet; kept: readonly Kept[] }): ReactElement {
  const { battlefields } = rules.catalogue;
  const copy = (id: string): void => {
    for (const battlefield of battlefields.filter((each) => each.id === id))
      beginCopy({ kind: 'battlefield', battlefield });
  };
  const generate = (): void =>
    begin({ kind: 'battlefield', battlefield: generatedTable(rules, setupFrom(rules, {}).size, newTableSeed()) });
  return (
    <Shelf title="Battlefields" kept={kept} note="Paint a table level by level. Any of the games can be played on it.">
      <button
        type="button"
        className="primary"
        onClick={() => begin({ kind: 'battlefield', battlefield: bareTable(rules) })}
      >
        <Plus size={16} aria-hidden /> New battlefield
      </button>
      <button type="button" className="secondary" onClick={generate}>
        <Dices size={16} aria-hidden /> Generate one
      </button>
      <Dropdown
        label="Copy one of our battlefields"
        prompt="Start from one of ours…"
        options={optionsOf(battlefields)}
        onPick={copy}
      />
    </Shelf>
  );
}

/** The workshop's first screen: all that the player has made, and every way to start on more. */
export function WorkshopShelves({ rules }: { rules: RuleSet }): ReactElement {
  const { kept } = useCollection();
  const isTable = ({ work }: Kept): boolean => work?.kind === 'battlefield';
  return (
    <main className="lobby custom shelves">
      <header>
        <button type="button" className="tool" aria-label="Back" onClick={() => useLobby.setState({ screen: 'home' })}>
          <ArrowLeft size={18} />
        </button>
        <h2>Workshop</h2>
        <FileButton>
          {(pick) => (
            <button type="button" className="secondary" onClick={pick}>
              <FolderOpen size={16} aria-hidden /> Import a file
            </button>
          )}
        </FileButton>
      </header>
      <GamePicker />
      <Forces rules={rules} kept={kept.filter((each) => !isTable(each))} />
      <Battlefields rules={rules} kept={kept.filter(isTable)} />
      <p className="panel note terms">
        Import a Parapet file, a YakTribe or BattleScribe roster, a spreadsheet or a Universal VTT map, or drop it on
        the page. Your works are kept in this browser only, so export any you care about.
      </p>
    </main>
  );
}
