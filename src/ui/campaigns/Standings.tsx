import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCampaignView } from './context';
import { ForceLink, Section, Tags } from './parts';

export function Standings(): ReactElement {
  const { standings } = useCampaignView().overview;
  return (
    <Section title="Standings">
      <table className="standings">
        <thead>
          <tr>
            <th colSpan={2}>Place</th>
            <th>Won</th>
            <th>Drawn</th>
            <th>Lost</th>
            {standings[0]?.figures.map(({ label }) => (
              <th key={label}>{label}</th>
            ))}
            <th>Rating</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ force, place, isComputer, won, drawn, lost, figures, rating, holdings }) => (
            <tr key={force}>
              <td>{place}</td>
              <th scope="row">
                <ForceLink force={force} /> {isComputer && <Bot size={14} role="img" aria-label="The computer" />}
                <Tags tags={holdings} />
              </th>
              <td>{won}</td>
              <td>{drawn}</td>
              <td>{lost}</td>
              {figures.map(({ label, value }) => (
                <td key={label}>{value}</td>
              ))}
              <td>{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
