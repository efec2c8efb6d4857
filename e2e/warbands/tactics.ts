// A plain, repeatable way to play: each Troop attacks if it can, or else closes with the enemy.
import { isOpen } from '../../src/engine/choices';

export const HIGHLIGHTS = [/Charges? /, /strikes back/, /is destroyed/];

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

function attacks(decision, acting, enemies) {
  const offers = decision.offers(acting.actor, acting.group).filter(isOpen);
  return ['charge', 'fight', 'shoot', 'cast'].flatMap((id) => {
    const targets = offers.find((offer) => offer.id === id)?.targets.filter(isOpen) ?? [];
    const open = enemies.filter((enemy) => targets.some(({ model }) => model === enemy.id));
    return open.slice(0, 3).map((enemy) => ({ ...acting, offer: id, target: enemy.id }));
  });
}

/** A Troop that is not yet near moves and runs; one that is keeps its second Action for an attack. */
function advances(decision, acting, from, enemy) {
  const apart = gap(from, enemy.at);
  const towards = (inches) => ({
    x: Math.round(from.x + ((enemy.at.x - from.x) * inches) / apart),
    y: Math.round(from.y + ((enemy.at.y - from.y) * inches) / apart),
    z: 0,
  });
  const offer = decision
    .offers(acting.actor, acting.group)
    .find((each) => isOpen(each) && each.direct?.includes('floor'));
  return offer && apart > 6
    ? [6, 5, 4, 3].map((inches) => ({ ...acting, offer: offer.id, at: towards(Math.min(inches, apart - 4)) }))
    : [];
}

function forTroop({ decision, choice, state, actor: held }) {
  const group = choice.groups?.find((each) => each.includes(held)) ?? choice.groups?.[0] ?? choice.actors;
  const actor = group.includes(held) ? held : group[0];
  const acting = { actor, group: group.length > 1 ? group : undefined };
  const from = state.models[actor].at;
  const enemies = Object.values(state.models)
    .filter(({ side, status }) => side !== choice.side && status === 'on-table')
    .sort((a, b) => gap(a.at, from) - gap(b.at, from));
  return [
    { ...acting, offer: 'begin' },
    { ...acting, offer: 'extinguish' },
    ...(choice.suggested?.offer === 'fight' ? [choice.suggested] : []),
    ...attacks(decision, acting, enemies),
    ...(state.activation.resolved.includes('fight') ? [] : advances(decision, acting, from, enemies[0])),
    { offer: 'end' },
    { ...acting, offer: 'end' },
  ].find((answer) => decision.judge(answer).refusal === undefined);
}

export function plainAnswer(seen) {
  const { topic, suggested, actors } = seen.choice;
  if (topic === 'deploy') return { offer: 'auto-deploy', actor: seen.actor ?? actors[0], group: seen.group };
  return ['act', 'activate', 'scout', 'dominate'].includes(topic) ? forTroop(seen) : suggested;
}
