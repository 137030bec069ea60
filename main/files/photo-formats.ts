import type { Photo } from '#shared/pictures.ts'

// Each reader keeps only the parts of its format that draw the picture. Reading past the end throws a RangeError.

export type Bare = Photo & { readonly width: number; readonly height: number }

function part(bytes: Buffer, start: number, end: number): Buffer {
  if (end > bytes.length) throw new RangeError('The photo is cut short')
  return bytes.subarray(start, end)
}

function barePng(bytes: Buffer): Bare | null {
  const kept = [part(bytes, 0, 8)]
  const seen = new Set<string>()
  for (let place = 8; !seen.has('IEND');) {
    const chunk = part(bytes, place, place + 12 + bytes.readUInt32BE(place))
    const name = chunk.toString('latin1', 4, 8)
    if (place === 8 && name !== 'IHDR') return null
    if (['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'].includes(name)) kept.push(chunk)
    seen.add(name)
    place += chunk.length
  }
  const size = { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) }
  return seen.has('IDAT') ? { type: 'image/png', bytes: Buffer.concat(kept), ...size } : null
}

const jpeg = { frames: [0xc0, 0xc1, 0xc2], tables: [0xc4, 0xdb, 0xdd], adobeColours: 0xee, scan: 0xda, end: 0xd9 }

/** Within a scan, 0xFF is followed by a zero or by a restart mark. */
function endOfScan(bytes: Buffer, start: number): number {
  let place = start
  while (bytes.readUInt8(place) !== 0xff || bytes[place + 1] === 0 || bytes.readUInt8(place + 1) >> 3 === 0xd0 >> 3)
    place++
  return place
}

function bareJpeg(bytes: Buffer): Bare | null {
  const kept = [part(bytes, 0, 2)]
  let size: Pick<Bare, 'width' | 'height'> | undefined
  let scanned = false
  for (let place = 2; ;) {
    if (bytes.readUInt8(place) !== 0xff) return null
    while (bytes[place + 1] === 0xff) place++
    const mark = bytes.readUInt8(place + 1)
    if (mark === jpeg.end) {
      const whole = Buffer.concat([...kept, part(bytes, place, place + 2)])
      return size && scanned ? { type: 'image/jpeg', bytes: whole, ...size } : null
    }
    const header = place + 2 + bytes.readUInt16BE(place + 2)
    const end = mark === jpeg.scan ? endOfScan(bytes, header) : header
    const segment = part(bytes, place, end)
    const isFrame = jpeg.frames.includes(mark)
    if (isFrame) size ??= { height: segment.readUInt16BE(5), width: segment.readUInt16BE(7) }
    scanned ||= mark === jpeg.scan
    if (isFrame || [...jpeg.tables, jpeg.adobeColours, jpeg.scan].includes(mark)) kept.push(segment)
    place = end
  }
}

const fourteenBits = 0x3fff

function bareWebp(bytes: Buffer): Bare | null {
  const chunks = new Map<string, Buffer>()
  for (let place = 12; place < 8 + bytes.readUInt32LE(4);) {
    const length = bytes.readUInt32LE(place + 4)
    const chunk = part(bytes, place, place + 8 + length + (length % 2))
    chunks.set(chunk.toString('latin1', 0, 4), chunk)
    place += chunk.length
  }
  const [lossy, lossless, alpha, extended] = ['VP8 ', 'VP8L', 'ALPH', 'VP8X'].map((name) => chunks.get(name))
  const drawing = lossy ?? lossless
  if (!drawing) return null
  const packed = drawing.readUInt32LE(lossy ? 14 : 9)
  const [width, height] = lossy
    ? [packed & fourteenBits, (packed >> 16) & fourteenBits]
    : [(packed & fourteenBits) + 1, ((packed >> 14) & fourteenBits) + 1]

  // Transparency alone needs the extended header, whose flags must then promise nothing else.
  const onlyAlpha = 0x10
  const transparency = lossy && alpha && extended ? [Buffer.from(extended).fill(onlyAlpha, 8, 9), alpha] : []
  const whole = Buffer.concat([part(bytes, 0, 12), ...transparency, drawing])
  whole.writeUInt32LE(whole.length - 8, 4)
  return { type: 'image/webp', bytes: whole, width, height }
}

/** The picture without its metadata, and its size. Null for anything but a whole PNG, JPEG or still WebP. */
export function barePhoto(given: Uint8Array): Bare | null {
  const bytes = Buffer.from(given)
  const start = bytes.toString('latin1', 0, 12)
  try {
    if (start.startsWith('\x89PNG\r\n\x1a\n')) return barePng(bytes)
    if (start.startsWith('\xff\xd8')) return bareJpeg(bytes)
    return start.startsWith('RIFF') && start.endsWith('WEBP') ? bareWebp(bytes) : null
  } catch (error) {
    if (error instanceof RangeError) return null
    throw error
  }
}
