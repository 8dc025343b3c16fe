import fs from 'node:fs';
import path from 'node:path';
import { BUILT_PARTS, PACKAGE_DIR, ROOT, step } from './steps.mjs';

/** @typedef {{ version?: string, link?: boolean, dependencies?: Record<string, string> }} Locked */

/** Parts list these for building, or for pages that are bundled. The built server loads none of them. */
const FOR_BUILDING = ['@strapi/design-system', '@strapi/icons', 'chokidar', 'esbuild', 'swr', 'vite'];

/** @returns {Record<string, Locked>} */
function lockedPackages() {
  return JSON.parse(fs.readFileSync(path.join(ROOT, 'package-lock.json'), 'utf8')).packages;
}

/**
 * The folder of each workspace that goes into the package.
 * @returns {string[]}
 */
export function parts() {
  return Object.keys(lockedPackages()).filter((place) => place && !place.includes('node_modules/'));
}

/**
 * What the built server loads. `shared` is installed with the package, at these versions. `carried` are the folders of
 * libraries of which Strapi has another version: a package.json can name only one, so ours travel in the package.
 * @returns {{ shared: Record<string, string | undefined>, carried: string[] }}
 */
export function libraries() {
  const locked = lockedPackages();
  /** @type {ReturnType<typeof libraries>} */
  const found = { shared: {}, carried: [] };
  /** @type {(part: string, user: string) => void} */
  const follow = (part, user) => {
    for (const name of Object.keys(locked[user]?.dependencies ?? {})) {
      if (name.startsWith('@porunai/') || FOR_BUILDING.includes(name)) continue;
      const own = [user, part].map((place) => `${place}/node_modules/${name}`).find((place) => locked[place]);
      if (!own) found.shared[name] = locked[`node_modules/${name}`]?.version;
      else if (!found.carried.includes(own)) {
        found.carried.push(own);
        follow(part, own);
      }
    }
  };
  // The storefront's server is one bundle, with its own React inside.
  for (const part of ['', ...parts()]) if (part !== 'storefront') follow(part, part);
  return found;
}

/**
 * npm reads no lockfile inside a tarball. Copied into a new folder before the install, this one gives every library
 * the version that was tested, and npm drops those that the package doesn't need.
 * @returns {object}
 */
function lockfileForInstalls() {
  const packages = Object.entries(lockedPackages()).filter(
    ([place, { link }]) => place.startsWith('node_modules/') && !link,
  );
  return { lockfileVersion: 3, requires: true, packages: { '': {}, ...Object.fromEntries(packages) } };
}

/**
 * An install links no workspaces, so each built part is laid where Node finds it by its name.
 * @returns {Promise<void>}
 */
export function layOutPackage() {
  return step('Laying out the package', async () => {
    fs.rmSync(PACKAGE_DIR, { recursive: true, force: true });
    const { carried } = libraries();
    for (const part of parts()) {
      const own = carried.filter((place) => place.startsWith(`${part}/`));
      for (const source of [`${part}/package.json`, `${part}/dist`, ...own]) {
        const target = path.join(BUILT_PARTS, path.basename(part), path.relative(part, source));
        fs.cpSync(path.join(ROOT, source), target, { recursive: true });
      }
    }
    fs.writeFileSync(path.join(PACKAGE_DIR, 'package-lock.json'), JSON.stringify(lockfileForInstalls()));
  });
}
