/** What the content security policy of every page says, in the app's windows and on phones. */
export const basePolicy = [
  "default-src 'none'",
  "script-src 'self'",
  // The hash is of the one rule that React Aria adds, which sets touch-action on its controls.
  "style-src 'self' 'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
]
