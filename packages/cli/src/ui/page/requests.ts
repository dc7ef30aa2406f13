import { useEffect, useState } from "preact/hooks";

/** Loads now, when `key` changes, and on `reload`. What was loaded stays in view meanwhile. */
export function useLoaded<T>(load: () => Promise<T>, key = "") {
  const [state, setState] = useState<{ data?: T; error?: string }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ data }),
      (error: Error) => wanted && setState({ error: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [key, round]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}

/** Runs one change at a time, and keeps the reason if it is refused. */
export function useAction() {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  async function run(action: () => Promise<void>): Promise<void> {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await action();
      setState({});
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  }
  return { ...state, run };
}
