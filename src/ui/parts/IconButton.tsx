import type { ReactElement, ReactNode } from 'react';
import { Tip } from './Tip';

interface IconButtonProps {
  label: string;
  isOn?: boolean;
  isDisabled?: boolean;
  /** It takes every press of a double click, whatever the first has changed. */
  repeats?: boolean;
  onClick(): void;
  children: ReactNode;
}

/** A small button whose name shows on hover. */
export function IconButton({ label, isOn, isDisabled, repeats, onClick, children }: IconButtonProps): ReactElement {
  return (
    <Tip note={label}>
      <button
        type="button"
        className="icon-button"
        aria-label={label}
        aria-pressed={isOn}
        aria-disabled={isDisabled}
        data-repeats={repeats}
        onClick={isDisabled ? undefined : onClick}
      >
        {children}
      </button>
    </Tip>
  );
}
