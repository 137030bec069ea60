/** What an import would add, or why it cannot. */
export type ImportPreview = {
  readonly id: string
  readonly file: string
  readonly error: string | null
  readonly summary: string
  readonly items: readonly { readonly name: string; readonly detail: string; readonly problems: readonly string[] }[]
  /** How many more items there are than are listed. */
  readonly more: number
  readonly notices: readonly string[]
}
