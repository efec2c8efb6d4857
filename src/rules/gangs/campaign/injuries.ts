// Lasting injuries, the doctor, and death.
import { lookUp } from '../../../engine/lists';
import { choose, note, partIn, rollFaces, rollTotal, type Steps } from '../../../kit/campaigns/steps';
import { statText } from './advancements';
import { armourOf, kitOf, setKit } from './kit';
import { creditsRefusal, gainXp, itemChanges, transact } from './ledger';
import { type Fighter, fighterOf, isLiving, MOST_MARKS, type Turn } from './roster';
import { INJURIES, INJURY_IDS, type InjuryId, STAT_NAMES, STAT_RULES } from './tables';

const RULE = 'lasting-injury';

/** Moves each of an injury's stats one step, for the worse or back again. Its cost stays. */
export function applyInjury({ unit }: Fighter, injury: InjuryId, direction: 'worse' | 'better'): void {
  for (const stat of INJURIES[injury].stats) {
    const [value, { step, worst }] = [unit.stats[stat], STAT_RULES[stat]];
    if (value === null) continue;
    if (direction === 'better') unit.stats[stat] = value + step;
    else if ((value - worst) * step > 0) unit.stats[stat] = value - step;
  }
}

export function putInRecovery(turn: Turn, fighter: Fighter, condition: 'recovering' | 'sick' = 'recovering'): void {
  fighter.condition = condition;
  fighter.hurtIn = turn.battle?.id;
}

/** What it carried is lost, but for what is `salvaged` into the stash. It is remembered as it looked. */
export function strikeOff(
  turn: Turn,
  fighter: Fighter,
  condition: 'dead' | 'gone',
  salvaged: readonly string[],
): ReturnType<typeof itemChanges> {
  const gang = turn.force.roster;
  const { unit } = fighter;
  const { cost, miniature } = structuredClone(unit);
  const lost = kitOf(unit).filter((item) => !salvaged.includes(item));
  setKit(gang, unit, []);
  Object.assign(unit, { cost, miniature });
  gang.stash.push(...salvaged);
  fighter.condition = condition;
  fighter.captor = undefined;
  return itemChanges(lost, -1);
}

function rewardKiller(turn: Turn, { unit }: Fighter, xp: number): void {
  if (!turn.battle) return;
  const { own, enemy } = partIn(turn);
  const killer = fighterOf(enemy.force.roster, lookUp(own.fighters, unit.id)?.by);
  if (killer) gainXp(enemy, killer, xp, `${unit.name} died of it`);
}

function hadFriendOnTable(turn: Turn): boolean {
  return !turn.battle || Object.values(partIn(turn).own.fighters).some(({ fate }) => fate === 'fought');
}

export function die(turn: Turn, fighter: Fighter, how: string, isKitSaved = hadFriendOnTable(turn)): void {
  const { unit } = fighter;
  const salvaged = isKitSaved ? kitOf(unit).filter((item) => !armourOf(item)) : [];
  const changes = strikeOff(turn, fighter, 'dead', salvaged);
  const kit =
    salvaged.length > 0
      ? ' Its kit goes to the stash, but for its armour.'
      : changes.length > 0
        ? ' Its kit is lost.'
        : '';
  note(turn, 'death', `${unit.name} ${how}.${kit}`, { fighter: unit.id, tone: 'bad', changes });
  rewardKiller(turn, fighter, 1);
}

function* sufferResult(turn: Turn, fighter: Fighter, result: number): Steps {
  const { id, name, stats } = fighter.unit;
  const tell = (text: string): void => note(turn, RULE, `${name}: ${text}`, { fighter: id, tone: 'bad' });
  const lasting = INJURY_IDS.find((each) => INJURIES[each].roll === result);
  if (result >= 12 && result <= 26) return note(turn, RULE, `${name}: Out Cold. No harm is done.`, { fighter: id });
  if (result === 66) {
    die(turn, fighter, 'dies a Memorable Death');
    return rewardKiller(turn, fighter, 1);
  }
  if (result >= 61) {
    fighter.condition = 'critical';
    return tell('Critical Injury. It dies unless it is taken to the doctor.');
  }
  putInRecovery(turn, fighter);
  if (lasting) {
    applyInjury(fighter, lasting, 'worse');
    if (fighter.injuries.length < MOST_MARKS) fighter.injuries.push(lasting);
    const now = INJURIES[lasting].stats
      .map((stat) => `${STAT_NAMES[stat]} ${statText(stat, stats[stat])}`)
      .join(' and ');
    return tell(`${INJURIES[lasting].name}. It now has ${now}, and misses the next battle.`);
  }
  tell(`${result === 11 ? 'Lesson Learned' : 'Grievous Injury'}. It misses the next battle.`);
  if (result !== 11) return;
  gainXp(
    turn,
    fighter,
    yield* rollTotal(turn, { rule: RULE, title: `${name}: XP for the lesson`, fighter: id, sides: 3 }),
    'a lesson learned',
  );
}

export function* rollInjury(turn: Turn, fighter: Fighter): Steps {
  const { id, name } = fighter.unit;
  const title = `${name}: lasting injury, tens then units`;
  const [tens = 1, units = 1] = yield* rollFaces(turn, { rule: RULE, title, fighter: id, count: 2 });
  yield* sufferResult(turn, fighter, 10 * tens + units);
}

/** One who is still Seriously Injured goes Out of Action on 1 or 2. */
export function* wrapUp(turn: Turn, fighter: Fighter): Steps {
  const { battle, own } = partIn(turn);
  const { id, name } = fighter.unit;
  if (!isLiving(fighter)) return;
  if (lookUp(own.fighters, id)?.fate === 'seriously-injured') {
    const face = yield* rollTotal(turn, { rule: RULE, title: `${name}: Seriously Injured, 3+ to get up`, fighter: id });
    if (face > 2) return note(turn, RULE, `${name} gets up.`, { fighter: id });
  }
  fighter.downIn = battle.id;
  yield* rollInjury(turn, fighter);
}

export function* visitDoctor(turn: Turn, patient: Fighter): Steps {
  const gang = turn.force.roster;
  const { id, name, cost } = patient.unit;
  const dice = yield* rollTotal(turn, {
    rule: 'doctor',
    title: `${name}: the doctor’s fee, × 10`,
    fighter: id,
    count: 2,
  });
  const fee = 10 * dice - (gang.territories.includes('friendly-doc') ? 10 : 0);
  const asking = {
    title: `The doctor wants ${fee} credits for ${name}`,
    text: `The gang has ${gang.credits}.`,
    fighter: id,
  };
  const { id: answer } = yield* choose(
    turn,
    { ...asking, suggested: fee <= cost + 10 * patient.xp ? 'pay' : 'refuse' },
    [
      { id: 'pay', label: `Pay ${fee} credits`, detail: 'It lives on 2+.', refusal: creditsRefusal(gang, fee) },
      { id: 'refuse', label: `Let ${name} die` },
    ],
  );
  if (answer === 'refuse') return die(turn, patient, 'dies on the doctor’s step, unpaid for', true);
  transact(turn, 'doctor', `The doctor is paid ${fee} credits.`, -fee, { fighter: id });
  const outcome = yield* rollTotal(turn, { rule: 'doctor', title: `${name}: the operation`, fighter: id });
  if (outcome === 1) return die(turn, patient, 'dies on the doctor’s table', true);
  if (outcome < 6) {
    const face = yield* rollTotal(turn, { rule: 'doctor', title: `${name}: what the operation leaves`, fighter: id });
    return yield* sufferResult(turn, patient, 50 + face);
  }
  putInRecovery(turn, patient);
  note(turn, 'doctor', `${name} will mend, and misses the next battle.`, { fighter: id, tone: 'good' });
}
