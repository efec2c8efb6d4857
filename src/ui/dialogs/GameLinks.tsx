import { type ReactElement, useMemo } from 'react';
import { pictureNote } from '../../files/links/sharing';
import type { Battle } from '../../store/battle/battle';
import { linksToGame } from '../../store/battle/links';
import { LinkRow } from '../parts/LinkRow';

export function GameLinks({ battle: { question, view } }: { battle: Battle }): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the game has moved on whenever the question has.
  const { position = '', whole = '' } = useMemo(linksToGame, [question]) ?? {};
  const leftOut = pictureNote(view.setup.battlefield);
  return (
    <>
      <LinkRow title="Position link" note="A friend opens the game’s latest decision and carries on." link={position} />
      <LinkRow title="Whole-game link" note="The same, with the replay." link={whole} />
      {leftOut && <p>{leftOut}</p>}
    </>
  );
}
