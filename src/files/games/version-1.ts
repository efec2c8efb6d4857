// A version 1 game differs in its digest, which covered every field of every fact.

import crc from 'crc-32';
import { stringify } from 'safe-stable-stringify';
import type { Fact } from '../../engine/facts';
import type { Match } from '../../engine/match';

/** The names of the facts that version 1 had. Lines that the log has gained since were never in its digests. */
const FACT_NAMES: Record<string, string> = {
  cubes: `aims blazes blows-up bounces breaks-away burns catches-fire charges climbs commands discards drops explodes
    falls fights fights-fire fire-out flees follows-up game-ends gets-mean has-deployed has-no-room heals
    hits-wall holds-off ignores-burst is-abandoned is-destroyed is-distracted is-engaged is-halted is-healed
    is-held is-hit is-injured is-killed is-separated is-singled-out is-slowed is-stopped is-thrown jams
    keeps-cards keeps-watch lands leaderless leaps leaves leaves-item leaves-wreck lobs loses-action
    loses-gunner loses-watch loses-weapon moves must-survive needs-reload no-effect now-alert now-enraged
    now-pinned now-suppressed passes plays-card reacts recovers-weapon rejoins reloads rolls round-begins
    round-ends scatters scatters-off scores serves-alone shifts shoots shrugs-off smoke-clears smoke-rises
    spends-item sprints stalls stands-firm stops-watching suffers suffers-again survives swings-turret
    takes-command takes-item takes-over takes-ramp tests throws turn-begins turns unmoved vehicle-injured
    watches weapon-dropped wins-roll-off bookkeeping activates deploys`,
  gangs: `aims attacks-door bottles breaks burns carries catches-fire charges charges-ahead checks checks-total
    consolidates crawls crawls-through deploys deploys-gang dodges-door door-breaks door-holds door-opens
    door-shuts door-sticks empties-cache end-phase engulfs explodes falls falls-in falls-short fights
    fights-fire finds-ammo finds-nothing finds-trap finishes-off fires-blind flees follows-example follows-up
    game-ends goes-out has-priority heaves-door holds is-blinded is-concussed is-cornered is-crushed is-disarmed
    is-dud is-entangled is-forced-up is-held is-knocked-back is-missed is-pinned is-reloaded
    is-seriously-injured is-slammed is-unhurt is-webbed jams lands-on leads loses-last-wound loses-wounds
    makes-it misfires moves moves-twice must-shoot opens-fire panics parries picks-lock picks-out rallies
    recovers reloads retreats rolls rolls-d3 rolls-firepower rolls-injury rolls-scatter round-starts
    runs-burning runs-for-cover runs-out rushes-in scatters scatters-away scores shoots shoots-at-spot
    shoots-door shoots-through slips-away smashes-casket smoke-clears smokes stands-up stays-down stays-empty
    stops-burning stops-short strains strikes-back stumbles takes-cover takes-edge takes-flesh-wound
    takes-flesh-wounds takes-hit takes-hits takes-stray tends trait-applies tries-terminal turns uses-last waits
    works-door activates bookkeeping`,
  orders: `afflicted appeared attacked began-turn broke-away ceased-fire claimed cleared converted declared delayed
    dented deployed died dropped ended engaged engulfed faced fell flinched healed hid laid lapsed leaderless
    looted mine-gone moved named-lieutenant noted opened-door ordered placed-template reacted recovered
    retreating revealed rolled saved scored shut-door sidestepped silenced smoked sneaked stood strayed
    suppressing suspected took-command took-cover tripped turned was-decoy went-first won-initiative wounded
    wrecked`,
  warbands: `absorbs activates adds-cards balks casts charges counters counts-attacks counts-shots counts-strikes covers
    deals declares declares-count delays deploys discards draws evades fails falters feeds fields fields-solo
    fights focuses gains-sp gains-state heals hits holds-back holds-on inspires is-cancelled is-caught
    is-charmed is-chartered is-denied is-destroyed is-dominated is-grounded is-marked is-silenced is-spared
    lands-spell loses-state mirrors misses moves opens-door passes plays-delayed provokes rampages reels
    regroups rerolls retches reverts rolls-off runs scores scouts shoots shoots-back shuts-door spell-ends
    strikes-back summons takes-damage takes-edge ties time-is-up tramples turn-begins turn-ends uses wins noted`,
};

/** A score did not say whom it was owed to, nor in two of the games what it was for. */
function asItWas(fact: Fact, rules: string): Fact {
  if (fact.name !== 'scores' && fact.name !== 'scored') return fact;
  const { target: _target, detail: _detail, thing, ...rest } = fact;
  return rules === 'orders' || rules === 'warbands' ? rest : { ...rest, thing };
}

/** The digest that version 1 would have made of an open activation. */
export function version1Digest({ setup, unroundedFacts }: Match): number {
  const known = `took-back ${FACT_NAMES[setup.rules]}`.split(/\s+/);
  const facts = unroundedFacts.filter(({ name, patch, roll }) => patch ?? roll ?? known.includes(name));
  const text = stringify(facts.map((fact) => asItWas(fact, setup.rules)));
  // Claiming a relay was a rule of the one mission that had any.
  return crc.str(text.replaceAll('"rule":"claim"', '"rule":"relays"'));
}
