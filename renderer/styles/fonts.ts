/** Loading these before the first layout saves laying everything out twice, the first time in a fallback face. */
export function loadFonts(): Promise<unknown> {
  const faces = ['400 1em "Atkinson Hyperlegible"', '700 1em "Atkinson Hyperlegible"', '700 1em Bitter']
  return Promise.allSettled(faces.map((face) => document.fonts.load(face)))
}
