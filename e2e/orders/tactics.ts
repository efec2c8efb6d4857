// A plain, repeatable way to play: claim or attack if possible, or else make for the relays and the enemy.
import { planDistance } from '../../src/battlefield/geometry/distance';
import { isOpen } from '../../src/engine/choices';

const DEEDS = ['claim', 'strike', 'shoot', 'discover'];

function deed({ decision, state }, actor, offers) {
  for (const id of DEEDS) {
    const offer = offers.find((each) => each.id === id && isOpen(each));
    const isWorthIt = ({ model }) => state.models[model]?.wounds !== 0;
    const target = offer?.targets.filter(isOpen).find(isWorthIt);
    if (target && !decision.judge({ actor, offer: id, target: target.model }).refusal)
      return { actor, offer: id, target: target.model };
  }
}

function advance({ decision, state }, actor, offers) {
  const self = state.models[actor];
  const relays = state.relays.filter(({ holder }) => holder !== self.side);
  const target = offers
    .find(({ id }) => id === 'close')
    ?.targets?.find((each) => isOpen(each) && relays.some(({ id }) => id === each.model));
  if (target) return { actor, offer: 'close', target: target.model };
  const enemies = Object.values(state.models).filter(
    ({ side, status, wounds }) => side !== self.side && status === 'on-table' && wounds > 0,
  );
  const gap = (at) => Math.min(...(relays.length > 0 ? relays : enemies).map((goal) => planDistance(goal.at, at)));
  const ways = [3, 2].flatMap((inches) =>
    Array.from({ length: 12 }, (_, turn) => ({
      x: self.at.x + inches * Math.sin((turn * Math.PI) / 6),
      y: self.at.y + inches * Math.cos((turn * Math.PI) / 6),
      z: self.at.z,
    })),
  );
  const isClear = (at) =>
    Object.values(state.models).every((other) => other.status !== 'on-table' || planDistance(other.at, at) > 1.5);
  const at = ways
    .filter((each) => gap(each) < gap(self.at) - 0.5 && isClear(each))
    .sort((a, b) => gap(a) - gap(b))
    .find((each) => !decision.judge({ actor, offer: 'move', at: each }).refusal);
  return at && { actor, offer: 'move', at };
}

export function plainAnswer(seen) {
  const { decision, choice, state } = seen;
  if (choice.topic !== 'order' && choice.topic !== 'second-skill') return choice.suggested;
  // Orders go round the squad, so that it does not leave one trooper to do it all.
  const first = state.turn.pool % Math.max(1, decision.actors.length);
  const actors = [...decision.actors.slice(first), ...decision.actors.slice(0, first)];
  for (const way of [deed, advance])
    for (const actor of actors) {
      const answer = way(seen, actor, decision.offers(actor));
      if (answer) return answer;
    }
  return choice.suggested ?? { offer: 'end-turn' };
}

export const HIGHLIGHTS = [/reacts: /, /wins with \d success/, /falls Unconscious/];
