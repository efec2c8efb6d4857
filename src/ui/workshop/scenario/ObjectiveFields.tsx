import { isEmptyObject, upperFirst } from 'es-toolkit';
import type { ReactElement } from 'react';
import { MOST_MODELS } from '../../../engine/schemas';
import { forBothSides } from '../../../engine/sides';
import type { ScenarioWork } from '../../../files/works';
import type { AreaShape, Objective, ObjectiveKind, ObjectiveOf } from '../../../kit/scenarios/format';
import * as limits from '../../../kit/scenarios/limits';
import { timingOf } from '../../../kit/scenarios/missions';
import { hasThings } from '../../../kit/scenarios/sites';
import { patched } from '../../../store/workshop/scenario-editor';
import { sideLabel } from '../../../store/workshop/scenario-preview';
import { AreaField } from './AreaField';
import { Choice, Count, type Editable, Needed, type OnChange, Tick, unlessEmpty, Words, wordsFor } from './fields';
import { PlacesField } from './PlacesField';

const SCORED_LATER = { round: 'After each round', end: 'At the end' };
const HOLDERS = { models: 'More models', cost: 'The costlier models', alone: 'No enemy there' };
const LOOKS = Object.fromEntries(limits.LOOKS.map((look) => [look, upperFirst(look)])) as Record<
  (typeof limits.LOOKS)[number],
  string
>;
const POINTS = { min: 0, max: limits.MOST_POINTS };

interface Props<Kind extends ObjectiveKind = ObjectiveKind> {
  work: ScenarioWork;
  objective: ObjectiveOf<Kind>;
  change: OnChange<Partial<ObjectiveOf<Kind>>>;
}

function Kill({ work, objective: { bounties = {}, byCost, with: how }, change }: Props<'kill'>): ReactElement {
  const { tags, means } = work.rules.scenarios;
  const setBounty = (tag: string, bounty: number | undefined, topic: string): void => {
    const changed = patched(bounties, { [tag]: bounty });
    change({ bounties: isEmptyObject(changed) ? undefined : changed }, topic);
  };
  return (
    <>
      <Tick label="Times the model’s cost" value={byCost} onChange={(isOn) => change({ byCost: isOn })} />
      {(means ?? how) && (
        <Choice
          label="Only by"
          none="Any means"
          options={means ?? {}}
          value={how}
          onPick={(id) => change({ with: id })}
        />
      )}
      <h4>Other points, by kind of model</h4>
      <div className="fields thirds">
        {Object.keys({ ...tags, ...bounties }).map((tag) => (
          <Count
            key={tag}
            label={upperFirst(tags[tag] ?? tag)}
            value={bounties[tag]}
            {...POINTS}
            blank="The same"
            onValue={(bounty, topic) => setBounty(tag, bounty, topic)}
          />
        ))}
      </div>
    </>
  );
}

function Hold({
  work,
  objective: { places = [], areas = [], range, by = 'models', only },
  change,
}: Props<'hold'>): ReactElement {
  const { tags, isGridded } = work.rules.scenarios;
  const setArea = (index: number, area: AreaShape[] | undefined, topic?: string): void =>
    change({ areas: unlessEmpty(areas.toSpliced(index, 1, ...(area ? [area] : []))) }, topic);
  return (
    <>
      <div className="fields">
        <Choice label="Held by the side with" options={HOLDERS} value={by} onPick={(id) => change({ by: id })} />
        <Choice
          label="Who can hold it"
          none="Any model"
          options={tags}
          value={only}
          onPick={(id) => change({ only: id })}
        />
        <Count
          label="Range, inches"
          value={range}
          min={1}
          max={24}
          takesFractions
          blank={isGridded ? 'Its cube' : '3'}
          onValue={(inches, topic) => change({ range: inches }, topic)}
        />
      </div>
      <PlacesField
        value={places}
        isEager={places.length + areas.length === 0}
        onChange={(changed, topic) => change({ places: unlessEmpty(changed) }, topic)}
      />
      {[...areas, undefined].slice(0, limits.MOST_PLACES).map((area, index) => (
        <AreaField
          // biome-ignore lint/suspicious/noArrayIndexKey: an area has no id.
          key={index}
          label={`Area ${index + 1}`}
          blank="Ground to hold as a whole, besides any places."
          value={area}
          onChange={(changed, topic) => setArea(index, changed, topic)}
        />
      ))}
    </>
  );
}

function Things({ work, objective, change }: Props<'work' | 'carry' | 'destroy'>): ReactElement {
  return (
    <>
      <PlacesField
        value={objective.places}
        isEager={objective.places.length === 0}
        onChange={(places, topic) => change({ places }, topic)}
      />
      {objective.kind === 'destroy' && (
        <Count
          label="Hits that it takes"
          value={objective.hits}
          min={1}
          max={10}
          blank="1"
          onValue={(hits, topic) => change({ hits }, topic)}
        />
      )}
      {objective.kind === 'carry' && (
        <AreaField
          label="Bring it to"
          blank="Nowhere: it scores while it is carried."
          value={objective.to}
          onChange={(to, topic) => change({ to }, topic)}
        />
      )}
      {objective.kind === 'carry' && (work.rules.scenarios.opensCaskets || objective.opened !== undefined) && (
        <Count
          label="Points for opening it, as a loot casket"
          value={objective.opened}
          {...POINTS}
          blank="It cannot be opened"
          onValue={(opened, topic) => change({ opened }, topic)}
        />
      )}
    </>
  );
}

function Stakes({ objective, change }: Props<Exclude<ObjectiveKind, 'kill'>>): ReactElement {
  const { kind, wins, denied } = objective;
  const isTimed = ['hold', 'work', 'carry', 'hunt'].includes(kind);
  return (
    <div className="fields halves">
      {isTimed && (
        <Choice
          label="Scored"
          options={kind === 'hold' ? SCORED_LATER : { now: 'At once', ...SCORED_LATER }}
          value={timingOf(objective)}
          onPick={(when) => change({ when })}
        />
      )}
      {objective.kind !== 'destroy' && objective.kind !== 'hunt' && (
        <Count
          label="From round"
          value={objective.fromRound}
          min={1}
          max={limits.MOST_ROUNDS}
          blank="1"
          onValue={(fromRound, topic) => change({ fromRound }, topic)}
        />
      )}
      <Count
        label="How many win at once"
        value={wins}
        min={1}
        max={MOST_MODELS}
        blank="No sudden victory"
        onValue={(count, topic) => change({ wins: count }, topic)}
      />
      <Count
        label="Enemy’s points for each missed"
        value={denied}
        {...POINTS}
        blank="0"
        onValue={(points, topic) => change({ denied: points }, topic)}
      />
    </div>
  );
}

/** Every key of one objective. */
export function ObjectiveFields({
  work,
  value: objective,
  onChange,
}: Editable<Objective> & { work: ScenarioWork }): ReactElement {
  const { scenario } = work;
  const change: Props['change'] = (changed, topic) => onChange(patched(objective, changed), topic);
  const shared = { work, change };
  return (
    <>
      <div className="fields">
        <Words
          label="Name"
          value={objective.name}
          longest={limits.LONGEST_SCENARIO_NAME}
          onText={(name, topic) => name && change({ name }, topic)}
        />
        <Needed
          label="Points"
          value={objective.points}
          {...POINTS}
          onValue={(points, topic) => change({ points }, topic)}
        />
        <Choice
          label="Scored by"
          none="Both sides"
          options={forBothSides((side) => sideLabel(scenario, side))}
          value={objective.side}
          onPick={(side) => change({ side })}
        />
      </div>
      {(scenario.missions ?? objective.mission) && (
        <Choice
          label="Part of mission"
          none="Every mission"
          options={wordsFor(scenario.missions ?? [])}
          value={objective.mission}
          onPick={(mission) => change({ mission })}
        />
      )}
      {objective.kind === 'kill' && <Kill {...shared} objective={objective} />}
      {objective.kind === 'hold' && <Hold {...shared} objective={objective} />}
      {hasThings(objective) && <Things {...shared} objective={objective} />}
      {(objective.kind === 'escape' || objective.kind === 'escort') && (
        <AreaField label="Leave from" value={objective.to} onChange={(to, topic) => change({ to }, topic)} />
      )}
      {objective.kind !== 'kill' && <Stakes {...shared} objective={objective} />}
      <div className="fields">
        {(objective.kind === 'hold' || hasThings(objective)) && (
          <Choice
            label="Looks like"
            none="The usual"
            options={LOOKS}
            value={objective.look}
            onPick={(look) => change({ look })}
          />
        )}
        <Words
          label="The log says it scores for"
          value={objective.reason}
          longest={limits.LONGEST_SCENARIO_NAME}
          placeholder="The usual words"
          onText={(reason, topic) => change({ reason: reason || undefined }, topic)}
        />
      </div>
    </>
  );
}
