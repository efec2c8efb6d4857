import type { ReactElement } from 'react';
import type { FighterPage, FighterSummary, Figure, ForcePage, Tag } from '../../kit/campaigns/pages';
import { portrait } from '../../scene/miniatures/portrait';
import { useCampaignView } from './context';
import '../styles/builder-cards.css';

const PICTURE = { width: 240, height: 240 };

const figuresText = (figures: readonly Figure[]): string =>
  figures.map(({ label, value }) => `${label} ${value}`).join(' · ');

function Line({ label, tags }: { label: string; tags: readonly Tag[] }): ReactElement | null {
  if (tags.length === 0) return null;
  return (
    <p className="card-line">
      <b>{label}</b> <span>{tags.map((tag) => tag.label).join(', ')}</span>
    </p>
  );
}

function PrintedFighter({ fighter }: { fighter: FighterPage }): ReactElement {
  const { rulebook } = useCampaignView().campaign.rules;
  const { name, role, cost, figure, figures, card } = fighter;
  const nameOf = (id: string): string => card.labels?.[id] ?? rulebook.find((rule) => rule.id === id)?.name ?? id;
  const rows = card.tracks?.rows ?? [];
  const tables = [
    { columns: card.stats.map(({ label }) => label), rows: [card.stats.map(({ value }) => value)] },
    ...(card.tracks ? [{ columns: card.tracks.columns, rows }] : []),
  ];
  return (
    <article className="unit-card">
      <header>
        <img alt="" src={portrait([figure], PICTURE)} />
        <div>
          <h3>{name}</h3>
          <b>
            {role} · {cost}
          </b>
          <p className="note">{[figuresText(figures), ...fighter.tags.map(({ label }) => label)].join(' · ')}</p>
        </div>
      </header>
      {tables.map(({ columns, rows }) => (
        <table key={columns.join()}>
          <tbody>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
            {[...rows.entries()].map(([index, values]) => (
              <tr key={index}>
                {columns.map((column, at) => (
                  <td key={column}>{values[at]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      {[...card.weapons.entries()].map(([index, weapon]) => (
        <p key={index} className="card-line">
          <b>{weapon.name}</b> <span>{[weapon.detail, ...weapon.rules.map(nameOf)].join(' · ')}</span>
        </p>
      ))}
      <Line label="Rules" tags={card.rules.map((id) => ({ label: nameOf(id) }))} />
      <Line label="Scars" tags={fighter.scars} />
      <Line label="Advancements" tags={fighter.advancements} />
      <p className="note">{card.notes.join(' · ')}</p>
    </article>
  );
}

/** Only paper shows it. */
export function PrintedRoster({ force, fighters }: { force: ForcePage; fighters: FighterSummary[] }): ReactElement {
  const { campaign, overview } = useCampaignView();
  return (
    <div className="printed">
      <header>
        <h1>{force.name}</h1>
        <p>
          {campaign.file.name} · {overview.stage} · Rating {force.rating} · {figuresText(force.figures)}
        </p>
        <Line label="Holds" tags={force.holdings} />
        <Line label="In store" tags={force.stash} />
      </header>
      {fighters.map(({ id }) => {
        const fighter = campaign.fighterPage(force.force, id);
        return fighter && <PrintedFighter key={id} fighter={fighter} />;
      })}
    </div>
  );
}
