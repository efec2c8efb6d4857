import { ArrowLeft, Download, FolderOpen, Hammer, Play, Plus, Trash2, X } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { AnyForce, RuleSet } from '../../engine/rule-set';
import { LEVELS } from '../../engine/seats';
import { LONGEST_FORCE_NAME } from '../../forces/force-file';
import type { Campaigns } from '../../kit/campaigns/campaign';
import { FEWEST_FORCES, LONGEST_CAMPAIGN_NAME, MOST_FORCES, MOST_ROUNDS } from '../../kit/campaigns/limits';
import type { Prospectus } from '../../kit/campaigns/pages';
import { listingOf } from '../../rules/registry';
import { changeSeat, type Draft, entrantsOf, found, pickManner, useDraft } from '../../store/campaigns/founding';
import { showCampaign } from '../../store/campaigns/places';
import { ownForces } from '../../store/lobby/custom-battle';
import { showScreen } from '../../store/lobby/lobby';
import { reportUnloaded } from '../../store/notices';
import { deleteEntry, exportEntry } from '../../store/storage/collections';
import { savedCampaigns, useSavedCampaigns } from '../../store/storage/saved-campaigns';
import { useSavedWorks } from '../../store/storage/saved-works';
import { openWorkshop } from '../../store/workshop/workshop';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field, SegmentsField } from '../parts/Field';
import { FileButton } from '../parts/FileButton';
import { GamePicker } from '../parts/GamePicker';
import { IconButton } from '../parts/IconButton';
import { Portrait } from '../parts/Portrait';
import { LEVEL_NAMES } from '../parts/SeatPicker';
import { ReadFailure, StorageButtons } from '../storage/StorageButtons';
import { NumberInput } from './parts';

const MANNERS: { id: Draft['manner']; label: string; note: string }[] = [
  { id: 'alone', label: 'Alone', note: 'The computer runs your rivals, who also fight each other.' },
  { id: 'together', label: 'With friends', note: 'Two to eight people take turns at this screen.' },
  {
    id: 'book-keeper',
    label: 'For a real table',
    note: 'You fight with your own miniatures, and type in the results and the dice.',
  },
];

const PLAYERS = [
  { id: 'person', label: 'Person' },
  { id: 'computer', label: 'Computer' },
];

export const LEVEL_OPTIONS = LEVELS.map((id) => ({ id, label: LEVEL_NAMES[id] }));

function useCampaigns(rules: RuleSet): Campaigns | undefined {
  const [loaded, setLoaded] = useState<Record<string, Campaigns>>({});
  useEffect(() => {
    listingOf(rules.id)
      ?.campaigns()
      .then(
        (campaigns) => setLoaded((before) => ({ ...before, [rules.id]: campaigns })),
        () => reportUnloaded('The campaign'),
      );
  }, [rules]);
  return loaded[rules.id];
}

interface SeatProps {
  rules: RuleSet;
  prospectus: Prospectus;
  own: AnyForce[];
  index: number;
  force: AnyForce;
  usualName: string;
}

function SeatRow({ rules, prospectus: { ways }, own, index, force, usualName }: SeatProps): ReactElement {
  const { seats, manner } = useDraft();
  const { name = '', way, isComputer } = seats[index] ?? {};
  const { muster, sizes, forces } = rules.catalogue;
  const figures = useMemo(() => {
    const lists = sizes.map(({ id }) => muster(force, id, isComputer ? 'b' : 'a').models);
    return (lists.find((models) => models.length > 0) ?? []).slice(0, 2).map(({ figure }) => figure);
  }, [muster, sizes, force, isComputer]);
  const isYou = manner === 'alone' && index === 0;
  const label = manner !== 'alone' ? `Player ${index + 1}` : isYou ? 'You' : `Rival ${index}`;
  return (
    <li aria-label={label}>
      <b className="eyebrow">{label}</b>
      <Portrait figures={figures} width={64} height={40} />
      <input
        aria-label={`${label}: name`}
        value={name}
        placeholder={usualName}
        maxLength={LONGEST_FORCE_NAME}
        onChange={({ target }) => changeSeat(index, { name: target.value })}
      />
      <Dropdown
        label={`${label}: force`}
        options={optionsOf([...forces, ...own])}
        value={force.id}
        onPick={(id) => changeSeat(index, { force: id })}
      />
      {ways.length > 1 && !isComputer && (
        <Dropdown
          label={`${label}: how it starts`}
          options={ways}
          value={(ways.find(({ id }) => id === way) ?? ways[0])?.id}
          onPick={(id) => changeSeat(index, { way: id })}
        />
      )}
      {manner === 'together' && index > 0 && (
        <Dropdown
          label={`${label}: played by`}
          options={PLAYERS}
          value={isComputer ? 'computer' : 'person'}
          onPick={(id) => changeSeat(index, { isComputer: id === 'computer' })}
        />
      )}
      {index > 0 && seats.length > FEWEST_FORCES && (
        <IconButton label={`Remove ${label}`} onClick={() => useDraft.setState({ seats: seats.toSpliced(index, 1) })}>
          <X size={15} />
        </IconButton>
      )}
    </li>
  );
}

function Seats({ rules, prospectus, own }: Pick<SeatProps, 'rules' | 'prospectus' | 'own'>): ReactElement {
  const { seats, manner } = useDraft();
  const picked = prospectus.ways.filter(({ id }, at) =>
    seats.some(({ way, isComputer }) => !isComputer && (way === id || (!way && at === 0))),
  );
  return (
    <section className="panel sheet" aria-label="Who takes part">
      <ul className="seats">
        {[...entrantsOf(rules, own, seats).entries()].map(([index, entrant]) => (
          <SeatRow key={index} {...{ rules, prospectus, own, index }} {...entrant} />
        ))}
      </ul>
      {picked.map(
        ({ id, label, detail }) =>
          detail && (
            <p key={id} className="note">
              <b>{label}:</b> {detail}
            </p>
          ),
      )}
      <div className="buttons">
        {seats.length < MOST_FORCES && (
          <button
            type="button"
            className="plain"
            onClick={() => useDraft.setState({ seats: [...seats, { isComputer: manner === 'alone' }] })}
          >
            <Plus size={14} aria-hidden /> Add a {manner === 'alone' ? 'rival' : 'player'}
          </button>
        )}
        <button type="button" className="plain" onClick={() => openWorkshop()}>
          <Hammer size={14} aria-hidden /> Build or import a {prospectus.forceWord}
        </button>
      </div>
    </section>
  );
}

function Terms({ prospectus }: { prospectus: Prospectus }): ReactElement {
  const { manner, name, rounds, level, seats } = useDraft();
  const length = `${prospectus.roundWord}s`;
  return (
    <section className="panel sheet" aria-label="The campaign">
      <p>
        <b>{prospectus.name}.</b> {prospectus.summary}
      </p>
      <SegmentsField
        label="How you play"
        options={MANNERS}
        value={manner}
        note={MANNERS.find(({ id }) => id === manner)?.note}
        onPick={pickManner}
      />
      <div className="fields">
        <Field label="Name">
          <input
            aria-label="Campaign name"
            value={name}
            placeholder={prospectus.name}
            maxLength={LONGEST_CAMPAIGN_NAME}
            onChange={({ target }) => useDraft.setState({ name: target.value })}
          />
        </Field>
        <Field label={length}>
          <NumberInput
            key={prospectus.name}
            label={length}
            value={rounds ?? prospectus.rounds}
            least={1}
            most={MOST_ROUNDS}
            onChange={(typed) => useDraft.setState({ rounds: typed })}
          />
        </Field>
        {seats.some(({ isComputer }) => isComputer) && (
          <SegmentsField
            label="Rivals"
            options={LEVEL_OPTIONS}
            value={level}
            onPick={(picked) => useDraft.setState({ level: picked })}
          />
        )}
      </div>
    </section>
  );
}

function YourCampaigns(): ReactElement {
  const { entries, readTrouble } = useSavedCampaigns();
  return (
    <section className="panel sheet your-campaigns" aria-label="Your campaigns">
      <h2 className="eyebrow">Your campaigns</h2>
      {readTrouble && <ReadFailure what="Your campaigns" trouble={readTrouble} />}
      {entries.length === 0 && <p className="note">Those that you start are saved here as you play.</p>}
      <ul className="stored-list">
        {entries.map((entry) => (
          <li key={entry.id} aria-label={entry.name}>
            <button type="button" className="stored" onClick={() => showCampaign(entry)}>
              <b>{entry.name}</b>
              <small>{entry.summary}</small>
            </button>
            <IconButton label="Export" onClick={() => exportEntry(savedCampaigns, entry)}>
              <Download size={15} />
            </IconButton>
            <IconButton label="Delete" onClick={() => deleteEntry(savedCampaigns, entry)}>
              <Trash2 size={15} />
            </IconButton>
          </li>
        ))}
      </ul>
      <FileButton>
        {(pick) => (
          <button type="button" className="plain" onClick={pick}>
            <FolderOpen size={14} aria-hidden /> Open a campaign’s file
          </button>
        )}
      </FileButton>
      <StorageButtons />
    </section>
  );
}

export function NewCampaign({ rules }: { rules: RuleSet }): ReactElement {
  const campaigns = useCampaigns(rules);
  const works = useSavedWorks(({ entries }) => entries);
  const own = useMemo(() => ownForces(works, rules), [works, rules]);
  const [isFounding, setFounding] = useState(false);
  const start = (): void => {
    if (!campaigns || isFounding) return;
    setFounding(true);
    void found(campaigns, rules, own).finally(() => setFounding(false));
  };
  return (
    <main className="lobby campaigns new-campaign">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        <header>
          <button type="button" className="tool" aria-label="Back" onClick={() => showScreen('home')}>
            <ArrowLeft size={18} />
          </button>
          <h2>New campaign</h2>
          <button type="submit" className="primary" aria-disabled={!campaigns}>
            <Play size={15} fill="currentColor" aria-hidden /> Start campaign
          </button>
        </header>
        <GamePicker />
        {campaigns && <Terms prospectus={campaigns.prospectus} />}
        {campaigns && <Seats rules={rules} prospectus={campaigns.prospectus} own={own} />}
      </form>
      <YourCampaigns />
    </main>
  );
}
