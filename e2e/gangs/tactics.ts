// A plain, repeatable way to play: attack when the odds are fair, open the doors in the way, and close with the enemy.
import { isOpen } from '../../src/engine/choices';

const FORCED = ['beat-flames', 'run-for-cover', 'reload'];
const ATTACKS = ['coup-de-grace', 'fight', 'charge', 'fire-through-ductway', 'shoot', 'stand-and-shoot'];
const WALKS = ['move-twice', 'move', 'stand-and-move'];

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

function isWorthIt({ rules, view, decision }, answer) {
  const { chances = [], warnings = [] } = rules.preview(view, decision.choice, answer);
  const chanceOf = (label) => chances.find((each) => each.label === label)?.chance ?? 1;
  const hurtsFriends = warnings.some((warning) => warning.includes('your own'));
  return !hurtsFriends && chanceOf('Reaches') > 0.6 && Math.min(chanceOf('Hit'), chanceOf('Lands there')) > 0.15;
}

function* ideas(seen, actor) {
  const { decision, pieces, tokens, rules, view } = seen;
  const offers = decision.offers(actor).filter(isOpen);
  const among = (ids) => ids.flatMap((id) => offers.find((offer) => offer.id === id) ?? []);
  const { at: here } = pieces.find(({ id }) => id === actor).body;
  const enemies = pieces.filter(({ side }) => side !== decision.choice.side);
  const nearest = Math.min(...enemies.map(({ body }) => gap(body.at, here)));
  for (const { id } of among(FORCED)) yield { offer: id, actor };
  const hasBlade = rules.card(view, actor).weapons.some((weapon) => weapon.rules.includes('melee'));
  for (const { id, targets } of among(ATTACKS.filter((each) => hasBlade || each !== 'charge')))
    for (const { model: target } of targets.filter(isOpen)) {
      const answer = { offer: id, actor, target };
      if (decision.judge(answer).refusal === undefined && isWorthIt(seen, answer)) yield answer;
    }
  for (const { model: target } of among(['operate-door']).flatMap(({ targets }) => targets.filter(isOpen)))
    if (tokens.find(({ id }) => id === target).kind === 'door') yield { offer: 'operate-door', actor, target };
  // One that has fired stays where it can fire again.
  const holds = !hasBlade && view.state.activation?.used.includes('ranged-attack');
  for (const { id } of among(holds ? [] : nearest > 14 ? WALKS : WALKS.slice(1))) {
    const [at] = decision.pointsFor({ offer: id, actor });
    // A double move is a click beyond the reach of a single one.
    const isSingle = id === 'move-twice' && decision.judge({ offer: 'move', actor, at }).refusal === undefined;
    if (at && gap(at, here) > 1.2 && !isSingle) yield { offer: id, actor, at };
  }
  yield { offer: 'end', actor };
}

export function plainAnswer(seen) {
  const { decision } = seen;
  const { suggested, topic } = decision.choice;
  if (suggested && topic !== 'action') return suggested;
  if (topic === 'deploy') return { offer: 'deploy-rest' };
  for (const answer of ideas(seen, seen.actor ?? decision.actors[0]))
    if (decision.judge(answer).refusal === undefined) return answer;
}

/** What the log of a quick battle that is played this way should come to hold. */
export const HIGHLIGHTS = ['shoots at', 'charges', 'is Pinned'];
