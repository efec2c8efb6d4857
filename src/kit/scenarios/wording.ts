// The log's words for the facts that scenarios make in any rule set. `notes-progress` is bookkeeping, and has none.
export const SCENARIO_WORDING: Readonly<Record<string, string>> = {
  'draws-mission': '{side} draws the mission {thing}',
  'draws-secret-mission': '{side} draws a secret mission',
  'reveals-mission': 'The secret mission of {side} was {thing}, which scored {count}',
  'picks-up': '{model} picks up the {thing}',
  'drops-thing': '{model} drops the {thing}',
  delivers: '{model} brings the {thing} home',
  'works-thing': '{model} works the {thing}',
  'damages-thing': '{model} damages the {thing}: {count} more to go',
  'destroys-thing': '{model} destroys the {thing}',
  'fails-deed': '{model} gets nowhere with the {thing}',
  escapes: '{model} leaves by the {thing}',
  reinforces: '{model} arrives as a reinforcement',
  'waits-for-room': '{model} finds no room to arrive, and waits a round',
};
