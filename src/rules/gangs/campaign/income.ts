// What a gang's Turf and territories earn.
import { range, sum } from 'es-toolkit';
import { plural } from '../../../display/wording';
import { choose, chooseSeveral, note, rollFaces, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { hireRefusal, recruit } from './founding';
import { putInRecovery, rollInjury } from './injuries';
import { earn } from './ledger';
import { captivesOf, type Fighter, hasSkill, living, ofRank, ready, type Turn } from './roster';
import { MOST_IN_CREW, TERRITORIES, type TerritoryId } from './tables';

/** `idle` is the Gangers who have no job yet. */
type Earning = (turn: Turn, idle: Set<Fighter>) => Steps;

function* pickWorker(turn: Turn, idle: Set<Fighter>, territory: TerritoryId): Steps<Fighter | undefined> {
  const { name, text } = TERRITORIES[territory];
  const cheapestFirst = [...idle].sort((a, b) => a.unit.cost - b.unit.cost);
  const options = cheapestFirst.map((worker) => ({
    id: worker.unit.id,
    label: worker.unit.name,
    fighter: worker.unit.id,
    worker,
  }));
  const nobody = { id: 'nobody', label: 'Nobody', worker: undefined };
  const { worker } = yield* choose(turn, { title: `Who works the ${name.toLowerCase()}?`, text }, [...options, nobody]);
  if (worker) idle.delete(worker);
  return worker;
}

function* workChemPit(turn: Turn, idle: Set<Fighter>): Steps {
  const worker = yield* pickWorker(turn, idle, 'chem-pit');
  if (!worker) return;
  const { id, name } = worker.unit;
  const faces = yield* rollFaces(turn, {
    rule: 'chem-pit',
    title: `${name}: the chem-pit, × 10`,
    fighter: id,
    count: 2,
  });
  if (faces[0] !== faces[1]) return earn(turn, 'chem-pit', 10 * sum(faces), 'from the chem-pit');
  note(turn, 'chem-pit', `${name} falls into the chem-pit.`, { fighter: id, tone: 'bad' });
  yield* rollInjury(turn, worker);
}

function* workSporeCave(turn: Turn, idle: Set<Fighter>): Steps {
  const worker = yield* pickWorker(turn, idle, 'spore-cave');
  if (!worker) return;
  const { id, name } = worker.unit;
  const face = yield* rollTotal(turn, { rule: 'spore-cave', title: `${name}: the spore cave, × 20`, fighter: id });
  if (face > 1) return earn(turn, 'spore-cave', 20 * face, 'from the spore cave');
  putInRecovery(turn, worker, 'sick');
  note(turn, 'spore-cave', `${name} breathes the spores, and will recover only on 4+.`, { fighter: id, tone: 'bad' });
}

function* workMine(turn: Turn, idle: Set<Fighter>): Steps {
  const options = [
    ...captivesOf(turn).map(({ owner, captive: { unit } }) => ({
      id: `${owner.force.id}-${unit.id}`,
      label: `${unit.name}, a captive`,
      own: undefined,
    })),
    ...[...idle].map((own) => ({ id: own.unit.id, label: own.unit.name, fighter: own.unit.id, own })),
  ];
  const asking = { title: 'Who works the mine?', text: TERRITORIES['mine-workings'].text, most: 3 };
  for (const { label, own } of yield* chooseSeveral(turn, { ...asking, suggested: options.slice(0, 3) }, options)) {
    const face = yield* rollTotal(turn, {
      rule: 'mine-workings',
      title: `${label}: the mine, × 10`,
      fighter: own?.unit.id,
    });
    if (face > 1) earn(turn, 'mine-workings', 10 * face, 'from the mine');
    if (own) idle.delete(own);
    if (!own || face > 1) continue;
    putInRecovery(turn, own);
    note(turn, 'mine-workings', `${label} is hurt in the mine, and misses the next battle.`, {
      fighter: own.unit.id,
      tone: 'bad',
    });
  }
}

function* visitSettlement(turn: Turn): Steps {
  const gang = turn.force.roster;
  const suggested = living(gang).length < MOST_IN_CREW ? 'juve' : 'credits';
  const { id } = yield* choose(turn, { title: 'What does the settlement give?', suggested }, [
    { id: 'juve', label: 'A Juve, unarmed', refusal: hireRefusal(gang, 'juve') },
    { id: 'credits', label: '10 credits' },
  ]);
  if (id === 'credits') return earn(turn, 'settlement', 10, 'from the settlement');
  const { unit } = recruit(turn, 'juve');
  note(turn, 'settlement', `${unit.name}, a Juve, joins from the settlement.`, { fighter: unit.id, tone: 'good' });
}

function* runGamblingDen(turn: Turn): Steps {
  const gang = turn.force.roster;
  const asking = {
    title: 'How many dice for the gambling den?',
    text: TERRITORIES['gambling-den'].text,
    suggested: '3',
  };
  const options = range(1, 6).map((count) => ({ id: String(count), label: plural(count, 'die', 'dice'), count }));
  const { count } = yield* choose(turn, asking, options);
  const kept = (yield* rollFaces(turn, { rule: 'gambling-den', title: 'The gambling den', count })).filter(
    (face) => face < 5,
  );
  earn(turn, 'gambling-den', 10 * sum(kept), 'from the gambling den');
  if (count - kept.length < 3) return;
  gang.territories = gang.territories.filter((each) => each !== 'gambling-den');
  note(turn, 'gambling-den', 'The cheating is found out, and the den is lost.', { tone: 'bad' });
}

const EARNINGS: Partial<Record<TerritoryId, Earning>> = {
  'chem-pit': workChemPit,
  'spore-cave': workSporeCave,
  'mine-workings': workMine,
  settlement: visitSettlement,
  'gambling-den': runGamblingDen,
};

/** Once in a cycle. */
export function* takeIncome(turn: Turn): Steps {
  const gang = turn.force.roster;
  if (gang.paidIn === turn.campaign.round) return;
  gang.paidIn = turn.campaign.round;
  earn(turn, 'income', 10 * gang.turf, `from ${gang.turf} Turf`);
  if (gang.territories.includes('drinking-hole'))
    earn(turn, 'drinking-hole', Math.min(80, 10 * gang.reputation), 'from the drinking hole');
  const idle = new Set(ofRank(ready(gang), 'ganger'));
  for (const territory of [...gang.territories]) yield* EARNINGS[territory]?.(turn, idle) ?? [];
}

export function* payFixers(turn: Turn): Steps {
  for (const { unit } of ready(turn.force.roster).filter((fighter) => hasSkill(fighter, 'fixer'))) {
    const face = yield* rollTotal(turn, {
      rule: 'fixer',
      title: `${unit.name}: Fixer, × 10`,
      fighter: unit.id,
      sides: 3,
    });
    earn(turn, 'fixer', 10 * face, `from ${unit.name}’s deals`);
  }
}
