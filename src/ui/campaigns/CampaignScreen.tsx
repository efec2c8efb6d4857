import { ArrowLeft, BookOpen, Download } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { LONGEST_CAMPAIGN_NAME } from '../../kit/campaigns/limits';
import {
  give,
  loadCampaign,
  type OpenCampaign,
  renameCampaign,
  useCampaign,
} from '../../store/campaigns/open-campaign';
import { type Place, placeOf, showPlace } from '../../store/campaigns/places';
import { startRivals } from '../../store/campaigns/rivals';
import { pickGame, showScreen } from '../../store/lobby/lobby';
import { exportEntry } from '../../store/storage/collections';
import { savedCampaigns, useSavedCampaigns } from '../../store/storage/saved-campaigns';
import { DialogButton } from '../parts/DialogButton';
import { Tip } from '../parts/Tip';
import { CampaignContext, type CampaignView, useCampaignView } from './context';
import { FighterPage } from './FighterPage';
import { Fixtures } from './Fixtures';
import { ForcePage } from './ForcePage';
import { Battles, History } from './History';
import { NewCampaign } from './NewCampaign';
import { colourOf, Title } from './parts';
import { RatingChart } from './RatingChart';
import { Sequence } from './Sequence';
import { Standings } from './Standings';
import '../styles/campaigns.css';

const LATEST_BATTLES = 4;

function Tabs({ place }: { place: Place }): ReactElement {
  const { campaign, go } = useCampaignView();
  const tab = (label: string, to: Omit<Place, 'id'>, isOn: boolean): ReactElement => (
    <button
      key={to.force ?? label}
      type="button"
      style={colourOf(campaign, to.force)}
      aria-current={isOn ? 'page' : undefined}
      onClick={() => go(to)}
    >
      {label}
    </button>
  );
  const people = campaign.file.forces.filter(({ id, isComputer }) => !isComputer || id === place.force);
  return (
    <nav className="tabs" aria-label="Campaign">
      {tab('Overview', {}, !place.page)}
      {people.map(({ id, name }) => tab(name, { page: 'roster', force: id }, place.force === id))}
      {tab('Battles', { page: 'battles' }, place.page === 'battles')}
      {tab('History', { page: 'history' }, place.page === 'history')}
    </nav>
  );
}

function Page({ place: { page, force = '', fighter = '' } }: { place: Place }): ReactElement {
  const { campaign } = useCampaignView();
  const forcePage = useMemo(() => (force ? campaign.forcePage(force) : undefined), [campaign, force]);
  const fighterPage = useMemo(
    () => (fighter ? campaign.fighterPage(force, fighter) : undefined),
    [campaign, force, fighter],
  );
  if (page === 'history') return <History />;
  if (page === 'battles') return <Battles />;
  if (forcePage && fighterPage) return <FighterPage force={forcePage} fighter={fighterPage} />;
  if (forcePage) return <ForcePage force={forcePage} isTrading={page === 'trade'} />;
  return (
    <div className="columns">
      <div>
        <Fixtures />
        {campaign.battles.length > 0 && <Battles latest={LATEST_BATTLES} />}
      </div>
      <div>
        <Standings />
        <RatingChart />
      </div>
    </div>
  );
}

function Loaded({ open: { campaign, entry }, place }: { open: OpenCampaign; place: Place }): ReactElement {
  const overview = useMemo(() => campaign.overview(), [campaign]);
  const { id } = entry;
  const view: CampaignView = {
    campaign,
    entry,
    overview,
    give: (input) => give(id, input),
    go: (to) => showPlace({ ...to, id }),
    nameOf: (force) => campaign.file.forces.find((each) => each.id === force)?.name ?? force,
  };
  return (
    <CampaignContext value={view}>
      <header>
        <button type="button" className="tool" aria-label="All campaigns" onClick={() => showScreen('campaign')}>
          <ArrowLeft size={18} />
        </button>
        <Title name={entry.name} longest={LONGEST_CAMPAIGN_NAME} onRename={(name) => renameCampaign(entry, name)} />
        <b className="stage">{overview.stage}</b>
        <Tip note="Export the campaign">
          <button
            type="button"
            className="tool"
            aria-label="Export the campaign"
            onClick={() => exportEntry(savedCampaigns, entry)}
          >
            <Download size={18} />
          </button>
        </Tip>
        <DialogButton id="rulebook" icon={BookOpen} />
      </header>
      <Tabs place={place} />
      <div className="page" key={[place.page, place.force, place.fighter].join()}>
        <Page place={place} />
      </div>
      {(campaign.question || entry.sequence) && <Sequence />}
    </CampaignContext>
  );
}

function Stored({ place, rules }: { place: Place; rules: RuleSet }): ReactElement {
  const { open: anyOpen, failure } = useCampaign();
  const { id } = place;
  const open = anyOpen?.entry.id === id ? anyOpen : undefined;
  const revision = useSavedCampaigns(({ entries }) => entries.find((each) => each.id === id)?.revision);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another tab's change is a new revision.
  useEffect(() => void loadCampaign(id).then(startRivals), [id, revision]);
  const ownRules = open?.campaign.rules.id;
  useEffect(() => {
    if (ownRules && ownRules !== rules.id) pickGame(ownRules);
  }, [ownRules, rules]);
  return (
    <main className="lobby campaigns campaign">
      {open && <Loaded open={open} place={place} />}
      {failure?.id === id && (
        <section className="panel modal" role="alert">
          <p>{failure.text}</p>
          <button type="button" className="primary" onClick={() => showScreen('campaign')}>
            All campaigns
          </button>
        </section>
      )}
    </main>
  );
}

export function CampaignScreen({ rules, subject }: { rules: RuleSet; subject?: string }): ReactElement {
  return subject ? <Stored place={placeOf(subject)} rules={rules} /> : <NewCampaign rules={rules} />;
}
