import { type ComponentType, type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { reportUnloaded } from '../../store/notices';

interface LazyPart<Props> {
  /** Begins the sentence that says it could not be loaded. */
  name: string;
  load(): Promise<ComponentType<Props>>;
  /** Leaves the screen or dialog that it was wanted for. */
  retreat?(props: Props): void;
}

/**
 * A component whose code is fetched when it is first drawn.
 * With React's own `lazy`, a lost connection would bring down the whole page, and again at every retry.
 */
export function onDemand<Props extends object>({ name, load, retreat }: LazyPart<Props>): ComponentType<Props> {
  let fetched: ComponentType<Props> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once, at the top of a module.
  return function OnDemand(props: Props): ReactElement | undefined {
    const [Loaded, setLoaded] = useState(() => fetched);
    const giveUp = useEffectEvent(() => {
      retreat?.(props);
      reportUnloaded(name);
    });
    useEffect(() => {
      load().then((component) => {
        fetched = component;
        setLoaded(() => component);
      }, giveUp);
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
