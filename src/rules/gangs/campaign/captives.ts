// Capture, rescue, ransom and sale.
import { addFixture } from '../../../kit/campaigns/rounds';
import type { Deal } from '../../../kit/campaigns/rules';
import { isFinal, sideOf } from '../../../kit/campaigns/standings';
import { atOnce, atRandom, choose, note, partIn, rollTotal, type Steps, turnOf } from '../../../kit/campaigns/steps';
import { strikeOff } from './injuries';
import { creditsRefusal, earn, transact } from './ledger';
import { captivesOf, type Fighter, hasSkill, type Turn } from './roster';

const RULE = 'capture';
const CAPTURES_ON = 13;
const RESCUE_SCENARIO = 'vault';

/** Half its cost, rounded up to 5. */
export function ransomOf({ unit }: Fighter): number {
  return 5 * Math.ceil(unit.cost / 10);
}

export function setFree(owner: Turn, captive: Fighter, how: string): void {
  captive.condition = 'ready';
  captive.captor = undefined;
  note(owner, RULE, `${captive.unit.name} ${how}.`, { fighter: captive.unit.id, tone: 'good' });
}

function payRansom(owner: Turn, captive: Fighter): void {
  const [price, { name }] = [ransomOf(captive), captive.unit];
  transact(owner, 'ransom', `${owner.force.name}: ${price} credits paid for ${name}.`, -price);
  earn(turnOf(owner.campaign, captive.captor, owner.battle), 'ransom', price, `in ransom for ${name}`);
  setFree(owner, captive, 'is ransomed');
}

function* answerCapture(owner: Turn, captor: Turn, captive: Fighter): Steps {
  const { campaign, force } = owner;
  const { id, name, rank } = captive.unit;
  const price = ransomOf(captive);
  const lack = creditsRefusal(force.roster, price);
  const text = `${captor.force.name} may sell ${name}, unless a battle between the two gangs is arranged.`;
  const suggested = lack ? (rank === 'leader' || rank === 'champion' ? 'rescue' : 'leave') : 'ransom';
  const { id: answer } = yield* choose(owner, { title: `${name} is a captive`, text, fighter: id, suggested }, [
    { id: 'ransom', label: `Pay a ransom of ${price} credits`, refusal: lack },
    {
      id: 'rescue',
      label: 'Attempt a rescue',
      detail: 'One more battle in this cycle. A win frees every captive.',
      refusal: isFinal(campaign) ? 'The war is ending, and captives go home after it.' : undefined,
    },
    { id: 'leave', label: `Leave ${name}` },
  ]);
  if (answer === 'ransom') return payRansom(owner, captive);
  note(owner, RULE, answer === 'rescue' ? `A rescue of ${name} is planned.` : `Nobody comes for ${name}.`, {
    fighter: id,
  });
  if (answer === 'leave' || isRescueDue(owner, captor)) return;
  const { battlefield } = partIn(owner).battle;
  addFixture(campaign, { forces: { a: force.id, b: captor.force.id }, scenario: RESCUE_SCENARIO, battlefield });
}

function isRescueDue(owner: Turn, captor: Turn): boolean {
  return owner.campaign.fixtures.some((each) => sideOf(each, owner.force.id) && sideOf(each, captor.force.id));
}

/** Any win over the captor is a rescue. */
export function rescue(turn: Turn): void {
  const { enemy, outcome } = partIn(turn);
  for (const { owner, captive } of outcome === 'won' ? captivesOf(enemy) : [])
    if (owner.force === turn.force) setFree(turn, captive, 'is rescued');
}

/** By a gang that alone holds the table. */
export function* takeCaptive(turn: Turn): Steps {
  const { battle, own, theirs, enemy } = partIn(turn);
  const holds = ({ fighters }: typeof own): boolean => Object.values(fighters).some(({ fate }) => fate === 'fought');
  const down = enemy.force.roster.fighters.filter(({ downIn }) => downIn === battle.id);
  const within = down.filter(({ condition }) => condition === 'ready' || condition === 'recovering');
  if (!holds(own) || holds(theirs) || within.length === 0) return;
  const title = `${turn.force.name}: ${Math.max(2, CAPTURES_ON - down.length)}+ to take a captive`;
  if ((yield* rollTotal(turn, { rule: RULE, title, count: 2 })) + down.length < CAPTURES_ON)
    return note(turn, RULE, 'Nobody is captured.');
  const captive = yield* atRandom(within);
  const { id, name } = captive.unit;
  const getaway = { rule: 'escape-artist', title: `${name}: Escape Artist, 2+`, fighter: id };
  if (hasSkill(captive, 'escape-artist') && (yield* rollTotal(enemy, getaway)) >= 2)
    return note(enemy, 'escape-artist', `${name} slips away.`, { fighter: id, tone: 'good' });
  captive.condition = 'captive';
  captive.captor = turn.force.id;
  note(enemy, RULE, `${name} is captured by ${turn.force.name}.`, { fighter: id, tone: 'bad' });
}

/** Once the gang has been paid, so that it has something to offer. */
export function* answerCaptures(turn: Turn): Steps {
  const { battle, enemy } = partIn(turn);
  for (const { owner, captive } of captivesOf(enemy))
    if (owner.force === turn.force && captive.downIn === battle.id) yield* answerCapture(turn, enemy, captive);
}

/** Those whom no rescue is on its way to. */
export function forSale(turn: Turn): { owner: Turn; captive: Fighter; price: number }[] {
  const isConnected = turn.force.roster.territories.includes('slaver-contact');
  return captivesOf(turn)
    .filter(({ owner }) => !isRescueDue(owner, turn))
    .map((each) => ({ ...each, price: isConnected ? each.captive.unit.cost : ransomOf(each.captive) }));
}

export function* sell(turn: Turn, { owner, captive, price }: ReturnType<typeof forSale>[number]): Steps {
  const { id, name } = captive.unit;
  earn(turn, 'sell-captive', price, `for selling ${name}`);
  const appeal = { rule: 'slaver-contact', title: `${name}: Slaver contact, 4+ to come back`, fighter: id };
  if (owner.force.roster.territories.includes('slaver-contact') && (yield* rollTotal(owner, appeal)) >= 4)
    return setFree(owner, captive, 'is sent home by the gang’s contact');
  const changes = strikeOff(owner, captive, 'gone', []);
  note(owner, 'sell-captive', `${name} is sold, with all its kit.`, { fighter: id, tone: 'bad', changes });
  owner.campaign.tasks.unshift({ name: 'succession', force: owner.force.id, battle: turn.battle?.id });
}

export function ransomDeal(turn: Turn, captive: Fighter): Deal {
  const price = ransomOf(captive);
  return {
    ...{
      id: `ransom-${captive.unit.id}`,
      section: 'Captives',
      label: `Ransom ${captive.unit.name}`,
      price: `${price} credits`,
    },
    refusal: creditsRefusal(turn.force.roster, price),
    take: () => atOnce(() => payRansom(turn, captive)),
  };
}

export function captiveDeals(turn: Turn): Deal[] {
  const own = turn.force.roster.fighters.filter(({ condition }) => condition === 'captive');
  const releases = captivesOf(turn).map(({ owner, captive }) => ({
    id: `release-${owner.force.id}-${captive.unit.id}`,
    section: 'Captives',
    label: `Let ${captive.unit.name} go`,
    isGrave: true,
    take: () => atOnce(() => setFree(owner, captive, `is let go by ${turn.force.name}`)),
  }));
  return [...own.map((captive) => ransomDeal(turn, captive)), ...releases];
}
