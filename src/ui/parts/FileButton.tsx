import { type ChangeEvent, type ReactElement, useRef } from 'react';
import { openFile } from '../../store/imports/opening';

/** Wraps whatever button asks for a file. Any file may be picked, since a format is told by its content. */
export function FileButton({ children }: { children(pick: () => void): ReactElement }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const onPick = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    if (target.files?.[0]) void openFile(target.files[0]);
    // So that picking the same file again is a change too.
    target.value = '';
  };
  return (
    <>
      {children(() => picker.current?.click())}
      <input ref={picker} type="file" hidden onChange={onPick} />
    </>
  );
}
