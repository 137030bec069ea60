// For reading records that have not been checked. Whatever is not of the expected kind is passed on for the check to find.

export type Loose = Readonly<Record<string, unknown>>

export function isLoose(value: unknown): value is Loose {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function fieldsOf(value: unknown): Loose {
  return isLoose(value) ? value : {}
}

export function itemsOf(value: unknown): Loose[] {
  return Array.isArray(value) ? value.map(fieldsOf) : []
}

export function changed(value: unknown, change: (fields: Loose) => Loose): unknown {
  return isLoose(value) ? change(value) : value
}

export function eachChanged(list: unknown, change: (fields: Loose) => Loose): unknown {
  return Array.isArray(list) ? list.map((item) => changed(item, change)) : list
}
