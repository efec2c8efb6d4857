import { ArrowBigDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { placeOf, RING_INCHES } from '../../kit/aids/lessons';
import type { Battle } from '../../store/battle/battle';
import { stepOf } from '../../store/battle/lesson';
import { useSelection } from '../../store/input/selection';
import { above } from '../pieces/paths';
import { AIM_COLOUR } from '../rendering/colours';
import { Label } from './Label';
import { Circles } from './Lines';

/** An arrow over what the lesson wants clicked next: the model that acts, and then its target or place. */
export function LessonPointer({ battle }: { battle: Battle }): ReactElement | null {
  const { decision, pieces, tokens } = battle;
  const { actor: selected, group = [], draft } = useSelection();
  const answer = decision && stepOf(battle)?.answer;
  if (!answer || draft?.answer.offer === answer.offer) return null;
  const isInHand = answer.actor === undefined || answer.actor === selected || group.includes(answer.actor);
  const id = isInHand ? answer.target : answer.actor;
  const thing = pieces.find((piece) => piece.id === id)?.body ?? tokens.find((token) => token.id === id);
  const at = thing?.at ?? placeOf(answer);
  if (!at) return null;
  return (
    <>
      <Circles circles={[{ centre: at, radius: thing ? 1 : RING_INCHES }]} colour={AIM_COLOUR} />
      <Label at={above(at, thing?.shape ? thing.shape.height + 0.9 : 0.2)} className="lesson-arrow">
        <ArrowBigDown size={34} aria-hidden />
      </Label>
    </>
  );
}
