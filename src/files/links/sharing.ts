import type { Battlefield } from '../../battlefield/terrain/format';
import { type History, positionOf, withoutPastInputs } from '../../engine/history';
import { writeGame } from '../games/game-file';
import { battlefieldIn, contentOf, type Work } from '../works';
import { linkTo } from './links';

/** A picture is many times longer than any link may be. */
export function withoutPicture(battlefield: Battlefield): Battlefield {
  const { picture, ...rest } = battlefield;
  return picture ? { ...rest, lacksPicture: true } : battlefield;
}

/** What the sender of a link should know. Empty if the link leaves nothing out. */
export function pictureNote({ picture }: Battlefield): string {
  return picture ? 'A link leaves the map’s picture out, and shows plain ground. The file has it.' : '';
}

function saveForLink(name: string, history: History): string {
  const { setup } = history;
  return writeGame(name, { ...history, setup: { ...setup, battlefield: withoutPicture(setup.battlefield) } });
}

/** The open decision and nothing before it. */
export function positionLink(page: string, name: string, history: History): string {
  return linkTo(page, saveForLink(name, positionOf(history)));
}

/** The same, with the replay. */
export function wholeGameLink(page: string, name: string, history: History): string {
  return linkTo(page, saveForLink(name, withoutPastInputs(history)));
}

export function workLink(page: string, work: Work): string {
  const held = battlefieldIn(work);
  const battlefield = held && withoutPicture(held);
  return linkTo(page, JSON.stringify(work.kind === 'battlefield' ? battlefield : { ...contentOf(work), battlefield }));
}
