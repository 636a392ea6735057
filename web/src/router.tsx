import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { front, loadStrings } from "./i18n";
import { path } from "./navigation";
import { Problem } from "./ui/problem";

export interface ScreenProps {
  /** The address after the screen's name and a slash; empty if there is none. */
  rest: string;
}

export type Routes = Record<string, () => Promise<ComponentType<ScreenProps>>>;

/** Shows the screen that the address names. The old screen stays until the new one has loaded. */
export function Router({ routes, onFirstScreen }: { routes: Routes; onFirstScreen(): void }) {
  const address = path.value;
  const [screen, setScreen] = useState<VNode | null>(null);

  useEffect(() => {
    let current = true;
    void load(routes, address).then((next) => {
      if (!current) return;
      setScreen(next);
      scrollTo(0, 0);
    });
    return () => {
      current = false;
    };
  }, [routes, address]);

  const shown = screen !== null;
  useEffect(() => {
    if (shown) onFirstScreen();
  }, [shown, onFirstScreen]);

  return screen;
}

async function load(routes: Routes, address: string): Promise<VNode> {
  const [name = "", ...rest] = address.split("/");
  const route = Object.hasOwn(routes, name) ? routes[name] : undefined;
  if (!route) return <Problem message={front().common.noSuchPage} />;
  try {
    const [Screen] = await Promise.all([route(), name && loadStrings()]);
    return <Screen key={address} rest={rest.join("/")} />;
  } catch {
    return <Problem message={front().common.loadFailed} retry />;
  }
}
