import { Component, type ReactElement, type ReactNode } from 'react';
import { goBack } from '../store/answering';
import { exportGame } from '../store/autosave';
import { useBattle } from '../store/battle';
import { messageOf } from '../store/notices';
import { leaveBattle } from '../store/opening';

function Apology({ error, retry }: { error: unknown; retry(): void }): ReactElement {
  const game = useBattle((state) => state.battle?.game);
  const fault = { message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
  const stepBack = (): void => {
    const takeBack = game?.takeBack();
    if (takeBack) goBack(takeBack);
    retry();
  };
  const goHome = (): void => {
    leaveBattle();
    retry();
  };
  return (
    <section className="panel modal apology" role="alert">
      <h2>Something went wrong</h2>
      <p>The table could not be drawn ({fault.message}). Your games are kept.</p>
      <div className="answers">
        {game?.canUndo && (
          <button type="button" className="primary" onClick={stepBack}>
            Back to the last good decision
          </button>
        )}
        {game && (
          <button type="button" className="secondary" onClick={() => exportGame(game, fault)}>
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
