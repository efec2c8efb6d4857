// A link to look at a game as an onlooker: #look=…, packed as a game's link is. It holds no game, only what was seen.

import { isRecord } from '../engine/facts';
import type { RuleSet } from '../engine/rule-set';
import { refusingDamage } from '../files/games/read';
import { linkTo, saveIn } from '../files/links/links';
import { LINK_MARK } from '../files/parsing/detect-format';
import { parseJson } from '../files/parsing/json';
import { checked, checkVersion } from '../files/refusal';
import type { Update } from '../host/protocol';
import { FrameReader, FrameWriter, frameSchema } from './frames';
import { RemoteTable } from './remote-table';

const LOOK_MARK = '#look=';
const VERSION = 1;

/** The table as it stands. With the log, the link would be too long for a chat. */
export function onlookerLink(page: string, { present }: Update): string {
  const info = { ...present.info, start: present.view.state, question: 0 };
  const frame = new FrameWriter().write({ kept: 0, entries: [], isLive: false, present: { ...present, info } });
  return linkTo(page, JSON.stringify({ version: VERSION, ...frame })).replace(LINK_MARK, LOOK_MARK);
}

export async function openOnlookerLink(text: string): Promise<{ rules: RuleSet; table: RemoteTable }> {
  const value = parseJson(await saveIn(text.replace(LOOK_MARK, LINK_MARK)));
  checkVersion(isRecord(value) && value.version, VERSION, 'This link');
  const frame = { ...checked(frameSchema, value, 'This link'), isAsked: false, canUndo: false };
  const reader = await FrameReader.open(frame);
  const update = refusingDamage('This link', () => reader.read(frame, { computers: {}, remote: 'snapshot' }));
  return {
    rules: reader.rules,
    table: new RemoteTable(update, () => ({ cause: 'seat', text: 'You are only looking on.' })),
  };
}
