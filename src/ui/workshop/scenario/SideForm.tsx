import { isEmptyObject } from 'es-toolkit';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { MOST_MODELS } from '../../../engine/schemas';
import type { SideId } from '../../../engine/sides';
import type { ScenarioWork } from '../../../files/works';
import type { ScenarioSide, Wave } from '../../../kit/scenarios/format';
import * as limits from '../../../kit/scenarios/limits';
import { ownForces } from '../../../store/lobby/custom-battle';
import { useSavedWorks } from '../../../store/storage/saved-works';
import { amendScenario, patched } from '../../../store/workshop/scenario-editor';
import { AreaField } from './AreaField';
import { HeldChoice } from './BattleForm';
import {
  Choice,
  Count,
  type Editable,
  Needed,
  type OnChange,
  Prose,
  Remove,
  Tick,
  unlessEmpty,
  Words,
  wordsFor,
} from './fields';

const MARKS = { costliest: 'The costliest', cheapest: 'The cheapest' };

type SideProps = ScenarioWork & { side: SideId };
type PartProps = SideProps & { own: ScenarioSide; change: OnChange<Partial<ScenarioSide>> };

function unlessBare<T extends object>(value: T): T | undefined {
  return isEmptyObject(value) ? undefined : value;
}

function WaveFields({ value: wave, onChange, onRemove }: Editable<Wave> & { onRemove(): void }): ReactElement {
  return (
    <fieldset className="card" aria-label="Reinforcements">
      <div className="entry-row">
        <div className="fields">
          <Needed
            label="How many"
            value={wave.count}
            min={1}
            max={MOST_MODELS}
            onValue={(count, topic) => onChange({ ...wave, count }, topic)}
          />
          <Needed
            label="Arrive in round"
            value={wave.round}
            min={2}
            max={limits.MOST_ROUNDS}
            onValue={(round, topic) => onChange({ ...wave, round }, topic)}
          />
        </div>
        <Remove name="these reinforcements" onClick={onRemove} />
      </div>
      <AreaField
        label="Arrive at"
        blank="The side’s deployment zone."
        value={wave.zone}
        onChange={(zone, topic) => onChange(patched(wave, { zone }), topic)}
      />
    </fieldset>
  );
}

function Reinforcements({ own: { reinforcements: waves = [] }, change }: PartProps): ReactElement {
  const round = Math.min(limits.MOST_ROUNDS, (waves.at(-1)?.round ?? 1) + 1);
  return (
    <>
      {waves.length > 0 && <p className="note">Reinforcements are taken from the end of the list.</p>}
      {waves.map((wave, index) => (
        <WaveFields
          // biome-ignore lint/suspicious/noArrayIndexKey: a wave has no id.
          key={index}
          value={wave}
          onChange={(changed, topic) => change({ reinforcements: waves.with(index, changed) }, topic)}
          onRemove={() => change({ reinforcements: unlessEmpty(waves.toSpliced(index, 1)) })}
        />
      ))}
      {waves.length < limits.MOST_WAVES && (
        <button
          type="button"
          className="plain"
          onClick={() => change({ reinforcements: [...waves, { round, count: 1 }] })}
        >
          <Plus size={14} aria-hidden /> Add reinforcements
        </button>
      )}
    </>
  );
}

function Muster({ rules, scenario, side, own, change }: PartProps): ReactElement {
  const works = useSavedWorks(({ entries }) => entries);
  return (
    <>
      <div className="fields">
        <HeldChoice
          label="Force"
          none="Any: the player picks"
          held={scenario.forces?.[side]}
          offered={[...rules.catalogue.forces, ...ownForces(works, rules)]}
          onPick={(force) => amendScenario({ forces: unlessBare(patched(scenario.forces ?? {}, { [side]: force })) })}
        />
        <Choice
          label="Model to hunt or escort"
          none="The leader"
          options={MARKS}
          value={own.marks === 'leader' ? undefined : own.marks}
          onPick={(marks) => change({ marks })}
        />
      </div>
      <div className="fields">
        <Count
          label={`Most ${rules.catalogue.currency}`}
          value={own.points}
          min={1}
          max={limits.MOST_FORCE_POINTS}
          blank="No limit"
          onValue={(points, topic) => change({ points }, topic)}
        />
        <Count
          label="Most models"
          value={own.crew}
          min={1}
          max={MOST_MODELS}
          blank="No limit"
          onValue={(crew, topic) => change({ crew }, topic)}
        />
      </div>
      {(own.points ?? own.crew ?? own.drawsCrew) && (
        <Tick label="Draw the crew at random" value={own.drawsCrew} onChange={(drawsCrew) => change({ drawsCrew })} />
      )}
    </>
  );
}

/** What one side is called, brings and where it starts. */
export function SideForm(props: SideProps): ReactElement {
  const { scenario, side } = props;
  const own = scenario.sides?.[side] ?? {};
  const change: PartProps['change'] = (changed, topic) =>
    amendScenario(
      { sides: unlessBare(patched(scenario.sides ?? {}, { [side]: unlessBare(patched(own, changed)) })) },
      topic,
    );
  const part = { ...props, own, change };
  return (
    <>
      <div className="fields">
        <Words
          label="Role"
          value={own.role}
          longest={limits.LONGEST_SCENARIO_NAME}
          placeholder={`Such as ${side === 'a' ? 'Attacker' : 'Defender'}`}
          onText={(role, topic) => change({ role: role || undefined }, topic)}
        />
        {(scenario.missions ?? own.mission) && (
          <Choice
            label="Mission"
            none="Drawn at the start"
            options={wordsFor(scenario.missions ?? [])}
            value={own.mission}
            onPick={(mission) => change({ mission })}
          />
        )}
      </div>
      <Prose
        label="Its own orders"
        value={own.briefing}
        longest={limits.LONGEST_BRIEFING}
        onText={(briefing, topic) => change({ briefing: briefing || undefined }, topic)}
      />
      {!scenario.start && <Muster {...part} />}
      <AreaField
        label="Deployment zone"
        isZone
        blank="The battlefield’s own zone."
        value={own.zone}
        onChange={(zone, topic) => change({ zone }, topic)}
      />
      {(!scenario.start || own.reinforcements) && <Reinforcements {...part} />}
    </>
  );
}
