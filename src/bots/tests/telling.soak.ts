// Whole games, as the table, the log and the result screen tell them.
import { expect, it } from 'vitest';
import { actionsOf } from '../../display/actions';
import type { Game } from '../../engine/game';
import { RULE_SETS } from '../../rules/registry';
import { type ModelRecord, reportOf } from '../../store/battle/report';
import { battleOf } from '../../store/battle/testing';
import { randomBot } from '../random';
import { selfPlay } from '../self-play';

const GAMES = 6;

/** Actions that show nothing by themselves: a later line acts them out, or nothing happens. */
const UNSEEN: Record<string, string[]> = {
  cubes: ['idles', 'throws', 'draws-overwatch'],
  gangs: ['waits', 'panics', 'deploys', 'moves', 'moves-twice', 'charges', 'charges-ahead', 'retreats'],
  orders: ['ordered', 'took-command'],
  warbands: ['fights', 'shoots', 'is-marked'],
};

/** Ways to leave the table that are no loss. */
const EXITS = ['leaves', 'was-decoy', 'mine-gone'];

it.each(RULE_SETS)('$id: every action is acted out, and every loss is accounted for', async ({ id, load }) => {
  const rules = await load();
  const losses: ModelRecord[] = [];
  for (let seed = 1; seed <= GAMES; seed++) {
    const battle = battleOf([...selfPlay(rules, seed, { a: randomBot, b: randomBot })].at(-1) as Game);
    const { log, pieces } = battle;
    const { a, b } = reportOf(battle);
    const models = [...a.models, ...b.models];
    const unseen = log.filter(({ fact, narration: { rank, cue } }) => rank === 'action' && fact.model && !cue);
    expect.soft(unseen.map(({ fact }) => fact.name).filter((name) => !UNSEEN[id]?.includes(name))).toEqual([]);
    expect(actionsOf(log).flatMap(({ lines }) => lines.map(({ line }) => line))).toEqual(log.map(({ line }) => line));
    const exits = log.filter(({ fact }) => EXITS.includes(fact.name));
    const known = [...pieces.map((piece) => piece.id), ...exits.map(({ fact }) => fact.model)];
    expect.soft(models.filter((model) => !model.lost && !known.includes(model.id))).toEqual([]);
    expect(Math.min(a.otherPoints, b.otherPoints)).toBeGreaterThanOrEqual(0);
    losses.push(...models.filter(({ lost }) => lost && log[lost.line]?.narration.fate !== 'fled'));
  }
  // Random players also lose models to pits and their own grenades.
  expect(losses.filter(({ lostTo }) => lostTo).length).toBeGreaterThan(losses.length / 2);
});
