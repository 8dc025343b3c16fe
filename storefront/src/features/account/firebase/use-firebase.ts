import type { FirebaseConfig } from '@porunai/domain/api/shop/shop';
import { useEffect } from 'react';
import { useShop } from '../../../api/use-call';
import type { Firebase } from './firebase';

let connected: Firebase | undefined;

/** The way to get Firebase, or null in a shop without it. Its script is fetched when a form that needs it appears. */
export function useFirebase(isNeeded = true): (() => Promise<Firebase>) | null {
  const config = useShop().signIn.firebase;
  const isOn = isNeeded && config !== null;
  // Early, because a browser blocks Google's window if it opens long after the tap.
  useEffect(() => {
    if (isOn) load(config).catch(() => undefined);
  }, [isOn, config]);
  return isOn ? () => load(config) : null;
}

async function load(config: FirebaseConfig): Promise<Firebase> {
  const { connect } = await import('./firebase');
  return (connected ??= connect(config));
}
