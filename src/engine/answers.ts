import { sameCube } from '../battlefield/grid';
import { type Answer, type Choice, isOpen, type Offer, type Row, type Target } from './choices';
import type { AnyForce, AnyState, Referee, View } from './rule-set';

export type Verdict = { answer: Answer; refusal?: undefined } | { refusal: string };

export function targetOf(offer: Offer, pick: Pick<Answer, 'target' | 'cube'>): Target | undefined {
  const { cube, target } = pick;
  if (offer.picks === 'model') return offer.targets?.find(({ model }) => model === target);
  return cube && offer.targets?.find((candidate) => sameCube(candidate.cube, cube));
}

function rowRefusal(row: Row): string | undefined {
  const option = row.options.find(({ id }) => id === row.value);
  return option ? option.refusal : `${row.label} has no option "${row.value}".`;
}

/** A choice as its side sees it: what may be answered, and whether an answer is legal. */
export class Decision<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  private readonly listed = new Map<string | undefined, Offer[]>();

  constructor(
    private readonly rules: Pick<Referee<Force, State>, 'offers' | 'rows'>,
    readonly view: View<Force, State>,
    readonly choice: Choice,
  ) {}

  get actors(): readonly string[] {
    return this.choice.actors ?? [];
  }

  /** An actor's offers or, without one, the side's own. */
  offers(actor?: string): Offer[] {
    if (actor !== undefined && !this.actors.includes(actor)) return [];
    const offers = this.listed.get(actor) ?? this.choice.offers ?? this.rules.offers(this.view, this.choice, actor);
    this.listed.set(actor, offers);
    return offers;
  }

  rows(answer: Answer): Row[] {
    return this.choice.offers ? [] : this.rules.rows(this.view, this.choice, answer);
  }

  /** Refuses an answer with a reason, or returns it with its form's defaults filled in. */
  judge(answer: Answer): Verdict {
    const refusal = this.pickRefusal(answer);
    if (refusal) return { refusal };
    const form = this.rows(answer);
    const unknown = Object.keys(answer.rows ?? {}).find((id) => !form.some((row) => row.id === id));
    if (unknown) return { refusal: `There is no "${unknown}" to choose here.` };
    const own = form.filter((row) => !row.foresees);
    const wrong = own.map(rowRefusal).find(Boolean);
    if (wrong) return { refusal: wrong };
    return { answer: { ...answer, rows: Object.fromEntries(own.map((row) => [row.id, row.value])) } };
  }

  /** The answer to a choice that has only one. */
  soleAnswer(): Answer | undefined {
    if (this.choice.guarded || this.actors.length > 1) return undefined;
    const open = [undefined, ...this.actors].flatMap((actor) =>
      this.offers(actor)
        .filter(isOpen)
        .map((offer) => ({ actor, offer })),
    );
    const [only, another] = open;
    if (!only) throw new Error(`The choice "${this.choice.topic}" has no answer.`);
    if (another) return undefined;
    const [target, anotherTarget] = only.offer.targets?.filter(isOpen) ?? [];
    if (anotherTarget || only.offer.picks === 'spot') return undefined;
    const answer = { offer: only.offer.id, actor: only.actor, target: target?.model, cube: target?.cube };
    const varies = this.rows(answer).some((row) => !row.foresees && row.options.filter(isOpen).length > 1);
    return varies ? undefined : answer;
  }

  private pickRefusal(answer: Answer): string | undefined {
    if (answer.actor !== undefined && !this.actors.includes(answer.actor)) return 'That model cannot act now.';
    const offer = this.offers(answer.actor).find(({ id }) => id === answer.offer);
    if (!offer) return `"${answer.offer}" is not on offer.`;
    if (answer.spot && !Number.isFinite(answer.spot.x + answer.spot.y)) return 'That is not a place on the table.';
    if (!offer.picks) return offer.refusal;
    const target = targetOf(offer, answer);
    // The target's own reason says more than "no target at all".
    return target?.refusal ?? offer.refusal ?? (target ? undefined : `That is out of reach for ${offer.label}.`);
  }
}
