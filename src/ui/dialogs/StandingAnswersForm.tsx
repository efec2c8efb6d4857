import type { ReactElement } from 'react';
import { SIDES } from '../../engine/sides';
import type { Battle } from '../../store/battle/battle';
import { StandingAnswerPicker } from '../battle/decision/StandingAnswerPicker';
import { SideIcon } from '../parts/sides';

export function StandingAnswersForm({ battle: { rules, view, computers } }: { battle: Battle }): ReactElement {
  const sides = SIDES.filter((side) => side !== computers.friend);
  return (
    <table className="standing-answers">
      <thead>
        <tr>
          <th>Question</th>
          {sides.map((side) => (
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
            {sides.map((side) => (
              <td key={side} className={`side-${side}`}>
                <StandingAnswerPicker standingQuestion={standingQuestion} side={side} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
