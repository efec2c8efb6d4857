import { type Point, sameCube } from '../battlefield/geometry/grid';
import { type Answer, type Choice, isOpen, MOST_WAYPOINTS, type Offer, type Row, type Target } from './choices';
import { facesRefusal } from './real-dice';
import type { AnyForce, AnyState, Referee, View } from './rule-set';

type Verdict = { answer: Answer; refusal?: undefined } | { refusal: string };

export function targetOf(offer: Offer, pick: Pick<Answer, 'target' | 'cube'>): Target | undefined {
  const { cube, target } = pick;
  if (offer.picks === 'model' || offer.picks === 'point')
    return target === undefined ? undefined : offer.targets?.find(({ model }) => model === target);
  return cube && offer.targets?.find((candidate) => sameCube(candidate.cube, cube));
}

/** Why an offer cannot pick this model or cube. The target's own reason says more than "no target at all". */
export function targetRefusal(offer: Offer, pick: Pick<Answer, 'target' | 'cube'>): string | undefined {
  const target = targetOf(offer, pick);
  if (target) return target.refusal ?? offer.refusal;
  return offer.refusal ?? offer.unpickable ?? `That is not a target for ${offer.label}.`;
}

function rowRefusal(row: Row): string | undefined {
  const option = row.options.find(({ id }) => id === row.value);
  return option ? option.refusal : `${row.label} has no option "${row.value}".`;
}

/** What no rule set should have to check. */
function shapeRefusal(
  offer: Offer,
  { spot, at, via = [], facing, places = {}, group = [] }: Answer,
): string | undefined {
  const points: Point[] = [...(spot ? [{ ...spot, z: 0 }] : []), ...(at ? [at] : []), ...via, ...Object.values(places)];
  if (!points.every(({ x, y, z }) => Number.isFinite(x + y + z))) return 'That is not a place on the table.';
  if (via.length > (offer.steers ? MOST_WAYPOINTS : 0)) return 'That is too many waypoints.';
  if (facing !== undefined && !(offer.faces && Number.isInteger(facing) && facing >= 0 && facing < 360))
    return 'It cannot face that way.';
  return Object.keys(places).every((id) => group.includes(id)) ? undefined : 'That model is not in the group.';
}

/** A choice as its side sees it: what may be answered, and whether an answer is legal. */
export class Decision<Force extends AnyForce = AnyForce, State extends AnyState = AnyState> {
  private readonly listed = new Map<string, Offer[]>();

  constructor(
    private readonly rules: Pick<Referee<Force, State>, 'offers' | 'rows' | 'refusalOf' | 'pointsFor'>,
    readonly view: View<Force, State>,
    readonly choice: Choice,
  ) {}

  get actors(): readonly string[] {
    return this.choice.actors ?? [];
  }

  /** An actor's offers, those of its group, or without an actor the side's own. */
  offers(actor?: string, group?: readonly string[]): Offer[] {
    if (!this.canAct(actor, group)) return [];
    const key = `${actor ?? ''} ${group ?? ''}`;
    const offers =
      this.listed.get(key) ?? this.choice.offers ?? this.rules.offers(this.view, this.choice, actor, group);
    this.listed.set(key, offers);
    return offers;
  }

  offerOf({ actor, group, offer }: Answer): Offer | undefined {
    return this.offers(actor, group).find(({ id }) => id === offer);
  }

  rows(answer: Answer): Row[] {
    const hasForm = !this.choice.offers || this.offerOf(answer)?.hasForm;
    return hasForm ? this.rules.rows(this.view, this.choice, answer) : [];
  }

  /** The answer without those of its rows that its form no longer has, or that have lost their option. */
  withValidRows(answer: Answer): Answer {
    const valid = this.rows(answer).filter(
      (row) => answer.rows?.[row.id] !== undefined && row.options.some((option) => option.id === row.value),
    );
    return { ...answer, rows: Object.fromEntries(valid.map((row) => [row.id, row.value])) };
  }

  /** Points worth trying for an offer that picks one. Some may be refused. */
  pointsFor(answer: Answer): Point[] {
    return this.rules.pointsFor?.(this.view, this.choice, answer) ?? [];
  }

  /** Refuses an answer with a reason, or returns it with its form's defaults filled in. */
  judge(answer: Answer): Verdict {
    const refusal = this.pickRefusal(answer) ?? facesRefusal(this.choice.dice, answer);
    if (refusal) return { refusal };
    const form = this.rows(answer);
    const unknown = Object.keys(answer.rows ?? {}).find((id) => !form.some((row) => row.id === id));
    if (unknown) return { refusal: `There is no "${unknown}" to choose here.` };
    const own = form.filter((row) => !row.supposes);
    const whole = { ...answer, rows: Object.fromEntries(own.map((row) => [row.id, row.value])) };
    const wrong =
      own.map(rowRefusal).find(Boolean) ??
      (this.choice.offers ? undefined : this.rules.refusalOf?.(this.view, this.choice, whole));
    return wrong ? { refusal: wrong } : { answer: whole };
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
    const { id, picks, faces, targets } = only.offer;
    const [target, anotherTarget] = targets?.filter(isOpen) ?? [];
    if (anotherTarget || faces || picks === 'spot' || picks === 'point') return undefined;
    const answer = { offer: id, actor: only.actor, target: target?.model, cube: target?.cube };
    const varies = this.rows(answer).some((row) => !row.supposes && row.options.filter(isOpen).length > 1);
    return varies ? undefined : answer;
  }

  /** Why an answer's offer or target is illegal. Its form and route are left to `judge`. */
  pickRefusal(answer: Answer): string | undefined {
    if (!this.canAct(answer.actor, answer.group)) return 'That model cannot act now.';
    const offer = this.offerOf(answer);
    if (!offer) return `"${answer.offer}" is not on offer.`;
    const misshapen = shapeRefusal(offer, answer);
    if (misshapen || !offer.picks) return misshapen ?? offer.refusal;
    if (offer.picks === 'point' && answer.target === undefined)
      return offer.refusal ?? (answer.at ? undefined : `${offer.label} needs a place on the table.`);
    return targetRefusal(offer, answer);
  }

  private canAct(actor: string | undefined, group: readonly string[] | undefined): boolean {
    if (!group) return actor === undefined || this.actors.includes(actor);
    const isGroup = this.choice.groups !== undefined && group.length > 1 && new Set(group).size === group.length;
    return isGroup && group.includes(actor ?? '') && group.every((id) => this.actors.includes(id));
  }
}
