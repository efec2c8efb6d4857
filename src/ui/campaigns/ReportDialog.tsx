// The result of a battle on a real table.
import { produce } from 'immer';
import { type ReactElement, useState } from 'react';
import { forBothSides, SIDES, type SideId } from '../../engine/sides';
import type { FighterReport, Report } from '../../kit/campaigns/format';
import type { Count, FixturePage, ReportForm } from '../../kit/campaigns/pages';
import { notify } from '../../store/notices';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { SegmentsField } from '../parts/Field';
import { Modal } from '../parts/Modal';
import { useCampaignView } from './context';
import { colourOf, ListInput, NumberInput } from './parts';

const SCORE: Count = { id: 'score', label: 'Victory points', most: 1000 };
const NOBODY = { id: '', label: 'Nobody' };

type SideReport = Report['sides'][SideId];

function CountInput({
  count,
  label,
  value = 0,
  onChange,
}: {
  count: Count;
  label: string;
  value?: number;
  onChange(value: number): void;
}): ReactElement {
  return count.most === 1 ? (
    <label>
      <input
        type="checkbox"
        aria-label={label}
        checked={value > 0}
        onChange={({ target }) => onChange(Number(target.checked))}
      />
    </label>
  ) : (
    <NumberInput label={label} value={value} most={count.most} onChange={(typed) => onChange(typed ?? 0)} />
  );
}

interface SideProps {
  form: ReportForm;
  side: SideId;
  report: SideReport;
  edit(recipe: (report: SideReport) => void): void;
}

function Fighters({ form: { fates, fighters, fighterCounts }, side, report, edit }: SideProps): ReactElement {
  const enemies = [NOBODY, ...optionsOf(fighters[side === 'a' ? 'b' : 'a'])];
  return (
    <table>
      <thead>
        <tr>
          <th>Who</th>
          <th>Fate</th>
          <th>By</th>
          {fighterCounts.map(({ id, label }) => (
            <th key={id}>{label}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fighters[side].map(({ id, name }) => {
          const told = report.fighters[id] ?? { fate: fates[0]?.id ?? '' };
          const tell = (news: Partial<FighterReport>): void =>
            edit((draft) => {
              draft.fighters[id] = { ...told, ...news };
            });
          return (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <Dropdown
                  label={`${name}: fate`}
                  options={fates}
                  value={told.fate}
                  onPick={(fate) => tell({ fate, by: undefined })}
                />
              </td>
              <td>
                {fates.find((fate) => fate.id === told.fate)?.hasCause && (
                  <Dropdown
                    label={`${name}: by`}
                    options={enemies}
                    value={told.by ?? ''}
                    onPick={(by) => tell({ by: by || undefined })}
                  />
                )}
              </td>
              {fighterCounts.map((count) => (
                <td key={count.id}>
                  <CountInput
                    count={count}
                    label={`${name}: ${count.label}`}
                    value={told.counts?.[count.id]}
                    onChange={(value) => tell({ counts: { ...told.counts, [count.id]: value } })}
                  />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function SideFields({ force, ...props }: SideProps & { force: string }): ReactElement {
  const { campaign, nameOf } = useCampaignView();
  const { form, side, report, edit } = props;
  const set = (count: Count, value: number): void =>
    edit((draft) => {
      if (count === SCORE) draft.score = value;
      else draft.counts = { ...draft.counts, [count.id]: value };
    });
  return (
    <section className="sheet" aria-label={nameOf(force)} style={colourOf(campaign, force)}>
      <h3 className="name">{nameOf(force)}</h3>
      <div className="counts">
        {[SCORE, ...form.sideCounts].map((count) => (
          <div key={count.label} className="count">
            {count.label}
            <CountInput
              count={count}
              label={count.label}
              value={count === SCORE ? report.score : report.counts?.[count.id]}
              onChange={(value) => set(count, value)}
            />
          </div>
        ))}
        {form.items && (
          <div className="count">
            Carried off
            <ListInput
              label="what was carried off"
              options={form.items}
              value={report.items ?? []}
              onChange={(items) =>
                edit((draft) => {
                  draft.items = items;
                })
              }
            />
          </div>
        )}
      </div>
      {form.fighters[side].length > 0 && <Fighters {...props} />}
    </section>
  );
}

export function ReportDialog({ fixture, onClose }: { fixture: FixturePage; onClose(): void }): ReactElement | null {
  const { campaign, give, nameOf } = useCampaignView();
  const [blank] = useState(() => forBothSides((): SideReport => ({ score: 0, fighters: {} })));
  const [sides, setSides] = useState(blank);
  const [winner, setWinner] = useState<SideId | 'draw' | ''>('');
  const form = campaign.reportForm(fixture.id);
  if (!form) return null;
  const send = (): void => {
    if (!winner) notify({ subject: 'campaign', tone: 'bad', text: 'Say who won, or that it was a draw.' });
    else
      void give({ kind: 'report', battle: fixture.id, report: { winner: winner === 'draw' ? null : winner, sides } });
  };
  const outcomes = [
    ...SIDES.map((side) => ({ id: side, label: nameOf(fixture.forces[side]) })),
    { id: 'draw' as const, label: 'A draw' },
  ];
  return (
    <Modal
      title={`The result: ${fixture.scenario.name}`}
      atStake={winner || sides !== blank ? 'this result' : undefined}
      onClose={onClose}
    >
      <form
        className="campaigns form report"
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <SegmentsField<SideId | 'draw'> label="Who won" options={outcomes} value={winner} onPick={setWinner} />
        <div className="report-sides">
          {SIDES.map((side) => (
            <SideFields
              key={side}
              {...{ form, side }}
              force={fixture.forces[side]}
              report={sides[side]}
              edit={(recipe) => setSides(produce(sides, (draft) => recipe(draft[side])))}
            />
          ))}
        </div>
        <button type="submit" className="primary">
          Enter the result
        </button>
      </form>
    </Modal>
  );
}
