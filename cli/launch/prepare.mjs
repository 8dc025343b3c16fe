// npm runs `prepare` before it packs this folder, for `npm pack` or an install from git, and then names what it packs.
// It also runs it after every `npm install` and `npm ci` here, when there is nothing to do.
if (process.env.npm_package_resolved) {
  // The build may have to run `npm ci`, which must install for real, here, and not begin packing again.
  for (const name of ['npm_package_resolved', 'npm_config_dry_run', 'npm_config_global'])
    delete process.env[name];
  await (await import('./commands.mjs')).run('build', []);
  await (await import('./package.mjs')).layOutPackage();
}

export {};
