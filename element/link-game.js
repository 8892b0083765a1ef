// `linkcore/element`: defines <link-game>, which wraps the site's frame. On a server it does nothing.

/** The URL's parameters. Each is an attribute. */
const PARAMETERS = ['level', 'seed', 'day', 'shift', 'time', 'board', 'challenge', 'room', 'ticket', 'tiles', 'profile', 'lang']
const EVENTS = ['ready', 'start', 'progress', 'result', 'error']
const ENVELOPE = { source: 'lianliankan', version: 1 }

/** The elements that are in the page, by their turns. @type {(HTMLElement | undefined)[]} */
const connected = []

/**
 * A folder's page is asked for by name, because Vite's development server answers the folder with the app itself.
 * @param {string} src
 */
function pageAt(src) {
  const { href, protocol } = Object.assign(document.createElement('a'), { href: src })
  if (!/^https?:$/.test(protocol)) return undefined
  const url = new URL(href)
  if (!/\.\w*html?$/i.test(url.pathname)) url.pathname = `${url.pathname.replace(/\/$/, '')}/index.html`
  return url
}

function defineElement() {
  class LinkGame extends HTMLElement {
    static get observedAttributes() {
      return ['src', 'muted', ...PARAMETERS]
    }

    constructor() {
      super()
      // A style sheet of the page can override this, which it could not do to a style attribute.
      const style = Object.assign(document.createElement('style'), { textContent: ':host { display: block; height: min(720px, 100vh) } :host([hidden]) { display: none }' })
      this.attachShadow({ mode: 'open' }).append(style, document.createElement('slot'))
      /** @type {HTMLIFrameElement | undefined} */
      this._frame = undefined
      this._isReady = false
      /** By the page, and the player has not played on. */
      this._isPaused = false
      /** Without its language, which can change while a game goes on. */
      this._address = ''
      this._hear = this._hear.bind(this)
    }

    get muted() {
      return this.hasAttribute('muted')
    }

    set muted(isMuted) {
      // The player may have switched the sound on since, so it is said even if it is no change.
      if (Boolean(isMuted) === this.muted) this._send({ type: 'mute', muted: this.muted })
      this.toggleAttribute('muted', Boolean(isMuted))
    }

    pause() {
      this._isPaused = true
      this._send({ type: 'pause' })
    }

    resume() {
      this._isPaused = false
      this._send({ type: 'resume' })
    }

    connectedCallback() {
      // A value that was set before this element was defined hides its property.
      for (const name of Object.keys(this).filter((name) => LinkGame.observedAttributes.includes(name))) {
        const value = Reflect.get(this, name)
        Reflect.deleteProperty(this, name)
        Reflect.set(this, name, value)
      }
      connected[[...connected, undefined].indexOf(undefined)] = this
      addEventListener('message', this._hear)
      this._openSoon()
    }

    disconnectedCallback() {
      connected[connected.indexOf(this)] = undefined
      removeEventListener('message', this._hear)
      this._close()
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      if (name === 'muted') this._send({ type: 'mute', muted: this.muted })
      else if (name === 'lang') this._send({ type: 'lang', lang: this.lang })
      else this._openSoon()
    }

    /** A framework sets attributes one by one, and they should open one game. */
    _openSoon() {
      queueMicrotask(() => this.isConnected && this._open())
    }

    _open() {
      const src = this.getAttribute('src')
      if (!src) return this._fail('src is missing: set it to the folder that `npx linkcore site` wrote')
      const url = pageAt(src)
      if (!url) return this._fail(`src should be an http or https address, but is ${src}`)
      for (const name of PARAMETERS) if (this.getAttribute(name)) url.searchParams.set(name, String(this.getAttribute(name)))
      url.searchParams.set('origin', location.origin)
      // Two games in one profile would each take the other's save for their own.
      if (connected.indexOf(this) > 0 && !url.searchParams.has('profile')) url.searchParams.set('profile', String(connected.indexOf(this) + 1))
      const address = url.href.replace(/lang=[^&]*&/, '')
      if (this._frame && this._address === address) return
      this._address = address
      // A new frame each time, since a change of address would add an entry to the page's history.
      this._close()
      const frame = Object.assign(document.createElement('iframe'), { src: url.href, title: this.title || '连连看 Lianliankan', allow: 'autoplay; clipboard-write; web-share' })
      frame.style.cssText = 'display: block; width: 100%; height: 100%; border: 0; border-radius: inherit'
      frame.onload = () => {
        // A page of another origin cannot be looked at. A claim leaves the game on purpose.
        if (!this._isReady && frame.contentDocument?.getElementById('board') === null) this._fail(`There is no game at ${url.origin}${url.pathname}. Run \`npx linkcore site\` for that folder, and put your app's base path into src`)
      }
      this._frame = this.appendChild(frame)
    }

    _close() {
      this._frame?.remove()
      this._frame = undefined
      this._isReady = false
    }

    /** @param {string} message */
    _fail(message) {
      this._close()
      console.error(`<link-game>: ${message}`)
      this.dispatchEvent(new CustomEvent('error', { detail: { ...ENVELOPE, type: 'error', message } }))
    }

    /** @param {MessageEvent} event */
    _hear({ source, origin, data }) {
      if (!this._frame || source !== this._frame.contentWindow || origin !== new URL(this._frame.src).origin) return
      if (data?.source !== ENVELOPE.source || !EVENTS.includes(data.type)) return
      if (data.type === 'ready') {
        this._isReady = true
        if (this.muted) this._send({ type: 'mute', muted: true })
        if (this.lang) this._send({ type: 'lang', lang: this.lang })
        if (this._isPaused) this.pause()
      }
      if (data.type === 'progress') this._isPaused = false
      this.dispatchEvent(new CustomEvent(data.type, { detail: data }))
    }

    /** @param {{type: string, muted?: boolean, lang?: string}} message */
    _send(message) {
      if (this._isReady) this._frame?.contentWindow?.postMessage({ ...ENVELOPE, ...message }, new URL(this._frame.src).origin)
    }
  }

  // `lang` is a property of every element already.
  for (const name of ['src', ...PARAMETERS.filter((name) => name !== 'lang')]) {
    Object.defineProperty(LinkGame.prototype, name, {
      get() {
        return this.getAttribute(name) ?? ''
      },
      set(value) {
        if (value === undefined || value === null) this.removeAttribute(name)
        else this.setAttribute(name, value)
      },
    })
  }
  customElements.define('link-game', LinkGame)
}

if (typeof customElements === 'object' && !customElements.get('link-game')) defineElement()
