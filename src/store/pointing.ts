// What a click on the table would mean.
import type { Cube, Point, Spot } from '../battlefield/grid';
import { type Decision, targetOf } from '../engine/answers';
import { type Answer, isOpen, type Offer } from '../engine/choices';
import type { Piece } from '../engine/display';

/** What lies under the pointer. */
export interface Pointed {
  piece?: Piece;
  floor?: { cube: Cube; at: Point };
}

/** The model that is to act, and the offer whose button has been pressed. */
export interface Grip {
  actor?: string;
  armed?: { offer: string; actor?: string };
}

export interface Meaning {
  answer?: Answer;
  /** The model that the click selects, to act or to be read. */
  selects?: string;
  refusal?: string;
}

export function armedOffer(decision: Decision, { armed }: Grip): Offer | undefined {
  return armed && decision.offers(armed.actor).find(({ id }) => id === armed.offer);
}

/** The actor's offers that a plain click can take. Against a model, attacks come before charges. */
export function directOffers(decision: Decision, actor: string | undefined, on: 'floor' | 'model'): Offer[] {
  const offers = actor === undefined ? [] : decision.offers(actor).filter((offer) => offer.direct?.includes(on));
  return offers.toSorted((a, b) => Number(a.picks === 'spot') - Number(b.picks === 'spot'));
}

/** A spot just short of a model, on the side from which the actor comes. */
function approachTo(piece: Piece, actor: Piece | undefined): Spot {
  const { x, y } = piece.body.at;
  const from = actor?.body.at ?? { x, y };
  return { x: x + Math.sign(from.x - x) * 0.2, y: y + Math.sign(from.y - y) * 0.2 };
}

export class Pointer {
  constructor(
    private readonly decision: Decision,
    private readonly pieces: readonly Piece[],
    private readonly grip: Grip,
  ) {}

  meaningOf({ piece, floor }: Pointed): Meaning {
    const { decision, grip } = this;
    const model = piece?.selects;
    const named = model && decision.offers().find((offer) => offer.model === model && isOpen(offer));
    if (named) return { answer: { offer: named.id } };
    const armed = armedOffer(decision, grip);
    const isEnemy = piece !== undefined && piece.side !== decision.choice.side;
    if (armed && piece && model && isEnemy) return this.firstOf([armed], (offer) => this.against(offer, piece));
    if (model && piece && (!armed || armed.picks === 'model')) {
      const attack = isEnemy
        ? this.firstOf(directOffers(decision, grip.actor, 'model'), (offer) => this.against(offer, piece))
        : {};
      return attack.answer ? attack : { ...attack, selects: model };
    }
    if (!floor || armed?.picks === 'model') return {};
    const offers = armed ? [armed] : directOffers(decision, grip.actor, 'floor');
    const spot = { x: floor.at.x, y: floor.at.y };
    return this.firstOf(offers, ({ id }) => ({ offer: id, actor: this.actor, cube: floor.cube, spot }));
  }

  /** Every kind of attack on this enemy, the refused ones too, and the cheapest way to charge it. */
  attacksOn(piece: Piece): { label: string; answer: Answer; refusal?: string }[] {
    const kinds = directOffers(this.decision, this.grip.actor, 'model').map((offer) => {
      const answer = this.against(offer, piece);
      return { label: targetOf(offer, answer)?.label ?? offer.label, answer, refusal: this.refusalOf(offer, answer) };
    });
    const charge = kinds.find((kind) => kind.answer.spot && isOpen(kind));
    return kinds.filter((kind) => !kind.answer.spot || kind === charge);
  }

  private get actor(): string | undefined {
    return this.grip.armed ? this.grip.armed.actor : this.grip.actor;
  }

  private against(offer: Offer, piece: Piece): Answer {
    const actor = this.pieces.find(({ id }) => id === this.actor);
    const spot = offer.picks === 'spot' ? approachTo(piece, actor) : undefined;
    return { offer: offer.id, actor: this.actor, target: piece.selects, cube: piece.cube, spot };
  }

  private refusalOf(offer: Offer, answer: Answer): string | undefined {
    const target = targetOf(offer, answer);
    return target?.refusal ?? offer.refusal ?? (target ? undefined : 'Out of reach.');
  }

  /** The first offer that is legal here, or else the most telling reason why none is. */
  private firstOf(offers: readonly Offer[], answerFor: (offer: Offer) => Answer): Meaning {
    const tried = offers.map((offer) => {
      const answer = answerFor(offer);
      return { offer, answer, refusal: this.refusalOf(offer, answer) };
    });
    const legal = tried.find(isOpen);
    if (legal) return { answer: legal.answer };
    const telling =
      tried.find(({ offer, answer }) => targetOf(offer, answer)) ?? tried.find(({ offer }) => isOpen(offer));
    return { refusal: (telling ?? tried[0])?.refusal };
  }
}
