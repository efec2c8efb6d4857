import { type ReactElement, useMemo } from 'react';
import type { RuleSet, Setup } from '../../engine/rule-set';
import { SIDES, type SideId } from '../../engine/sides';
import { ownForces } from '../../store/lobby/custom-battle';
import { changePlayer, changeSeat, LONGEST_NAME, useLobby } from '../../store/lobby/lobby';
import { useSavedWorks } from '../../store/storage/saved-works';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Field } from '../parts/Field';
import { Portrait } from '../parts/Portrait';
import { SeatPicker } from '../parts/SeatPicker';
import { Segments } from '../parts/Segments';
import { SideIcon } from '../parts/sides';
import { MissionField } from './MissionField';

const MOST_BREACHES = 3;

interface SeatProps {
  rules: RuleSet;
  setup: Setup;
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

function Muster({ rules, setup, side }: SeatProps): ReactElement {
  const { force } = setup.players[side];
  const { cost, models } = useMemo(
    () => rules.catalogue.muster(force, setup.size, side),
    [rules, force, setup.size, side],
  );
  const figures = useMemo(() => models.slice(0, 4).map(({ figure }) => figure), [models]);
  const breaches = rules.breachesOf(force, setup.size);
  return (
    <>
      <Portrait figures={figures} width={280} height={88} />
      <p className="note muster">
        <b>
          {cost} {rules.catalogue.currency}:
        </b>{' '}
        {rollCall(models)}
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

export function PlayerColumn({ rules, setup, side }: SeatProps): ReactElement {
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
      </label>
      <SeatPicker label={player} level={level} onPick={(picked) => changeSeat(side, picked)} />
      <Field label="Force" note={force.description}>
        <Segments label="Force" options={optionsOf(rules.catalogue.forces)} {...picking} />
        {own.length > 0 && (
          <Dropdown label="Your forces" prompt="One of your own…" options={optionsOf(own)} {...picking} />
        )}
      </Field>
      <Muster rules={rules} setup={setup} side={side} />
      {rules.catalogue.missionsDiffer && <MissionField rules={rules} setup={setup} side={side} />}
    </section>
  );
}
