import { ArrowLeft, Copy, Dices, Download, FolderOpen, Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { plural } from '../../display/wording';
import type { RuleSet } from '../../engine/rule-set';
import type { Work } from '../../files/works';
import { blankScenario } from '../../kit/scenarios/starts';
import { generatedTable } from '../../kit/set-up/generated-table';
import { setupFrom } from '../../kit/set-up/setups';
import { listingOf } from '../../rules/registry';
import { newTableSeed } from '../../store/lobby/custom-battle';
import { showScreen } from '../../store/lobby/lobby';
import { deleteEntry, exportItem } from '../../store/storage/collections';
import { type SavedWork, savedWorks, useSavedWorks } from '../../store/storage/saved-works';
import { openWorkshop } from '../../store/workshop/workshop';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { FileButton } from '../parts/FileButton';
import { GamePicker } from '../parts/GamePicker';
import { IconButton } from '../parts/IconButton';
import { ReadFailure, StorageButtons } from '../storage/StorageButtons';
import { SheetImport } from './roster/SheetImport';
import { bareTable, begin, beginCopy, beginForce } from './starts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function summaryOf(work: Work): string {
  if (work.kind === 'battlefield') return work.battlefield.size.join(' × ');
  if (work.kind === 'scenario') return `${listingOf(work.rules.id)?.name} · ${plural(work.scenario.rounds, 'round')}`;
  const { rules, force } = work;
  const costs = rules.catalogue.sizes.map(({ id }) => rules.catalogue.muster(force, id, 'a').cost);
  return `${listingOf(rules.id)?.name} · ${costs.join(' and ')} ${rules.catalogue.currency}`;
}

function WorkRow({ entry }: { entry: SavedWork }): ReactElement {
  const { name, work, text, savedAt, damage } = entry;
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
      <IconButton label="Export" onClick={() => exportItem(savedWorks, { entry, text })}>
        <Download size={15} />
      </IconButton>
      <IconButton label="Delete" onClick={() => deleteEntry(savedWorks, entry)}>
        <Trash2 size={15} />
      </IconButton>
    </li>
  );
}

interface WorkListProps {
  title: string;
  works: readonly SavedWork[];
  /** Shown while it holds nothing. */
  note: string;
  children: ReactNode;
}

function WorkList({ title, works, note, children }: WorkListProps): ReactElement {
  const { isRead, readTrouble } = useSavedWorks();
  return (
    <section className="panel work-list" aria-label={title}>
      <h3>{title}</h3>
      <div className="starts">{children}</div>
      {readTrouble && <ReadFailure what={`Your ${title.toLowerCase()}`} trouble={readTrouble} />}
      {works.length === 0 ? (
        !readTrouble && <p className="note">{isRead ? note : 'Reading this browser’s storage…'}</p>
      ) : (
        <ul className="stored-list">
          {works.map((entry) => (
            <WorkRow key={entry.id} entry={entry} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Forces({ rules, works }: { rules: RuleSet; works: readonly SavedWork[] }): ReactElement {
  const { forces } = rules.catalogue;
  const copy = (id: string): void => {
    for (const force of forces.filter((each) => each.id === id)) beginCopy({ kind: 'force', rules, force });
  };
  return (
    <WorkList title="Forces" works={works} note="Pick from our catalogue, or type in the cards that you own.">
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
    </WorkList>
  );
}

function Battlefields({ rules, works }: { rules: RuleSet; works: readonly SavedWork[] }): ReactElement {
  const { battlefields } = rules.catalogue;
  const copy = (id: string): void => {
    for (const battlefield of battlefields.filter((each) => each.id === id))
      beginCopy({ kind: 'battlefield', battlefield });
  };
  const generate = (): void =>
    begin({ kind: 'battlefield', battlefield: generatedTable(rules, setupFrom(rules, {}).size, newTableSeed()) });
  return (
    <WorkList
      title="Battlefields"
      works={works}
      note="Paint a table level by level. Any of the games can be played on it."
    >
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
    </WorkList>
  );
}

function Scenarios({ rules, works }: { rules: RuleSet; works: readonly SavedWork[] }): ReactElement {
  const { scenarios } = rules.catalogue;
  const copy = (id: string): void => {
    for (const scenario of scenarios.filter((each) => each.id === id)) beginCopy({ kind: 'scenario', rules, scenario });
  };
  const beginBlank = (): void =>
    begin({ kind: 'scenario', rules, scenario: blankScenario(rules, { id: 'new', name: 'My scenario' }) });
  return (
    <WorkList title="Scenarios" works={works} note="Say who starts where and what scores. The computer can test it.">
      <button type="button" className="primary" onClick={beginBlank}>
        <Plus size={16} aria-hidden /> New scenario
      </button>
      <Dropdown
        label="Copy one of our scenarios"
        prompt="Start from one of ours…"
        options={optionsOf(scenarios)}
        onPick={copy}
      />
    </WorkList>
  );
}

/** The workshop's first screen: all that the player has made, and every way to start on more. */
export function WorkshopLists({ rules }: { rules: RuleSet }): ReactElement {
  const { entries } = useSavedWorks();
  const worksOf = (kind: Work['kind']): SavedWork[] => entries.filter(({ work }) => (work?.kind ?? 'force') === kind);
  return (
    <main className="lobby custom workshop-lists">
      <header>
        <button type="button" className="tool" aria-label="Back" onClick={() => showScreen('home')}>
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
      <Forces rules={rules} works={worksOf('force')} />
      <Battlefields rules={rules} works={worksOf('battlefield')} />
      <Scenarios rules={rules} works={worksOf('scenario')} />
      <section className="panel terms" aria-label="Files">
        <p className="note">
          Import a Parapet file or backup, a YakTribe or BattleScribe roster, a spreadsheet or a Universal VTT map, or
          drop it on the page.{' '}
        </p>
        <StorageButtons />
      </section>
    </main>
  );
}
