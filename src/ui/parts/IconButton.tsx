import type { ReactElement, ReactNode } from 'react';
import { Tip } from './Tip';

interface IconButtonProps {
  label: string;
  isOn?: boolean;
  isDisabled?: boolean;
  onClick(): void;
  children: ReactNode;
}

/** A small button whose name shows on hover. */
export function IconButton({ label, isOn, isDisabled, onClick, children }: IconButtonProps): ReactElement {
  return (
    <Tip note={label}>
      <button
        type="button"
        className="icon-button"
        aria-label={label}
        aria-pressed={isOn}
        aria-disabled={isDisabled}
        onClick={isDisabled ? undefined : onClick}
      >
        {children}
      </button>
    </Tip>
  );
}
