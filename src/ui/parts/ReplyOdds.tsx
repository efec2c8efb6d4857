import type { ReactElement } from 'react';
import { percent } from '../../display/text';
import type { OddsTable } from '../../engine/choices';

/** A column of chances for each reply to an attack. */
export function ReplyOdds({ odds, heading }: { odds: OddsTable; heading: string }): ReactElement {
  return (
    <table className="reply-odds">
      <thead>
        <tr>
          <th>{heading}</th>
          {odds.replies.map((reply) => (
            <th key={reply}>{reply}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {odds.outcomes.map(({ label, chances }) => (
          <tr key={label}>
            <th>{label}</th>
            {odds.replies.map((reply, index) => (
              <td key={reply}>{percent(chances[index] ?? 0)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
