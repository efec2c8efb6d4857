// A quick estimate of a move: who would see it, and what the trooper could do about them with its second skill.

import { inArc } from '../../../battlefield/geometry/arcs';
import type { Body } from '../../../battlefield/geometry/body';
import { baseDistance, between, planDistance } from '../../../battlefield/geometry/distance';
import type { Point } from '../../../battlefield/geometry/grid';
import { perModel } from '../../../kit/memory';
import { chanceOfAny, type Evaluation, type Gain, type Loss } from '../../../kit/strategy';
import { bodyOf, enemiesOf, isEngaged, isFit, modelOf, uprightBody } from '../queries/models';
import { FRONT_ARC, hasCover, lookoutOf } from '../queries/sight/lines';
import { hasReacted } from '../queries/turns/notice';
import type { Model, View } from '../state';
import { likelihoodOf } from './guesses';
import { gainsOfSectors } from './support';
import { type FiringLine, firefight, reactionTo } from './threat';
import { bestFor, turnsToCome, worthOfModel } from './worth';

/** An estimate must not outbid the same attack by its exact odds. */
const ESTIMATE_DISCOUNT = 0.9;
/** The share of a trooper's worth that cover saves in the exchanges to come. */
const SHELTER = 0.06;

interface Watcher {
  enemy: Model;
  line: FiringLine;
  /** The share of the mover that its reaction takes. */
  unopposed: number;
  dodged: number;
}

const lookouts = perModel((view: View, model: Model) =>
  enemiesOf(view, model)
    .filter((enemy) => (isFit(enemy) || enemy.kind === 'mine') && !isEngaged(view, enemy))
    .map((enemy) => ({
      enemy,
      body: bodyOf(enemy),
      look: lookoutOf(view, enemy, model.id),
      mayReact: !hasReacted(view, enemy) && !view.state.order?.passed.includes(enemy.id),
    })),
);

const watchersAt = perModel((view: View, { model, at }: { id: string; model: Model; at: Point }): Watcher[] => {
  const here: Body = { ...uprightBody(model), at };
  return lookouts(view, model).flatMap(({ enemy, body, look, mayReact }) => {
    if (look(body, here)?.smoke !== false) return [];
    const isAlert = enemy.marker !== null || enemy.kind === 'mine' || inArc(body, FRONT_ARC, here);
    const line = {
      inches: baseDistance(here, body),
      cover: hasCover(view, { from: here, to: body }, enemy),
      coverBack: hasCover(view, { from: body, to: here }, model),
      isAnswered: mayReact && isAlert,
    };
    const { unopposed, dodged } = reactionTo(view, model, enemy, line);
    const weight = line.isAnswered ? likelihoodOf(enemy) : 0;
    return [{ enemy, line, unopposed: weight * unopposed, dodged: weight * dodged }];
  });
});

export function watchersOf(view: View, model: Model, at: Point): Watcher[] {
  return watchersAt(view, { id: `${model.id} ${at.x} ${at.y} ${at.z}`, model, at });
}

/** Cover needs contact, which the search's own rough rays cannot tell. */
export function gainsOfCover(view: View, model: Model, to: Point): Gain[] {
  if (turnsToCome(view) === 0 || model.marker) return [];
  const openness = (at: Point): number => {
    const seeing = watchersOf(view, model, at);
    return seeing.filter(({ line }) => !line.coverBack).length / Math.max(1, seeing.length);
  };
  const worth = SHELTER * worthOfModel(view, model) * (openness(model.at) - openness(to));
  return [{ worth, reason: watchersOf(view, model, to).length > 0 ? 'takes cover' : 'gets out of sight' }];
}

/** The middle of a straight walk, rounded so that many walks share it. */
function halfway(from: Point, to: Point): Point[] {
  const { x, y } = between(from, to, 0.5);
  const rounded = (inches: number): number => Math.floor(inches / 1.5) * 1.5 + 0.75;
  return planDistance(from, to) > 3 && from.z === to.z ? [{ x: rounded(x), y: rounded(y), z: to.z }] : [];
}

/** Each watcher shoots where its chance is best. */
function worstOf(watchers: readonly Watcher[]): Watcher[] {
  const worst = new Map<Model, Watcher>();
  for (const each of watchers)
    if (each.unopposed > (worst.get(each.enemy)?.unopposed ?? 0)) worst.set(each.enemy, each);
  return [...worst.values()];
}

function lossTo<T>(model: Model, shots: readonly T[], shareOf: (shot: T) => number): Loss[] {
  return [{ model: model.id, share: chanceOfAny(shots, shareOf) }];
}

/** Whether a Cautious Movement would slip across a lane that a Move could not. */
export function crossesLane(view: View, model: Model, to: Point): boolean {
  const isWatched = (at: Point): boolean => watchersOf(view, model, at).some(({ line }) => line.isAnswered);
  return !model.marker && !isWatched(model.at) && !isWatched(to) && halfway(model.at, to).some(isWatched);
}

/** `mayAnswer` if a Short skill can follow. */
export function estimateMove(view: View, id: string, to: Point, mayAnswer: boolean): Evaluation {
  const model = modelOf(view, id);
  const atEnds = [model.at, to].flatMap((at) => watchersOf(view, model, at));
  const watchers = worstOf([...atEnds, ...halfway(model.at, to).flatMap((at) => watchersOf(view, model, at))]);
  // Only a mine can touch a marker.
  const feared = watchers.filter(({ enemy }) => !model.marker || enemy.kind === 'mine');
  const walking = { losses: lossTo(model, feared, ({ unopposed }) => unopposed) };
  const rest = {
    moves: [{ model: id, at: to }],
    gains: [...gainsOfSectors(view, model, to), ...gainsOfCover(view, model, to)],
  };
  if (!mayAnswer || atEnds.length + watchers.length === 0) return { ...rest, ...walking };
  const dodging = { losses: lossTo(model, feared, ({ dodged }) => dodged) };
  const shooting = atEnds
    .filter(({ enemy }) => !enemy.marker)
    .map(({ enemy, line }) => {
      const back = watchers.find((each) => each.enemy === enemy)?.line ?? line;
      const { dealt, taken } = firefight(view, model, enemy, {
        ...line,
        coverBack: back.coverBack,
        isAnswered: back.isAnswered,
      });
      const others = watchers.flatMap((each) => (each.enemy === enemy ? [] : each.unopposed));
      return {
        losses: [
          { model: enemy.id, share: ESTIMATE_DISCOUNT * dealt },
          ...lossTo(model, [taken, ...others], (share) => share),
        ],
      };
    });
  return { ...rest, ...bestFor(view, model.side, [walking, dodging, ...shooting]) };
}
