import { type ReactElement, useMemo } from 'react';
import type { Game } from '../../engine/game';
import { pictureNote, positionLink, wholeGameLink } from '../../files/links/sharing';
import { pageAddress } from '../../store/address';
import { gameName } from '../../store/battle/autosave';
import { LinkRow } from '../parts/LinkRow';

export function GameLinks({ game }: { game: Game }): ReactElement {
  const position = useMemo(() => positionLink(pageAddress(), gameName(), game.history()), [game]);
  const whole = useMemo(() => wholeGameLink(pageAddress(), gameName(), game.history()), [game]);
  const leftOut = pictureNote(game.setup.battlefield);
  return (
    <>
      <LinkRow title="Position link" note="A friend opens the game’s latest decision and carries on." link={position} />
      <LinkRow title="Whole-game link" note="The same, with the replay." link={whole} />
      {leftOut && <p>{leftOut}</p>}
    </>
  );
}
