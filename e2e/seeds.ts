/** The game that `begin` gives for the first seed on which these answers are accepted and lead to what a test needs. */
export function gameWhere(begin, answers, isWanted) {
  for (let seed = 1; seed < 500; seed++) {
    const game = begin(seed);
    if (answers.every((answer) => game.give({ answer }) === undefined) && isWanted(game)) return begin(seed);
  }
  throw new Error('No dice lead there.');
}
