export type Point = { readonly x: number; readonly y: number }
export type Size = { readonly width: number; readonly depth: number }
/** The point is its corner nearest the origin. */
export type Rect = Point & Size

export function middleOf({ x, y, width, depth }: Rect): Point {
  return { x: x + width / 2, y: y + depth / 2 }
}

export function areaOf({ width, depth }: Size): number {
  return width * depth
}

export function rectAround({ x, y }: Point, { width, depth }: Size): Rect {
  return { x: x - width / 2, y: y - depth / 2, width, depth }
}

/** The clear ground between two boxes, along the axis that has more. Touching is 0, and overlapping is less. */
export function gapBetween(a: Rect, b: Rect): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.depth, b.y - a.y - a.depth)
}

export function overlap(a: Rect, b: Rect): boolean {
  return gapBetween(a, b) < 0
}

export function liesWithin(inner: Rect, outer: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.depth <= outer.y + outer.depth
  )
}

export function wholeOf({ width, depth }: Size): Rect {
  return { x: 0, y: 0, width, depth }
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
}
