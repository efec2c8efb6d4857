import { groupBy } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import type { Offer } from '../../kit/campaigns/pages';
import { useCampaignView } from './context';
import { Confirm, Miniature, Section } from './parts';

/** What a force or one of its fighters can buy or do, under its headings. */
export function Offers({
  offers,
  force,
  fighter,
}: {
  offers: readonly Offer[];
  force: string;
  fighter?: string;
}): ReactElement | null {
  const { campaign, give } = useCampaignView();
  const [grave, setGrave] = useState<Offer>();
  const [showsAll, setShowsAll] = useState(false);
  const take = ({ id }: Offer): unknown =>
    give({ kind: 'take', force, fighter, offer: id, revision: campaign.file.revision });
  const refused = offers.filter(({ refusal }) => refusal !== undefined);
  const isAll = showsAll || refused.length === offers.length;
  const sections = groupBy(
    isAll ? offers : offers.filter((offer) => !refused.includes(offer)),
    ({ section }) => section,
  );
  if (offers.length === 0) return null;
  return (
    <>
      {refused.length > 0 && refused.length < offers.length && (
        <button type="button" className="plain" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide' : 'Show'} {refused.length} more that cannot be had now, and why
        </button>
      )}
      {Object.entries(sections).map(([title, listed]) => (
        <Section key={title} title={title}>
          <div className="options">
            {listed.map((offer) => (
              <button
                key={offer.id}
                type="button"
                className="option"
                aria-disabled={offer.refusal !== undefined}
                // The second half of a double click must not buy another.
                onClick={({ detail }) => offer.refusal ?? (detail > 1 || (offer.isGrave ? setGrave : take)(offer))}
              >
                {offer.figure && <Miniature figure={offer.figure} size={48} />}
                <span className="words">
                  <b>{offer.label}</b>
                  <small>{offer.detail}</small>
                  {offer.refusal && <small className="refusal">{offer.refusal}</small>}
                </span>
                <span className="aside">{offer.price}</span>
              </button>
            ))}
          </div>
        </Section>
      ))}
      {grave && (
        <Confirm
          title={`${grave.label}?`}
          text={`${grave.detail ?? ''} This cannot be taken back.`}
          label={grave.label}
          onConfirm={() => take(grave)}
          onClose={() => setGrave(undefined)}
        />
      )}
    </>
  );
}
