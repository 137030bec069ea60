import type { Option } from '#shared/field.ts'
import type { BoxView } from '#shared/views/army.ts'

export function boxOptions(boxes: readonly BoxView[]): Option[] {
  return [...boxes.map(({ id, name }) => ({ value: id, label: name })), { value: '', label: 'Any figures' }]
}
