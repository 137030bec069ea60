appId: app.musterroll.desktop
productName: Muster Roll
artifactName: muster-roll-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build
  output: dist
files:
  - out
  - '!out/main/launcher.cjs'
  - '!node_modules/better-sqlite3/{deps,src}'
extraResources:
  - CREDITS.md

# better-sqlite3 ships a ready-made binary for every platform.
npmRebuild: false
asarUnpack:
  - '**/*.node'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: muster
    name: Muster Roll file
    description: Armies, battles, boxes of figures or house rules
    mimeType: application/x-muster-roll
    role: Viewer

linux:
  executableName: muster-roll
  category: Game
  synopsis: Roll, print and referee miniature wargames armies
  maintainer: The Muster Roll authors
  target: [deb, AppImage, tar.gz]
win:
  target: nsis
nsis:
  # Only an installation for all users can register a file association.
  perMachine: true
  oneClick: false
mac:
  category: public.app-category.board-games
  target:
    - target: dmg
      arch: [arm64, x64]
