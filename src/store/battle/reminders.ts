// The notes whose moment has come. They are read from the cards as the screen may see them, so they tell no secret.
import { uniq } from 'es-toolkit';
import { type Moment, type Occasion, readNote } from '../../display/reminders';
import type { SideId } from '../../engine/sides';
import { draft, onStrip, type Selection, useSelection } from '../input/selection';
import { makeUmpireEdit } from '../input/umpire';
import { type Battle, useBattle } from './battle';

export interface Reminder {
  moment: Moment;
  text: string;
  side: SideId;
  /** The names of those that it is due for. */
  models: string[];
}

type Table = Pick<Battle, 'rules' | 'view' | 'pieces' | 'status' | 'log'>;
type InHand = Pick<Selection, 'actor' | 'group' | 'draft' | 'followUp'>;

/** What is in hand comes before the dice, while a modifier can still count. */
function occasionsAhead({ pieces }: Table, inHand: InHand): Occasion[] {
  const { actor, group = actor ? [actor] : [] } = inHand;
  const { answer, preview } = onStrip(inHand) ?? {};
  const { flights = [], templates = [], ghosts = [], hits = [] } = preview ?? {};
  // The flights in the preview of a plain move are the enemy's.
  const shoots = flights.length + templates.length > 0 && (answer?.target !== undefined || ghosts.length === 0);
  const sideOf = (model: string | undefined): SideId | undefined => pieces.find(({ id }) => id === model)?.side;
  const enemy = preview && answer?.target && sideOf(answer.target) !== sideOf(actor) ? [answer.target] : [];
  const at = (moment: Moment, models: readonly string[]): Occasion[] => models.map((model) => ({ model, moment }));
  return [...at('activates', group), ...at('shoots', shoots ? group : []), ...at('is-hit', [...hits, ...enemy])];
}

function occasionsPast({ rules, log }: Table, since: number): Occasion[] {
  return log.slice(since).flatMap(({ fact, narration: { rank, isReply } }): Occasion[] => {
    const acts: Occasion[] =
      rank === 'action' && !isReply && fact.model ? [{ model: fact.model, moment: 'activates' }] : [];
    return [...acts, ...(rules.aids?.occasionsOf(fact) ?? [])];
  });
}

/** For what is in hand, and for the log's lines from `since` on. */
export function remindersAt(table: Table, inHand: InHand, since: number): Reminder[] {
  const { rules, view, pieces, status } = table;
  const listed = Object.values(status.sides).flatMap(({ roster }) => roster.map(({ model }) => model));
  const known = new Set([...pieces.map(({ id }) => id), ...listed]);
  const occasions = [...occasionsAhead(table, inHand), ...occasionsPast(table, since)];
  const reminders = new Map<string, Reminder>();
  for (const model of uniq(occasions.map((each) => each.model)).filter((id) => known.has(id))) {
    const { name, side, notEnforced = [] } = rules.card(view, model);
    for (const { moment, text } of notEnforced.map(readNote)) {
      if (!moment || !occasions.some((each) => each.model === model && each.moment === moment)) continue;
      const key = `${side} ${moment} ${text}`;
      reminders.set(key, { moment, text, side, models: uniq([...(reminders.get(key)?.models ?? []), name]) });
    }
  }
  return [...reminders.values()];
}

/** An edit asks the question afresh, so the attack is put back on the strip, with its new odds. */
export function setModifier(dial: string, value: string): void {
  const { actor, group, ...rest } = useSelection.getState();
  const answer = onStrip(rest)?.answer;
  makeUmpireEdit({ dial, value });
  const decision = useBattle.getState().battle?.decision;
  if (!actor || !decision?.actors.includes(actor)) return;
  useSelection.setState({ actor, group, isPreselected: false });
  if (answer && decision.judge(answer).refusal === undefined) draft(answer);
}
