import type { ReactElement } from 'react';
import { SIDES } from '../../engine/sides';
import type { Battle } from '../../store/battle/battle';
import { StandingPicker } from '../battle/StandingPicker';
import { SideIcon } from '../parts/sides';

export function StandingAnswers({ battle: { rules, view } }: { battle: Battle }): ReactElement {
  return (
    <table className="standings">
      <thead>
        <tr>
          <th>Question</th>
          {SIDES.map((side) => (
            <th key={side}>
              <SideIcon side={side} /> {view.setup.players[side].name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rules.standingQuestions.map((standingQuestion) => (
          <tr key={standingQuestion.topic}>
            <th>{standingQuestion.label}</th>
            {SIDES.map((side) => (
              <td key={side} className={`side-${side}`}>
                <StandingPicker standingQuestion={standingQuestion} side={side} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
