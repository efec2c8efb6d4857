import { Download, FolderOpen } from 'lucide-react';
import { type ChangeEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { RuleSet } from '../../../engine/rule-set';
import type { FileText } from '../../../files/parsing/text';
import { loadImportRules } from '../../../files/rosters/import-rules';
import { checkRosterSize } from '../../../files/rosters/limits';
import { readRoster } from '../../../files/rosters/read';
import { templateFor } from '../../../files/rosters/sheets/template';
import type { Corrections } from '../../../forces/guesswork';
import type { Roster } from '../../../forces/roster';
import { listingOf } from '../../../rules/registry';
import { saveFile } from '../../../store/download';
import { readFileText } from '../../../store/imports/importing';
import { messageOf } from '../../../store/notices';
import { Modal } from '../../parts/Modal';
import { Review } from './Review';

const TYPING_PAUSE = 250;
/** Either box takes both, and only the words differ. */
const WORDS = {
  sheet: {
    title: 'From a spreadsheet',
    atStake: 'this spreadsheet',
    label: 'Spreadsheet cells',
    placeholder: 'Copy your cells, with their header, and paste them here. CSV and TSV text work too.',
    unread: 'There is no header here. Include the row that names the columns, one of them "Name".',
  },
  list: {
    title: 'Paste a list',
    atStake: 'this list',
    label: 'The list',
    placeholder:
      'Guard (Lieutenant) Combi Rifle / Pistol, Knife. (0 | 10)\n3x Guard, Combi Rifle, 10 pts\nGunner, HMG, 18 pts',
    unread:
      'There is no trooper here. Give each a line with its name, its weapons and its cost, as in: Gunner, HMG, 18 pts',
  },
};

interface SheetDialogProps {
  rules: RuleSet;
  source: keyof typeof WORDS;
  onClose(): void;
}

async function downloadTemplate(rules: RuleSet): Promise<void> {
  const game = await loadImportRules(rules.id);
  saveFile(`${game.name.replace(/\W+/g, '-')}-template.csv`, templateFor(game), 'text/csv');
}

export function SheetDialog({ rules, source: kind, onClose }: SheetDialogProps): ReactElement {
  const words = WORDS[kind];
  const picker = useRef<HTMLInputElement>(null);
  const [source, setSource] = useState<FileText>({ text: '', notes: [] });
  const [made, setMade] = useState<Corrections>({});
  const [{ roster, trouble }, setRead] = useState<{ roster?: Roster; trouble?: string }>({});
  const fail = (error: unknown): void => setRead({ trouble: messageOf(error) });

  useEffect(() => {
    let isWanted = true;
    const read = async (): Promise<void> => {
      const found = await readRoster(source, rules.id).then(
        (each) => (each || source.text.trim() === '' ? { roster: each } : { trouble: words.unread }),
        (error) => ({ trouble: messageOf(error) }),
      );
      if (isWanted) setRead(found);
    };
    const timer = setTimeout(read, TYPING_PAUSE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [source, rules, words]);

  const open = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const [file] = target.files ?? [];
    target.value = '';
    if (!file) return;
    checkRosterSize(file.size, 'This file');
    const opened = await readFileText(file);
    const found = await readRoster(opened, rules.id);
    setRead(found ? { roster: found } : { trouble: words.unread });
    // In the box, a cell that is refused can be mended on the spot.
    if (found && 'rows' in found) setSource(opened);
  };

  return (
    <Modal
      title={words.title}
      atStake={source.text.trim() || roster ? words.atStake : undefined}
      isSticky
      onClose={onClose}
    >
      <div className="sheet-source">
        <textarea
          // biome-ignore lint/a11y/noAutofocus: the dialog is opened in order to paste
          autoFocus
          aria-label={words.label}
          placeholder={words.placeholder}
          spellCheck={false}
          wrap="off"
          value={source.text}
          onChange={({ target }) => setSource({ ...source, text: target.value })}
        />
        <button type="button" className="secondary" onClick={() => picker.current?.click()}>
          <FolderOpen size={18} aria-hidden />
          Open a file
        </button>
        {kind === 'sheet' && (
          <button type="button" className="secondary" onClick={() => downloadTemplate(rules).catch(fail)}>
            <Download size={18} aria-hidden />
            Template
          </button>
        )}
        <input ref={picker} type="file" hidden onChange={(event) => open(event).catch(fail)} />
        {!roster && (
          <p className={trouble ? 'roster-caution bad' : 'note'} role={trouble && 'alert'}>
            {trouble ??
              (kind === 'list'
                ? 'Paste the text that your army builder prints, or type a trooper to a line, with its weapons and its cost. A line such as "Group 2" starts a Combat Group. You are asked for the stats next.'
                : `Give each unit a row. A row with no name adds a weapon or a damage track to the unit above it. The template has every column for ${listingOf(rules.id)?.name}, filled in with examples.`)}
          </p>
        )}
      </div>
      {roster && <Review roster={roster} made={made} onCorrect={setMade} onClose={onClose} />}
    </Modal>
  );
}
