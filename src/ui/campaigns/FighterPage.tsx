import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { LONGEST_FORCE_NAME } from '../../forces/force-file';
import type { FighterPage as Fighter, ForcePage } from '../../kit/campaigns/pages';
import { CardBody } from '../battle/status/ModelCard';
import { IconButton } from '../parts/IconButton';
import { CorrectButton } from './Corrections';
import { useCampaignView } from './context';
import { ReplayLink } from './History';
import { Offers } from './Offers';
import { colourOf, Figures, Miniature, Section, TagList, Tags, Title } from './parts';

function Record({ fighter }: { fighter: Fighter }): ReactElement {
  const { campaign } = useCampaignView();
  return (
    <Section title="Battles">
      {fighter.battles.length === 0 && <p className="note">None yet.</p>}
      {fighter.battles.toReversed().map(({ battle, against, fate, victims, by }) => {
        const game = campaign.battles.find(({ id }) => id === battle)?.game;
        return (
          <p key={battle} className="deed">
            <ReplayLink game={game}>
              <b>Against {against}</b>
            </ReplayLink>
            {[...victims.entries()].map(([index, victim]) => (
              <ReplayLink key={index} game={game} fallOf={victim}>
                <span className="good">Took out {victim}</span>
              </ReplayLink>
            ))}
            <ReplayLink game={by && game} fallOf={fighter.name}>
              <span className={by ? 'bad' : 'note'}>{by ? `${fate}, by ${by}` : fate}</span>
            </ReplayLink>
          </p>
        );
      })}
    </Section>
  );
}

export function FighterPage({ force: page, fighter }: { force: ForcePage; fighter: Fighter }): ReactElement {
  const { campaign, give, go } = useCampaignView();
  const { force, fighters } = page;
  const { id, name, role, cost, kills, card } = fighter;
  const at = fighters.findIndex((each) => each.id === id);
  const step = (by: number): void =>
    go({ page: 'fighter', force, fighter: fighters.at((at + by) % fighters.length)?.id });
  const figures = [...fighter.figures, { label: 'Kills', value: `${kills}` }, { label: 'Cost', value: `${cost}` }];
  return (
    <div className="columns with-aside" style={colourOf(campaign, force)}>
      <div>
        <section className={`panel sheet banner model-card ${fighter.condition}`} aria-label={name}>
          <div className="plinth">
            <IconButton label="Previous" repeats onClick={() => step(-1)}>
              <ChevronLeft size={18} />
            </IconButton>
            <Miniature figure={fighter.figure} size={180} />
            <IconButton label="Next" repeats onClick={() => step(1)}>
              <ChevronRight size={18} />
            </IconButton>
          </div>
          <Title
            name={name}
            longest={LONGEST_FORCE_NAME}
            onRename={(typed) => give({ kind: 'rename', force, fighter: id, name: typed })}
          />
          <div className="buttons">
            <p className="note">{role}</p>
            <Tags tags={fighter.tags} />
            <CorrectButton name={name} force={force} fighter={id} fields={fighter.fields} />
          </div>
          <Figures figures={figures} />
          <CardBody card={card} />
        </section>
      </div>
      <div>
        <div className="columns">
          <TagList title="Scars" tags={fighter.scars} none="Not a mark." />
          <TagList title="Gained so far" tags={fighter.advancements} none="None yet." />
        </div>
        <Record fighter={fighter} />
        {!page.isComputer && fighter.offers.length > 0 && (
          <>
            <p className="purse">
              <b>{page.name}:</b> {page.figures.map(({ label, value }) => `${label} ${value}`).join(' · ')}
            </p>
            <Offers offers={fighter.offers} force={force} fighter={id} />
          </>
        )}
      </div>
    </div>
  );
}
