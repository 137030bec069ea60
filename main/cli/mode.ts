import { resolve } from 'node:path'

const valueOptions = ['--seed', '--count', '--out', '--paper', '--user-data-dir']

function wordsIn(args: readonly string[]): string[] {
  return args.filter((arg, index) => !arg.startsWith('-') && !valueOptions.includes(args[index - 1] ?? ''))
}

/** Whether these arguments ask for a command, and so for no window. */
export function isCommandLine(args: readonly string[]): boolean {
  const [first] = wordsIn(args)
  return (
    first === 'roll' || first === 'convert' || args.some((arg) => ['--help', '-h', '--version', '-v'].includes(arg))
  )
}

export function filesIn(args: readonly string[]): string[] {
  return wordsIn(args).map((file) => resolve(file))
}
