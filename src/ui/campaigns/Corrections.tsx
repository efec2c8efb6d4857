// The arbitrator's forms. Every correction goes into the history.
import { isEqual } from 'es-toolkit';
import { Gavel } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { SIDES, type SideId } from '../../engine/sides';
import type { Battle } from '../../kit/campaigns/format';
import { LONGEST_REASON } from '../../kit/campaigns/limits';
import type { Field as Correctable, Value } from '../../kit/campaigns/pages';
import { Dropdown } from '../parts/Dropdown';
import { Field, SegmentsField } from '../parts/Field';
import { Modal } from '../parts/Modal';
import { useCampaignView } from './context';
import { ListInput, NumberInput } from './parts';

interface FormProps {
  title: string;
  /** Gives whether all of it was taken. */
  onSend(reason: string | undefined): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

function CorrectionForm({ title, onSend, onClose, children }: FormProps): ReactElement {
  const [reason, setReason] = useState('');
  return (
    <Modal title={title} isSticky onClose={onClose}>
      <form
        className="campaigns form"
        onSubmit={async (event) => {
          event.preventDefault();
          if (await onSend(reason.trim() || undefined)) onClose();
        }}
      >
        {children}
        <Field label="Reason, for the history">
          <input
            aria-label="Reason"
            value={reason}
            maxLength={LONGEST_REASON}
            onChange={({ target }) => setReason(target.value)}
          />
        </Field>
        <button type="submit" className="primary">
          Correct it
        </button>
      </form>
    </Modal>
  );
}

function FieldInput({
  field,
  value,
  onChange,
}: {
  field: Correctable;
  value: Value;
  onChange(value: Value): void;
}): ReactElement {
  const { label } = field;
  if (field.kind === 'number')
    return (
      <NumberInput
        label={label}
        value={field.value}
        least={Math.min(field.least, field.value)}
        most={Math.max(field.most, field.value)}
        onChange={(typed) => onChange(typed ?? field.value)}
      />
    );
  if (!Array.isArray(value))
    return <Dropdown label={label} options={field.options} value={String(value)} onPick={onChange} />;
  return <ListInput label={label} options={field.options} value={value} onChange={onChange} />;
}

interface CorrectProps {
  name: string;
  force: string;
  fighter?: string;
  fields: readonly Correctable[];
}

function CorrectFields({ name, force, fighter, fields, onClose }: CorrectProps & { onClose(): void }): ReactElement {
  const { give } = useCampaignView();
  const [values, setValues] = useState<Record<string, Value>>({});
  const send = async (reason: string | undefined): Promise<boolean> => {
    for (const { id, value: before } of fields) {
      const value = values[id] ?? before;
      if (!isEqual(value, before) && !(await give({ kind: 'correct', force, fighter, field: id, value, reason })))
        return false;
    }
    return true;
  };
  return (
    <CorrectionForm title={`Correct ${name}`} onSend={send} onClose={onClose}>
      <div className="corrections">
        {fields.map((field) => (
          <Field key={field.id} label={field.label}>
            <FieldInput
              field={field}
              value={values[field.id] ?? field.value}
              onChange={(value) => setValues({ ...values, [field.id]: value })}
            />
          </Field>
        ))}
      </div>
    </CorrectionForm>
  );
}

export function CorrectButton(props: CorrectProps): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (props.fields.length === 0) return null;
  return (
    <>
      <button type="button" className="plain" onClick={() => setOpen(true)}>
        <Gavel size={14} aria-hidden /> Correct
      </button>
      {isOpen && <CorrectFields {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

export function CorrectWinner({ battle, onClose }: { battle: Battle; onClose(): void }): ReactElement {
  const { give, nameOf } = useCampaignView();
  const [winner, setWinner] = useState<SideId | 'draw'>(battle.report.winner ?? 'draw');
  const options = [
    ...SIDES.map((side) => ({ id: side, label: nameOf(battle.forces[side]) })),
    { id: 'draw' as const, label: 'A draw' },
  ];
  return (
    <CorrectionForm
      title="Correct the winner"
      onSend={(reason) =>
        give({ kind: 'correct-winner', battle: battle.id, winner: winner === 'draw' ? null : winner, reason })
      }
      onClose={onClose}
    >
      <SegmentsField<SideId | 'draw'>
        label="Who won"
        options={options}
        value={winner}
        onPick={setWinner}
        note="This changes the standings. Correct what the battle paid on each roster."
      />
    </CorrectionForm>
  );
}
