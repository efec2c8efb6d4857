import { type ReactElement, useMemo } from 'react';
import type { Card } from '../../../display/cards';
import { Icon } from '../../../scene/Icon';
import type { Battle } from '../../../store/battle/battle';
import { useSelection } from '../../../store/input/selection';
import { useUmpiring } from '../../../store/input/umpire';
import { Portrait } from '../../parts/Portrait';
import { RuleName, useRules } from '../../parts/rules';
import { Tip } from '../../parts/Tip';

function RuleTags({ rules, labels }: Pick<Card, 'rules' | 'labels'>): ReactElement {
  return (
    <div className="tags">
      {[...new Set(rules)].map((id) => (
        <RuleName key={id} id={id} className="tag">
          {labels?.[id]}
        </RuleName>
      ))}
    </div>
  );
}

function Tracks({ tracks: { columns, rows, current } }: { tracks: NonNullable<Card['tracks']> }): ReactElement {
  const glossary = useRules()?.aids?.glossary;
  return (
    <table className="tracks" aria-label="Damage track">
      <thead>
        <tr>
          {columns.map((column) => (
            <Tip key={column} note={glossary?.[column]}>
              <th>{column}</th>
            </Tip>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([track, values]) => (
          <tr
            key={track}
            className={track < current ? 'lost' : undefined}
            aria-current={track === current || undefined}
          >
            {columns.map((column, index) => (
              <td key={column}>{values[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Heading({ card }: { card: Card }): ReactElement {
  return (
    <header>
      <Portrait figures={card.figures} width={84} height={68} />
      <div>
        <h2>{card.name}</h2>
        <p className="note">{card.subtitle}</p>
        <div className="tags">
          {card.marks.map(({ label, icon, tone, rule }) => (
            <RuleName key={label} id={rule} className={`tag ${tone}`}>
              <Icon name={icon} size={12} /> {label}
            </RuleName>
          ))}
        </div>
      </div>
    </header>
  );
}

function Weapons({ card }: { card: Card }): ReactElement[] {
  return card.weapons.map(({ name, detail, rules: traits, unusable }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a model may carry two of a kind.
    <div key={index} className={`weapon ${unusable ? 'unusable' : ''}`}>
      <b>{name}</b>
      <span className="note">{detail}</span>
      {unusable && <span className="bad">{unusable}</span>}
      <RuleTags rules={traits} labels={card.labels} />
    </div>
  ));
}

/** All of a card but its heading. */
export function CardBody({ card }: { card: Card }): ReactElement {
  const glossary = useRules()?.aids?.glossary;
  return (
    <>
      <dl className="stats">
        {card.stats.map(({ label, value }) => (
          <Tip key={label} note={glossary?.[label]}>
            <div>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          </Tip>
        ))}
      </dl>
      {card.tracks && <Tracks tracks={card.tracks} />}
      <Weapons card={card} />
      <footer>
        <RuleTags rules={card.rules} labels={card.labels} />
        <p className="note">{card.notes.join(' · ')}</p>
        {card.notEnforced?.[0] && (
          <p className="note">
            <b>Not enforced:</b> {card.notEnforced.join(' · ')}
          </p>
        )}
      </footer>
    </>
  );
}

/** The card of the model under the pointer, or else of the one selected. */
export function ModelCard({ battle: { rules, view, pieces, status } }: { battle: Battle }): ReactElement | null {
  const subject = useUmpiring((umpiring) => umpiring.subject);
  const id = useSelection(
    ({ hover, pointedOut, reading, actor }) =>
      hover?.pointed.piece?.selects ?? subject ?? pointedOut ?? reading ?? actor,
  );
  // The replay may have gone back to before a model came into the game.
  const isKnown =
    pieces.some(({ selects }) => selects === id) ||
    Object.values(status.sides).some(({ roster }) => roster.some(({ model }) => model === id));
  const card = useMemo(() => id && isKnown && rules.card(view, id), [rules, view, id, isKnown]);
  if (!card) return null;
  return (
    <section className={`panel model-card dense side-${card.side}`} aria-label="Model card">
      <Heading card={card} />
      <CardBody card={card} />
    </section>
  );
}
