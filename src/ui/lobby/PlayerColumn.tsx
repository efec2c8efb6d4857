import { type ReactElement, useMemo } from 'react';
import type { RuleSet } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { breachesBy } from '../../kit/set-up/setups';
import { ownForces, type Proposal } from '../../store/lobby/custom-battle';
import { changePlayer, changeSeat, LONGEST_NAME, useLobby } from '../../store/lobby/lobby';
import { useSavedWorks } from '../../store/storage/saved-works';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field } from '../parts/Field';
import { Portrait } from '../parts/Portrait';
import { SeatPicker } from '../parts/SeatPicker';
import { Segments } from '../parts/Segments';
import { SideIcon } from '../parts/sides';
import { CrewPicker } from './CrewPicker';
import { MissionField } from './MissionField';

const MOST_BREACHES = 3;

interface SeatProps {
  rules: RuleSet;
  proposal: Proposal;
  side: SideId;
}

/** Each name once, with its count. */
function rollCall(models: readonly { name: string }[]): string {
  const names = models.map(({ name }) => name);
  return [...new Set(names)]
    .map((name) => {
      const count = names.filter((each) => each === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    })
    .join(', ');
}

function Muster({ rules, proposal: { setup, crews }, side }: SeatProps): ReactElement {
  const { force } = setup.players[side];
  const { cost, models } = useMemo(
    () => rules.catalogue.muster(force, setup.size, side),
    [rules, force, setup.size, side],
  );
  const figures = useMemo(() => models.slice(0, 4).map(({ figure }) => figure), [models]);
  const breaches = breachesBy(rules, setup, side);
  return (
    <>
      <Portrait figures={figures} width={280} height={88} />
      <p className="note muster">
        <b>
          {cost} {rules.catalogue.currency}:
        </b>{' '}
        {rollCall(models)}{' '}
        {!setup.scenario.start && <CrewPicker choice={crews[side]} currency={rules.catalogue.currency} side={side} />}
      </p>
      {breaches.length > 0 && (
        <p className="note breaches" role="status">
          <b>Not a legal list, but you may still play it.</b> {breaches.slice(0, MOST_BREACHES).join(' ')}
          {breaches.length > MOST_BREACHES && ` The workshop lists ${breaches.length - MOST_BREACHES} more.`}
        </p>
      )}
    </>
  );
}

export function PlayerColumn({ rules, proposal, side }: SeatProps): ReactElement {
  const { setup, scenarios } = proposal;
  const role = setup.scenario.sides?.[side]?.role;
  const { players } = useLobby((state) => state.picks);
  const level = useLobby((state) => state.computers[side]);
  const { force } = setup.players[side];
  const own = ownForces(
    useSavedWorks(({ entries }) => entries),
    rules,
  );
  const picking = { value: force.id, onPick: (id: string): void => changePlayer(side, { force: id }) };
  const player = `Player ${SIDES.indexOf(side) + 1}`;
  return (
    <section className={`panel player side-${side}`} aria-label={player}>
      <label>
        <SideIcon side={side} size={18} />
        <input
          aria-label={`${player} name`}
          value={players?.[side]?.name ?? ''}
          placeholder={force.name}
          maxLength={LONGEST_NAME}
          onChange={(event) => changePlayer(side, { name: event.target.value })}
        />
        {role && <span className="eyebrow role">{role}</span>}
      </label>
      <SeatPicker label={player} level={level} onPick={(picked) => changeSeat(side, picked)} />
      {scenarios.a.forces?.[side] ? (
        <Field label="Force">{force.name}, which comes with the scenario.</Field>
      ) : (
        <Field label="Force" note={force.description}>
          <Segments label="Force" options={optionsOf(rules.catalogue.forces)} {...picking} />
          {own.length > 0 && (
            <Dropdown label="Your forces" prompt="One of your own…" options={optionsOf(own)} {...picking} />
          )}
        </Field>
      )}
      <Muster rules={rules} proposal={proposal} side={side} />
      {rules.catalogue.missionsDiffer && scenarios.a.mixes && (
        <MissionField rules={rules} picked={scenarios[side]} side={side} />
      )}
    </section>
  );
}
