// The campaign that Start would found. It outlasts a visit to the workshop, to build or import a force.
import * as z from 'zod';
import type { AnyForce, RuleSet } from '../../engine/rule-set';
import { LEVELS } from '../../engine/seats';
import type { Campaigns } from '../../kit/campaigns/campaign';
import { FEWEST_FORCES, MOST_FORCES, MOST_ROUNDS } from '../../kit/campaigns/limits';
import { nextSeed } from '../battle/starting';
import { notify } from '../notices';
import { storedPreference } from '../remembering';
import { randomId } from '../storage/kind';
import { keepCampaign } from './open-campaign';
import { showCampaign } from './places';

const seatSchema = z.object({
  force: z.string().optional(),
  name: z.string().optional(),
  way: z.string().optional(),
  isComputer: z.boolean(),
});

const seatsOf = (people: number, computers: number): Seat[] =>
  Array.from({ length: people + computers }, (_, index) => ({ isComputer: index >= people }));

const draftSchema = z.object({
  manner: z.enum(['alone', 'together', 'book-keeper']).catch('alone'),
  name: z.string().catch(''),
  rounds: z.int().min(1).max(MOST_ROUNDS).optional().catch(undefined),
  level: z.enum(LEVELS).catch('normal'),
  seats: z
    .array(seatSchema)
    .min(FEWEST_FORCES)
    .max(MOST_FORCES)
    .catch(() => seatsOf(1, 3)),
});

export type Seat = z.output<typeof seatSchema>;
export type Draft = z.output<typeof draftSchema>;

export const useDraft = storedPreference<Draft>('parapet.new-campaign', draftSchema);

export function pickManner(manner: Draft['manner']): void {
  const { seats, manner: before } = useDraft.getState();
  if (manner === before) return;
  const keepsSeats = manner !== 'alone' && before !== 'alone';
  const usual = manner === 'alone' ? seatsOf(1, 3) : seatsOf(2, 0);
  useDraft.setState({ manner, seats: keepsSeats ? seats : usual.map((seat, index) => ({ ...seats[index], ...seat })) });
}

export function changeSeat(index: number, change: Partial<Seat>): void {
  useDraft.setState(({ seats }) => ({
    seats: seats.map((seat, at) => (at === index ? { ...seat, ...change } : seat)),
  }));
}

/** The force that each seat brings, and what it is called unless a name is typed. No two of those names are alike. */
export function entrantsOf(
  rules: RuleSet,
  own: readonly AnyForce[],
  seats: readonly Seat[],
): { force: AnyForce; usualName: string }[] {
  const shipped = rules.catalogue.forces;
  const picked = seats.map((seat) => [...shipped, ...own].find(({ id }) => id === seat.force));
  const forces = picked.flatMap((force, index) => force ?? shipped[index % shipped.length] ?? []);
  return forces.map((force, index) => {
    const earlier = forces.slice(0, index).filter(({ name }) => name === force.name).length;
    return { force, usualName: earlier > 0 ? `${force.name} ${earlier + 1}` : force.name };
  });
}

export async function found(campaigns: Campaigns, rules: RuleSet, own: readonly AnyForce[]): Promise<void> {
  const { manner, name, rounds, level, seats } = useDraft.getState();
  const { ways, name: usualName } = campaigns.prospectus;
  const entrants = entrantsOf(rules, own, seats).map(({ force, usualName }, index) => ({
    force,
    name: seats[index]?.name?.trim() || usualName,
    isComputer: seats[index]?.isComputer,
    way: ways.find(({ id }) => id === seats[index]?.way)?.id,
  }));
  const { campaign, refusal } = campaigns.found({
    id: randomId(),
    name: name.trim() || usualName,
    seed: nextSeed(),
    entrants,
    rounds,
    hasRealDice: manner === 'book-keeper',
  });
  if (!campaign) return notify({ subject: 'campaign', tone: 'bad', text: refusal });
  showCampaign(await keepCampaign(campaign, level));
  useDraft.setState({ name: '' });
}
