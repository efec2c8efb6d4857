import { uniqBy } from 'es-toolkit';
import { Gavel, Search } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { matchesSearch, searchRules } from '../../display/mentions';
import type { Rule, RuleSet } from '../../engine/rule-set';
import type { Chapter } from '../../kit/aids';
import { useDialog } from '../../store/dialogs';
import { RuleText, UMPIRE_RULE, useScenarioRules } from '../parts/rules';

function chaptersOf({ aids }: RuleSet): Chapter[] {
  const meanings = Object.entries(aids?.glossary ?? {}).map(([heading, meaning]) => `${heading}: ${meaning}`);
  return aids ? [...aids.primer, { title: 'Reading a card', text: meanings.join('\n\n') }] : [];
}

function Primer({ chapter: { title, text } }: { chapter: Chapter }): ReactElement {
  return (
    <article aria-label={title}>
      <h4>{title}</h4>
      {text.split(/\n\s*\n/).map((paragraph) => (
        <p key={paragraph}>
          <RuleText text={paragraph} />
        </p>
      ))}
    </article>
  );
}

function Entry({ rule: { id, name, text, ruling }, isWanted }: { rule: Rule; isWanted: boolean }): ReactElement {
  const entry = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isWanted) entry.current?.scrollIntoView({ block: 'center' });
  }, [isWanted]);
  return (
    <article ref={entry} aria-label={name} aria-current={isWanted || undefined}>
      <h4>{name}</h4>
      <p>
        <RuleText text={text} except={id} />
      </p>
      {ruling && (
        <p className="ruling">
          <b>
            <Gavel size={13} aria-hidden /> Our ruling
          </b>{' '}
          {ruling}
        </p>
      )}
    </article>
  );
}

export function Rulebook({ rules }: { rules: RuleSet }): ReactElement {
  const dialog = useDialog();
  // A search holds only until a link is followed, which might lead to an entry that it hides.
  const [search, setSearch] = useState({ typed: '', dialog });
  const typed = search.dialog === dialog ? search.typed : '';
  const entries = searchRules(
    uniqBy([...rules.rulebook, ...useScenarioRules(), UMPIRE_RULE], ({ id }) => id),
    typed,
  );
  const chapters = chaptersOf(rules).filter(({ title, text }) => matchesSearch(`${title} ${text}`, typed));
  const primer = chapters.length > 0 && (
    <section aria-label="How to play">
      <h3>How to play</h3>
      {chapters.map((chapter) => (
        <Primer key={chapter.title} chapter={chapter} />
      ))}
    </section>
  );
  return (
    <div className="rulebook">
      <label className="search">
        <Search size={16} aria-hidden />
        <input
          type="search"
          aria-label="Search the rules"
          placeholder="Search the rules, or type “our ruling”"
          maxLength={80}
          value={typed}
          onChange={({ target }) => setSearch({ typed: target.value, dialog })}
        />
      </label>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div key={typed} className="pages" tabIndex={0}>
        {typed === '' && primer}
        <section aria-label="Rules">
          <h3>{entries.length > 0 ? 'Rules, A to Z' : 'No rule has those words'}</h3>
          {entries.map((rule) => (
            <Entry key={rule.id} rule={rule} isWanted={typed === '' && rule.id === dialog.rule} />
          ))}
        </section>
        {typed !== '' && primer}
      </div>
    </div>
  );
}
