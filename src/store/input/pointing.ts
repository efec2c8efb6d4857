// What a click on the table would mean.
import { bearing, type Cube, type Point, roundInches, type Spot } from '../../battlefield/geometry/grid';
import type { Piece, Token } from '../../display/pieces';
import { type Actors, type Answer, isOpen, type Offer } from '../../engine/choices';
import { type Decision, targetOf, targetRefusal } from '../../engine/decision';

/** What lies under the pointer. */
export interface Pointed {
  piece?: Piece;
  fixture?: Token;
  floor?: { cube: Cube; at: Point };
}

/** What the deciding player has in hand: who is to act, and what has been settled about how. */
export interface InHand extends Actors {
  /** The offer whose button has been pressed. */
  armed?: Answer;
  /** The answer on the strip, waiting to be confirmed. */
  draft?: { answer: Answer };
  via?: Point[];
  facing?: number;
  /** The member of a drafted group that is being given a place of its own. */
  adjusting?: string;
}

export interface ClickResult {
  answer?: Answer;
  /** The model that the click selects, to act or to be read. */
  selects?: string;
  refusal?: string;
  /** A refused answer that can still be previewed. */
  attempt?: Answer;
}

/** An offer, with the start of an answer to it. */
export interface PossibleAction {
  offer: Offer;
  answer: Answer;
}

export function actionOf(decision: Decision, answer: Answer | undefined): PossibleAction | undefined {
  const offer = answer && decision.offerOf(answer);
  return offer && { offer, answer };
}

/** The actor's offers and then the side's own. */
export function actionsOf(decision: Decision, { actor, group }: Actors): PossibleAction[] {
  const actors = actor === undefined ? [] : decision.offers(actor, group);
  return [
    ...actors.map((offer) => ({ offer, answer: { offer: offer.id, actor, group } })),
    ...decision.offers().map((offer) => ({ offer, answer: { offer: offer.id } })),
  ];
}

function rounded({ x, y, z }: Point): Point {
  return { x: roundInches(x), y: roundInches(y), z: roundInches(z) };
}

export class Pointer {
  constructor(
    private readonly decision: Decision,
    private readonly pieces: readonly Piece[],
    private readonly inHand: InHand,
  ) {}

  /** The offers that a click can take, in the order that they are tried. */
  actionsOn(on: 'floor' | 'model'): PossibleAction[] {
    const { decision, inHand } = this;
    const drafted = actionOf(decision, inHand.draft?.answer);
    const armed = actionOf(decision, inHand.armed);
    const direct = actionsOf(decision, inHand)
      .filter(({ offer }) => offer.direct?.includes(on))
      // Against a model, attacks come before charges.
      .toSorted((a, b) => Number(a.offer.picks === 'spot') - Number(b.offer.picks === 'spot'));
    // A point on the strip can be picked again without losing the rest of the form.
    const isKept = drafted?.offer.picks === 'point' && !inHand.via && (on === 'floor' || armed);
    return isKept ? [drafted] : armed ? [armed] : direct;
  }

  resultOf({ piece, fixture, floor }: Pointed): ClickResult {
    const { decision, inHand } = this;
    const model = piece?.selects;
    const named = model && decision.offers().find((offer) => offer.model === model && isOpen(offer));
    if (named) return { answer: { offer: named.id } };
    if (piece && model && !inHand.adjusting) {
      const result = this.onModel(piece, model);
      if (result) return result;
    }
    const use = fixture && !inHand.adjusting ? this.onFixture(fixture) : undefined;
    if (use?.answer) return use;
    const result = floor ? this.onFloor(floor) : {};
    return result.answer || !use?.refusal ? result : use;
  }

  /** Every kind of attack on an enemy or fixture, the refused ones too, and the cheapest way to charge it. */
  attacksOn(thing: Piece | Token): { label: string; answer: Answer; refusal?: string }[] {
    const kinds = new Pointer(this.decision, this.pieces, { ...this.inHand, armed: undefined })
      .actionsOn('model')
      .map((action) => ({ offer: action.offer, answer: this.against(action, thing) }))
      .filter(({ offer, answer }) => targetOf(offer, answer) || ('body' in thing && this.isForModels(offer)))
      .map(({ offer, answer }) => ({
        label: targetOf(offer, answer)?.label ?? offer.label,
        answer,
        refusal: this.refusalOf(offer, answer),
      }));
    const charge = kinds.find((kind) => kind.answer.spot && isOpen(kind));
    return kinds.filter((kind) => !kind.answer.spot || kind === charge);
  }

  /** Working a door takes a click as an attack does, but is no way of attacking a model. */
  private isForModels({ unlisted, targets = [] }: Offer): boolean {
    const models = new Set(this.pieces.map(({ id }) => id));
    return !unlisted && (targets.length === 0 || targets.some(({ model }) => model === undefined || models.has(model)));
  }

  /** Nothing, if the click goes through to the floor. */
  private onModel(piece: Piece, model: string): ClickResult | undefined {
    const isEnemy = piece.side !== this.decision.choice.side;
    const actions = this.actionsOn('model');
    const tried = (): ClickResult => this.firstOf(actions, (action) => this.against(action, piece));
    const [armed] = this.inHand.armed ? actions : [];
    if (!armed) {
      const attack = isEnemy ? tried() : {};
      return attack.answer ? attack : { ...attack, selects: model };
    }
    const { offer } = armed;
    if (offer.picks !== 'model' && offer.picks !== 'point') return isEnemy ? tried() : undefined;
    if (targetOf(offer, { target: model })) return tried();
    if (offer.picks === 'model') return isEnemy ? tried() : { selects: model };
    return isEnemy ? this.onFloor({ cube: piece.cube, at: piece.body.at }) : undefined;
  }

  private onFixture(fixture: Token): ClickResult {
    const actions = this.actionsOn('model').filter(({ offer }) => targetOf(offer, { target: fixture.id }));
    return this.firstOf(actions, (action) => this.against(action, fixture));
  }

  private onFloor({ cube, at }: NonNullable<Pointed['floor']>): ClickResult {
    const { decision, inHand } = this;
    const drafted = actionOf(decision, inHand.draft?.answer);
    const actor = this.pieces.find(({ id }) => id === (drafted?.answer.actor ?? decision.choice.model));
    if (drafted && inHand.adjusting) {
      const places = { ...drafted.answer.places, [inHand.adjusting]: rounded(at) };
      return this.firstOf([drafted], ({ answer }) => ({ ...answer, places }));
    }
    if (drafted?.offer.faces && !drafted.offer.picks && actor)
      return this.firstOf([drafted], ({ answer }) => ({ ...answer, facing: bearing(actor.body.at, at) }));
    const actions = this.actionsOn('floor').filter(({ offer }) => offer.picks !== 'model');
    return this.firstOf(
      actions.filter(({ offer }) => offer.steers || !inHand.via),
      ({ offer, answer: { offer: id, actor, group, rows } }) =>
        offer.picks === 'point'
          ? { offer: id, actor, group, rows, at: rounded(at), via: inHand.via, facing: this.facingFor(offer) }
          : { offer: id, actor, cube, spot: { x: at.x, y: at.y } },
    );
  }

  private facingFor(offer: Offer): number | undefined {
    return offer.faces ? this.inHand.facing : undefined;
  }

  private against({ offer, answer: { actor, group, rows } }: PossibleAction, thing: Piece | Token): Answer {
    const target = 'body' in thing ? thing.selects : thing.id;
    const spot = offer.picks === 'spot' && 'body' in thing ? this.approachTo(thing, actor) : undefined;
    const via = offer.steers ? this.inHand.via : undefined;
    return { offer: offer.id, actor, group, rows, target, cube: thing.cube, spot, via };
  }

  /** A spot just short of a model, on the side from which the actor comes. */
  private approachTo(piece: Piece, actor: string | undefined): Spot {
    const { x, y } = piece.body.at;
    const from = this.pieces.find(({ id }) => id === actor)?.body.at ?? { x, y };
    return { x: x + Math.sign(from.x - x) * 0.2, y: y + Math.sign(from.y - y) * 0.2 };
  }

  private refusalOf(offer: Offer, answer: Answer): string | undefined {
    if (!offer.picks || answer.at) return this.decision.judge(answer).refusal;
    const refusal = targetRefusal(offer, answer);
    return refusal ?? (offer.picks === 'point' ? this.decision.judge(answer).refusal : undefined);
  }

  /** The first offer that is legal here, or else the most telling reason why none is. */
  private firstOf(actions: readonly PossibleAction[], answerFor: (action: PossibleAction) => Answer): ClickResult {
    const tried: (PossibleAction & { refusal: string })[] = [];
    for (const action of actions) {
      const answer = answerFor(action);
      const refusal = this.refusalOf(action.offer, answer);
      if (refusal === undefined) return { answer };
      tried.push({ offer: action.offer, answer, refusal });
    }
    // Moves are listed shortest first, so the last says how far out of reach a point is.
    const near = tried.findLast(({ answer }) => this.decision.pickRefusal(answer) === undefined);
    const telling =
      near ??
      tried.find(({ offer, answer }) => targetOf(offer, answer)) ??
      // What stops an attack on a model matters more than that it is too far to charge.
      tried.find(({ offer, answer }) => answer.target && offer.picks !== 'spot' && !offer.unlisted && !isOpen(offer)) ??
      tried.findLast(({ offer }) => isOpen(offer) && offer.unpickable) ??
      tried.find(({ offer }) => isOpen(offer));
    return { refusal: (telling ?? tried[0])?.refusal, attempt: near?.answer };
  }
}
