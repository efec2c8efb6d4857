// The checks that Biome cannot make.
import { RULE_SETS } from '../../src/rules/registry';
import { forgottenYields } from './forgotten-yields';
import { importsOutOfOrder } from './layers';
import { sourcesIn } from './sources';

const shared = [...sourcesIn('src/engine'), ...sourcesIn('src/kit')].filter(({ text }) => text.includes('function*'));
const faults = new Set([
  ...importsOutOfOrder(sourcesIn('src')),
  // Each rule set by itself, since one may have a plain function with the name of another's procedure.
  ...RULE_SETS.flatMap(({ id }) => forgottenYields([...shared, ...sourcesIn(`src/rules/${id}`)])),
]);
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
