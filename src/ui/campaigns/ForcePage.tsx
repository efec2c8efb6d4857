import { partition } from 'es-toolkit';
import { Download, Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { LONGEST_FORCE_NAME } from '../../forces/force-file';
import type { FighterSummary, ForcePage as Force } from '../../kit/campaigns/pages';
import { download } from '../../store/download';
import { PrintButton } from '../parts/PrintButton';
import { Segments } from '../parts/Segments';
import { CorrectButton } from './Corrections';
import { useCampaignView } from './context';
import { Offers } from './Offers';
import { PrintedRoster } from './PrintedRoster';
import { colourOf, Figures, Miniature, Section, TagList, Title } from './parts';

const VIEWS = [
  { id: 'roster', label: 'Roster' },
  { id: 'trade', label: 'Hire and trade' },
] as const;

export const isServing = ({ condition }: FighterSummary): boolean => condition !== 'dead' && condition !== 'gone';

function FighterTiles({
  title,
  force,
  fighters,
}: {
  title: string;
  force: string;
  fighters: FighterSummary[];
}): ReactElement | null {
  const { go } = useCampaignView();
  if (fighters.length === 0) return null;
  return (
    <Section title={title}>
      <div className="fighters">
        {fighters.map(({ id, name, role, figure, cost, condition, figures, tags, kills }) => (
          <button
            key={id}
            type="button"
            className={`fighter ${condition}`}
            onClick={() => go({ page: 'fighter', force, fighter: id })}
          >
            <span className="plinth">
              <Miniature figure={figure} size={104} />
            </span>
            <b>{name}</b>
            <small>
              {role} · {cost}
            </small>
            <small>{[...figures.map(({ label, value }) => `${label} ${value}`), `Kills ${kills}`].join(' · ')}</small>
            <span className="tags">
              {tags.map(({ label, tone = '' }) => (
                <span key={label} className={`tag ${tone}`}>
                  {label}
                </span>
              ))}
            </span>
          </button>
        ))}
      </div>
    </Section>
  );
}

function Tools({ force: page }: { force: Force }): ReactElement {
  const { campaign, give } = useCampaignView();
  const { force, name, fields, isComputer, offers } = page;
  return (
    <div className="buttons">
      {!isComputer && offers.length > 0 && (
        <button type="button" className="plain" onClick={() => give({ kind: 'spend', force })}>
          <Sparkles size={14} aria-hidden /> Spend for me
        </button>
      )}
      <PrintButton className="plain" label="Print" isDisabled={page.fighters.length === 0}>
        <PrintedRoster force={page} fighters={page.fighters.filter(isServing)} />
      </PrintButton>
      <button type="button" className="plain" onClick={() => download(name, JSON.stringify(campaign.forceFile(force)))}>
        <Download size={14} aria-hidden /> Export as a force
      </button>
      <CorrectButton name={name} force={force} fields={fields} />
    </div>
  );
}

export function ForcePage({ force: page, isTrading }: { force: Force; isTrading: boolean }): ReactElement {
  const { campaign, give, go } = useCampaignView();
  const { force, name, rating, won, drawn, lost, holdings, stash, notes } = page;
  const offers = page.isComputer ? [] : page.offers;
  const [serving, remembered] = partition(page.fighters, isServing);
  const figures = [
    ...page.figures,
    { label: 'Rating', value: `${rating}` },
    { label: 'Won–drawn–lost', value: `${won}–${drawn}–${lost}` },
  ];
  return (
    <div className="columns with-aside" style={colourOf(campaign, force)}>
      <div>
        <section className="panel sheet banner" aria-label={name}>
          <Title
            name={name}
            longest={LONGEST_FORCE_NAME}
            onRename={(typed) => give({ kind: 'rename', force, name: typed })}
          />
          <Figures figures={figures} />
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          <Tools force={page} />
        </section>
        {holdings.length > 0 && <TagList title="Holds" tags={holdings} none="" />}
        {(stash.length > 0 || offers.length > 0) && <TagList title="In store" tags={stash} none="Nothing." />}
      </div>
      <div>
        {offers.length > 0 && (
          <Segments
            label="View"
            options={VIEWS}
            value={isTrading ? 'trade' : 'roster'}
            onPick={(view) => go({ page: view, force })}
          />
        )}
        {offers.length > 0 && (isTrading || page.fighters.length === 0) ? (
          <Offers offers={offers} force={force} />
        ) : (
          <>
            <FighterTiles title="Roster" force={force} fighters={serving} />
            <FighterTiles title="Remembered" force={force} fighters={remembered} />
          </>
        )}
      </div>
    </div>
  );
}
