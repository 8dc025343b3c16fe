import fc from 'fast-check';

// One fixed seed: a property that fails does so on every run.
fc.configureGlobal({ seed: 627_001, numRuns: 300 });
