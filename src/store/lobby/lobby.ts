// Everything before a battle: the rule set on show, and what was last picked for it.
import * as z from 'zod';
import { create, type StoreApi } from 'zustand';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { type Computers, LEVELS, type Level } from '../../engine/seats';
import type { SideId } from '../../engine/sides';
import { MOST_FORCE_POINTS } from '../../kit/scenarios/limits';
import type { Picks } from '../../kit/set-up/setups';
import { type Listing, listingOf } from '../../rules/registry';
import { dismissAll, reportUnloaded } from '../notices';
import { storedPreference } from '../remembering';

export const LONGEST_NAME = 20;

const optional = <T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> => schema.optional().catch(undefined);
const player = optional(
  z.object({
    name: optional(z.string().max(LONGEST_NAME)),
    force: optional(z.string()),
    mission: optional(z.string()),
  }),
);

/** A damaged entry falls back to its default and the rest are kept. */
const picksSchema = z
  .object({
    battlefield: optional(z.string()),
    tableSeed: optional(z.int().min(0)),
    size: optional(z.string()),
    points: optional(z.int().min(1).max(MOST_FORCE_POINTS)),
    players: optional(z.object({ a: player, b: player })),
    deployment: optional(z.enum(['automatic', 'by-hand'])),
    secrets: optional(z.enum(['open', 'hidden'])),
    hasRealDice: optional(z.boolean()),
    terms: optional(z.record(z.string(), z.string())),
  })
  .catch({});

const computersSchema = z.object({ a: optional(z.enum(LEVELS)), b: optional(z.enum(LEVELS)) });

/** Each but the first has an entry in `ui/screens.ts`. */
export type ScreenId = 'home' | 'custom' | 'workshop' | 'campaign';

interface Lobby {
  /** A battle is shown in its place. */
  screen: ScreenId;
  /** What that screen has open, such as the id of a work. It is part of the address. */
  subject?: string;
  /** Counts the screens that have been shown. Each is a step for Back. */
  visits: number;
  rules?: RuleSet;
  picks: Picks;
  /** Who plays the next battle, in whichever game. */
  computers: Computers;
  /** The rule set that was last asked for, until it has come. */
  awaited?: Listing;
  /** Counts the requests for a rule set, so that only the last one is put on show. */
  requests: number;
  /** The battle that Custom battle has on show. */
  proposal?: Setup;
  /** The page has just loaded, and its address may yet turn out to name a game. */
  isOpening: boolean;
  /** How many files, links and stored games are being opened. */
  openings: number;
}

const storedComputers = storedPreference('parapet.computers', computersSchema);

export const useLobby = create<Lobby>(() => ({
  screen: 'home',
  visits: 0,
  picks: {},
  computers: storedComputers.getState(),
  isOpening: true,
  openings: 0,
  requests: 0,
}));

const storedPicks = ({ id }: RuleSet): StoreApi<Picks> =>
  storedPreference<Picks>(`parapet.custom-battle.${id}`, picksSchema);

export function changePicks(change: Picks): void {
  const { rules, picks: before } = useLobby.getState();
  const picks = { ...before, ...change };
  useLobby.setState({ picks });
  if (rules) storedPicks(rules).setState(picks, true);
}

export function changeSeat(side: SideId, level: Level | undefined): void {
  const computers = { ...useLobby.getState().computers, [side]: level };
  useLobby.setState({ computers });
  storedComputers.setState(computers);
}

export function changePlayer(side: SideId, change: NonNullable<Picks['players']>[SideId]): void {
  const { players } = useLobby.getState().picks;
  changePicks({ players: { ...players, [side]: { ...players?.[side], ...change } } });
}

function putOnShow(rules: RuleSet): void {
  const remembered = storedPicks(rules).getState();
  useLobby.setState({ rules, picks: { ...remembered, deployment: remembered.deployment ?? 'by-hand' } });
}

/** Gives nothing if it cannot be fetched, or if another has been asked for meanwhile. */
export async function loadRules(listing: Listing): Promise<RuleSet | undefined> {
  const request = useLobby.getState().requests + 1;
  useLobby.setState({ awaited: listing, requests: request });
  const rules = await listing.load().catch(() => void reportUnloaded(listing.name));
  const isLatest = request === useLobby.getState().requests;
  const { rules: onShow } = useLobby.getState();
  if (rules && rules !== onShow && (isLatest || !onShow)) putOnShow(rules);
  if (isLatest) useLobby.setState({ awaited: undefined });
  return isLatest ? rules : undefined;
}

export function showScreen(screen: ScreenId, subject?: string): void {
  dismissAll();
  useLobby.setState(({ visits }) => ({ screen, subject, visits: visits + 1 }));
}

export function pickGame(id: string): void {
  const listing = listingOf(id);
  if (listing) void loadRules(listing);
}
