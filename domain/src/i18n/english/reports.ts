export const reportMessages = {
  'report.period': 'There is no such period',
  'report.year': 'Choose a day from the years 2000 to 2099',
  'report.backwards': 'The last day cannot be before the first',
  'report.tooLong': 'A report can cover at most ten years',
} as const;
