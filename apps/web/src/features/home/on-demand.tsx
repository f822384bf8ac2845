import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/**
 * A part that is loaded when it is first drawn. If it cannot be loaded it stays away, where
 * `next/dynamic` would throw and take the game with it.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function OnDemand(props: Props): ReactNode {
    const [Loaded, setLoaded] = useState<ComponentType<Props>>();
    useEffect(() => {
      load().then(
        (component) => setLoaded(() => component),
        () => undefined,
      );
    }, []);
    return Loaded && <Loaded {...props} />;
  };
}
