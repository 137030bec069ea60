export const limits = {
  nameLength: 120,
  unitsInArmy: 500,
  armiesInFile: 10_000,
  armiesInPdf: 500,
  armiesInBattle: 26,
  fileMegabytes: 100,
  fileDepth: 32,
  modifier: 100,
  range: 10_000,
} as const
