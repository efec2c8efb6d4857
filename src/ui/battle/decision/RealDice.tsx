import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import type { Choice } from '../../../engine/choices';
import type { Decision } from '../../../engine/decision';
import { facesTyped, ROLLED } from '../../../engine/real-dice';
import { giveAnswer } from '../../../store/battle/answering';
import { useDialog } from '../../../store/dialogs';

/** Takes the faces of a roll that was made at the desk. */
export function RealDice({ decision, dice }: { decision: Decision; dice: NonNullable<Choice['dice']> }): ReactElement {
  const [entry, setEntry] = useState<{ decision: Decision; typed: string; refusal?: string }>();
  const { typed = '', refusal } = entry?.decision === decision ? entry : {};
  const field = useRef<HTMLInputElement>(null);
  const isCovered = useDialog(({ open }) => open !== undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each roll, and each refusal, is ready to be typed.
  useEffect(() => {
    if (!isCovered) field.current?.focus();
  }, [isCovered, decision, refusal]);
  const onSubmit = (event: FormEvent): void => {
    event.preventDefault();
    const answer = { offer: ROLLED, faces: facesTyped(typed, dice) };
    setEntry({ decision, typed, refusal: decision.judge(answer).refusal });
    giveAnswer(answer);
  };
  return (
    <form className="real-dice" onSubmit={onSubmit}>
      <input
        ref={field}
        aria-label="Faces rolled"
        placeholder="Each face, such as 4 1 6"
        inputMode="numeric"
        autoComplete="off"
        maxLength={600}
        value={typed}
        onChange={({ target }) => setEntry({ decision, typed: target.value })}
      />
      <button type="submit" className="primary">
        Enter
      </button>
      {refusal && (
        <span className="bad" role="alert">
          {refusal}
        </span>
      )}
    </form>
  );
}
