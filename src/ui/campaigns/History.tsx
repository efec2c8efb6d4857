// What has happened so far: the battles, and every roll and change.
import { upperFirst } from 'es-toolkit';
import { History as Clock, Gavel } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import type { Battle, Entry } from '../../kit/campaigns/format';
import { watchReplay } from '../../store/campaigns/battles';
import { useSavedGames } from '../../store/storage/saved-games';
import { Dice } from '../parts/Dice';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { IconButton } from '../parts/IconButton';
import { CorrectWinner } from './Corrections';
import { useCampaignView } from './context';
import { colourOf, Section } from './parts';

const LINES_A_PAGE = 100;
const DRAWN_DICE = [8, 10, 20] as const;

export function verdictOf({ forces, report: { winner, sides } }: Battle, nameOf: (force: string) => string): string {
  const [first, second] = winner === 'b' ? (['b', 'a'] as const) : (['a', 'b'] as const);
  const score = `${sides[first].score}–${sides[second].score}`;
  return `${nameOf(forces[first])} ${winner ? 'beat' : 'drew with'} ${nameOf(forces[second])}, ${score}`;
}

export function LogLine({ entry: { text, tone, roll, force }, delay }: { entry: Entry; delay?: number }): ReactElement {
  const { campaign, nameOf } = useCampaignView();
  const name = force && nameOf(force);
  // The name has a column of its own.
  const words = text.startsWith(`${name}: `) ? upperFirst(text.slice(`${name}: `.length)) : text;
  return (
    <li style={{ ...colourOf(campaign, force), animationDelay: `${delay ?? 0}ms` }}>
      <span className="name">{name}</span>
      <span className={tone}>{words}</span>
      {roll && (
        <Dice
          sides={DRAWN_DICE.find((each) => each === roll.sides) ?? 6}
          dice={roll.faces.map((face) => ({ face, hit: false, ringed: false }))}
        />
      )}
    </li>
  );
}

/** Opens a battle's replay while its game is stored, and is otherwise just its words. */
export function ReplayLink({
  game,
  fallOf,
  children,
}: {
  game?: string;
  fallOf?: string;
  children: ReactNode;
}): ReactNode {
  const isStored = useSavedGames(({ entries }) => entries.some(({ id }) => id === game));
  if (!game || !isStored) return <span>{children}</span>;
  return (
    <button type="button" className="link" title="Watch the replay" onClick={() => watchReplay(game, fallOf)}>
      {children} <Clock size={13} aria-hidden />
    </button>
  );
}

export function Battles({ latest }: { latest?: number }): ReactElement {
  const { campaign, nameOf } = useCampaignView();
  const [corrected, setCorrected] = useState<Battle>();
  const battles = campaign.battles.toReversed().slice(0, latest);
  return (
    <Section title={latest ? 'Latest results' : 'Battles'}>
      {battles.length === 0 && <p className="note">None has been fought yet.</p>}
      <ol className="lines">
        {battles.map((battle) => (
          <li
            key={battle.id}
            style={colourOf(campaign, battle.report.winner ? battle.forces[battle.report.winner] : undefined)}
          >
            <span className="note">
              {upperFirst(campaign.prospectus.roundWord)} {battle.round} ·{' '}
              {campaign.rules.catalogue.scenarios.find(({ id }) => id === battle.scenario)?.name}
            </span>
            <ReplayLink game={battle.game}>{verdictOf(battle, nameOf)}</ReplayLink>
            {!latest && (
              <IconButton label="Correct the winner" onClick={() => setCorrected(battle)}>
                <Gavel size={14} />
              </IconButton>
            )}
          </li>
        ))}
      </ol>
      {corrected && <CorrectWinner battle={corrected} onClose={() => setCorrected(undefined)} />}
    </Section>
  );
}

export function History(): ReactElement {
  const { campaign } = useCampaignView();
  const [about, setAbout] = useState('');
  const [count, setCount] = useState(LINES_A_PAGE);
  const subjects = [
    { id: '', label: 'Everything' },
    ...optionsOf(campaign.file.forces),
    { id: 'correction', label: 'Corrections' },
  ];
  const all = [...campaign.log.entries()].filter(([, { force, rule }]) => !about || about === force || about === rule);
  const lines = all.slice(-count).toReversed();
  return (
    <Section title="History, the newest first">
      <div className="buttons">
        <Dropdown label="Show" options={subjects} value={about} onPick={setAbout} />
      </div>
      {lines.length === 0 && <p className="note">Nothing yet.</p>}
      <ol className="lines">
        {lines.map(([index, entry], at) => (
          <Fragment key={index}>
            {entry.round !== lines[at - 1]?.[1].round && (
              <li className="eyebrow">
                {entry.round > 0 ? `${campaign.prospectus.roundWord} ${entry.round}` : 'The start'}
              </li>
            )}
            <LogLine entry={entry} />
          </Fragment>
        ))}
      </ol>
      {all.length > count && (
        <button type="button" className="plain" onClick={() => setCount(count + LINES_A_PAGE)}>
          Show earlier lines
        </button>
      )}
    </Section>
  );
}
