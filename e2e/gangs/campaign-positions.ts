// A campaign's first battle at its last blow, and a campaign whose dice then give a lasting injury.
import { applyPatch } from '../../src/engine/facts';
import { Game } from '../../src/engine/game';
import { gangs } from '../../src/rules/gangs';
import { campaigns } from '../../src/rules/gangs/campaign';
import { spot } from './positions';

/** One of the player's fighters is Out of Action. Its Leader stands over the enemy's, whose gang has fled. */
export function lastBlow(setup, side) {
  const { state } = Game.begin(gangs, setup, 1);
  const all = Object.values(state.fighters);
  const unitOf = (model) => setup.players[model.side].force.fighters.find(({ id }) => id === model.recruit);
  const find = (isOwn, rank) => all.find((each) => (each.side === side) === isOwn && unitOf(each).rank === rank);
  const [leader, casualty, victim] = [find(true, 'leader'), find(true, 'ganger'), find(false, 'leader')];
  const fighters = {
    ...Object.fromEntries(all.map((each) => [each.id, each.side === side ? { ready: false } : { status: 'fled' }])),
    [leader.id]: { at: spot(10, 2), facing: 90 },
    [victim.id]: { at: spot(11.3, 2), posture: 'seriously-injured', wounds: 0, ready: false },
    [casualty.id]: { status: 'out-of-action' },
  };
  const game = Game.begin(gangs, setup, 1, applyPatch(state, { turn: side, fighters }));
  const blow = { actor: leader.id, offer: 'coup-de-grace', target: victim.id };
  return { game, blow, leader: unitOf(leader), casualty: unitOf(casualty), victim: unitOf(victim) };
}

function settled(campaign, input) {
  const next = input ? campaign.give(input).campaign : campaign;
  return next.question ? next.give({ kind: 'answer-all', question: next.question.id }).campaign : next;
}

export function seedOfLastingInjury() {
  const entrants = gangs.catalogue.forces.slice(0, 2).map((force, index) => ({ force, isComputer: index > 0 }));
  for (let seed = 1; seed < 100; seed++) {
    const founded = settled(campaigns.found({ id: 'trial', name: '', seed, entrants }).campaign);
    const begun = settled(founded, { kind: 'begin', battle: 'battle-1' });
    const side = begun.file.fixtures[0].forces.a === 'force-1' ? 'a' : 'b';
    const { game, blow, casualty } = lastBlow(begun.setupOf('battle-1'), side);
    game.give({ answer: blow });
    while (game.decision?.choice.suggested) game.give({ answer: game.decision.choice.suggested });
    if (!game.state.result) throw new Error('The blow does not end the battle.');
    // Before any question, so that the scar is not the doctor's.
    const after = begun.give({ kind: 'report', battle: 'battle-1', report: begun.reportOf(game.history()) }).campaign;
    const [scar] = after.fighterPage('force-1', casualty.id).scars;
    if (scar) return { seed, side, scar: scar.label };
  }
  throw new Error('No dice lead there.');
}
