/**
 * The range is the one that Vite and Strapi share, and stands in package.json as `engines`.
 * @param {string} version
 * @returns {string | null}
 */
export function nodeVersionError(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return null;
  return `Porunai needs Node.js 20.19 or a later 20, or 22.12 or newer, and this is ${version}.`;
}
