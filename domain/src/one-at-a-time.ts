export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Gives a way to run work only after all that was given before it has ended, well or badly. */
export function oneAtATime(): InTurn {
  let latest: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = latest.then(work);
    latest = result.catch(() => undefined);
    return result;
  };
}
