// The words for every fact and question. {who} is a model, with however many acted along with it, and {s} ends its verb.
// {models}, {cards} and the like are the count with its noun. narration.ts has closer words for some facts.
import type { Callout } from '../../../kit/narration/facts';

const HEADINGS = {
  'turn-begins': 'Turn {count}',

  activates: '{side} activates {name}',
  scouts: '{name} may scout ahead',
} as const;

const ACTIONS = {
  fields: '{side} fields {name}, {count} strong',
  'fields-solo': '{side} fields {name}',
  'takes-edge': '{side} takes the {name} edge',
  'is-marked': '{model} is marked for the hunt',
  'holds-back': '{side} holds back {models} to be summoned',
  deploys: '{side} deploys {name}',
  'adds-cards': '{side} adds {cards} to the deck',
  draws: 'The card is {side}’s',
  'plays-delayed': '{side}’s delayed card is played',
  moves: '{who} move{s}',
  runs: '{who} run{s}',
  charges: '{who} Charge{s} {target}',
  tramples: '{model} tramples',
  fights: '{who} Fight{s}',
  shoots: '{who} shoot{s}',
  casts: '{model} casts {thing} on {target}',
  focuses: '{who} take{s} a moment to Focus',
  inspires: '{model} inspires its Troop',
  regroups: '{model} takes in {name}',
  uses: '{who} use{s} {thing}',
  summons: '{model} summons {name}',
  'opens-door': '{model} opens a door',
  'shuts-door': '{model} shuts a door',
  rampages: '{model} rampages into {target}',
  'is-dominated': '{model} obeys {side}',
  'turn-ends': 'Turn {count} ends',
  'time-is-up': 'The last turn is over',
  wins: '{side} wins',
  ties: 'The battle is drawn',
} as const;

const RESULTS = {
  'is-chartered': 'That Troop is allowed by {thing}',
  'rolls-off': '{side} rolls for the table edge',
  delays: '{side}’s card is delayed',
  discards: '{side} has no Troop left to activate',
  falters: '{side}’s next card will be delayed',
  passes: '{model} passes the roll for {roll}',
  fails: '{model} fails the roll for {roll}',
  hits: '{model} hits {target}',
  misses: '{model} misses {target}',
  rerolls: '{model} tries again',
  declares: '{model} uses {thing}',
  'declares-count': '{model} uses {thing}, by {count}',
  'counts-attacks': '{model} has {attacks}',
  'counts-strikes': '{model} has {strikes}',
  'counts-shots': '{model} has {shots}',
  'strikes-back': '{side} strikes back with {models}',
  'shoots-back': '{side} shoots back with {models}',
  covers: '{model}’s {thing} catches {models}',
  counters: '{model} tries to counter {target}',
  'is-cancelled': '{thing} is cancelled',
  'lands-spell': '{model}’s shot lands {thing} on {target}',
  deals: '{model}’s attack on {target} is worth {count} damage',
  evades: '{model} is not where {target} struck',
  absorbs: '{model} ignores {count} damage',
  'takes-damage': '{model} takes {count} damage',
  'is-denied': '{model} gets no {thing} roll',
  'is-silenced': '{model} cannot strike back at {target}',
  'holds-on': '{model} holds on',
  'is-destroyed': '{model} is destroyed',
  heals: '{model} heals {count}',
  feeds: '{model} feeds on {target}',
  'gains-sp': '{model} gains {count} Spell Points',
  'gains-state': '{model} is {thing}',
  'loses-state': '{model} is no longer {thing}',
  'is-spared': '{model} ignores {thing}',
  'is-charmed': '{model} has {thing}',
  'spell-ends': '{model}’s {thing} ends',
  'is-grounded': '{model} is forced to the ground',
  'is-caught': '{model} cannot get away',
  balks: '{model} dares not close with {target}',
  retches: '{model} is too sick to Fight',
  reels: '{model} is too shocked to strike back',
  provokes: '{model} provokes {target}',
  mirrors: '{model} takes the shape of {target}',
  reverts: '{model} takes its own shape again',
  scores: '{side} scores {points} for the stones',
} as const;

/** What did not happen, and what the facts round it leave unsaid. None changes the state. */
const REMARKS = {
  declines: '{model} does not use {thing}',
  'side-declines': '{side} does not use {thing}',
  'waits-to-strike': '{model} does not strike early',
  'holds-strikes': '{model} does not strike back',
  'holds-fire': '{model} does not shoot back',
  'loses-attacks': '{model} loses {attacks}',
  'hits-nobody': '{thing} hits nobody',
  'closes-with': '{who} close{s} with {target}',
  'takes-off': '{who} take{s} off',
  lands: '{who} land{s}',
  burrows: '{who} burrow{s}',
  surfaces: '{who} surface{s}',
  'stays-put': '{model} stays where it is',
  'is-hemmed-in': '{model} has no room to move',
  'has-no-room': '{model} has no room on the ground',
  'stands-fast': '{name} takes no Action',
  'is-released': '{model} is no longer dominated',
  'falter-lapses': 'Falter cannot delay the last card',
  'nobody-scores': 'Nobody holds a stone',
} as const;

export type RemarkName = keyof typeof REMARKS;

export const WORDING = { heading: HEADINGS, action: ACTIONS, result: { ...RESULTS, ...REMARKS } };

export type FactName = keyof typeof HEADINGS | keyof typeof ACTIONS | keyof typeof RESULTS | 'noted';

export const CALLOUTS: Partial<Record<FactName, Callout>> = {
  'is-destroyed': ['Destroyed', 'bad'],
  'holds-on': ['Tough!', 'good'],
  heals: ['Healed', 'good'],
  evades: ['Displaced', 'good'],
  absorbs: ['Shrugged off', 'good'],
  'is-caught': ['Caught', 'bad'],
  balks: ['Balks', 'bad'],
  retches: ['Sickened', 'bad'],
  reels: ['Shocked', 'bad'],
  'is-dominated': ['Dominated', 'bad'],
  mirrors: ['Changes shape', 'plain'],
};

/** A heading and a question for each topic. */
export const QUESTIONS = {
  edge: ['Deployment', 'Pick your table edge.'],
  mark: ['Headhunt', 'Which Leader is marked?'],
  'hold-back': ['Deployment', 'Which models wait to be summoned?'],
  deploy: ['Deployment', 'Pick a Troop and place it in your zone.'],
  scout: ['Pre-Battle', 'Move one Troop’s Rangers.'],
  'bonus-cards': ['Initiative', 'Add your Tacticians’ cards to the deck?'],
  delay: ['Spy', 'The card is the enemy’s. Should {model} delay it? Each Spy can do so once.'],
  'delay-own': ['Spy', 'The card is yours. Should {model} delay it? Each Spy can do so once.'],
  activate: ['Your card', 'Pick a Troop that has not acted.'],
  act: ['Activation', 'Click the ground to move, or an enemy to attack. Click a model again to act with it alone.'],
  dominate: ['Domination', '{model} may Move, Fight or Shoot for you, once.'],
  guard: ['Parry', 'Give up Defensive Strikes for +1 DV each?'],
  'strike-early': ['Early strikes', 'Strike before the rest?'],
  'aim-early': ['Early strikes', 'Strike before the rest, and at whom?'],
  'strike-back': ['Strike back', 'Aim your Defensive Strikes.'],
  'shoot-back': ['Shoot back', 'Aim your Defensive Shots.'],
  reroll: ['Weaponmaster', '{model} missed {target}. Roll again?'],
  displace: ['Displaced', 'Which attack should {model} try to evade?'],
  drain: ['Life Seize', 'Who tries to drain {target}?'],
  mirror: ['Doppleganger', 'Whose shape should {model} take?'],
  rampage: ['Rampage', 'Whom should {model} attack next?'],
  counterspell: ['Counterspell', '{model} casts {thing} on {target}. Who pays 1 SP to counter it?'],
  withdraw: ['Swift Attack', '{model} must now get away from {target}.'],
  'edge-closer': ['Fearsome', '{model} may go up to half way to {target}.'],
} as const;

export type Topic = keyof typeof QUESTIONS;
