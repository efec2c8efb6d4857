// What scores, and what each side would score now. All of it comes from the screen's own view, so it tells no secret.
import { isEqual } from 'es-toolkit';
import { X } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { plural } from '../../../display/wording';
import { forBothSides, SIDES, type SideId } from '../../../engine/sides';
import { describeSide, type ObjectiveStanding, type Standing, standingOf } from '../../../kit/scenarios/briefing';
import type { Battle } from '../../../store/battle/battle';
import { hideBriefing } from '../../../store/battle/briefing';
import { useSelection } from '../../../store/input/selection';
import { SideIcon } from '../../parts/sides';
import '../../styles/briefing.css';

/** Beside a side's score: what it would gain if the round and the battle ended now. */
export function PointsDue({ battle: { rules, view }, side }: { battle: Battle; side: SideId }): ReactElement | null {
  const { score, projected } = useMemo(() => standingOf(rules.scenarios, view, side), [rules, view, side]);
  return projected > score ? <small className="due">+{projected - score}</small> : null;
}

function Scoring({
  line: { objective, text },
  dues,
}: {
  line: ObjectiveStanding;
  dues: [SideId, ObjectiveStanding | undefined][];
}): ReactElement {
  return (
    <li>
      <span>
        <b>{objective.name}.</b> {text}
      </span>
      {dues.map(
        ([side, line]) =>
          Boolean(line?.due) && (
            <b key={side} className={`name side-${side}`}>
              <SideIcon side={side} size={9} /> +{line?.due}
            </b>
          ),
      )}
    </li>
  );
}

function SideBriefing({
  battle,
  side,
  standing,
  lines,
}: {
  battle: Battle;
  side: SideId;
  standing: Standing;
  lines: ObjectiveStanding[];
}): ReactElement {
  const { scenario, players } = battle.view.setup;
  const { name, briefing, role, isUnknown, score, projected } = standing;
  const own = scenario.sides?.[side] ?? {};
  const orders = [...new Set([own.briefing, briefing])].filter((text) => text && text !== scenario.briefing);
  const notes = [...orders, ...describeSide(own, battle.rules.catalogue.currency)].join(' ');
  return (
    <section className={`side-${side}`} aria-label={`${players[side].name}’s briefing`}>
      <h3>
        <SideIcon side={side} size={10} />
        <span className="name">
          {[players[side].name, role, name !== scenario.name && name].filter(Boolean).join(' · ')}
        </span>
        <small>
          Has {score}, and would have {projected} if it ended now{isUnknown && ', besides secret points'}
        </small>
      </h3>
      {isUnknown && <p>A secret mission, one of: {scenario.missions?.map((mission) => mission.name).join(', ')}.</p>}
      {isUnknown && battle.isCovered && battle.decision?.choice.side === side && <p>Peek to read yours here.</p>}
      {notes && <p>{notes}</p>}
      <ul>
        {lines.map((line) => (
          <Scoring key={`${line.objective.id} ${line.isDenial}`} line={line} dues={[[side, line]]} />
        ))}
      </ul>
    </section>
  );
}

export function Briefing({ battle }: { battle: Battle }): ReactElement {
  const { rules, view } = battle;
  const { name, briefing, rounds, scoreToWin } = view.setup.scenario;
  const standings = useMemo(() => forBothSides((side) => standingOf(rules.scenarios, view, side)), [rules, view]);
  // The strip takes its place.
  useEffect(() => useSelection.subscribe(({ draft }, before) => draft && !before.draft && hideBriefing()), []);
  const twinOf = (line: ObjectiveStanding, side: SideId): ObjectiveStanding | undefined =>
    standings[side].objectives.find((other) =>
      isEqual([other.objective.id, other.isDenial], [line.objective.id, line.isDenial]),
    );
  const isShared = (line: ObjectiveStanding): boolean => SIDES.every((side) => twinOf(line, side));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long briefing scrolls, and the keyboard must reach it.
    <section className="panel briefing" aria-label="Briefing" tabIndex={0}>
      <h2>{name}</h2>
      <button
        type="button"
        className="tool close"
        aria-label="Hide the briefing"
        title="Hide the briefing (D)"
        onClick={hideBriefing}
      >
        <X size={16} />
      </button>
      <p className="eyebrow">
        {plural(rounds, battle.status.roundName?.toLowerCase() ?? 'round')}
        {scoreToWin && `, or first to ${scoreToWin}`}
      </p>
      {briefing && <p>{briefing}</p>}
      <ul>
        {standings.a.objectives.filter(isShared).map((line) => (
          <Scoring
            key={`${line.objective.id} ${line.isDenial}`}
            line={line}
            dues={SIDES.map((side) => [side, twinOf(line, side)])}
          />
        ))}
      </ul>
      {SIDES.map((side) => (
        <SideBriefing
          key={side}
          battle={battle}
          side={side}
          standing={standings[side]}
          lines={standings[side].objectives.filter((line) => !isShared(line))}
        />
      ))}
      <p className="note">
        Press a score to see this again. <kbd>D</kbd>
      </p>
    </section>
  );
}
