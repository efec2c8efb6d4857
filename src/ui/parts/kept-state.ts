import { useState } from 'react';

/** A text that lasts through a reload, Back and Forward. It is kept with this step of the browser's history. */
export function useKeptText(key: string): [string | undefined, (text: string | undefined) => void] {
  const [text, setText] = useState<unknown>(history.state?.[key]);
  const keep = (changed: string | undefined): void => {
    history.replaceState({ ...history.state, [key]: changed }, '');
    setText(changed);
  };
  return [typeof text === 'string' ? text : undefined, keep];
}
