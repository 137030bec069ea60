// Notes the end of the last frame that changed anything, so that whatever a page puts off is still counted.
const { contextBridge } = require('electron')

let last = 0
const noteFrame = () =>
  requestAnimationFrame(() => void scheduler.postTask(() => (last = performance.now()), { priority: 'user-blocking' }))
const observer = new MutationObserver(noteFrame)
observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
document.fonts.addEventListener('loadingdone', noteFrame)

contextBridge.exposeInMainWorld('stopWatching', () => {
  observer.disconnect()
  return last
})
