import type { Preview } from '../../../../display/previews';
import type { Acting } from '../../actions/action';
import { COMMAND_RANGE, commandTests } from '../../actions/command';
import { opposedChance } from '../../odds/chances';
import { doubles, wins } from '../../queries/dice';
import { displayOf } from '../rolls';

export function commandPreview(acting: Acting): Preview {
  const tests = commandTests(acting);
  const chances = [
    { label: 'Free Move or Get Mean', chance: opposedChance(...tests, wins) },
    { label: 'Free Shoot or Blaze Away', chance: opposedChance(...tests, doubles) },
  ];
  return {
    title: 'Command',
    detail: `For a friend within ${COMMAND_RANGE} cubes`,
    verb: 'Roll',
    tests: tests.map(displayOf),
    chances,
  };
}
