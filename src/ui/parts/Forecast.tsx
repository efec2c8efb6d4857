import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Preview, uncountedNote } from '../../display/previews';
import { percent } from '../../display/text';
import type { OddsTable } from '../../engine/choices';
import { ReplyOdds } from './ReplyOdds';
import { RuleText } from './rules';
import { TestSum } from './TestSum';

/** A preview's tests, chances and warnings. A table of `odds` takes the chances' place. */
export function Forecast({ preview, odds }: { preview: Preview; odds?: OddsTable }): ReactElement {
  const { tests = [], chances = [], warnings = [] } = preview;
  const uncounted = uncountedNote(preview);
  return (
    <>
      <div className="tests">
        {tests.map((test, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: models of one kind have tests of one name.
          <TestSum key={index} test={test} />
        ))}
      </div>
      {odds && <ReplyOdds odds={odds} heading="Their answer" />}
      {(odds ? [] : chances).map(({ label, chance }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: and chances of one name.
        <p key={index} className="chance">
          <span>{label}</span>
          <meter value={chance} aria-label={label} />
          <b>{percent(chance)}</b>
        </p>
      ))}
      {uncounted && (
        <p className="note">
          <RuleText text={uncounted} />
        </p>
      )}
      {[...new Set(warnings)].map((warning) => (
        <p key={warning} className="warning bad">
          <TriangleAlert size={14} aria-hidden />
          <span>
            <RuleText text={warning} />
          </span>
        </p>
      ))}
    </>
  );
}
