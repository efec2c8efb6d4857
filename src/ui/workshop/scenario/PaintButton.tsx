import { Paintbrush } from 'lucide-react';
import { type ReactElement, useEffect, useEffectEvent, useId, useRef } from 'react';
import { type Brush, takeBrush, usePainting } from '../../../store/workshop/scenario-editor';

/** Takes up the brush for one area or list of places. It is put down when its button leaves the form. */
export function PaintButton({
  label,
  paints,
  apply,
  isEager,
}: Omit<Brush, 'id'> & { isEager?: boolean }): ReactElement {
  const id = useId();
  const isHeld = usePainting(({ brush }) => brush?.id === id);
  const latest = useRef(apply);
  useEffect(() => {
    latest.current = apply;
  });
  const take = (): void => takeBrush({ id, label, paints, apply: (stroke) => latest.current(stroke) });
  const onArrival = useEffectEvent(() => isEager && take());
  useEffect(() => {
    onArrival();
    return () => {
      if (usePainting.getState().brush?.id === id) takeBrush(undefined);
    };
  }, [id]);
  return (
    <button
      type="button"
      className="plain paint"
      aria-pressed={isHeld}
      onClick={isHeld ? () => takeBrush(undefined) : take}
    >
      <Paintbrush size={13} aria-hidden /> Paint
    </button>
  );
}
