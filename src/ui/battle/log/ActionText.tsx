import type { ReactElement } from 'react';
import { type LoggedAction, outcomesOf } from '../../../display/actions';
import { LineText, SideIcon } from '../../parts/sides';

/** An action in one line, with how it came out. */
export function ActionText({ action }: { action: LoggedAction }): ReactElement {
  const { line, side, rank } = action.lead.narration;
  const outcomes = outcomesOf(action);
  const lastNamed = line.findLast((part) => part.side);
  return (
    <span className="action-text">
      {rank !== 'heading' && side && <SideIcon side={side} size={10} />}
      <LineText line={line} />
      {outcomes.map(({ model, text, tone }, nth) => {
        const isNamed = !model || (nth === 0 && model.name === lastNamed?.text && model.side === lastNamed.side);
        return (
          <span key={model?.id ?? ''}>
            {nth === 0 ? ': ' : ', '}
            {!isNamed && <LineText line={[{ text: model.name, side: model.side }, { text: ' ' }]} />}
            <b className={`outcome ${tone}`}>{text}</b>
          </span>
        );
      })}
    </span>
  );
}
