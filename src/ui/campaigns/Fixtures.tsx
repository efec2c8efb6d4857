// This round's battles, and the ways to settle each.
import { Bot, ClipboardPen, Flag, Play, Plus, Trophy, X } from 'lucide-react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { SIDES, type SideId } from '../../engine/sides';
import type { FixturePage } from '../../kit/campaigns/pages';
import { fightOnTable, takeStoredResult } from '../../store/campaigns/battles';
import { change } from '../../store/campaigns/open-campaign';
import { keyOf, leaveToComputer, useRivals } from '../../store/campaigns/rivals';
import { useSavedGames } from '../../store/storage/saved-games';
import { Dropdown } from '../parts/Dropdown';
import { Portrait } from '../parts/Portrait';
import { Arrange } from './Arrange';
import { useCampaignView } from './context';
import { LEVEL_OPTIONS } from './NewCampaign';
import { Confirm, ForceLink, Section } from './parts';
import { ReportDialog } from './ReportDialog';

type Way = 'table' | 'typed' | 'computer';

function Corner({ force, side }: { force: string; side: SideId }): ReactElement {
  const { campaign } = useCampaignView();
  const page = useMemo(() => campaign.forcePage(force), [campaign, force]);
  const ready = useMemo(() => page?.fighters.filter(({ condition }) => condition === 'ready') ?? [], [page]);
  const figures = useMemo(() => ready.slice(0, 3).map(({ figure }) => ({ ...figure, side })), [ready, side]);
  return (
    <div className="corner">
      {figures.length > 0 && <Portrait figures={figures} width={180} height={88} />}
      <ForceLink force={force} />
      <span className="note">
        Rating {page?.rating}
        {ready.length > 0 && ` · ${ready.length} ready`}
      </span>
    </div>
  );
}

/** What a person's force could still do before its roster is fixed. */
function Reminder({ force }: { force: string }): ReactElement | null {
  const { campaign, go, give } = useCampaignView();
  const page = useMemo(() => campaign.forcePage(force), [campaign, force]);
  if (!page || page.isComputer || page.offers.length === 0) return null;
  const tags = page.fighters.flatMap((fighter) =>
    fighter.tags.filter(({ tone }) => tone === 'good').map(({ label }) => `${fighter.name}: ${label}`),
  );
  const purse = page.figures.map(({ label, value }) => `${label} ${value}`);
  return (
    <div className="buttons reminder">
      <p className="note">
        <b>{page.name}:</b> {purse.join(' · ')} <span className="good">{tags.join(' · ')}</span>
      </p>
      <button type="button" className="plain" onClick={() => go({ page: 'roster', force })}>
        Prepare
      </button>
      <button type="button" className="plain" onClick={() => give({ kind: 'spend', force })}>
        Spend for me
      </button>
    </div>
  );
}

function Progress({ fixture }: { fixture: FixturePage }): ReactElement {
  const { entry } = useCampaignView();
  const { bout } = useRivals();
  const isOn = bout?.campaign === entry.id && bout.battle === fixture.id;
  return (
    <label className="progress note">
      {fixture.refusal ?? (isOn ? 'The computer is fighting it' : 'Waiting its turn')}
      <progress value={isOn ? bout.share : 0} />
    </label>
  );
}

/** Picking the crews may raise questions, so the way that was asked for waits until they are answered. */
function useWay({ id: battle, hasBegun }: FixturePage): [isTyping: boolean, (way: Way | undefined) => void] {
  const { campaign, entry, give } = useCampaignView();
  const [way, setWay] = useState<Way>();
  const isReady = hasBegun && !campaign.question && !entry.sequence;
  useEffect(() => {
    if (!isReady || !way || way === 'typed') return;
    setWay(undefined);
    if (way === 'table') void fightOnTable(entry.id, battle);
    else leaveToComputer(entry.id, battle, true);
  }, [isReady, way, entry.id, battle]);
  const ask = async (wanted: Way | undefined): Promise<void> => {
    if (!wanted || hasBegun || (await give({ kind: 'begin', battle }))) setWay(wanted);
  };
  return [isReady && way === 'typed', ask];
}

function Ways({ fixture }: { fixture: FixturePage }): ReactElement {
  const { campaign, entry, give } = useCampaignView();
  const [isTyping, ask] = useWay(fixture);
  const [doubt, setDoubt] = useState<'computer' | 'cancel'>();
  const game = useSavedGames(({ entries }) => entries.find(({ id }) => id === fixture.game));
  const isBookKept = campaign.file.hasRealDice && !game;
  const onTable = game ? 'Go on with the battle' : isBookKept ? 'Fight it on screen' : 'Fight';
  return (
    <div className="buttons">
      {fixture.refusal && <p className="bad">{fixture.refusal}</p>}
      {game?.isFinished && (
        <button type="button" className="primary" onClick={() => takeStoredResult(entry.id, game.id)}>
          <Flag size={15} aria-hidden /> Take the result
        </button>
      )}
      {!fixture.refusal && !game?.isFinished && (
        <>
          <button type="button" className={isBookKept ? 'plain' : 'primary'} onClick={() => ask('table')}>
            <Play size={14} fill="currentColor" aria-hidden /> {onTable}
          </button>
          <button type="button" className={isBookKept ? 'primary' : 'plain'} onClick={() => ask('typed')}>
            <ClipboardPen size={14} aria-hidden /> Type in the result
          </button>
          <button type="button" className="plain" onClick={() => setDoubt('computer')}>
            <Bot size={14} aria-hidden /> Leave it to the computer
          </button>
        </>
      )}
      <button type="button" className="plain" onClick={() => setDoubt('cancel')}>
        <X size={14} aria-hidden /> Call off
      </button>
      {isTyping && <ReportDialog fixture={fixture} onClose={() => ask(undefined)} />}
      {doubt === 'computer' && (
        <Confirm
          title="Leave it to the computer?"
          text="It fights for both sides, from the start, and the result counts."
          label="Let it fight"
          onConfirm={() => ask('computer')}
          onClose={() => setDoubt(undefined)}
        />
      )}
      {doubt === 'cancel' && (
        <Confirm
          title="Call off this battle?"
          text="Neither side gains or loses anything by it."
          label="Call it off"
          onConfirm={() => give({ kind: 'cancel', battle: fixture.id })}
          onClose={() => setDoubt(undefined)}
        />
      )}
    </div>
  );
}

function Fixture({ fixture }: { fixture: FixturePage }): ReactElement {
  const { entry, nameOf } = useCampaignView();
  const { id, forces, scenario, battlefield, isUnattended, hasBegun } = fixture;
  const failure = useRivals(({ failures }) => failures[keyOf(entry.id, id)]);
  const isDelegated = useRivals(({ delegated }) => delegated.includes(keyOf(entry.id, id)));
  return (
    <article className="fixture" aria-label={`${nameOf(forces.a)} v ${nameOf(forces.b)}`}>
      {isUnattended ? (
        <p>
          <ForceLink force={forces.a} /> v <ForceLink force={forces.b} /> <span className="note">{scenario.name}</span>
        </p>
      ) : (
        <>
          <div className="corners">
            <Corner force={forces.a} side="a" />
            <b>v</b>
            <Corner force={forces.b} side="b" />
          </div>
          <p>
            <b>
              {scenario.name}, {battlefield}.
            </b>{' '}
            <span className="note">{scenario.briefing}</span>
          </p>
          {!hasBegun && SIDES.map((side) => <Reminder key={side} force={forces[side]} />)}
        </>
      )}
      {failure && (
        <div className="buttons">
          <p className="bad" role="alert">
            The computer could not finish this battle: {failure}
          </p>
          <button type="button" className="plain" onClick={() => leaveToComputer(entry.id, id, false)}>
            Try again
          </button>
        </div>
      )}
      {(isUnattended || isDelegated) && !failure && !fixture.refusal ? (
        <Progress fixture={fixture} />
      ) : (
        <Ways fixture={fixture} />
      )}
    </article>
  );
}

export function Fixtures(): ReactElement {
  const { campaign, entry, overview, give } = useCampaignView();
  const [isArranging, setArranging] = useState(false);
  const { isOver, note, fixtures, standings } = overview;
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  return (
    <Section title={isOver ? 'The end of the season' : 'Next battles'}>
      {isOver && (
        <h2 className="victor">
          <Trophy size={30} aria-hidden /> {winners.join(' and ')}
        </h2>
      )}
      {note && <p>{note}</p>}
      {fixtures
        .toSorted((a, b) => Number(a.isUnattended) - Number(b.isUnattended))
        .map((fixture) => (
          <Fixture key={fixture.id} fixture={fixture} />
        ))}
      <div className="buttons">
        {isOver ? (
          <button type="button" className="primary" onClick={() => give({ kind: 'new-season' })}>
            <Play size={15} fill="currentColor" aria-hidden /> Play another season
          </button>
        ) : (
          <button type="button" className="plain" onClick={() => setArranging(true)}>
            <Plus size={14} aria-hidden /> Arrange another battle
          </button>
        )}
        {campaign.file.forces.some(({ isComputer }) => isComputer) && (
          <Dropdown
            label="How well your rivals fight you"
            options={LEVEL_OPTIONS}
            value={entry.level}
            onPick={(level) => change(entry.id, () => ({ level }))}
          />
        )}
      </div>
      {isArranging && <Arrange onClose={() => setArranging(false)} />}
    </Section>
  );
}
