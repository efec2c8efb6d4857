// Before deployment: secrets are settled, and the Lieutenants roll for the initiative.

import { EDGE_NAMES } from '../../../battlefield/geometry/grid';
import { type Procedure, rollDice, shuffled } from '../../../engine/procedure';
import { opponentOf, SIDES, type SideId } from '../../../engine/sides';
import { drawMissions } from '../../../kit/scenarios/missions';
import { hasFixedZones, takingZone } from '../../../kit/set-up/deployment';
import { byId, listOf } from '../../../kit/set-up/muster';
import { countOf, D20, hitsOf, rankOf } from '../queries/combat/dice';
import { allModels, findModel, unitOf } from '../queries/models';
import { lieutenantCandidates } from '../queries/turns/pool';
import type { View } from '../state';
import { bookkeep, record } from '../state/record';
import { reach } from './moments';
import { choose } from './questions';
import { nameLieutenant } from './turns';

/** Ids follow the list, which both players know, so markers swap theirs at random. */
function* shuffleMarkers(game: View, side: SideId): Procedure {
  const markers = allModels(game, side).filter(({ marker }) => marker);
  const ids = yield* shuffled(markers.map(({ id }) => id));
  const renamed = (id: string | null): string | null => ids[markers.findIndex((model) => model.id === id)] ?? id;
  const models = markers.map((model) => ({ ...model, id: renamed(model.id) ?? model.id, owner: renamed(model.owner) }));
  // Patches merge, so one in the first Combat Group must say so, to replace another's group.
  const isSplit = markers.some(({ group }) => group);
  const marked = game.state.scenario?.marked?.[side];
  yield* bookkeep('secrets', {
    models: byId(models.map((model) => (isSplit ? { group: 0, ...model } : model))),
    ...(marked && { scenario: { marked: { [side]: renamed(marked) } } }),
  });
}

function* appointLieutenant(game: View, side: SideId): Procedure {
  const { secrets, players, size } = game.setup;
  const listed = listOf(players[side].force, size).lieutenant;
  const able = lieutenantCandidates(game, side);
  const candidates = able.toSorted((a, b) => Number(b.unit === listed) - Number(a.unit === listed));
  yield* nameLieutenant(game, side, secrets === 'hidden' ? candidates : candidates.slice(0, 1));
}

function* rollInitiative(game: View): Procedure<SideId> {
  const rolls = SIDES.map((side) => {
    const lieutenant = findModel(game, game.state.sides[side].lieutenant);
    return {
      model: lieutenant?.id ?? '',
      label: 'Initiative',
      attribute: 'WIP',
      base: lieutenant ? unitOf(game, lieutenant).wip : 10,
      modifiers: [],
    };
  });
  const { players, secrets } = game.setup;
  const purpose = secrets === 'open' ? `Initiative: ${players.a.name}, then ${players.b.name}` : undefined;
  for (;;) {
    const faces = yield* rollDice(2, D20, purpose);
    const [a = [], b = []] = rolls.map(({ base }, at) => [rankOf(faces[at] ?? D20, base)]);
    const side = countOf(hitsOf(a, b)) > 0 ? 'a' : countOf(hitsOf(b, a)) > 0 ? 'b' : undefined;
    if (!side) continue;
    // The dice would give away the Lieutenants' WIP.
    const detail =
      game.setup.secrets === 'open'
        ? { rolls: rolls.map((roll, at) => ({ ...roll, faces: faces.slice(at, at + 1) })) }
        : undefined;
    yield* record({ name: 'won-initiative', rule: 'initiative', side, detail });
    return side;
  }
}

const TURN_ORDER = [
  { id: 'first', label: 'Take the first turn' },
  { id: 'second', label: 'Take the second turn' },
];

function* chooseGround(game: View, side: SideId): Procedure {
  const zones = hasFixedZones(game.setup) ? [game.state.sides[side].zone] : ([0, 1] as const);
  const offers = zones.flatMap((zone) =>
    ['second', 'first'].map((when) => ({
      id: `${zone}-${when}`,
      label: `Deploy ${when}${zones.length > 1 ? `, in the ${EDGE_NAMES[game.setup.battlefield.zones[zone].edge]}` : ''}`,
    })),
  );
  const picked = yield* choose(
    { side, topic: 'ground', suggested: { offer: `${game.state.sides[side].zone}-second` } },
    offers,
  );
  yield* bookkeep('initiative', {
    sides: takingZone(side, picked.startsWith('0') ? 0 : 1),
    deploysFirst: picked.endsWith('first') ? side : opponentOf(side),
  });
}

function* settleInitiative(game: View, winner: SideId): Procedure {
  const isByHand = game.setup.deployment === 'by-hand';
  const offers = [...TURN_ORDER, ...(isByHand ? [{ id: 'ground', label: 'Choose the deployment' }] : [])];
  let [chooser, picked] = [winner, yield* choose({ side: winner, topic: 'initiative' }, offers)];
  if (isByHand) yield* chooseGround(game, picked === 'ground' ? winner : opponentOf(winner));
  if (picked === 'ground') {
    chooser = opponentOf(winner);
    picked = yield* choose({ side: chooser, topic: 'turn-order' }, TURN_ORDER);
  }
  const first = picked === 'first' ? chooser : opponentOf(chooser);
  yield* record({ name: 'went-first', rule: 'initiative', side: first, patch: { first, phase: 'deployment' } });
}

export function* setUp(game: View): Procedure {
  yield* drawMissions(game);
  for (const side of SIDES) {
    const isAsked = game.setup.deployment === 'by-hand';
    for (const { id } of isAsked ? allModels(game, side) : []) yield* reach(game, 'mustered', id);
    if (game.setup.secrets === 'hidden') yield* shuffleMarkers(game, side);
    yield* appointLieutenant(game, side);
  }
  yield* settleInitiative(game, yield* rollInitiative(game));
}
