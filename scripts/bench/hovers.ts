// What a player waits for: the reach of a selected model, and the answer to each move of the pointer.
import { planDistance } from '../../src/battlefield/geometry/distance';
import { CUBE, cubeDistance, floorCentre } from '../../src/battlefield/geometry/grid';
import { terrainOf } from '../../src/battlefield/terrain/terrain';
import { randomBot } from '../../src/bots/random';
import { SeededDice } from '../../src/dice/generator';
import type { Piece } from '../../src/display/pieces';
import { type Actors, type Answer, isOpen, type Offer } from '../../src/engine/choices';
import { Decision } from '../../src/engine/decision';
import type { Game } from '../../src/engine/game';
import type { RuleSet } from '../../src/engine/rule-set';
import { exposureOf } from '../../src/kit/aids/sightings';
import { type Pointed, Pointer } from '../../src/store/input/pointing';
import { moverIn, playToMove } from './boards';
import { percentile, timed } from './timing';

const HOVERS_A_SELECTION = 8;
/** In cubes. It takes in every move, and some floor that is too far. */
const POINTING_RANGE = 3;

interface Waits {
  reach: number[];
  /** Hovers are kept apart by kind, or the many quick refusals would hide the slow routes. */
  moves: number[];
  refusals: number[];
  charges: number[];
  /** What follows a glance when the pointer rests: the exposure of the whole route. */
  rests: number[];
}

interface Hover {
  time: number;
  answer: Answer | undefined;
  offer: Offer | undefined;
}

/** A model in hand, as the screen holds it. */
class Hand {
  readonly pieces: Piece[];
  private readonly pointer: Pointer;

  constructor(
    private readonly rules: RuleSet,
    readonly decision: Decision,
    private readonly acting: Actors,
  ) {
    this.pieces = rules.pieces(decision.view);
    this.pointer = new Pointer(decision, this.pieces, acting);
  }

  /** Every offer with its targets, and the painted areas. */
  select(): unknown {
    const { view, choice } = this.decision;
    return this.pointer
      .actionsOn('floor')
      .filter(({ offer }) => offer.picks === 'point' && isOpen(offer))
      .map(({ answer }) => this.rules.areas?.(view, choice, answer));
  }

  timedHover(pointed: Pointed): Hover {
    let answer: Answer | undefined;
    const time = timed(() => {
      answer = this.hover(pointed);
    });
    return { time, answer, offer: answer && this.decision.offerOf(answer) };
  }

  /** The whole preview of an answer that has had only a glance. */
  timedRest(answer: Answer): number[] {
    const { view, choice } = this.decision;
    return this.rules.glance?.(view, choice, answer) ? [timed(() => this.rules.preview(view, choice, answer))] : [];
  }

  /** Gives the answer that a click there would be. */
  private hover(pointed: Pointed): Answer | undefined {
    const { rules, decision, pieces } = this;
    const { view, choice } = decision;
    const { answer, attempt } = this.pointer.resultOf(pointed);
    const shown = answer ?? attempt;
    const ghosts = (shown && (rules.glance?.(view, choice, shown) ?? rules.preview(view, choice, shown)))?.ghosts;
    const ghost = ghosts?.find(({ id }) => id === this.acting.actor) ?? ghosts?.[0];
    if (answer && ghost && rules.aids) exposureOf(rules.aids, view, ghost, pieces);
    return answer;
  }

  /** Those that a click would attack come first, and then the nearest. */
  enemiesOf(model: Piece): Piece[] {
    const targets = this.pointer.actionsOn('model').flatMap(({ offer }) => offer.targets?.filter(isOpen) ?? []);
    const remoteness = ({ id, body }: Piece): number =>
      planDistance(body.at, model.body.at) + (targets.some((target) => target.model === id) ? 0 : 1000);
    return this.pieces.filter(({ side }) => side !== model.side).toSorted((a, b) => remoteness(a) - remoteness(b));
  }
}

function floorNear(game: Game, model: Piece, dice: SeededDice): Pointed {
  const terrain = terrainOf(game.setup.battlefield);
  const cube =
    dice.pick(terrain.floored.filter((each) => cubeDistance(each, model.cube) <= POINTING_RANGE)) ?? model.cube;
  const stray = (): number => (dice.roll(99) / 100 - 0.5) * CUBE;
  const centre = floorCentre(cube);
  const spot = { x: centre.x + stray(), y: centre.y + stray() };
  return { floor: { cube, at: { ...spot, z: terrain.heightAt(cube, spot) } } };
}

function pointAround(game: Game, acting: Actors, dice: SeededDice, waits: Waits): void {
  const { view, choice } = game.decision as Decision;
  // A copy of the state has nothing remembered about it.
  const decision = new Decision(game.rules, { setup: view.setup, state: structuredClone(view.state) }, choice);
  const hand = new Hand(game.rules, decision, acting);
  const model = hand.pieces.find(({ id }) => id === acting.actor);
  if (!model) return;
  waits.reach.push(timed(() => hand.select()));
  for (const piece of hand.enemiesOf(model).slice(0, HOVERS_A_SELECTION)) {
    const move = hand.timedHover(floorNear(game, model, dice));
    if (move.answer) waits.rests.push(...hand.timedRest(move.answer));
    const attack = hand.timedHover({ piece });
    // A charge is a route of its own. Any other attack gives the odds that a move's hover is counted with.
    const isCharge = attack.offer?.picks === 'point' || attack.offer?.picks === 'spot';
    if (isCharge) waits.charges.push(attack.time);
    (move.offer ? waits.moves : waits.refusals).push(move.time + (isCharge ? 0 : attack.time));
  }
}

function noWaits(): Waits {
  return { reach: [], moves: [], refusals: [], charges: [], rests: [] };
}

/**
 * Plays on at random. At each decision to move, it selects a model and points at floors and enemies near it: alone,
 * and then with its group if it has one.
 */
export function waitsIn(game: Game, selections: number, seed: number): { alone: Waits; together: Waits } {
  const dice = new SeededDice(seed);
  const [alone, together] = [noWaits(), noWaits()];
  while (game.decision && alone.reach.length < selections) {
    const actor = moverIn(game.decision, dice);
    const group = game.decision.choice.groups?.find((each) => each.length > 1 && each.includes(actor ?? ''));
    pointAround(game, { actor }, dice, alone);
    if (group) pointAround(game, { actor, group }, dice, together);
    game.give({ answer: randomBot(game.decision, dice) });
    playToMove(game, dice);
  }
  return { alone, together };
}

export interface HoverFigures {
  previewP95Ms: number;
  /** The same without the hovers of a group, each of which finds a route for every member. */
  lonePreviewP95Ms: number;
  reachP95Ms: number;
  /** Only where a rule set gives a glance first. */
  routeExposureP95Ms?: number;
}

/** Each figure is that of the slowest kind of hover. Another battle comes first, so that the code is compiled. */
export function measureHovers(boardOf: (seed: number) => Game, selections: number): HoverFigures {
  waitsIn(boardOf(2), selections, 2);
  const { alone, together } = waitsIn(boardOf(1), selections, 1);
  const worst = (...kinds: number[][]): number =>
    Math.max(...kinds.filter((times) => times.length > 0).map((times) => percentile(times, 0.95)));
  const hoversIn = ({ moves, refusals, charges }: Waits): number[][] => [moves, refusals, charges];
  return {
    previewP95Ms: worst(...hoversIn(alone), ...hoversIn(together)),
    lonePreviewP95Ms: worst(...hoversIn(alone)),
    reachP95Ms: worst(alone.reach, together.reach),
    ...(alone.rests.length > 0 && { routeExposureP95Ms: worst(alone.rests, together.rests) }),
  };
}
