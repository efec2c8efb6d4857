// A game between two odd forces, with everything shown that a player would see.
import { battlefieldSchema } from '../../battlefield/terrain/format';
import { SeededDice } from '../../dice/generator';
import { plainText } from '../../display/text';
import type { Decision } from '../../engine/decision';
import type { Game } from '../../engine/game';
import type { AnyForce, RuleSet } from '../../engine/rule-set';
import type { Builder } from '../../forces/builder';
import { setupFor } from '../pairings';
import type { Bot } from '../random';
import { selfPlay } from '../self-play';
import { oddForce } from './odd-forces';

/** So small and bare that even random bots come to blows. */
const YARD = battlefieldSchema.parse({
  ...{ format: 'parapet-battlefield', version: 1, id: 'yard', name: 'Yard', description: '', size: [9, 5, 1] },
  zones: [
    { edge: 'N', depth: 2 },
    { edge: 'S', depth: 2 },
  ],
  objectives: [[5, 3]],
});

const NONSENSE = /undefined|NaN|Infinity/;

function mustMakeSense(shown: unknown): void {
  const text =
    JSON.stringify(shown, (_, value) =>
      typeof value === 'number' && !Number.isFinite(value) ? String(value) : value,
    ) ?? '';
  const at = text.search(NONSENSE);
  if (at >= 0) throw new Error(`It shows ${text.slice(Math.max(0, at - 120), at + 40)}`);
}

function watched(rules: RuleSet, bot: Bot): Bot {
  return (decision: Decision, dice) => {
    const { view, choice } = decision;
    const answer = bot(decision, dice);
    const preview = rules.preview(view, choice, answer);
    const impossible = preview?.chances?.find(({ chance }) => !(chance > -1e-9 && chance < 1 + 1e-9));
    if (impossible) throw new Error(`"${impossible.label}" has the chance ${impossible.chance}.`);
    const roster = Object.values(rules.status(view).sides).flatMap((side) => side.roster);
    const cards = roster.map(({ model }) => rules.card(view, model));
    mustMakeSense([plainText(rules.prompt(view, choice).question), preview, cards, rules.pieces(view)]);
    return answer;
  };
}

/** Plays a seed to its end, and throws at the first thing that is wrong.  */
export function oddGame(rules: RuleSet, builder: Builder, seed: number, bot: Bot): Game | undefined {
  const dice = new SeededDice(seed);
  const draw = (): AnyForce[] => [0, 1].map(() => oddForce(rules, builder, 'quick', dice));
  const conditions = { size: 'quick', forces: draw(), battlefield: seed % 3 === 0 ? undefined : YARD };
  const faultOf = (): string | undefined => rules.faultsOf(setupFor(rules, seed, new SeededDice(~seed), conditions))[0];
  // A scenario may rightly refuse a force whose every model costs more than it allows.
  while (faultOf()?.includes('within the scenario’s limit')) conditions.forces = draw();
  const fault = faultOf();
  if (fault) throw new Error(fault);
  let game: Game | undefined;
  let told = 0;
  for (game of selfPlay(rules, seed, { a: watched(rules, bot), b: watched(rules, bot) }, conditions)) {
    // What the schema refuses could not be opened again.
    rules.formats.state.parse(game.state);
    for (const fact of game.facts.slice(told)) mustMakeSense(rules.tell(game, fact)?.line);
    told = game.facts.length;
  }
  return game;
}
