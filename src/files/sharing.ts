import { type History, positionOf, withoutPastInputs } from '../engine/history';
import { writeGame } from './game-file';
import { linkTo } from './links';

const POSITION_LINK_LENGTH = 8000;

/** The open decision and nothing before it. */
export function positionLink(page: string, name: string, history: History): string {
  return linkTo(page, writeGame(name, positionOf(history)), POSITION_LINK_LENGTH);
}

/** The same, with the replay. */
export function wholeGameLink(page: string, name: string, history: History): string {
  return linkTo(page, writeGame(name, withoutPastInputs(history)));
}

/** A file name that every system accepts. */
export function fileNameFor(name: string): string {
  return `${name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'game'}.parapet.json`;
}
