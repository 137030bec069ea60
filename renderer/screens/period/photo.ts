import { isolated } from '#shared/bidi.ts'
import { photoLimits, photoTypes } from '#shared/pictures.ts'
import { refuse } from '#shared/refusal.ts'

/** Draws a photo again, upright and small. A drawing has none of the camera's notes, such as where it was taken. */
export async function shrunk(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const { chosenMegabytes, shrunkPixels } = photoLimits
  const name = `“${isolated(file.name)}”`
  if (!photoTypes.some((type) => type === file.type)) refuse(`${name} is not a PNG, JPEG or WebP picture.`)
  if (file.size > chosenMegabytes * 1_000_000)
    refuse(`${name} is larger than ${chosenMegabytes} MB, which is the limit.`)
  const photo = await createImageBitmap(file, { imageOrientation: 'from-image' }).catch(() =>
    refuse(`${name} cannot be read as a picture. It may be damaged.`),
  )
  const scale = Math.min(1, shrunkPixels / Math.max(photo.width, photo.height))
  const canvas = new OffscreenCanvas(Math.ceil(photo.width * scale), Math.ceil(photo.height * scale))
  const pen = canvas.getContext('2d') ?? refuse(`${name} could not be drawn.`)
  pen.imageSmoothingQuality = 'high'
  pen.drawImage(photo, 0, 0, canvas.width, canvas.height)
  photo.close()
  const small = await canvas.convertToBlob({ type: 'image/webp', quality: 0.85 })
  return new Uint8Array(await small.arrayBuffer())
}
