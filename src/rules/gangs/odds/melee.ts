// The exact chances of a close combat attack.

import { parriable } from '../procedures/combat/melee';
import { branch, type Spread } from '../procedures/combat/wound-odds';
import { FACES, needOf } from '../queries/checks';
import type { Hit } from '../queries/combat/hits';
import { type Blow, blowCheck, hitsOfBlow, type MeleeAttack, parriesOf } from '../queries/combat/melee';
import { scoresFirepower } from '../queries/weapons';
import type { Model, View } from '../state';
import { firepowerSpread, hitKey, type Landings, withLandings } from './wounds';

function landingsOfBlow(view: View, attack: MeleeAttack, blow: Blow): Landings {
  const need = needOf(blowCheck(view, attack, blow));
  const hitOn = hitsOfBlow(view, attack, blow);
  return withLandings(
    view,
    [[[], 1]],
    FACES.map((face) => [face >= need ? [hitOn(face)] : [], 1 / 6]),
  );
}

interface Parried {
  open: readonly Hit[];
  /** Re-rolled already, and so safe from a second parry. */
  kept: readonly Hit[];
}

function afterParries(view: View, attack: MeleeAttack, target: Model, landings: Landings): Landings {
  const keyOf = ({ open, kept }: Parried): string =>
    [open, kept].map((hits) => hits.map((hit) => hitKey(view, hit))).join('|');
  const start: Spread<Parried> = landings.map(([open, chance]) => [{ open, kept: [] }, chance]);
  const parried = parriesOf(view, target).reduce((spread, parry) => {
    const reRoll = ({ open, kept }: Parried): Spread<Parried> => {
      const [worst] = parriable(view, target, parry, open);
      if (!worst) return [[{ open, kept }, 1]];
      const rest = open.toSpliced(open.indexOf(worst), 1);
      const again = landingsOfBlow(view, attack, { weapon: worst.weapon, target });
      return again.map(([hits, chance]) => [{ open: rest, kept: [...kept, ...hits] }, chance]);
    };
    return branch(spread, reRoll, keyOf);
  }, start);
  return parried.map(([{ open, kept }, chance]) => [[...open, ...kept], chance]);
}

/** A Rapid Fire Pistol's hit is as many as its Firepower die shows. */
function withFirepower(view: View, hits: readonly Hit[]): Landings {
  const copiesOf = (hit: Hit): Landings =>
    scoresFirepower(hit.weapon)
      ? firepowerSpread(1).map(([count, chance]) => [Array(count).fill(hit), chance])
      : [[[hit], 1]];
  return hits.reduce<Landings>((sofar, hit) => withLandings(view, sofar, copiesOf(hit)), [[[], 1]]);
}

/** How the blows aimed at one target land, if it parries the most dangerous hits. */
export function landingsOfMelee(view: View, attack: MeleeAttack, target: Model): Landings {
  const sorted = (hits: readonly Hit[]): string => String(hits.map((hit) => hitKey(view, hit)).sort());
  const same = (hits: readonly Hit[]): Landings => [[hits, 1]];
  const rolled = attack.blows
    .filter((blow) => blow.target.id === target.id)
    .reduce<Landings>(
      (sofar, blow) => branch(withLandings(view, sofar, landingsOfBlow(view, attack, blow)), same, sorted),
      [[[], 1]],
    );
  return branch(afterParries(view, attack, target, rolled), (hits) => withFirepower(view, hits), sorted);
}
