import { type ReactElement, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { RuleSet } from '../../engine/rule-set';
import type { SideId } from '../../engine/sides';
import { type DuelQuestion, duellistsOf, LONGEST_SHOT, musterOnRange, stageDuel } from '../../kit/aids/duel';
import { Dropdown, optionsOf } from '../parts/Dropdown';
import { Outcomes, Uncounted, Warnings, Workings } from '../parts/Forecast';
import { FormRow } from '../parts/FormRow';
import { Portrait } from '../parts/Portrait';
import { RuleText } from '../parts/rules';
import { Segments } from '../parts/Segments';

type Fighter = DuelQuestion['attacker'];

const COVER = [
  { id: 'open', label: 'In the open' },
  { id: 'wall', label: 'Behind a low wall' },
] as const;

function modelsOf(rules: RuleSet, force: string, side: SideId): ReturnType<typeof duellistsOf> {
  return duellistsOf(rules, musterOnRange(rules, { a: force, b: force }), side);
}

function firstOf(rules: RuleSet, force: string, side: SideId): Fighter {
  return { force, model: modelsOf(rules, force, side)[0]?.name ?? '' };
}

interface FighterProps {
  rules: RuleSet;
  side: SideId;
  fighter: Fighter;
  onChange(fighter: Fighter): void;
}

function FighterPicker({ rules, side, fighter, onChange }: FighterProps): ReactElement {
  const models = useMemo(() => modelsOf(rules, fighter.force, side), [rules, fighter.force, side]);
  const figures = useMemo(
    () =>
      models
        .filter(({ name }) => name === fighter.model)
        .map(({ miniature, body }) => ({ miniature, side, shape: body.shape })),
    [models, fighter.model, side],
  );
  const role = side === 'a' ? 'Attacker' : 'Target';
  return (
    <div className={`duellist side-${side}`}>
      <Portrait figures={figures} width={84} height={84} />
      <h3 className="eyebrow">{role}</h3>
      <Dropdown
        label={`${role}’s force`}
        options={optionsOf(rules.catalogue.forces)}
        value={fighter.force}
        onPick={(force) => onChange(firstOf(rules, force, side))}
      />
      <Dropdown
        label={role}
        options={models.map(({ name }) => ({ id: name, label: name }))}
        value={fighter.model}
        onPick={(model) => onChange({ ...fighter, model })}
      />
    </div>
  );
}

interface OddsProps {
  rules: RuleSet;
  question: DuelQuestion;
  onCloseIn(): void;
}

function Odds({ rules, question, onCloseIn }: OddsProps): ReactElement {
  const { decision, attacks } = useMemo(() => stageDuel(rules, question), [rules, question]);
  const [wanted, setWanted] = useState<{ attack?: string; rows: Record<string, string> }>({ rows: {} });
  const open = attacks.filter(({ refusal }) => refusal === undefined);
  const attack = open.find(({ answer }) => answer.offer === wanted.attack) ?? open[0];
  const answer = attack && decision.withValidRows({ ...attack.answer, rows: wanted.rows });
  const preview = answer && rules.preview(decision.view, decision.choice, answer);
  const refusal = answer
    ? decision.judge(answer).refusal
    : (attacks[0]?.refusal ?? 'It has no attack at this distance.');
  return (
    <section className="strip-body" aria-label="Odds">
      <Segments
        label="Kind of attack"
        options={attacks.map((each) => ({ id: each.answer.offer, label: each.label, refusal: each.refusal }))}
        value={answer?.offer ?? ''}
        onPick={(id) => setWanted({ attack: id, rows: {} })}
      />
      {answer &&
        decision
          .rows(answer)
          .map((row) => (
            <FormRow
              key={row.id}
              row={row}
              side="a"
              onPick={(value) => setWanted({ ...wanted, rows: { ...answer.rows, [row.id]: value } })}
            />
          ))}
      {preview && (
        <>
          <Outcomes preview={preview} />
          <Warnings preview={preview} />
          <Uncounted preview={preview} />
          <Workings preview={{ ...preview, odds: undefined }} />
        </>
      )}
      {refusal && (
        <p className="bad">
          <RuleText text={refusal} />
        </p>
      )}
      {!answer && question.inches > 0 && (
        <button type="button" className="secondary" onClick={onCloseIn}>
          Put them in contact
        </button>
      )}
    </section>
  );
}

/** Eight inches apart, or in contact if the first model cannot shoot. */
function firstQuestion(rules: RuleSet): DuelQuestion {
  const [first, second] = rules.catalogue.forces;
  const apart = {
    attacker: firstOf(rules, first?.id ?? '', 'a'),
    target: firstOf(rules, second?.id ?? '', 'b'),
    inches: 8,
    cover: false,
  };
  const canShoot = stageDuel(rules, apart).attacks.some(({ refusal }) => refusal === undefined);
  return canShoot ? apart : { ...apart, inches: 0 };
}

/** By rule set, so that closing the dialog loses nothing. */
const useQuestions = create<Record<string, DuelQuestion>>(() => ({}));

/** Any shipped model against any other, on an empty range. */
export function OddsCalculator({ rules }: { rules: RuleSet }): ReactElement {
  const first = useMemo(() => firstQuestion(rules), [rules]);
  const question = useQuestions((questions) => questions[rules.id] ?? first);
  const change = (values: Partial<DuelQuestion>): void =>
    useQuestions.setState({ [rules.id]: { ...question, ...values } });
  return (
    <div className="calculator">
      <div className="settings">
        <FighterPicker
          rules={rules}
          side="a"
          fighter={question.attacker}
          onChange={(attacker) => change({ attacker })}
        />
        <FighterPicker rules={rules} side="b" fighter={question.target} onChange={(target) => change({ target })} />
        <label className="field">
          <span className="eyebrow">
            Distance: {question.inches === 0 ? 'in contact' : `${question.inches} inches`}
          </span>
          <input
            type="range"
            max={LONGEST_SHOT}
            value={question.inches}
            onChange={({ target }) => change({ inches: target.valueAsNumber })}
          />
        </label>
        <Segments
          label="Cover"
          options={COVER}
          value={question.cover ? 'wall' : 'open'}
          onPick={(id) => change({ cover: id === 'wall' })}
        />
      </div>
      <Odds rules={rules} question={question} onCloseIn={() => change({ inches: 0 })} />
    </div>
  );
}
