// Counting how often one enemy action stops a player who keeps the default settings and presses Space.
import { randomBot } from '../../bots/random';
import { SeededDice } from '../../dice/generator';
import { promptOf } from '../../display/narration';
import { Decision } from '../../engine/decision';
import { Game } from '../../engine/game';
import type { RuleSet } from '../../engine/rule-set';
import { setupFrom } from '../../kit/set-up/setups';
import { Host } from '../host';

/** The questions that may follow another in one enemy action, since nothing could be said about them before. */
const SECOND_STOPS: Record<string, string[]> = {
  cubes: [
    // A move or an attack that the dice have just earned, or its winner's pick.
    ...['follow-up', 'slip-away', 'fight-weapon', 'blaze-victim', 'commander'],
    // Overwatch is tested before an attack names its target, and a Fight's winner may attack again.
    ...['duck', 'stance', 'opposer', 'ferocity'].map((topic) => `overwatch-test ${topic}`),
    'stance stance',
    // The reaction is a move, or would catch a friend.
    'overwatch-test reaction',
  ],
  gangs: ['consolidate', 'follow-up', 'dodge-door'],
  orders: ['dodge-move', 'engage-spot'],
  warbands: ['rampage', 'mirror', 'withdraw'],
};

/** For each action that stopped the other side, the topics that it was asked. */
export function stopsIn(rules: RuleSet, seed: number, mostDecisions: number): string[][] {
  const { forces } = rules.catalogue;
  const players = {
    a: { force: forces[seed % forces.length]?.id },
    b: { force: forces[(seed + 1) % forces.length]?.id },
  };
  const host = new Host(Game.begin(rules, setupFrom(rules, { players, secrets: seed % 2 ? 'open' : 'hidden' }), seed));
  const dice = new SeededDice(seed);
  const actions: string[][] = [[]];
  for (let count = 0; count < mostDecisions; count++) {
    host.send('screen', { type: 'peek', isOn: true });
    const { view, choice, info } = host.viewFor('screen');
    if (!choice) break;
    const decision = new Decision(rules, view, choice);
    const { interrupts } = promptOf(rules, decision);
    if (interrupts) actions.at(-1)?.push(choice.topic);
    else if (choice.actors) actions.push([]);
    const answer = (interrupts && choice.suggested) || randomBot(decision, dice);
    const rejection = host.send('screen', { type: 'answer', question: info.question, answer });
    if (rejection) throw new Error(rejection.text);
  }
  return actions.filter((topics) => topics.length > 0);
}

/** Those of the actions with a second stop that could have been spared. */
export function needlessStops({ id }: RuleSet, actions: readonly string[][]): string[][] {
  const isNeeded = (topic: string, before?: string): boolean =>
    [topic, `${before} ${topic}`].some((each) => SECOND_STOPS[id]?.includes(each));
  return actions.filter(([first, ...later]) => later.some((topic) => !isNeeded(topic, first)));
}
