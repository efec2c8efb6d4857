// Making an invitation, and the game that begins when it is taken up.
import { newDiceKey } from '../dice/key';
import { Game } from '../engine/game';
import { withoutLesson } from '../engine/history';
import { opponentOf, type SideId } from '../engine/sides';
import { readForce } from '../files/read-works';
import { Refusal } from '../files/refusal';
import { withCrew } from '../kit/set-up/crews';
import { OPENING, seedOf } from './hashes';
import type { FromGuest } from './messages';
import type { HostRecord } from './records';
import { publicKeyOf } from './wire/envelope';

/** `side` is the guest's. Unless the game `isUnderWay`, only its set-up counts. */
export function newHostRecord(game: Game, side: SideId, relays: string[], isUnderWay: boolean): HostRecord {
  const secretKey = newDiceKey();
  const from = game.setup.players[opponentOf(side)].name;
  const keys = { key: newDiceKey(), host: publicKeyOf(secretKey) };
  const invitation = { role: 'guest' as const, rules: game.rules.id, from, isUnderWay, relays, ...keys };
  const play = { side, secret: newDiceKey(), steps: [], standing: {}, chat: [] };
  return { role: 'host', invitation, secretKey, visit: 0, game: 0, ...play };
}

/** Throws a refusal if the guest's force cannot be played. A rematch keeps the forces. */
export function gameJoined(proposed: Game, record: HostRecord, join: Extract<FromGuest, { type: 'join' }>): Game {
  const { rules } = proposed;
  const { side, invitation, secret, game } = record;
  if (invitation.isUnderWay && game === 0) return proposed;
  const { hasRealDice: _, ...setup } = withoutLesson(proposed.setup);
  const { scenario, size, players } = setup;
  const force =
    join.force === undefined || scenario.start || game > 0
      ? players[side].force
      : withCrew(rules, readForce(rules, join.force), { size, limit: scenario.sides?.[side] });
  const wanted = game > 0 ? players[side].name : join.name.trim() || force.name.slice(0, 50);
  const name = wanted === players[opponentOf(side)].name ? `${wanted} II` : wanted;
  const agreed = { ...setup, players: { ...players, [side]: { ...players[side], name, force } } };
  const faults = rules.faultsOf(agreed);
  if (faults.length > 0) throw new Refusal(faults.join(' '));
  return Game.begin(rules, agreed, seedOf(secret, OPENING, join.share));
}
