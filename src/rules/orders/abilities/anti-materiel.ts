// Anti-materiel attacks on scenery.

import { inArc } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { nearestPoint } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { touching } from '../../../battlefield/movement/contact';
import { traceRay } from '../../../battlefield/sight/sight';
import { throughCloud } from '../../../battlefield/sight/sightlines';
import { eyeOf, middleOf } from '../../../battlefield/sight/silhouettes';
import { destructibleOf } from '../../../battlefield/terrain/fixtures';
import type { Action } from '../actions/action';
import { rollSaves } from '../procedures/damage';
import { flightOf, NO_LINE, OUT_OF_RANGE } from '../queries/combat/aiming';
import { type Attempt, chanceOfDie, ifLegal } from '../queries/combat/attempts';
import { countOf } from '../queries/combat/dice';
import type { Protection } from '../queries/combat/saves';
import { reachOf } from '../queries/combat/templates';
import {
  aimOf,
  burstOf,
  findWeapon,
  harmOf,
  isBlade,
  isGun,
  isUsedFor,
  kindOfWeapon,
  rangeModifier,
  readyWeapons,
  type Weapon,
} from '../queries/combat/weapons';
import { bodyOf, modelOf, unitOf } from '../queries/models';
import { positionsOf } from '../queries/movement/positions';
import { cloudAt, FRONT_ARC, isBlindedBy, lengthOf, seesAllRound } from '../queries/sight/lines';
import { TOUCHING_SCENERY } from '../queries/sight/rays';
import { fittingsIn, pieceOf, type Scenery, sceneryIn, strLeft, terrainIn } from '../queries/table';
import { legalVariants, variantWith } from '../queries/turns/variants';
import type { Declaration, Model, View } from '../state';
import { record } from '../state/record';
import type { Trait } from './hooks';
import { FIREARMS } from './suits';

function antiMaterielWeapons(view: View, model: Model): Weapon[] {
  return readyWeapons(view, model).filter(
    (weapon) =>
      isUsedFor(weapon, 'demolish') && !harmOf(view, model, weapon).nonLethal && (isGun(weapon) || isBlade(weapon)),
  );
}

/** It sees a piece if that is the first thing that it meets on looking at its middle, or at its nearest part. */
function seesPiece(view: View, model: Model, from: Body, piece: Scenery): boolean {
  if (!seesAllRound(view, model) && !inArc(from, FRONT_ARC, piece)) return false;
  const eye = eyeOf(from, 0.9);
  const reaches = (mark: Point): boolean => {
    const met = traceRay(terrainIn(view), eye, mark, fittingsIn(view));
    const isPiece = !met || (met.kind === 'terrain' ? destructibleOf(met.solid) : met.id) === piece.id;
    return (
      isPiece &&
      !view.state.smoke.some((smoke) => isBlindedBy(view, model, smoke) && throughCloud(cloudAt(smoke.at), eye, mark))
    );
  };
  return reaches(middleOf(piece)) || reaches(nearestPoint(piece, eye));
}

function demolition(view: View, declaration: Declaration): Attempt | string {
  const model = modelOf(view, declaration.model);
  const weapon = findWeapon(view, model, declaration.weapon);
  const to = pieceOf(view, declaration.target);
  if (!weapon || !to) return 'There is no such scenery.';
  const attempt = { declaration, kind: 'task', label: weapon.name } as const;
  const positions = positionsOf(view, model);
  if (isBlade(weapon) && positions.some((position) => touching(position, to, TOUCHING_SCENERY)))
    return { ...attempt, test: { attribute: 'CC', base: unitOf(view, model).cc, modifiers: [], dice: 1 } };
  if (!isGun(weapon)) return 'It must touch the scenery.';
  const from = positions.findLast((position) => seesPiece(view, model, position, to));
  if (from && kindOfWeapon(weapon) === 'spray')
    return lengthOf({ from, to }) <= reachOf(weapon)
      ? { ...attempt, certainHits: burstOf(view, model, weapon.burst), flight: flightOf({ from, to }) }
      : OUT_OF_RANGE;
  const range = from && rangeModifier(weapon.bands, lengthOf({ from, to }));
  if (!from || range === undefined) return from ? OUT_OF_RANGE : NO_LINE;
  const test = {
    ...aimOf(view, model, weapon),
    modifiers: [{ rule: 'range', value: range }],
    dice: burstOf(view, model, weapon.burst),
  };
  return { ...attempt, test, flight: flightOf({ from, to }) };
}

function protectionOfScenery({ arm }: Scenery): Protection {
  return { arm, bts: arm, ph: 20, cover: false, isMachine: true };
}

export const demolish: Action = {
  id: 'demolish',
  isWarlike: true,
  label: 'Demolish',
  icon: 'hammer',
  unpickable: 'It needs a door, a wall or a prop, in sight or in contact.',
  rule: 'anti-materiel',
  length: 'short',
  suits: (view, model) => antiMaterielWeapons(view, model).length > 0,
  candidates(view, model) {
    const shoots = antiMaterielWeapons(view, model).some(isGun);
    const isNear = (from: Body, piece: Scenery): boolean =>
      touching(from, piece, TOUCHING_SCENERY) || (shoots && seesPiece(view, model, from, piece));
    // Scenery is attacked from where the trooper stands now.
    const from = positionsOf(view, model).at(-1) ?? bodyOf(model);
    return sceneryIn(view).flatMap((piece) => (isNear(from, piece) ? piece.id : []));
  },
  variants(view, model, { target }) {
    const tried = antiMaterielWeapons(view, model).map((weapon) => {
      const attempt = demolition(view, { action: 'demolish', model: model.id, target, weapon: weapon.key });
      return variantWith(weapon, attempt, ({ test }) => chanceOfDie(test));
    });
    return legalVariants(tried, 'It has no Anti-materiel weapon.');
  },
  attempts: (view, declaration) => ifLegal(demolition(view, declaration)),
  *settle(game, { model: id, target = '', weapon: key }, hits) {
    const [model, piece] = [modelOf(game, id), pieceOf(game, target)];
    const weapon = findWeapon(game, model, key);
    if (!piece || !weapon || countOf(hits) === 0) return;
    const { dents, wrecked } = game.state;
    const left = strLeft(game, piece);
    const failed = yield* rollSaves(harmOf(game, model, weapon), hits, {
      name: `The ${piece.name}`,
      about: { thing: piece.name },
      protection: protectionOfScenery(piece),
      fatal: left,
    });
    const count = failed.filter(({ wounds }) => wounds).length;
    const about = { rule: 'anti-materiel', thing: piece.name, at: middleOf(piece), count };
    if (count >= left)
      yield* record({
        ...about,
        name: 'wrecked',
        patch: { dents: dents.filter((dent) => dent !== target), wrecked: [...wrecked, target] },
      });
    else if (count > 0)
      yield* record({ ...about, name: 'dented', patch: { dents: [...dents, ...Array(count).fill(target)] } });
  },
};

export const ANTI_MATERIEL: Trait = {
  id: 'anti-materiel',
  name: 'Anti-materiel',
  text: 'Can damage scenery: a door has ARM 2 and STR 1, a prop ARM 4 and STR 2, a wall ARM 8 and STR 2. All DA and EXP attacks count.',
  suits: [...FIREARMS, 'blade'],
  actions: [demolish],
};
