// Ending a spent activation without asking, while its free actions stay on offer.
import { isOpen } from '../engine/choices';
import type { Decision } from '../engine/decision';
import type { Game } from '../engine/game';
import type { Input } from '../engine/history';
import type { SideId } from '../engine/sides';
import type { AutomaticAnswers } from './automatic-answers';
import type { FreeActions } from './protocol';
import { needsCover, seatToAnswer } from './seating';

/** The game waits for somebody at the screen. Under a cover, only the deciding side could peek at its cards. */
function canGoBack(game: Game, side: SideId): boolean {
  const choice = game.decision?.choice;
  return choice !== undefined && seatToAnswer(game, choice) === 'screen' && (choice.side === side || !needsCover(game));
}

export class LapsedChoices {
  /** So that only a game that has just been opened need be played again to find one. */
  private readonly closedBy = new WeakMap<Input, Decision | undefined>();

  /** The game past its open choice, if that lapses and could still be gone back to. Otherwise the game at that choice. */
  past(game: Game, automatic: AutomaticAnswers): Game {
    const { decision } = game;
    const { lapses, suggested, side } = decision?.choice ?? {};
    if (!lapses || !suggested || !side || !canGoBack(game, side)) return game;
    const lesson = automatic.lessonIn(game);
    if (lesson?.lesson.steps[lesson.done]) return game;
    const next = game.lapse(suggested, () => canGoBack(game, side) && !automatic.answerIn(game));
    if (game.lastLapse) this.closedBy.set(game.lastLapse, decision);
    return next;
  }

  offeredIn(game: Game, isCovered: boolean): FreeActions | undefined {
    const { lastLapse } = game;
    if (!lastLapse) return undefined;
    if (!this.closedBy.has(lastLapse)) this.closedBy.set(lastLapse, game.beforeLapse()?.decision);
    const decision = this.closedBy.get(lastLapse);
    const { side, model } = decision?.choice ?? {};
    if (!decision || !side || !model || !canGoBack(game, side)) return undefined;
    const offers = decision
      .offers(model)
      .filter((offer) => isOpen(offer) && !offer.declines && !(isCovered && offer.secret))
      .map(({ id, label, icon }) => ({ id, label, icon }));
    return offers.length > 0 ? { side, model, offers } : undefined;
  }
}
