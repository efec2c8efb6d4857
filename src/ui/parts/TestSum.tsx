import type { ReactElement, ReactNode } from 'react';
import type { TestDisplay } from '../../display/previews';
import { RuleName, signed } from './rules';

/** A test's base, each modifier with its rule, and what they come to. */
export function TestSum({ test, children }: { test: TestDisplay; children?: ReactNode }): ReactElement {
  return (
    <div className={`test side-${test.side ?? 'none'}`}>
      <h3>{test.title}</h3>
      <p>
        {test.baseName ?? 'Base'} <b>{test.isTargetNumber ? `${test.base}+` : test.base}</b>
      </p>
      {test.modifiers.map(({ rule, value }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one rule may count twice.
        <p key={index}>
          <RuleName id={rule} /> <b className={value < 0 ? 'bad' : 'good'}>{signed(value)}</b>
        </p>
      ))}
      <strong>{test.total}</strong>
      {children}
    </div>
  );
}
