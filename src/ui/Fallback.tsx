import { Component, type ReactElement, type ReactNode } from 'react';
import { forceUndo } from '../store/battle/answering';
import { gameExporter } from '../store/battle/autosave';
import { useBattle } from '../store/battle/battle';
import { faultOf } from '../store/battle/faults';
import { leaveBattle } from '../store/battle/starting';
import { closeDialog } from '../store/dialogs';
import { closeImport } from '../store/imports/importing';

function Apology({ error, retry }: { error: unknown; retry(): void }): ReactElement {
  const { battle } = useBattle();
  const fault = faultOf(error);
  // What failed may have been a dialog, which would only fail again.
  const tryAgain = (): void => {
    closeDialog();
    closeImport();
    retry();
  };
  const stepBack = (): void => {
    forceUndo();
    tryAgain();
  };
  const goHome = (): void => {
    leaveBattle();
    tryAgain();
  };
  return (
    <section className="panel modal apology" role="alert">
      <h2>Something went wrong</h2>
      <p>This screen could not be drawn ({fault.message}). Your games are kept.</p>
      <div className="answers">
        {battle?.canUndo && (
          <button type="button" className="primary" onClick={stepBack}>
            Back to the last good decision
          </button>
        )}
        {battle && (
          <button type="button" className="secondary" onClick={() => gameExporter(fault)()}>
            Save for a bug report
          </button>
        )}
        <button type="button" className="secondary" onClick={goHome}>
          Home
        </button>
      </div>
    </section>
  );
}

/** Catches a rule that throws while a screen is being drawn. Only a class can do that in React. */
export class Fallback extends Component<{ children: ReactNode }, { caught?: { error: unknown } }> {
  override state: { caught?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): { caught: { error: unknown } } {
    return { caught: { error } };
  }

  override render(): ReactNode {
    const { caught } = this.state;
    return caught ? (
      <Apology error={caught.error} retry={() => this.setState({ caught: undefined })} />
    ) : (
      this.props.children
    );
  }
}
