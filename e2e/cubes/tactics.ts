// A plain, repeatable way to play: attack if possible, or else close with the enemy.
import { cubeAt, cubeDistance, neighbour, OPPOSITE, raised, sameCube } from '../../src/battlefield/geometry/grid';
import { isOpen } from '../../src/engine/choices';

const ATTACKS = ['put-out-fire', 'fight', 'shoot', 'indirect', 'blaze-away', 'reload'];

function attack(offers, enemies) {
  for (const offer of ATTACKS.flatMap((id) => offers.find((each) => each.id === id) ?? [])) {
    if (!offer.picks) return { offer: offer.id };
    const hits = (target, enemy) =>
      offer.picks === 'model' ? target.model === enemy.id : cubeDistance(target.cube, enemy.cube) === 0;
    const enemy = enemies.find((each) => offer.targets.some((target) => isOpen(target) && hits(target, each)));
    if (enemy) return { offer: offer.id, target: enemy.id, cube: enemy.cube };
  }
}

function advance(offers, from, enemies) {
  const gap = (cube) =>
    Math.min(
      ...enemies.map((enemy) =>
        Math.hypot(cube.col - enemy.cube.col, cube.row - enemy.cube.row, cube.level - enemy.cube.level),
      ),
    );
  const gaits = ['move', 'break-away', ...(gap(from) > 4 ? ['sprint'] : [])];
  const ways = offers
    .filter(({ id }) => gaits.includes(id))
    .flatMap(({ id, targets }) =>
      targets.filter((target) => isOpen(target) && target.zone !== 'danger').map(({ cube }) => ({ offer: id, cube })),
    );
  const [best] = ways.sort((a, b) => gap(a.cube) - gap(b.cube));
  if (!best || (gap(best.cube) >= gap(from) && offers.some(({ id }) => id === 'end'))) return undefined;
  return { ...best, target: enemies.find(({ cube }) => cubeDistance(cube, best.cube) === 0)?.id };
}

/** A vehicle on the ground makes for the head of the nearest ramp before it looks for a fight. */
function rampHead(view, self) {
  if (self.body.shape.kind !== 'box' || self.cube.level > 1) return undefined;
  const ramps = view.setup.battlefield.ramps.map(({ at, rises }) => ({ cube: cubeAt(...at), rises }));
  const [{ cube, rises }] = ramps.sort((a, b) => cubeDistance(a.cube, self.cube) - cubeDistance(b.cube, self.cube));
  const foot = neighbour(cube, OPPOSITE[rises]);
  return [foot, cube].some((each) => sameCube(each, self.cube)) ? raised(neighbour(cube, rises), 1) : foot;
}

function driveTo(offers, cube) {
  const way =
    cube &&
    offers.find(
      ({ id, targets }) =>
        ['move', 'sprint'].includes(id) &&
        targets.some((target) => isOpen(target) && target.zone !== 'melee' && sameCube(target.cube, cube)),
    );
  return way && { offer: way.id, cube };
}

export function plainAnswer({ decision, pieces, actor: selected }) {
  const { choice } = decision;
  if (choice.suggested) return choice.suggested;
  const actor = selected ?? decision.actors[0];
  const offers = decision.offers(actor).filter(isOpen);
  const has = (id) => (offers.some((offer) => offer.id === id) ? { offer: id } : undefined);
  const self = pieces.find(({ id }) => id === actor);
  const enemies = pieces.filter((piece) => piece.side !== choice.side && piece.selects === piece.id);
  const isCowed =
    !has('move') && !has('sprint') && self.marks.some(({ rule }) => rule === 'pinned' || rule === 'suppressed');
  // Riflemen spend the first Round on Overwatch, so that the battle has reactions.
  const standsGuard = decision.view.state.round === 1 && self.body.shape.kind !== 'box' && has('shoot');
  const answer =
    driveTo(offers, rampHead(decision.view, self)) ??
    (standsGuard ? has('overwatch') : undefined) ??
    attack(offers, enemies) ??
    (isCowed ? has('get-mean') : undefined) ??
    advance(offers, self.cube, enemies) ??
    has('overwatch') ??
    has('end');
  return answer ? { ...answer, actor } : { offer: decision.offers().find(isOpen).id };
}

/** What the log of a quick battle that is played this way should come to hold. */
export const HIGHLIGHTS = ['fires Indirect', 'reacts to', /Tollgate Tank takes the ramp to \w+ level 2/];
