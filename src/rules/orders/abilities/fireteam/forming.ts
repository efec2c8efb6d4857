// Forming Fireteams, as deployment ends and for a Command Token, and losing their members.

import { sortBy, uniqBy } from 'es-toolkit';
import { pointDistance } from '../../../../battlefield/geometry/distance';
import { type Answer, isTicked, type Row, toggleRow } from '../../../../engine/choices';
import type { Procedure } from '../../../../engine/procedure';
import { SIDES, type SideId } from '../../../../engine/sides';
import { cite } from '../../../../kit/modifiers';
import { choose } from '../../procedures/questions';
import { abilitiesOf, alliesOf, isNull, modelOf, onTable } from '../../queries/models';
import { canLink, isCoherent, storedTeams, teamAfterOrder, teamOf, teamsOf } from '../../queries/turns/fireteams';
import { groupOf, tokenRefusal } from '../../queries/turns/pool';
import type { Model, View } from '../../state';
import { bookkeep, onSide, record } from '../../state/record';
import type { Command } from '../hooks';

/** A side's largest team may have five members, its second three, and any other two. */
const [LARGEST, SECOND, PAIR] = [5, 3, 2];

function mayJoin(view: View, model: Model): boolean {
  return canLink(model) && abilitiesOf(view, model).some(({ command }) => command === FORM_FIRETEAM);
}

function otherTeams(view: View, leader: Model): string[][] {
  return teamsOf(view, leader.side).filter((team) => !team.includes(leader.id));
}

function mostLedBy(view: View, leader: Model): number {
  const [first, second] = otherTeams(view, leader).filter(({ length }) => length > PAIR);
  if (second) return PAIR;
  return first && first.length > SECOND ? SECOND : LARGEST;
}

/** Its present team first, and then the nearest. */
function recruitsFor(view: View, leader: Model): Model[] {
  if (!mayJoin(view, leader)) return [];
  const [taken, own] = [otherTeams(view, leader).flat(), teamOf(view, leader)];
  const able = alliesOf(view, leader).filter(
    (ally) =>
      mayJoin(view, ally) && groupOf(ally) === groupOf(leader) && isCoherent(leader, ally) && !taken.includes(ally.id),
  );
  return sortBy(able, [({ id }) => !own.includes(id), ({ at }) => pointDistance(at, leader.at)]);
}

function largestLedBy(view: View, leader: Model): Model[] {
  return [leader, ...recruitsFor(view, leader)].slice(0, mostLedBy(view, leader));
}

function* form(game: View, [leader, ...others]: readonly Model[], tokens: number): Procedure {
  if (!leader) return;
  const fireteams = [...otherTeams(game, leader), [leader, ...others].map(({ id }) => id)];
  yield* record({
    name: 'formed-fireteam',
    rule: 'fireteam',
    model: leader.id,
    thing: others.map(({ name }) => name).join(', '),
    modifiers: cite([tokens > 0 && 'command-token']),
    patch: onSide(leader.side, { fireteams, commandTokens: game.state.sides[leader.side].commandTokens - tokens }),
  });
}

function rowsFor(view: View, leader: Model, answer: Answer): Row[] {
  const usual = Object.fromEntries(largestLedBy(view, leader).map(({ id }) => [id, 'yes']));
  return recruitsFor(view, leader).map(({ id, name }) =>
    toggleRow({ ...answer, rows: { ...usual, ...answer.rows } }, { id, label: name, model: id }),
  );
}

/** The team that an answer would form. */
export function teamPicked(view: View, leader: Model, answer: Answer): Model[] {
  const rows = Object.fromEntries(rowsFor(view, leader, answer).map(({ id, value }) => [id, value]));
  return [leader, ...recruitsFor(view, leader).filter(({ id }) => isTicked({ ...answer, rows }, id))];
}

export const FORM_FIRETEAM: Command = {
  id: 'form-fireteam',
  offer(view, model) {
    const own = teamOf(view, model);
    if (recruitsFor(view, model).every(({ id }) => own.includes(id))) return undefined;
    return {
      label: 'Form Fireteam',
      icon: 'link',
      note: 'One token',
      section: 'situational',
      refusal: tokenRefusal(view),
    };
  },
  rows: rowsFor,
  refusalOf(view, model, answer) {
    const [{ length }, most] = [teamPicked(view, model, answer), mostLedBy(view, model)];
    return length < PAIR || length > most ? `This Fireteam needs at least 2 members, and at most ${most}.` : undefined;
  },
  carryOut: (game, model, answer) => form(game, teamPicked(game, model, answer), 1),
};

/** The teams that could be made of those who are in none, the largest first. */
function possibleTeams(view: View, side: SideId): Model[][] {
  const teams = onTable(view, side)
    .filter((model) => teamOf(view, model).length === 0)
    .map((model) => largestLedBy(view, model));
  const distinct = uniqBy(teams, (team) => String(team.map(({ id }) => id).toSorted()));
  return sortBy(
    distinct.filter(({ length }) => length > 1),
    [({ length }) => -length],
  );
}

function* pickTeam(game: View, side: SideId): Procedure<Model[] | undefined> {
  const teams = possibleTeams(game, side);
  if (teams.length === 0 || game.setup.deployment === 'automatic') return teams[0];
  const offers = teams.map((team, at) => ({
    id: `${at}`,
    label: team.map(({ name }) => name).join(', '),
    model: team[0]?.id,
  }));
  const none = { id: 'none', label: 'No Fireteam', declines: true };
  return teams[Number(yield* choose({ side, topic: 'fireteam' }, [...offers, none]))];
}

export function* formAtDeployment(game: View): Procedure {
  for (const side of SIDES)
    for (let team = yield* pickTeam(game, side); team; team = yield* pickTeam(game, side)) yield* form(game, team, 0);
}

/** The first of the team that it will be in, if the table deploys them all. */
export function anchorFor(view: View, model: Model): Model | undefined {
  if (!mayJoin(view, { ...model, status: 'on-table' })) return undefined;
  const placed = onTable(view, model.side).filter((ally) => mayJoin(view, ally) && groupOf(ally) === groupOf(model));
  return placed[placed.length - (placed.length % LARGEST)];
}

/** Stores what is left of each of a side's teams. */
export function* keepTeams(game: View, side: SideId, leftOf = teamAfterOrder): Procedure {
  const teams = storedTeams(game, side).map((before) => ({ before, after: leftOf(game, before) }));
  if (teams.every(({ before, after }) => String(before) === String(after))) return;
  const fireteams = teams.map(({ after }) => after).filter(({ length }) => length > 0);
  yield* bookkeep('fireteam', onSide(side, { fireteams }));
  for (const { before, after } of teams) {
    if (after.length === 0) yield* record({ name: 'fireteam-broke', rule: 'fireteam', side });
    // The fall of a member has its own line, and one that has become a marker is not to be named.
    const leavers = before.map((id) => modelOf(game, id)).filter((model) => !isNull(model) && !model.marker);
    for (const { id } of after.length === 0 ? [] : leavers)
      if (!after.includes(id)) yield* record({ name: 'left-fireteam', rule: 'fireteam', model: id });
  }
}
