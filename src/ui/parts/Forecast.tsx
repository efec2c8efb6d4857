// A preview's odds, in parts: what to expect, what to beware of, and how it was worked out.
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { barsOf } from '../../display/bars';
import { type Chance, type Preview, uncountedNote } from '../../display/previews';
import { percent } from '../../display/text';
import { ReplyOdds } from './ReplyOdds';
import { RuleText } from './rules';
import { TestSum } from './TestSum';

function Bars({ chances }: { chances: readonly Chance[] }): ReactElement[] {
  return chances.map(({ label, chance, tone = 'good' }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: models of one kind have chances of one name.
    <p key={index} className="chance" data-tone={tone}>
      <span>{label}</span>
      <meter value={chance} aria-label={label} />
      <b>{percent(chance)}</b>
    </p>
  ));
}

/** One large chance with what it supposes, and a few bars. */
export function Outcomes({ preview }: { preview: Preview }): ReactElement {
  const { headline, bars, risks } = barsOf(preview);
  return (
    <div className="outcomes">
      {headline && (
        <p className="headline" data-tone={headline.tone ?? 'good'}>
          <span>{headline.label}</span>
          <b>{percent(headline.chance)}</b>
        </p>
      )}
      {preview.detail && <p className="note">{preview.detail}</p>}
      {preview.toll && <p className="toll">{preview.toll}</p>}
      <Bars chances={bars} />
      {risks.length > 0 && <h3 className="eyebrow">Your risk</h3>}
      <Bars chances={risks} />
    </div>
  );
}

export function Warnings({ preview: { warnings } }: { preview: Preview }): ReactElement[] {
  return [...new Set(warnings)].map((warning) => (
    <p key={warning} className="warning bad">
      <TriangleAlert size={14} aria-hidden />
      <span>
        <RuleText text={warning} />
      </span>
    </p>
  ));
}

/** What the chances leave out. */
export function Uncounted({ preview }: { preview: Preview }): ReactElement | null {
  const note = uncountedNote(preview);
  return note ? (
    <p className="note">
      <RuleText text={note} />
    </p>
  ) : null;
}

/** Each test with its modifiers, the chances under each reply, and those that had no room among the bars. */
export function Workings({ preview }: { preview: Preview }): ReactElement {
  const { tests = [], odds } = preview;
  return (
    <>
      <div className="tests">
        {tests.map((test, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: models of one kind have tests of one name.
          <TestSum key={index} test={test} />
        ))}
      </div>
      {odds && <ReplyOdds odds={odds} heading="Their answer" />}
      <Bars chances={barsOf(preview).rest} />
    </>
  );
}
