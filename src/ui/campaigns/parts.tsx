// Small things that several of a campaign's pages show.
import { Check, Pencil, X } from 'lucide-react';
import { type CSSProperties, type ReactElement, type ReactNode, useMemo, useState } from 'react';
import type { Appearance } from '../../display/pieces';
import type { Campaign } from '../../kit/campaigns/campaign';
import type { Figure, Option, Tag } from '../../kit/campaigns/pages';
import { Dropdown } from '../parts/Dropdown';
import { IconButton } from '../parts/IconButton';
import { Modal } from '../parts/Modal';
import { Portrait } from '../parts/Portrait';
import { Tip } from '../parts/Tip';
import { useCampaignView } from './context';

const COLOURS = ['#49a8ff', '#ff9426', '#5fd6a4', '#f487c8', '#f0e05a', '#b49bff', '#e9eef5', '#ff7d73'];

/** Gives an element the colour of a force. Its name always stands beside the colour. */
export function colourOf({ file }: Campaign, force: string | undefined): CSSProperties & { '--side'?: string } {
  return { '--side': COLOURS[file.forces.findIndex(({ id }) => id === force)] };
}

export function ForceLink({ force }: { force: string }): ReactElement {
  const { campaign, go, nameOf } = useCampaignView();
  return (
    <button
      type="button"
      className="name link"
      style={colourOf(campaign, force)}
      onClick={() => go({ page: 'roster', force })}
    >
      {nameOf(force)}
    </button>
  );
}

export function Miniature({ figure, size }: { figure: Appearance; size: number }): ReactElement {
  const figures = useMemo(() => [figure], [figure]);
  return <Portrait figures={figures} width={size} height={size} />;
}

export function Tags({ tags }: { tags: readonly Tag[] }): ReactElement {
  return (
    <span className="tags">
      {[...tags.entries()].map(([index, { label, detail, tone = '' }]) => (
        <Tip key={index} note={detail}>
          <span className={`tag ${tone}`}>{label}</span>
        </Tip>
      ))}
    </span>
  );
}

/** Tags with their details written out. */
export function TagList({ title, tags, none }: { title: string; tags: readonly Tag[]; none: string }): ReactElement {
  return (
    <Section title={title}>
      {tags.length === 0 && <p className="note">{none}</p>}
      {[...tags.entries()].map(([index, { label, detail, tone }]) => (
        <p key={index}>
          <b className={tone}>{label}</b> <span className="note">{detail}</span>
        </p>
      ))}
    </Section>
  );
}

export function Figures({ figures }: { figures: readonly Figure[] }): ReactElement {
  return (
    <dl className="stats figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="panel sheet" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

interface NumberInputProps {
  label: string;
  value: number | undefined;
  least?: number;
  most: number;
  onChange(value: number | undefined): void;
}

/** The form that it is in will not be sent while the number is missing or out of range. */
export function NumberInput({ label, value, least = 0, most, onChange }: NumberInputProps): ReactElement {
  return (
    <input
      type="number"
      required
      aria-label={label}
      min={least}
      max={most}
      defaultValue={value}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onChange(target.validity.valid ? target.valueAsNumber : undefined)}
    />
  );
}

interface ListInputProps {
  label: string;
  options: readonly Option[];
  /** It may hold an option more than once. */
  value: string[];
  onChange(value: string[]): void;
}

export function ListInput({ label, options, value, onChange }: ListInputProps): ReactElement {
  return (
    <div className="buttons">
      {[...value.entries()].map(([index, id]) => {
        const name = options.find((option) => option.id === id)?.label ?? id;
        return (
          <button
            key={index}
            type="button"
            className="plain"
            aria-label={`Remove ${name}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            {name} <X size={13} aria-hidden />
          </button>
        );
      })}
      <Dropdown label={`Add to ${label}`} prompt="Add…" options={options} onPick={(id) => onChange([...value, id])} />
    </div>
  );
}

const selectAll = (field: HTMLInputElement | null): void => field?.select();

export function Title({
  name,
  longest,
  onRename,
}: {
  name: string;
  longest: number;
  onRename(name: string): void;
}): ReactElement {
  const [typed, setTyped] = useState<string>();
  const finish = (): void => {
    if (typed?.trim() && typed.trim() !== name) onRename(typed.trim());
    setTyped(undefined);
  };
  if (typed === undefined) {
    return (
      <div className="title">
        <h2>{name}</h2>
        <IconButton label={`Rename ${name}`} onClick={() => setTyped(name)}>
          <Pencil size={14} />
        </IconButton>
      </div>
    );
  }
  return (
    <form className="title" action={finish} onKeyDown={({ key }) => key === 'Escape' && setTyped(undefined)}>
      <input
        aria-label="Name"
        ref={selectAll}
        value={typed}
        maxLength={longest}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit" className="icon-button" aria-label="Keep the name">
        <Check size={14} />
      </button>
    </form>
  );
}

interface ConfirmProps {
  title: string;
  text?: string;
  label: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, text, label, onConfirm, onClose }: ConfirmProps): ReactElement {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Modal title={title} onClose={onClose}>
      {text && <p>{text}</p>}
      <div className="answers">
        <button type="button" className="secondary" onClick={onClose}>
          Not now
        </button>
        <button type="button" className="primary" onClick={confirm}>
          {label}
        </button>
      </div>
    </Modal>
  );
}
