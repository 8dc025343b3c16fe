import { now } from '@porunai/kit/clock';
import { definePlugin } from '@porunai/kit/define-plugin';
import { accountRoutes } from './routes';
import { watchAdminPassword } from './admin';
import { connectToFirebase } from './firebase/client';
import { removeDue } from './firebase/revocations';
import { signInRoutes } from './sign-in/routes';
import { staffRoutes } from './staff/routes';
import {
  firebaseRefusals,
  firebaseSignUps,
  knownPlaces,
  links,
  migrations,
  sessions,
  signUps,
} from './tables';
import { twoStepRoutes } from './two-step/routes';

async function pruneExpired(): Promise<void> {
  await sessions().where('expires_at', '<', now()).delete();
  await links().where('expires_at', '<', now()).delete();
  await signUps().where('expires_at', '<', now()).delete();
  await firebaseSignUps().where('expires_at', '<', now()).delete();
  await knownPlaces().where('expires_at', '<', now()).delete();
  await firebaseRefusals().whereNull('remove_at').where('expires_at', '<', now()).delete();
}

export default definePlugin({
  name: 'accounts',
  migrations,
  routes: [...signInRoutes, ...twoStepRoutes, ...accountRoutes, ...staffRoutes],
  jobs: [
    { name: 'Pruning sessions and links', everySeconds: 3600, run: pruneExpired },
    { name: 'Removing users at Firebase', everySeconds: 5, run: removeDue },
  ],
  async start() {
    watchAdminPassword();
    await connectToFirebase();
  },
});
